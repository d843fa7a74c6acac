/** Numbers as the views show them. */

import { h } from "./dom.js";

/** A whole number with its thousands marked, as Python's sentences have them. */
export const count = (/** @type {number} */ number) => Math.round(number).toLocaleString("en");

/** Names, each with its figure. @param {Record<string, string>} figures @param {string} kind a class */
export const figureList = (figures, kind = "figures") =>
  h(
    "dl",
    { class: kind },
    ...Object.entries(figures).map(([name, value]) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, value))
    ),
  );
