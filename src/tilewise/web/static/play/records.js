/** Saved games as whole records. */

import * as background from "../python/background.js";
import { keys, readText, remove } from "../lib/storage.js";
import { chunkKey, removeChunks } from "./controller.js";

/** @typedef {import("../lib/types.d.ts").Head} Head */

/** A game's stored chunks, with null for any that is missing. @param {Head} head */
export const chunksOf = (head) =>
  Array.from(
    { length: head.chunks },
    (_, index) => JSON.parse(readText(chunkKey(head.id, index)) ?? "null"),
  );

/**
 * The record's JSON text. Rejects with an InputError if the browser has lost part of the game.
 * @param {Head} head @returns {Promise<string>}
 */
export const recordText = (head) =>
  background.call("records.text_of", { head, chunks: chunksOf(head) });

/** The game on the main or the side board, if there is one. @param {string} table */
export const savedHead = (
  table,
) => /** @type {Head | null} */ (JSON.parse(readText(table) ?? "null"));

/** Games that a new one has replaced, and that the history has yet to take. */
export const unfiledHeads = () => keys("unfiled:").flatMap((key) => savedHead(key) ?? []);

/** Free the storage of an unfiled game. @param {string} id */
export function forgetUnfiled(id) {
  remove(`unfiled:${id}`);
  removeChunks(id);
}
