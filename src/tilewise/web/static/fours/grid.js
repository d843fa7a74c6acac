/** A board whose sixteen cells are fields to type in. */

import { h } from "../lib/dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -4, ArrowDown: 4, ArrowLeft: -1, ArrowRight: 1, Enter: 1, " ": 1 };

/** @param {() => void} edited @param {(text: string) => void} pasted gets more than one cell's text */
export function tileGrid(edited, pasted) {
  const inputs = Array.from({ length: 16 }, (_, cell) =>
    h("input", {
      "aria-label": `Row ${(cell >> 2) + 1}, column ${cell % 4 + 1}`,
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      maxlength: 8,
    }));
  inputs.forEach((input, cell) => {
    input.oninput = edited;
    input.onfocus = () => input.select();
    input.onkeydown = (event) => {
      const next = inputs[cell + STEPS[event.key]];
      if (!next || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      next.focus();
    };
    input.onpaste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.trim().length <= input.maxLength) return;
      event.preventDefault();
      pasted(text);
    };
  });
  const fields = h("div", { class: "fields", role: "group", "aria-label": "Tiles" }, ...inputs);
  return {
    element: h("div", { class: "board" }, fields),
    fields: () => inputs.map((input) => input.value),
    /** @param {number[]} cells */
    fill: (cells) => inputs.forEach((input, cell) => input.value = String(cells[cell] || "")),
    /** Colour each field as its tile; null marks one that is no tile. @param {(number | null)[]} cells */
    paint: (cells) =>
      inputs.forEach((input, cell) => {
        input.dataset.tile = String(cells[cell] || "");
        input.ariaInvalid = cells[cell] === null ? "true" : null;
      }),
  };
}
