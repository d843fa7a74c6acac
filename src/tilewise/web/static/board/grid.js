/** A board's size and cells in the DOM. early.js uses this too, so it imports nothing. */

/** The size that a first visit has, and the only one that the coach and the engine know. */
export const STANDARD = "4x4";

/** Rows and columns. @param {string} size such as "3x4" */
export const shapeOf = (size) => size.split("x").map(Number);

/** The size of a board, which its hex has in front unless it is 4×4. @param {string} hex */
export const sizeOf = (hex) => hex.split(":").at(-2) ?? STANDARD;

export const sizeLabel = (/** @type {string} */ size) => size.replace("x", "×");

/** The end of the storage key of what each size keeps for itself. @param {string} size */
export const keySuffix = (size) => size === STANDARD ? "" : `:${size}`;

/** Tell board.css the size. @param {HTMLElement} board @param {string} size */
export function scaleBoard(board, size) {
  const [rows, columns] = shapeOf(size);
  board.dataset.size = size;
  board.style.setProperty("--rows", String(rows));
  board.style.setProperty("--columns", String(columns));
}

/**
 * Give a `.board` the cells of this size, if it has others, and return its tiles.
 * @param {HTMLElement} board @param {string} size
 */
export function shapeBoard(board, size) {
  if ((board.dataset.size ?? STANDARD) !== size) {
    const [rows, columns] = shapeOf(size);
    const [grid, row, cell] = board.querySelectorAll("[role]");
    const copies = (/** @type {Node} */ node, /** @type {number} */ length) =>
      Array.from({ length }, () => node.cloneNode(true));
    row.replaceChildren(...copies(cell, columns));
    grid.replaceChildren(...copies(row, rows));
    scaleBoard(board, size);
  }
  return /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".tile")]);
}

/**
 * What a tile shows: on 5×5, six digits would be too small.
 * @param {number} tile @param {number} cells
 */
export function faceOf(tile, cells) {
  if (cells <= 16 || tile < 2 ** 17) return String(tile || "");
  return tile < 2 ** 20 ? `${tile >> 10}K` : `${tile >> 20}M`;
}

/** @param {HTMLElement[]} tiles @param {number[]} cells */
export function drawTiles(tiles, cells) {
  tiles.forEach((tile, cell) => {
    const held = cells[cell] ?? 0;
    const value = String(held || "");
    if (tile.dataset.tile === value) return;
    tile.dataset.tile = value;
    tile.textContent = faceOf(held, tiles.length);
  });
}
