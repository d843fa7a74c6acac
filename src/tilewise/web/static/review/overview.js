/** What a finished review says of the whole game. */

import { h } from "../lib/dom.js";
import { count, figureList } from "../lib/figures.js";
import { gradeBadge, momentOf } from "./marks.js";

/** The figures and the verdict. @param {import("./types.d.ts").Report} report */
export function verdict({ figures, summary, glossary }) {
  const terms = figureList(Object.fromEntries(glossary), "glossary");
  const help = h("details", { class: "small" }, h("summary", {}, "What do these mean?"), terms);
  return [figureList(Object.fromEntries(figures)), h("p", {}, summary), help];
}

/**
 * The count of each grade, the post-mortem, and a button for each move that is worth a look.
 * @param {import("./types.d.ts").Row[]} rows
 * @param {import("./types.d.ts").Report} report
 * @param {(move: number, retry?: boolean) => void} go
 */
export function moments(rows, report, go) {
  const lessons = rows.filter((row) => row.lesson);
  const [first] = lessons;
  const item = (/** @type {import("./types.d.ts").Row} */ { move, grade, cost }) =>
    h(
      "li",
      {},
      h(
        "button",
        { onclick: () => go(move) },
        `Move ${count(move)} `,
        gradeBadge(grade),
        h("span", { class: "muted" }, ` ${momentOf(move, report) ?? ""} `),
        cost,
      ),
    );
  const tally = (/** @type {[string, number, string]} */ [grade, moves, name]) =>
    h("li", { "data-grade": grade }, h("b", {}, count(moves)), ` ${name}`);
  return [
    h(
      "h2",
      {},
      `${count(report.score)} points in ${count(report.moves)} ${rows[1] ? "moves" : "move"}`,
    ),
    h("ul", { class: "counts" }, ...report.grades.map(tally)),
    h("p", {}, report.coach ?? "This game is not over."),
    first
      ? h("button", { class: "primary", onclick: () => go(first.move, true) }, "Retry my mistakes")
      : h("p", { class: "muted" }, "No move was flagged."),
    h("ul", { class: "lessons" }, ...lessons.map(item)),
  ];
}
