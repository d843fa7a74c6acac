/** The best score, which only goes up, whichever tab sets it. */

import { $ } from "../lib/dom.js";
import { read, watch, write } from "../lib/storage.js";

let best = 0;

/** @param {number} score a score that counts */
export function offerBest(score) {
  const stored = read("best", "best score", ({ score }) => {
    if (!Number.isInteger(score)) throw new TypeError();
    return score;
  }) ?? 0;
  best = Math.max(best, stored, score);
  if (best > stored) write("best", { score: best });
  $("#best").textContent = String(best);
}

watch("best", () => offerBest(0));
