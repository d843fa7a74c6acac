/** Keeps Python's coach abreast of the game on the board, so that all advice has one corner. */

import { game, onState } from "../play/play.js";
import { chosenOrientation } from "./options.js";

/** Enough to tell the player's corner and habits. */
const MOVES_KEPT = 80;

/** The moves that the coach has yet to see. @type {object[]} */
let unseen = [];

onState(({ event, turn, cells, score }) => {
  if (turn) unseen = [...unseen.slice(-MOVES_KEPT), { turn, cells, score }];
  else if (event === "start" || event === "resume") unseen = [];
});

/**
 * Call this before asking about the game. It gives the orientation that the coach goes by.
 * @param {import("./advisor.js").Python} python @returns {{corner: string, along: string}}
 */
export const follow = (python) =>
  python("coach.follow", { game_id: game.id, states: unseen.splice(0), ...chosenOrientation() });
