/** Totals, and scores over time. Only ranked games set a win or a best. */

import { h } from "../lib/dom.js";
import { count, figureList, mean } from "../lib/figures.js";
import { trendChart } from "../lib/trend.js";

/** @typedef {import("./games.js").Entry} Entry */

const most = (/** @type {number[]} */ values) => values.reduce((a, b) => Math.max(a, b));

/** @param {Entry[]} games */
export function statistics(games) {
  const ranked = games.filter((game) => game.ranked);
  const finished = ranked.filter((game) => game.over).map((game) => game.score);
  const figures = {
    "Games": count(games.length),
    "Wins": count(ranked.filter((game) => game.won).length),
    "Best tile": ranked.length ? String(most(ranked.map((game) => game.best_tile))) : "–",
    "Top score": ranked.length ? count(most(ranked.map((game) => game.score))) : "–",
    "Mean finish": finished.length ? count(mean(finished)) : "–",
  };
  return h(
    "section",
    { class: "card", id: "statistics", "aria-label": "Statistics" },
    figureList(figures),
    ranked.length < games.length &&
      h("p", { class: "muted small" }, "Set-up and autoplayed games count only under Games."),
  );
}

/** @param {Entry[]} games @param {AbortSignal} signal */
export function scoresCard(games, signal) {
  const scores = games.filter((game) => game.ranked).map((game) => game.score);
  const body = scores.length < 2
    ? [h("p", { class: "muted" }, "After two games that were dealt and played by hand.")]
    : trendChart("scores", scores, Math.max(4, 1.08 * most(scores)), signal);
  return h("section", { class: "card" }, h("h2", {}, "Scores over time"), ...body);
}
