/** A board whose cells are fields to type in. */

import { scaleBoard, shapeOf } from "../board/grid.js";
import { h } from "../lib/dom.js";

/**
 * @param {() => void} edited
 * @param {(text: string, cell: number) => void} pasted gets what is pasted into a cell
 */
export function tileGrid(edited, pasted) {
  const fields = h("div", { class: "fields", role: "group", "aria-label": "Tiles" });
  const element = h("div", { class: "board" }, fields);
  /** @type {HTMLInputElement[]} */
  let inputs = [];
  let [size, columns] = ["", 0];

  /** @param {number} cell */
  function field(cell) {
    const input = h("input", {
      "aria-label": `Row ${Math.floor(cell / columns) + 1}, column ${cell % columns + 1}`,
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      maxlength: 10,
      oninput: edited,
      onfocus: () => input.select(),
    });
    /** @type {Record<string, number>} */
    const steps = { ArrowUp: -columns, ArrowDown: columns, ArrowLeft: -1 };
    for (const key of ["ArrowRight", "Enter", " "]) steps[key] = 1;
    input.onkeydown = (event) => {
      const next = inputs[cell + steps[event.key]];
      if (!next || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      next.focus();
    };
    input.onpaste = (event) => {
      event.preventDefault();
      pasted(event.clipboardData?.getData("text/plain") ?? "", cell);
    };
    return input;
  }

  /** What is typed keeps its row and column, if it still has them. @param {string} name as "3x4" */
  function resize(name) {
    if (name === size) return;
    const [old, oldColumns] = [inputs, columns];
    const [rows, newColumns] = shapeOf(name);
    [size, columns] = [name, newColumns];
    inputs = Array.from({ length: rows * columns }, (_, cell) => field(cell));
    old.forEach(({ value }, cell) => {
      const [row, column] = [Math.floor(cell / oldColumns), cell % oldColumns];
      if (row < rows && column < columns) inputs[row * columns + column].value = value;
    });
    scaleBoard(element, name);
    fields.replaceChildren(...inputs);
  }

  return {
    element,
    resize,
    size: () => size,
    fields: () => inputs.map((input) => input.value),
    /** @param {number[]} cells */
    fill: (cells) => inputs.forEach((input, cell) => input.value = String(cells[cell] || "")),
    /**
     * Fill from `first` on, and go to the next cell.
     * @param {number[]} cells @param {number} first
     */
    fillFrom(cells, first) {
      cells.forEach((tile, at) => inputs[first + at].value = String(tile || ""));
      inputs[first + cells.length]?.focus();
    },
    /**
     * Colour each field as its tile; null marks one that is no tile.
     * @param {(number | null)[]} cells
     */
    paint: (cells) =>
      inputs.forEach((input, cell) => {
        input.dataset.tile = String(cells[cell] || "");
        input.ariaInvalid = cells[cell] === null ? "true" : null;
      }),
  };
}
