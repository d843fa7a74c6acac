/**
 * The play view: sends the player's actions to the game on the board, and draws the state that
 * comes back.
 */

import { ask } from "../lib/dialog.js";
import { STANDARD } from "../lib/sizes.js";
import { showBest } from "../store/best.js";
import { BoardView } from "../board/board.js";
import { dailyLabel } from "../store/days.js";
import { $, setText } from "../lib/dom.js";
import { isDirection } from "../board/input.js";
import { remove, watch } from "../lib/storage.js";
import { t, tn } from "../lib/words.js";
import { GameController } from "../store/controller.js";
import { current, gameUnderWay, headKey, setCurrent } from "../store/saves.js";
import { drawEnding } from "./ending.js";

/** @typedef {import("../lib/types.d.ts").State} State */

export const board = new BoardView($("#board"));
board.element.tabIndex = -1;

/** The game on the board. In any view but Play it is the player's own. @type {GameController} */
export let game;
/** @type {import("../python/runtime.js").Python} */
let python;
/** Whether the board shows the player's own game, and so switches when another tab starts one. */
let following = true;
/** @type {((direction: string) => void)[]} */
export const onBlocked = [];
/** @type {((state: State) => void)[]} */
const listeners = [];
/**
 * A guard holds a player's move back by returning true.
 * @type {((direction: string) => boolean)[]}
 */
export const guards = [];
/** What else a key can do, by its letter. @type {Record<string, () => void>} */
export const shortcuts = {};

/**
 * Call `listener` now, and after each change has been drawn.
 * @param {(state: State) => void} listener
 */
export function onState(listener) {
  listeners.push(listener);
  listener({ ...game.state, event: "resume", turn: undefined });
}

/** Do what the player asked: a direction, "undo" or a shortcut. False if it means nothing here. */
export function perform(/** @type {string} */ action) {
  const moving = isDirection(action);
  if ($("#play").hidden || !(moving || action === "undo" || Object.hasOwn(shortcuts, action))) {
    return false;
  }
  if (!moving && game.state.size !== STANDARD && $(`.only-4x4[data-action="${action}"]`)) {
    return false;
  }
  if (action === "undo") game.act("undo");
  else if (!moving) shortcuts[action]();
  else if (guards.some((holds) => holds(action))) return true;
  else if (game.act("move", { direction: action }) === "blocked" && $("#ending").hidden) {
    onBlocked.forEach((listener) => listener(action));
  }
  return true;
}

/** @param {GameController} next @param {State["event"]} event */
function show(next, event) {
  game?.close();
  game = next;
  next.changed = draw;
  const { size, goal } = next.state;
  board.resize($("#play").dataset.size = size);
  $("#goal").textContent = String(goal);
  markAway();
  draw({ ...next.state, event, turn: undefined });
}

/** @type {Record<string, string>} */
const PLACES = { side: t("Side board"), earlier: t("Earlier game") };

function markAway() {
  const { side, day } = game.state;
  const place = side ? "side" : day ? "daily" : game.id === current().own ? "own" : "earlier";
  $("#play").dataset.game = place;
  $("#away").textContent = day ? dailyLabel(day) : PLACES[place] ?? "";
}

/**
 * Start the player's own game, or a side board. Throws an InputError for a bad position.
 * @param {import("../store/controller.js").Position} position @param {import("../store/saves.js").Slot} slot
 * @param {import("../lib/types.d.ts").EarlyInput["played"]} played moves that the player has already seen made
 */
export function startGame(position, slot, played = []) {
  pause();
  const next = GameController.start(python, position, slot === "side");
  next.replay(played);
  setCurrent(slot, next.id);
  following = slot === "own";
  show(next, "start");
}

/** Put an open game on the board. False if there is none with this id. @param {string} id */
export function resumeGame(id) {
  following = false;
  if (game?.id === id) {
    markAway();
    return true;
  }
  pause();
  const next = GameController.resume(python, id);
  if (next?.state.side) setCurrent("side", id);
  if (next) show(next, "resume");
  return Boolean(next);
}

export function showOwnGame() {
  if (!resumeGame(current().own ?? "")) startGame({}, "own");
  following = true;
}

/** Take a link's game out of the address. Back returns to it. */
function leaveLink() {
  if (location.hash.startsWith("#play?")) history.pushState(null, "", "#play");
}

/**
 * Go to the player's own game of this size: the one under way, or a new one.
 * @param {string} size
 */
export function showSize(size) {
  leaveLink();
  const waiting = gameUnderWay(size);
  if (waiting) setCurrent("own", waiting.id);
  if (waiting || (game.state.size === size && game.id === current().own)) showOwnGame();
  else startGame({ size }, "own");
}

/** Start a new game of the player's own. @param {import("../store/controller.js").Position} position */
export function startOwnGame(position) {
  leaveLink();
  startGame(position, "own");
}

/** What becomes of a game under way if another is started. @param {{score: number}} head */
export const putAwayText = ({ score }) =>
  tn(
    "Your game with {count:,} point will wait in History.",
    "Your game with {count:,} points will wait in History.",
    score,
  );

/**
 * `startOwnGame`, asking first if a game of its size is under way.
 * @param {import("../store/controller.js").Position & {size: string}} position
 */
export async function newGame(position) {
  game.catchUp();
  const underWay = gameUnderWay(position.size);
  if (underWay && !await ask(t("Start a new game?"), putAwayText(underWay), t("Start over"))) {
    return;
  }
  startOwnGame(position);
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
  const inSight = !document.hidden && !$("#play").hidden && !$("dialog[open]");
  game.runClock(moves > 0 && status === "playing" && inSight);
  const seconds = Math.floor(game.time / 1000);
  const parts = [seconds / 3600, seconds / 60 % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  setText($("#time"), parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"));
}

/** @param {State} state */
function draw(state) {
  if (state.event === "quiet") return;
  board.show(state.cells, state.turn);
  setText($("#score"), String(state.score));
  $("#moves").textContent = String(state.moves);
  showBest(state.size, state.best);
  const focused = document.activeElement;
  for (const button of document.querySelectorAll("[data-action=undo]")) {
    button.toggleAttribute("disabled", !state.can_undo);
  }
  const begun = state.moves > 2 || Math.max(...state.cells) >= state.goal;
  $("#tip").hidden = begun || $("#best").textContent !== String(state.score);
  drawEnding(state);
  // A button that has gone, or is disabled, would drop the focus to the body.
  const gone = focused?.matches("#play :disabled, #ending[hidden], #ending[hidden] *");
  if (gone && $("#ending").hidden) board.element.focus({ preventScroll: true });
  tick();
  listeners.forEach((listener) => listener(state));
}

/**
 * @param {import("../python/runtime.js").Python} started
 * @param {import("../lib/types.d.ts").EarlyInput} early
 */
export function startPlay(started, { seed, played }) {
  python = started;
  // If early.js's game is unplayed, a game that another tab has begun takes its place.
  if (seed !== undefined && (played.length || !current().own)) {
    startGame({ seed: String(seed) }, "own", played);
  } else showOwnGame();
  remove("first-moves");
  watch(headKey(""), () => game.catchUp());
  watch("slots", () => following && current().own ? showOwnGame() : markAway());
  document.addEventListener("visibilitychange", () => document.hidden ? pause() : tick());
  addEventListener("pagehide", pause);
  setInterval(tick, 500);
  // Dialogs join the body when they open, and leave it when they close.
  new MutationObserver(tick).observe(document.body, { childList: true });
  shortcuts["keep-playing"] = () => game.act("keep_playing");
}
