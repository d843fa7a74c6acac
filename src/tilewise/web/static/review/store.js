/** Runs reviews and remembers them. Where storage is blocked or full, they are worked out anew. */

import * as background from "../python/background.js";
import { get, getAll, transact } from "../history/database.js";

/** @typedef {import("./types.d.ts").Review} Review */
/** @typedef {import("./types.d.ts").Summary} Summary */

const VERSION = 1;
/** Every summary is kept, but the moves of only this many games. */
const KEPT = 100;
/** The site's folder is named for its content, so this changes with the grading or the weights. */
const RELEASE = import.meta.url;

/** Games that are not the player's own have one place each, and no summary. */
export const [SIDE, BROUGHT] = ["side", "brought"];

/** @param {string} id */
const kept = (id) => get("review-moves", id).catch(() => undefined);

/** @returns {Promise<Summary[]>} */
export const summaries = async () =>
  (await getAll("reviews")).filter((/** @type {Summary} */ { version }) => version === VERSION);

/** @type {string | undefined} */
let brought;

/** The record of the game that was last brought in. */
export const broughtText = async () => brought ??= (await kept(BROUGHT))?.text;

/** @param {string} text */
export async function keepBrought(text) {
  if (text === await broughtText()) return;
  brought = text;
  const value = { version: VERSION, text };
  await transact("readwrite", (store) => store("review-moves").put(value, BROUGHT)).catch(() => {});
}

/** @param {string} id @param {string} text @param {Required<Review>} review */
async function remember(id, text, review) {
  const { moves, score, accuracy, over, pattern } = review.report;
  const others = (await summaries()).filter((summary) => summary.id !== id);
  const oldest = others.sort((a, b) => b.reviewed - a.reviewed).slice(KEPT - 1);
  await transact("readwrite", (store) => {
    oldest.forEach((summary) => store("review-moves").delete(summary.id));
    store("review-moves").put({ version: VERSION, release: RELEASE, text, review }, id);
    if (id === SIDE || id === BROUGHT) return;
    const summary = { id, moves, score, accuracy, over, pattern, reviewed: Date.now() };
    store("reviews").put({ version: VERSION, ...summary }, id);
  });
}

/**
 * Fill in `review` for the game with this record, from storage or else a slice at a time.
 * @param {Review} review @param {string} id @param {string} text
 * @param {(loading?: number) => void} grown called after each slice, and while the engine loads
 * @param {AbortSignal} signal
 */
export async function fillReview(review, id, text, grown, signal) {
  const known = await kept(id);
  signal.throwIfAborted();
  if (known?.release === RELEASE && known.text === text) return Object.assign(review, known.review);
  let graded = 0;
  const onProgress = (/** @type {import("../lib/types.d.ts").Json} */ { loading, total, rows }) => {
    // After a cancel, the moves that were graded before it come again.
    for (const row of rows ?? []) review.rows[graded++] = row;
    review.total = total ?? review.total;
    grown(loading);
  };
  const data = JSON.parse(text);
  const report = await background.job("review.run", { data }, { onProgress, signal });
  await remember(id, text, { ...review, report }).catch(() => {});
  review.report = report;
}
