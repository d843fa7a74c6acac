/** The games in the history: a short entry for each, and its record apart from that. */

import { get, getAll, STORES, transact } from "./database.js";

/**
 * What web/api/history.py says of a game, with its `id` and the `date` on which it began or was
 * imported. A `ranked` game was neither set up nor autoplayed.
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} id
 * @property {number} date
 * @property {boolean} imported
 * @property {string} board
 * @property {number} score
 * @property {number} moves
 * @property {number} best_tile
 * @property {boolean} won
 * @property {boolean} over
 * @property {boolean} set_up
 * @property {boolean} autoplayed
 * @property {boolean} ranked
 * @property {string} fingerprint the same for any two records of the same moves
 */

/** Oldest first. @returns {Promise<Entry[]>} */
export const listGames = async () =>
  /** @type {Entry[]} */ (await getAll("games")).sort((a, b) => a.date - b.date);

/** A game's record, if it is in the history. @returns {Promise<string | undefined>} */
export const gameText = (/** @type {string} */ id) => get("records", id);

/** Keep a game, in place of any earlier state of it. @param {Entry} entry @param {string} text */
export const putGame = (entry, text) =>
  transact("readwrite", (store) => {
    STORES.forEach((name) => store(name).delete(entry.id));
    store("games").put(entry, entry.id);
    store("records").put(text, entry.id);
  });

/** Delete games, and their reviews. @param {string[]} ids */
export const deleteGames = (ids) =>
  transact("readwrite", (store) => {
    for (const name of STORES) ids.forEach((id) => store(name).delete(id));
  });

/** A name for a game's downloaded record. @param {{date: number, score: number}} game */
export const fileName = ({ date, score }) =>
  `tilewise-${new Date(date).toLocaleDateString("sv")}-${score}.json`;
