/** Analyse: set a position up, see what the engine and the coach make of it, and move by hand. */

import { positionLink } from "../lib/links.js";
import * as background from "../python/background.js";
import { arrow } from "../board/layers.js";
import { importBox, inPieces } from "../lib/import-box.js";
import { orientationFields } from "../coach/options.js";
import { drawCoach, readingPanel } from "../coach/reading.js";
import { ARROWS } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { askEngine } from "../engine/ask.js";
import { actionOf, isDirection } from "../board/input.js";
import { game } from "../play/play.js";
import { InputError, loadPython } from "../python/runtime.js";
import { createEditor, palette } from "./editor.js";
import { valuesTable } from "./values.js";

/**
 * A position with a `turn` has slid, and waits for its spawn.
 * @typedef {{hex: string, cells: number[], score: number, legal: string[],
 *   turn?: import("../lib/types.d.ts").Turn}} Position
 */

const EFFORT = { ms: 40 };
const DIRECTIONS = Object.keys(ARROWS);
const MOST_STEPS_BACK = 200;

/**
 * Every position so far, for Back. It outlasts a visit to another view and, as the state of the
 * address, a reload.
 * @type {Position[]}
 */
let positions = [];

/** @param {HTMLElement} root @param {URLSearchParams} parameters @param {AbortSignal} signal */
export async function mount(root, parameters, signal) {
  const python = await loadPython();
  if (signal.aborted) return;
  const tiles = python("analyse.tiles");
  const now = () => positions[positions.length - 1];
  /** @type {number | null} */
  let selected = null;
  let spawned = tiles.spawned[0];
  /** @type {import("../coach/options.js").Choice} */
  let orientation = { corner: null, along: null };
  let search = new AbortController();

  const editor = createEditor(tap);
  const prompt = h("div", { class: "stack prompt" });
  const moves = DIRECTIONS.map((way) =>
    h("button", { "aria-label": `Move ${way}`, onclick: () => move(way) }, ARROWS[way])
  );
  const back = h("button", { onclick: stepBack }, "Back");
  const playOn = h("a", { class: "button primary" }, "Play on");
  const [label, placeholder] = ["Paste a position", "2 2 4 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 2"];
  const box = importBox({ label, placeholder, live: true, signal }, async (text, reading) => {
    show(await background.job("analyse.read", { text: inPieces(text) }, reading));
  });
  const [values, engineStatus, reading] = [h("div"), h("p", { role: "status" }), h("div")];
  const fields = orientationFields(orientation, (choice) => {
    orientation = choice;
    draw();
  });

  /** @param {string} name @param {object} keywords */
  const change = (name, keywords) =>
    show(python(`analyse.${name}`, { board: now().hex, score: now().score, ...keywords }));

  /** @param {Position} position */
  function show(position) {
    positions = [...positions.slice(-MOST_STEPS_BACK), position];
    editor.board.show(position.cells, position.turn);
    draw();
  }

  function stepBack() {
    if (positions.length < 2) return;
    positions.pop();
    selected = null;
    editor.board.show(now().cells);
    draw();
  }

  /** @param {number} cell */
  function tap(cell) {
    if (now().turn) return change("put", { cell, tile: spawned });
    selected = cell === selected ? null : cell;
    drawControls();
  }

  /** @param {number} tile */
  function pick(tile) {
    const cell = selected ?? 0;
    selected = cell < 15 ? cell + 1 : null;
    change("put", { cell, tile });
  }

  /** @param {string} direction */
  function move(direction) {
    if (now().turn || !now().legal.includes(direction)) return;
    [selected, spawned] = [null, tiles.spawned[0]];
    change("slide", { direction });
  }

  function drawControls() {
    const { cells, hex, score, legal, turn } = now();
    const focused = prompt.contains(document.activeElement) && document.activeElement?.textContent;
    editor.showCells(cells, selected, Boolean(turn));
    moves.forEach((button, at) =>
      button.disabled = Boolean(turn) || !legal.includes(DIRECTIONS[at])
    );
    back.disabled = positions.length < 2;
    playOn.href = positionLink("side", { board: hex, score });
    playOn.hidden = !legal.length;
    /** @param {number} tile */
    const chooseSpawn = (tile) => {
      spawned = tile;
      drawControls();
    };
    const [advice, choices] = turn
      ? [
        "Which tile spawned? Tap the cell that it took.",
        palette(tiles.spawned, chooseSpawn, spawned),
      ]
      : selected === null
      ? ["Tap a cell to change it, or make a move.", ""]
      : ["Pick a tile. Tap the marked cell when you are done.", palette(tiles.any, pick)];
    prompt.replaceChildren(h("p", { class: "muted small" }, advice), choices);
    [...prompt.querySelectorAll("button")].find((one) => one.textContent === focused)?.focus();
  }

  async function draw() {
    const { cells, hex, score, turn } = now();
    search.abort();
    const asking = search = new AbortController();
    drawControls();
    editor.engineLayer.replaceChildren();
    const settled = !turn && cells.some(Boolean);
    const advice = settled ? python("coach.read", { board: hex, ...orientation }) : null;
    drawCoach(editor.coachLayer, advice);
    const waiting = turn ? "Waiting for the spawn." : "Put some tiles on the board.";
    reading.replaceChildren(advice ? readingPanel(advice) : h("p", { class: "muted" }, waiting));
    values.replaceChildren(valuesTable(DIRECTIONS, null));
    engineStatus.replaceChildren();
    const address = settled ? positionLink("analyse", { board: hex, score }) : location.hash;
    history.replaceState({ version: 1, positions }, "", address);
    if (!settled) return;
    const hint = await askEngine(hex, EFFORT, engineStatus, asking.signal);
    const knownTile = hint && await background.engine("knownTile", []).catch(() => Infinity);
    if (!hint || asking.signal.aborted) return;
    values.replaceChildren(valuesTable(DIRECTIONS, hint));
    if (!hint.best) return;
    editor.engineLayer.append(arrow(hint.best));
    const notes = [
      Math.max(...cells) > knownTile &&
      `With a tile above ${knownTile}, these values only rank the moves. `,
      hint.best !== advice.best && `The coach, who does not look ahead, prefers ${advice.best}.`,
    ];
    if (notes.some(Boolean)) values.append(h("p", { class: "muted small" }, ...notes));
  }

  signal.addEventListener("abort", () => search.abort());
  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (isDirection(action)) move(action);
    else if (action === "undo") stepBack();
    else return;
    event.preventDefault();
  }, { signal });

  const clear = () => {
    selected = 0;
    show(python("analyse.linked", { board: "0".repeat(16), score: "0" }));
  };
  const own = { board: game.state.hex, score: String(game.state.score) };
  const showOwn = () => show(python("analyse.linked", own));
  root.append(
    h("h1", {}, "Analyse"),
    h(
      "div",
      { class: "split" },
      h(
        "div",
        { class: "stack" },
        editor.element,
        prompt,
        h("div", { class: "actions moves directions" }, ...moves),
        h(
          "div",
          { class: "actions moves" },
          back,
          h("button", { onclick: clear }, "Clear"),
          h("button", { onclick: showOwn }, "My game"),
          playOn,
        ),
      ),
      h(
        "div",
        { class: "stack" },
        h("section", { class: "card engine" }, h("h2", {}, "Engine"), values, engineStatus),
        h("section", { class: "card" }, h("h2", {}, "Coach"), reading, ...fields),
        box.element,
      ),
    ),
  );

  const linked = { board: parameters.get("board"), score: parameters.get("score") ?? "0" };
  if (history.state?.version === 1) positions = history.state.positions;
  else if (linked.board || positions.length < 2) positions = [];
  if (positions.length) return show(/** @type {Position} */ (positions.pop()));
  try {
    show(python("analyse.linked", linked.board ? linked : own));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showOwn();
    root.children[0].after(h("p", { class: "problem" }, `This link is damaged. ${error.message}`));
  }
}
