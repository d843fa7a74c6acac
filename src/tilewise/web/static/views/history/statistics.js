/** Totals, and scores over time. Only ranked games set a win or a best. */

import { chart, colour } from "../../chart.js";
import { h } from "../../dom.js";
import { count, figureList } from "../../figures.js";

/** @typedef {import("../../history/games.js").Entry} Entry */

/** Games in the running average. */
const RUN = 10;

const mean = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b) / values.length;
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
  const ranked = games.filter((game) => game.ranked);
  const title = h("h2", {}, "Scores over time");
  if (ranked.length < 2) {
    return h("section", { class: "card" }, title, h("p", { class: "muted" }, "After two games."));
  }
  const scores = ranked.map((game) => game.score);
  const averages = scores.map((_, at) => mean(scores.slice(Math.max(0, at + 1 - RUN), at + 1)));
  const label = `Scores of ${scores.length} games, from ${scores[0]} to ${scores.at(-1)}`;
  const canvas = h("div", { class: "scores-chart", role: "img", "aria-label": label });
  const short = new Intl.NumberFormat("en", { notation: "compact" });
  const dots = { show: true, size: scores.length > 200 ? 3 : 6, fill: colour("--muted") };
  chart(
    canvas,
    {
      cursor: { show: false },
      scales: { y: { range: (_plot, _low, high) => [0, Math.max(4, high * 1.08)] } },
      axes: [
        { incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 50000] },
        { size: 44, values: (_plot, ticks) => ticks.map((tick) => short.format(tick)) },
      ],
      series: [
        {},
        { stroke: colour("--muted"), paths: () => null, points: dots },
        { stroke: colour("--accent"), width: 2.5, points: { show: false } },
      ],
    },
    [scores.map((_, at) => at + 1), scores, averages],
    signal,
  );
  const key = `A dot for each game, oldest first. The line is the mean of the last ${RUN}.`;
  return h("section", { class: "card" }, title, canvas, h("p", { class: "muted small" }, key));
}
