/** The post-mortem on the game-over screen. */

import { positionLink } from "../lib/links.js";
import * as background from "../python/background.js";
import { addLayer, createBoard } from "../board/layers.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/figures.js";
import { InputError } from "../python/runtime.js";
import { chunksOf } from "../play/records.js";
import { chosenOrientation } from "../coach/options.js";
import { drawCoach } from "../coach/reading.js";

/** @param {import("../lib/types.d.ts").Json} report the answer of web/api/post_mortem.py */
function verdict({ summary, pattern, move, cells, drawing, retry }) {
  const board = cells && createBoard(`The board at move ${move}`);
  if (board) {
    board.show(cells);
    drawCoach(addLayer(board), { drawing });
  }
  const links = h(
    "p",
    { class: "actions" },
    retry &&
      h("a", { href: positionLink("side", retry) }, `Play from move ${count(move)}`),
    pattern
      ? h("a", { href: `guide/losing.html#${pattern}` }, "Practise this")
      : h("a", { href: "guide/losing.html" }, "The five ways"),
  );
  return [board?.element ?? "", h("div", {}, h("p", {}, summary), links)];
}

/**
 * @param {import("../lib/types.d.ts").State} state @param {HTMLElement} place
 * @param {AbortSignal} signal aborts when the screen goes
 */
export async function showPostMortem({ save: head }, place, signal) {
  if (!head) return;
  try {
    const keywords = { head, chunks: chunksOf(head), ...chosenOrientation() };
    const report = await background.job("post_mortem.examine", keywords, { signal });
    place.append(h("div", { class: "post-mortem" }, ...verdict(report)));
  } catch (error) {
    if (signal.aborted) return;
    const cause = error instanceof InputError ? error.message : "It could not be loaded.";
    place.append(h("p", {}, `There is no post-mortem. ${cause}`));
  }
}
