/** How grades and key moves are labelled, wherever the view shows them. */

import { h } from "../lib/dom.js";

/** @param {string} grade */
export const gradeBadge = (grade) => h("span", { class: "badge", "data-grade": grade }, grade);

/** @param {number} move @param {import("./types.d.ts").Report} [report] */
export function momentOf(move, report) {
  if (move === report?.turning_point?.move) return "Turning point";
  if (move === report?.fatal_move?.move) return "Fatal move";
}
