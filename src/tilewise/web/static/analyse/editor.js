/** A board whose cells can be tapped, and the palette of tiles that goes with it. */

import { addLayer, createBoard } from "../board/layers.js";
import { h } from "../lib/dom.js";

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {import("../board/board.js").BoardView} board
 * @property {SVGElement} coachLayer
 * @property {SVGElement} arrowLayer
 * @property {(cells: number[], selected: number | null, onlyEmpty: boolean) => void} showCells
 */

/** @param {(cell: number) => void} tapped @returns {Editor} */
export function createEditor(tapped) {
  const board = createBoard("Position");
  const [coachLayer, arrowLayer] = [addLayer(board), addLayer(board)];
  const buttons = board.tiles.map((_, cell) => h("button", { onclick: () => tapped(cell) }));
  board.element.append(h("div", { class: "cell-buttons" }, ...buttons));
  /** @type {Editor["showCells"]} */
  const showCells = (cells, selected, onlyEmpty) =>
    buttons.forEach((button, cell) => {
      const place = `Row ${(cell >> 2) + 1}, column ${cell % 4 + 1}`;
      button.ariaLabel = `${place}: ${cells[cell] || "empty"}`;
      button.ariaPressed = String(cell === selected);
      button.disabled = onlyEmpty && cells[cell] > 0;
      button.classList.toggle("open", onlyEmpty && !cells[cell]);
    });
  return { element: board.element, board, coachLayer, arrowLayer, showCells };
}

/** @param {number[]} tiles @param {(tile: number) => void} picked @param {number} [chosen] */
export const palette = (tiles, picked, chosen) =>
  h(
    "div",
    { class: "palette", role: "group", "aria-label": "Tiles" },
    ...tiles.map((tile) => {
      const pressed = chosen && String(tile === chosen);
      const look = { "data-tile": tile || "", "aria-pressed": pressed };
      return h("button", { ...look, onclick: () => picked(tile) }, String(tile || "Empty"));
    }),
  );
