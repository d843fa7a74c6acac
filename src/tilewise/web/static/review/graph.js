/** The game as graphs that can be scrubbed: its chance, and the time that each move took. */

import { chart, colour, WHOLE_STEPS } from "../lib/chart.js";
import { h } from "../lib/dom.js";
import { compact } from "../lib/figures.js";

/** @typedef {import("./types.d.ts").Row} Row */
/** @typedef {import("./types.d.ts").Review} Review */

/** What is marked on the line, from the bottom layer up, with its name and size. */
const MARKS = /** @type {const} */ ([
  ["unlucky", "bad luck", 11],
  ["mistake", "mistake", 6.5],
  ["blunder", "blunder", 8],
]);

/** @param {Row} row @param {string} mark */
const marked = (row, mark) => (mark === "unlucky" ? row.unlucky : row.grade === mark);

/** @param {string} kind @param {number} size */
function marks(kind, size) {
  const stroke = colour(`--${kind}`);
  const fill = kind === "unlucky" ? "#0000" : stroke;
  return { stroke, paths: () => null, points: { show: true, size, width: 1.5, stroke, fill } };
}

/** @param {string} stroke a custom property @param {string} fill @param {number} width */
const line = (stroke, fill, width) => ({
  stroke: colour(stroke),
  fill,
  width,
  points: { show: false },
});

/**
 * A graph over the moves, with a needle that a pointer can drag.
 * @param {HTMLElement} place @param {Review} review @param {(move: number) => void} go
 * @param {AbortSignal} signal
 * @param {{label: string, height: number, series: import("uplot").Series[],
 *   top: (highest: number) => number, tick: (value: number) => string}} design
 */
async function scrubbable(place, review, go, signal, { label, height, series, top, tick }) {
  const element = place.appendChild(h("div", { role: "img", "aria-label": label }));
  const needle = h("div", { class: "needle" });
  const plot = await chart(
    element,
    {
      height,
      padding: [8, 18, 0, 0],
      cursor: { show: false },
      series: [{}, ...series],
      scales: {
        x: { range: () => [1, review.total + 1] },
        y: { range: (_plot, _low, high) => [0, top(high || 1)] },
      },
      axes: [{ incrs: WHOLE_STEPS, size: 20, gap: 3 }, {
        size: 40,
        gap: 3,
        space: 22,
        values: (_plot, ticks) => ticks.map(tick),
      }],
    },
    [[], ...series.map(() => [])],
    signal,
  );
  plot.over.append(needle);
  const scrub = (/** @type {PointerEvent} */ { clientX }) =>
    go(plot.posToVal(clientX - plot.over.getBoundingClientRect().left, "x"));
  plot.over.onpointerdown = (event) => {
    plot.over.setPointerCapture(event.pointerId);
    // A finger may only be scrolling the page.
    if (event.pointerType !== "touch") scrub(event);
  };
  plot.over.onpointermove = (event) => event.buttons && scrub(event);
  plot.over.onpointerup = scrub;
  const point = (/** @type {number} */ move) => {
    needle.style.left = `${100 * (move - 1) / Math.max(1, review.total)}%`;
  };
  return { element, plot, point };
}

/**
 * The chance of each goal, in two colours by turns.
 * @param {HTMLElement} place @param {Review} review @param {(move: number) => void} go
 * @param {AbortSignal} signal
 */
export async function chanceGraph(place, review, go, signal) {
  const key = place.appendChild(h("ul", { class: "key" }));
  const { element, plot, point } = await scrubbable(place, review, go, signal, {
    label: "Graph of the game",
    height: Math.min(innerWidth, innerHeight) < 600 ? 92 : 124,
    series: [
      line("--accent", "#7fd1c033", 2),
      line("--second-goal", "#6fb1ff2b", 2),
      ...MARKS.map(([kind, , size]) => marks(kind, size)),
    ],
    top: () => 100,
    tick: (value) => `${value}%`,
  });

  /** Take in the moves that have been graded since. */
  function refresh() {
    const { rows, report } = review;
    const points = report ? [...rows, { ...report.last, ...report, move: rows.length + 1 }] : rows;
    const heights = points.map(({ chance }) => 100 * chance);
    const goals = [...new Set(rows.map(({ goal }) => goal))];
    const second = goals.filter((_, at) => at % 2);
    const later = (/** @type {Row} */ { goal }) => second.includes(goal);
    plot.setData([
      points.map(({ move }) => move),
      points.map((row, at) => later(row) ? null : heights[at]),
      points.map((row, at) => later(row) ? heights[at] : null),
      ...MARKS.map(([kind]) => rows.map((row, at) => marked(row, kind) ? heights[at] : null)),
    ]);
    element.ariaLabel = `Graph, move by move: Chance of ${goals.join(", ")}`;
    key.replaceChildren(
      h("li", { class: "line" }, `Chance of ${goals.filter((_, at) => !(at % 2)).join(", ")}`),
      second.length
        ? h("li", { class: "line", "data-grade": "second-goal" }, `of ${second.join(", ")}`)
        : "",
      ...MARKS.filter(([kind]) => rows.some((row) => marked(row, kind)))
        .map(([kind, name]) => h("li", { "data-grade": kind }, name)),
    );
  }
  return { refresh, point };
}

/**
 * @param {HTMLElement} card stays hidden if no move was timed @param {Review} review
 * @param {(move: number) => void} go @param {AbortSignal} signal
 */
export async function timeGraph(card, review, go, signal) {
  card.append(h("h2", {}, "Time per move"));
  const { plot, point } = await scrubbable(card, review, go, signal, {
    label: "Graph of the time taken over each move",
    height: 90,
    series: [line("--muted", "#9fb0c033", 1)],
    top: (highest) => highest,
    tick: (value) => `${compact(value)} s`,
  });
  function refresh() {
    const { rows, report } = review;
    card.hidden = !report || rows.every(({ ms }) => ms === null);
    if (card.hidden) return;
    plot.setData([rows.map(({ move }) => move), rows.map(({ ms }) => ms && ms / 1000)]);
  }
  return { refresh, point };
}
