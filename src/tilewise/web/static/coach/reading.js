/** Shows what web/api/coach.py answers: over a board, and in words. */

import { ARROWS } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/**
 * @typedef {{direction: string, best: boolean, kind: string, label: string, text: string}} Verdict
 * @typedef {{sentence: string, alert: string | null, drawing: string, free: number,
 *   crowded: boolean, progress_text: string, directions: Verdict[]}} Advice
 * @typedef {Advice & {shape: string[][], findings: Record<string, string>[]}} Reading
 */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * The drawing is markup that Python made from cell numbers alone.
 * @param {Element} layer @param {{drawing: string} | null} advice
 */
export function drawCoach(layer, advice) {
  const drawing = advice?.drawing ?? "";
  // Most moves leave it as it was, and then the layer needs no repainting.
  if (drawn.get(layer) !== drawing) layer.innerHTML = drawing;
  drawn.set(layer, drawing);
}

/** A direction as a small coloured key. @param {Verdict} verdict */
export function verdictChip({ direction, best, kind, label, text }) {
  const name = `${direction}: ${best ? "best, " : ""}${label}`;
  const attributes = { "data-kind": kind, "data-best": best, title: `${name}. ${text}` };
  return h(
    "span",
    { class: "verdict", role: "img", "aria-label": name, ...attributes },
    ARROWS[direction],
  );
}

/** All that the coach has to say about a position. @param {Reading} reading */
export function readingPanel({ sentence, alert, findings, directions, shape }) {
  const faults = findings.filter(({ kind }) => kind !== alert).map(({ kind, reason, advice }) =>
    h("li", { "data-kind": kind }, h("b", {}, reason), ` ${advice}`)
  );
  const verdicts = directions.map((verdict) => {
    const title = `${verdict.direction}: ${verdict.best ? "best, " : ""}${verdict.label}`;
    return h("li", {}, verdictChip(verdict), h("p", {}, h("b", {}, title), verdict.text));
  });
  const facts = shape.flatMap(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]);
  return h(
    "div",
    { class: "reading" },
    h("p", { class: "coach-says", "data-alert": alert }, sentence),
    faults.length > 0 && h("ul", { class: "faults", "aria-label": "Findings" }, ...faults),
    h("ol", { class: "verdicts", "aria-label": "Directions, best first" }, ...verdicts),
    h("dl", {}, ...facts),
  );
}
