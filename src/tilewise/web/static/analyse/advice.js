/** The recommended move, each move's chance, and all else that the coach says of a position. */

import { verdictChip } from "../coach/reading.js";
import { h } from "../lib/dom.js";

/** @param {import("../coach/reading.js").Verdict} verdict */
function moveRow(verdict) {
  const { direction, best, chance, chance_text: figure, text } = verdict;
  const bar = h("span");
  bar.style.width = `${100 * (chance ?? 0)}%`;
  return h(
    "li",
    { class: best && "best", "data-direction": direction },
    verdictChip(verdict),
    h("b", { class: "name" }, direction),
    figure && h("span", { class: "bar" }, bar),
    figure && h("b", { class: "chance" }, figure),
    h("p", {}, text),
  );
}

/** @param {import("../coach/reading.js").Reading} reading */
export function adviceOf({ best, goal, headline, reason, note, directions }) {
  const label = goal ? `Each move's chance of ${goal}` : "The moves, best first";
  return [
    h("div", {}, h("h2", { class: "headline" }, headline), h("p", { class: "reason" }, reason)),
    best && h("ol", { class: "move-list", "aria-label": label }, ...directions.map(moveRow)),
    note && h("p", { class: "muted small" }, note),
  ].filter((part) => part instanceof Node);
}

/** @param {import("../coach/reading.js").Reading} reading */
export function shapeOf({ findings, shape }) {
  const faults = findings.map(([kind, reason, advice]) =>
    h("li", { "data-kind": kind }, h("b", {}, reason), ` ${advice}`)
  );
  const facts = shape.flatMap(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]);
  return [
    ...faults.length ? [h("ul", { class: "faults", "aria-label": "Findings" }, ...faults)] : [],
    h("dl", { class: "shape" }, ...facts),
  ];
}
