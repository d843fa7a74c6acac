/** The engine's value of each move. */

import { h } from "../lib/dom.js";
import { percent } from "../engine/ask.js";
import { count } from "../lib/figures.js";

/**
 * @param {string[]} directions in the order to show them until there is a hint
 * @param {import("../engine/ask.js").Hint | null} hint
 */
export function valuesTable(directions, hint) {
  const values = hint?.values ?? {};
  const top = values[hint?.best ?? ""];
  const rows = directions.toSorted((a, b) => (values[b] ?? -1) - (values[a] ?? -1)).map((way) => {
    const value = values[way];
    const gap = way === hint?.best ? "best" : `−${count(top - value)}`;
    const figures = value === undefined
      ? [hint ? "blocked" : "…", "", ""]
      : [count(value), gap, percent(hint?.death[way] ?? 0)];
    return h(
      "tr",
      { class: way === hint?.best && "best" },
      h("th", { scope: "row" }, way),
      ...figures.map((figure) => h("td", { class: "number" }, figure)),
    );
  });
  const headings = ["Points to come", "Against best", "Ends the game"]
    .map((text) => h("th", { class: "number" }, text));
  return h(
    "table",
    { class: "values" },
    h("thead", {}, h("tr", {}, h("th", {}, "Move"), ...headings)),
    h("tbody", {}, ...rows),
  );
}
