// What page.py runs inside a page: ours, or the original's.

const frame = () => new Promise(requestAnimationFrame);
const KEY_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, z: 90 };

const press = (key) =>
  document.dispatchEvent(
    new KeyboardEvent("keydown", { key, code: key, keyCode: KEY_CODES[key], bubbles: true }),
  );

const when = (test) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!test()) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });

const tiles = () =>
  [...document.querySelectorAll(".tile")].map((tile) => tile.textContent && tile.outerHTML);

// Keys are pressed as soon as there are tiles; one of left and right always moves an opening.
const visit = (async () => {
  await when(() => tiles().some(Boolean));
  const before = String(tiles());
  const moving = when(() => String(tiles()) !== before);
  const shown = frame().then(() => performance.now());
  press("ArrowLeft");
  await Promise.resolve(); // Lets the observer see a move that has already been drawn.
  press("ArrowRight");
  const moved = await moving;
  await frame();
  await new Promise((resolve) => setTimeout(resolve));
  return { moved, seen: performance.now(), shown: await shown };
})();

globalThis.ready = when(() => document.documentElement?.dataset.ready);

globalThis.timeVisit = async () => {
  const { moved, seen, shown } = await visit;
  const painted = await new Promise((resolve) => {
    new PerformanceObserver((list) => {
      list.getEntriesByName("first-contentful-paint").forEach((entry) => resolve(entry.startTime));
    }).observe({ type: "paint", buffered: true });
  });
  const bytes = performance.getEntries()
    .filter((entry) => entry.encodedBodySize && entry.responseEnd <= moved)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  return { moved, seen, painted, drawn: Math.max(shown, painted), kilobytes: bytes / 1000 };
};

// A move every other frame. On a tight board each is undone, so that the game does not end.
globalThis.timeKeys = async (keys) => {
  const [times, moves] = [[], document.querySelector("#moves")];
  for (const key of keys) {
    const [before, start] = [moves.textContent, performance.now()];
    press(key);
    if (moves.textContent === before) continue;
    times.push(performance.now() - start);
    await frame();
    await frame();
    if (tiles().filter(Boolean).length > 11) press("z");
  }
  return times;
};

let pythonMemory;
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...parameters) => {
  const made = await instantiateStreaming(...parameters);
  pythonMemory = made.instance.exports.memory;
  return made;
};

globalThis.playGame = async ([seed, keys]) => {
  const [moves, button] = [
    document.querySelector("#moves"),
    (selector) => document.querySelector(selector),
  ];
  crypto.getRandomValues = () => [seed];
  button("[data-action=new-game]").click();
  button("dialog .primary")?.click();
  while (moves.textContent !== "0") await frame();
  for (const [index, key] of keys.entries()) {
    press(key);
    if (button("[data-status=won]")) button("#keep-playing").click();
    if (index % 100 === 0) await frame();
  }
  if (Number(moves.textContent) !== keys.length) throw new Error("A move was lost.");
  return pythonMemory.buffer.byteLength;
};
