/** The play view: sends the player's actions to a game, and draws the state that comes back. */

import { ask } from "../lib/ask.js";
import { offerBest } from "./best.js";
import { BoardView } from "../board/board.js";
import { $, h } from "../lib/dom.js";
import { isDirection } from "../board/input.js";
import { watch } from "../lib/storage.js";
import { GameController } from "./controller.js";

/** @typedef {import("../lib/types.d.ts").State} State */

export const board = new BoardView($("#board"));

/** @type {Partial<Record<string, GameController>>} */
const tables = {};
/** @type {GameController} */
export let game;
/** @type {GameController["call"]} */
let python;
/** Actions that came before Python did. @type {string[]} */
const queued = [];
/** @type {((state: State) => void)[]} */
const listeners = [];
/** A guard holds a player's move back by returning true. @type {((direction: string) => boolean)[]} */
export const guards = [];
/** What else a key can do, by its letter. @type {Record<string, () => void>} */
export const shortcuts = {};

/** Call `listener` now, and after each change has been drawn. @param {(state: State) => void} listener */
export function onState(listener) {
  listeners.push(listener);
  listener({ ...game.state, event: "resume", turn: undefined });
}

let ending = { key: "", done: new AbortController() };

/**
 * Add to the win and game-over screens. `fill` gets a place to write in, and a signal that aborts
 * when the screen goes.
 * @param {(state: State, place: HTMLElement, gone: AbortSignal) => unknown} fill
 */
export function onEnding(fill) {
  const place = $("#ending-notes").appendChild(h("div"));
  let filled = {};
  onState((state) => {
    if (filled === ending) return;
    filled = ending;
    place.replaceChildren();
    if (ending.key) fill(state, place.appendChild(h("div")), ending.done.signal);
  });
}

/** Do what the player asked: a direction, "undo" or a shortcut. False if it means nothing here. */
export function perform(/** @type {string} */ action) {
  const moving = isDirection(action);
  if ($("#play").hidden || !(moving || action === "undo" || Object.hasOwn(shortcuts, action))) {
    return false;
  }
  if (!game) queued.push(action);
  else if (action === "undo") game.act("undo");
  else if (!moving) shortcuts[action]();
  else if (!guards.some((holds) => holds(action))) game.act("move", { direction: action });
  return true;
}

/** Start a new game, asking first if that would end one. @param {Parameters<GameController["start"]>[0]} position */
export async function newGame(position = {}) {
  const asked = game;
  asked.catchUp();
  const { moves, over, score } = asked.state;
  if (moves && !over) {
    const text = `This ends your game at move ${moves}, with ${score} points.`;
    if (!await ask("Start a new game?", text, "Start over")) return;
    asked.catchUp();
  }
  asked.start(position);
}

/** Put the main or the side game on the board. @param {"main" | "side"} name */
export function useGame(name) {
  if (game?.id === name) return;
  pause();
  game = tables[name] ??= new GameController(name, python, (state) => {
    if (game?.state === state) draw(state);
  });
  $("#play").dataset.table = name;
  draw({ ...game.state, event: "resume", turn: undefined });
}

/** Stop the clock and save its time. */
export function pause() {
  game?.runClock(false);
  if (game && game.time !== game.state.time) game.act("save_time");
  game?.runClock(false);
}

/** Show the playing time, which runs only while a game that has begun can be seen. */
export function tick() {
  const { moves, status } = game.state;
  game.runClock(moves > 0 && status === "playing" && !document.hidden && !$("#play").hidden);
  const seconds = Math.floor(game.time / 1000);
  const parts = [seconds / 3600, seconds / 60 % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  $("#time").textContent = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** @param {State} state */
function draw(state) {
  if (state.event === "quiet") return;
  board.show(state.cells, state.turn);
  $("#score").textContent = String(state.score);
  $("#moves").textContent = String(state.moves);
  offerBest(game.id === "main" ? state.best : 0);
  for (const button of document.querySelectorAll("[data-action=undo]")) {
    button.toggleAttribute("disabled", !state.can_undo);
  }
  $("#tip").hidden = state.moves > 2 || $("#best").textContent !== String(state.score);
  drawEnding(state);
  tick();
  listeners.forEach((listener) => listener(state));
}

/** @param {State} state */
function drawEnding({ id, status, over, moves }) {
  const key = status === "playing" ? "" : `${id} ${status} ${moves}`;
  if (key === ending.key) return;
  ending.done.abort();
  ending = { key, done: new AbortController() };
  $("#play").dataset.status = status;
  $("#ending").hidden = !key;
  $("#ending-title").textContent = status === "won" ? "You win!" : "Game over";
  $("#keep-playing").hidden = over;
  // Not a button, so that a key still in flight presses nothing.
  if (key) $("#ending").focus({ preventScroll: true });
}

/** @param {GameController["call"]} call */
export function startPlay(call) {
  python = call;
  useGame("main");
  for (const name of ["main", "side"]) watch(name, () => tables[name]?.catchUp());
  document.addEventListener("visibilitychange", () => document.hidden ? pause() : tick());
  addEventListener("pagehide", pause);
  setInterval(tick, 500);
  shortcuts["new-game"] = newGame;
  shortcuts["keep-playing"] = () => game.act("keep_playing");
}

/** Apply the keys that were pressed while the page was loading. */
export const playQueued = () => queued.splice(0).forEach(perform);
