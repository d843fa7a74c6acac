/** Numbers as the views show them. */

import { h } from "./dom.js";

/** A whole number with its thousands marked, as Python's sentences have them. */
export const count = (/** @type {number} */ number) => Math.round(number).toLocaleString("en");

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
/** A number as short as an axis needs it, such as 2.5K. */
export const compact = (/** @type {number} */ number) => COMPACT.format(number);

export const mean = (/** @type {number[]} */ values) =>
  values.reduce((a, b) => a + b) / values.length;

/**
 * Names, each with its figure.
 * @param {Record<string, string>} figures @param {string} kind a class
 */
export const figureList = (figures, kind = "figures") =>
  h(
    "dl",
    { class: kind },
    ...Object.entries(figures).map(([name, value]) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, value))
    ),
  );
