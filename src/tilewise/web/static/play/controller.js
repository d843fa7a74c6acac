/** A game that is kept in storage: applies actions through Python, times them and saves. */

import { keys, read, readText, remove, write, writeText } from "../lib/storage.js";

/** @typedef {import("../lib/types.d.ts").State} State */

/** @param {string} id @param {number | ""} index */
export const chunkKey = (id, index) => `turns:${id}:${index}`;

/** @param {string} id */
export const removeChunks = (id) => keys(chunkKey(id, "")).forEach(remove);

const randomNumber = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

export class GameController {
  state = /** @type {State} */ ({});
  /** The save as this tab last saw it. @type {string | null} */
  #seen = null;
  #time = 0;
  #lastMove = 0;
  /** @type {number | null} */
  #runningSince = null;

  /**
   * Resumes the saved game, or else starts one.
   * @param {"main" | "side"} name
   * @param {(name: string, keywords: object) => State} call
   * @param {(state: State) => void} changed
   */
  constructor(name, call, changed) {
    this.id = name;
    this.call = call;
    this.changed = changed;
    if (!this.#resume()) this.start();
  }

  /** Playing time in ms. */
  get time() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#time + running);
  }

  /** @param {boolean} running */
  runClock(running) {
    if (running === (this.#runningSince !== null)) return;
    this.#time = this.time;
    this.#runningSince = running ? performance.now() : null;
  }

  #resume() {
    const table = this.id;
    const state = read(
      table,
      "saved game",
      (head) => this.call("play.resume", { game_id: table, head }),
    );
    if (state) {
      this.#seen = readText(table);
      this.#begin(state);
    }
    return state;
  }

  /** @param {State} state */
  #begin(state) {
    [this.#time, this.#lastMove, this.#runningSince] = [state.time, state.time, null];
    this.changed(this.state = state);
  }

  /** Take over what another tab has saved. False if the player has not seen that position. */
  catchUp() {
    const [text, { id, hex }] = [readText(this.id), this.state];
    if (text === this.#seen || text === null) return true;
    this.#resume();
    return this.state.id === id && this.state.hex === hex;
  }

  /**
   * Start a new game. Throws an InputError for a bad position, and then nothing has changed.
   * @param {{seed?: string, board?: string, score?: string}} position
   */
  start(position = {}) {
    const { id, moves } = this.state;
    const now = Date.now();
    const name = `${now.toString(36)}-${randomNumber()}`;
    const keywords = { game_id: this.id, seed: randomNumber(), ...position, name, now };
    const state = this.call("play.start", keywords);
    // The old game waits under its own key until the history has taken it.
    if (moves && this.id === "main") writeText(`unfiled:${id}`, this.#seen ?? "");
    else if (id) removeChunks(id);
    this.#save(state);
    this.#begin(state);
  }

  /** @param {string} action a function of web/api/play.py @param {object} keywords */
  act(action, keywords = {}) {
    if (!this.catchUp()) return;
    const time = this.time;
    const ms = action === "move" ? { ms: this.state.moves ? time - this.#lastMove : null } : {};
    const state = this.call(`play.${action}`, { game_id: this.id, time, ...ms, ...keywords });
    if (state.event === "blocked") return;
    if (state.event !== "quiet") this.#lastMove = time;
    this.#save(state);
    this.changed(this.state = state);
  }

  /** @param {State} state */
  #save({ id, save, chunk }) {
    if (save && chunk) write(chunkKey(id, save.chunks - 1), chunk);
    writeText(this.id, this.#seen = JSON.stringify(save));
  }
}
