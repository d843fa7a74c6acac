/** The game as two graphs that can be scrubbed: its outlook, and the time that each move took. */

import { chart, colour, WHOLE_STEPS } from "../lib/chart.js";
import { h } from "../lib/dom.js";
import { compact } from "../lib/figures.js";

/** @typedef {import("./types.d.ts").Row} Row */

/** What is marked on the outlook, from the bottom layer up, with its name and size. */
const MARKS = /** @type {const} */ ([
  ["unlucky", "bad luck", 13],
  ["inaccuracy", "inaccuracy", 4.5],
  ["mistake", "mistake", 8],
  ["blunder", "blunder", 9],
]);

/** @param {Row} row @param {string} mark */
const marked = (row, mark) => (mark === "unlucky" ? row.unlucky : row.grade === mark);

/** @param {string} kind @param {number} size */
function marks(kind, size) {
  const stroke = colour(`--${kind}`);
  const points = {
    show: true,
    size,
    width: 1.5,
    stroke,
    fill: kind === "unlucky" ? "#0000" : stroke,
  };
  return { stroke, paths: () => null, points };
}

/**
 * @param {HTMLElement} card @param {import("./types.d.ts").Review} review
 * @param {(move: number) => void} go @param {AbortSignal} signal
 */
export async function drawGraphs(card, review, go, signal) {
  let current = 1;

  /**
   * @param {string} label @param {number} height @param {string} unit
   * @param {import("uplot").Series[]} series
   */
  async function graph(label, height, unit, series) {
    const element = card.appendChild(h("div", { role: "img", "aria-label": label }));
    const needle = h("div", { class: "needle" });
    const point = () => needle.style.left = `${100 * (current - 1) / Math.max(1, review.total)}%`;
    const plot = await chart(
      element,
      {
        height,
        padding: [10, 12, 0, 0],
        cursor: { show: false },
        series: [{}, ...series],
        scales: {
          x: { range: () => [1, review.total + 1] },
          y: { range: (_plot, _low, high) => [0, 1.04 * (high || 1)] },
        },
        axes: [{ incrs: WHOLE_STEPS }, {
          size: 44,
          space: 26,
          values: (_plot, ticks) => ticks.map((tick) => compact(tick) + unit),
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
    return { element, plot, point };
  }

  const key = MARKS.map(([kind, name]) => h("li", { "data-grade": kind }, name));
  card.append(h("h3", {}, "The engine's outlook, had it taken over"));
  const line = { stroke: colour("--accent"), fill: "#7fd1c033", width: 2, points: { show: false } };
  const outlook = await graph("Graph of the expected final score, move by move", 170, "", [
    line,
    ...MARKS.map(([kind, , size]) => marks(kind, size)),
  ]);
  const timeTitle = h("h3", {}, "Time per move");
  card.append(h("ul", { class: "key" }, ...key), timeTitle);
  const times = await graph("Graph of the time taken over each move", 90, " s", [
    { ...line, stroke: colour("--muted"), fill: "#9fb0c033", width: 1 },
  ]);

  return {
    /** Take in the moves that have been graded since. */
    refresh() {
      const { rows, report } = review;
      const moves = rows.map((row) => row.move);
      const lost = report?.over && rows.at(-1)?.outlook ? [report.score] : [];
      outlook.plot.setData([
        [...moves, ...lost.map(() => rows.length + 1)],
        [...rows.map((row) => row.outlook), ...lost],
        ...MARKS.map(([kind]) => rows.map((row) => marked(row, kind) ? row.outlook : null)),
      ]);
      timeTitle.hidden = times.element.hidden = rows.every((row) => row.ms === null);
      times.plot.setData([moves, rows.map(({ ms }) => ms === null ? null : ms / 1000)]);
    },
    /** @param {number} move */
    point(move) {
      current = move;
      outlook.point();
      times.point();
    },
  };
}
