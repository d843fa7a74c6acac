// Inlined at the end of the page: what must not wait for a download. play.js redraws all of it.
{
  const keys = /** @type {KeyboardEvent[]} */ ([]);
  Object.assign(globalThis, { earlyKeys: keys });
  globalThis.onkeydown = (event) => void keys.push(event);

  /** @type {(key: string) => import("../lib/types.d.ts").Json} */
  const read = (key) => JSON.parse(localStorage["tilewise:" + key] ?? "{}");
  try {
    const elsewhere = !["", "#play"].includes(location.hash);
    document.querySelector("#play")?.toggleAttribute("hidden", elsewhere);
    const { cells = [], score = 0 } = read("main");
    document.querySelectorAll("#board .tile").forEach((tile, cell) => {
      tile.setAttribute("data-tile", tile.textContent = cells[cell] || "");
    });
    document.querySelector("#score")?.replaceChildren(score);
    document.querySelector("#best")?.replaceChildren(read("best").score ?? 0);
  } catch {
    // play.js is about to say what is wrong.
  }
}
