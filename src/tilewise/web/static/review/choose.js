/** Which game to review: the one that an address names, or one that the player picks or brings. */

import * as background from "../python/background.js";
import { importBox, inPieces } from "../lib/import-box.js";
import { h } from "../lib/dom.js";
import { gameText } from "../history/games.js";
import { recordText, savedHead } from "../play/records.js";
import { BROUGHT, broughtText, keepBrought, SIDE } from "./store.js";

/** The game on a board, if it has had a move. @param {string} table */
function playedHead(table) {
  /** @type {import("../lib/types.d.ts").Json} */
  const head = savedHead(table);
  return head?.chunks || head?.tail.turns ? head : null;
}

/**
 * The record of the game that `#review?game=NAME` names, and the id that its review is kept under.
 * A brought game's `size` keeps an old address from opening a file that has since taken its place.
 * @param {string} name @param {string | null} size
 * @returns {Promise<{id: string, text: string | undefined}>}
 */
export async function findGame(name, size) {
  if (name === BROUGHT) {
    const text = await broughtText();
    return { id: name, text: size && Number(size) !== text?.length ? undefined : text };
  }
  if (name !== "main" && name !== SIDE) return { id: name, text: await gameText(name) };
  const head = playedHead(name);
  return {
    id: name === "main" && head?.id || name,
    text: head ? await recordText(head) : undefined,
  };
}

/** @param {string} problem why the game that was asked for is not shown @param {AbortSignal} signal */
export function chooser(problem, signal) {
  const label = "A Tilewise record or a 2048verse replay";
  const box = importBox({ label, placeholder: "Paste it here", signal }, async (text, reading) => {
    const record = await background.job("review.read", { text: inPieces(text) }, reading);
    await keepBrought(record);
    if (!reading.signal.aborted) location.hash = `#review?game=${BROUGHT}&size=${record.length}`;
  });
  const own = playedHead("main")
    ? h("a", { class: "button primary", href: "#review?game=main" }, "Review my game")
    : h("a", { class: "button primary", href: "#play" }, "Play a game");
  return [
    h("h1", {}, "Review"),
    h(
      "p",
      { class: problem ? "problem" : "muted", role: problem ? "alert" : null },
      problem ||
        "Where was the game lost, and was it you or the tiles? The engine grades every move.",
    ),
    h(
      "div",
      { class: "split" },
      h(
        "section",
        { class: "card" },
        h("h2", {}, "Your games"),
        h(
          "p",
          {},
          "The game on the board can be reviewed at any time, and so can any earlier one.",
        ),
        h(
          "div",
          { class: "actions" },
          own,
          h("a", { class: "button", href: "#history" }, "Pick an earlier game"),
        ),
      ),
      h("section", { class: "card" }, h("h2", {}, "From elsewhere"), box.element),
    ),
  ];
}
