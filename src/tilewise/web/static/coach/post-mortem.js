/** The post-mortem on the game-over screen. */

import * as background from "../background.js";
import { addLayer, createBoard } from "../boards.js";
import { h } from "../dom.js";
import { count } from "../figures.js";
import { Refusal } from "../python.js";
import { chunksOf } from "../records.js";
import { useStyles } from "../styles.js";
import { chosenOrientation } from "./options.js";
import { drawCoach } from "./reading.js";

/** @param {import("../types.d.ts").Json} report the answer of web/api/inquest.py */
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
      h("a", { href: `#side?${new URLSearchParams(retry)}` }, `Play from move ${count(move)}`),
    pattern
      ? h("a", { href: `guide/losing.html#${pattern}` }, "Practise this")
      : h("a", { href: "guide/losing.html" }, "The five ways"),
  );
  return [board?.element ?? "", h("div", {}, h("p", {}, summary), links)];
}

/**
 * @param {import("../types.d.ts").State} state @param {HTMLElement} place
 * @param {AbortSignal} signal aborts when the screen goes
 */
export async function showPostMortem({ save: head }, place, signal) {
  if (!head) return;
  try {
    const keywords = { head, chunks: chunksOf(head), ...chosenOrientation() };
    const [report] = await Promise.all([
      background.job("inquest.examine", keywords, { signal }),
      useStyles("coach/coach.css"),
    ]);
    place.append(h("div", { class: "post-mortem" }, ...verdict(report)));
  } catch (error) {
    if (signal.aborted) return;
    const cause = error instanceof Refusal ? error.message : "It could not be loaded.";
    place.append(h("p", {}, `There is no post-mortem. ${cause}`));
  }
}
