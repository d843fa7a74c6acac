/** Moves finished and abandoned games from localStorage into the history. */

import * as background from "../python/background.js";
import { notice } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { InputError } from "../python/runtime.js";
import { chunksOf, forgetUnfiled, savedHead, unfiledHeads } from "../play/records.js";
import { read, write } from "../lib/storage.js";
import { fileName, putGame } from "./games.js";

/** @typedef {import("../lib/types.d.ts").Head} Head */

let queue = Promise.resolve();

/** What tells one ending of a game from another. @param {import("../lib/types.d.ts").Json} head */
const markOf = ({ id, cells, facts }) => `${id} ${cells} ${facts?.undos}`;

/**
 * Afterwards the game is in the history, or the player has been offered it as a file.
 * @param {Head} head
 */
async function file(head) {
  // Once is enough, or a finished game that is still on the board could never be deleted.
  if (read("filed", "history's bookmark", ({ mark }) => mark) === markOf(head)) return;
  const game = `Your game of ${new Date(head.started).toLocaleString()}`;
  const saved = { head, chunks: chunksOf(head) };
  /** @param {string} cause @param {string} text */
  const offer = (cause, text) =>
    notice(`${game} is not in the history: ${cause}. Download it now to keep it.`, {
      label: "Download",
      run: () => download(fileName({ date: head.started, score: head.score }), text),
    });
  let filed;
  try {
    filed = await background.call("history.from_save", saved);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return offer("its save is damaged", JSON.stringify(saved));
  }
  try {
    await putGame(filed.entry, filed.text);
  } catch {
    return offer("this browser's storage is blocked or full", filed.text);
  }
  write("filed", { mark: markOf(head) });
  if (filed.lost) {
    notice(`${game} is in the history without its early moves, which were not saved.`);
  }
}

/**
 * File the games that new ones have replaced, and then `finished`, which stays on the board.
 * If the worker cannot start they stay where they are, for the next call.
 * @param {Head} [finished]
 */
export function fileGames(finished) {
  return queue = queue.then(async () => {
    // Read afresh each time, since another tab may be filing too.
    for (let head; (head = unfiledHeads()[0]);) {
      await file(head);
      forgetUnfiled(head.id);
      if (unfiledHeads()[0]?.id === head.id) break;
    }
    // If it has been replaced meanwhile, it goes the way above, and its chunks may be gone.
    if (finished && finished.id === savedHead("main")?.id) await file(finished);
  }).catch(() => notice("A game has not reached the history yet. It will when you next reload."));
}
