/** `?seed=N` and `?board=HEX&score=N`: read once, so that a reload resumes. */

import { notice } from "../lib/dom.js";
import { game, newGame } from "./play.js";
import { InputError } from "../python/runtime.js";

/**
 * The position that parameters name, or null if they name none or a bad one, which is reported.
 * @param {URLSearchParams} parameters
 */
export function positionOf(parameters) {
  const named = [...parameters].filter(([name]) => ["seed", "board", "score"].includes(name));
  const position = Object.fromEntries(named);
  if (!named.length) return null;
  try {
    game.call("play.start", { game_id: "trial", seed: "0", ...position });
    return position;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notice(`This link does not name a game. ${error.message}`);
    return null;
  }
}

export function startFromAddress() {
  const position = positionOf(new URLSearchParams(location.search));
  history.replaceState(null, "", location.pathname + location.hash);
  // Not awaited: if it has to ask, the page goes on loading behind the question.
  if (position) newGame(position);
}
