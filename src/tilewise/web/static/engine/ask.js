/** Asking the engine about one position, and saying so while it loads or if it fails. */

import * as background from "../python/background.js";
import { h } from "../lib/dom.js";
import { InputError } from "../python/runtime.js";

/**
 * @typedef {import("../lib/types.d.ts").Direction} Direction
 * @typedef {{best: Direction | null, depth: number, values: Record<string, number>,
 *   death: Record<string, number>}} Hint
 */

/**
 * The engine's hint; null if `signal` aborts or the engine fails, and then `status` says so.
 * @param {string} hex @param {{depth: number} | {ms: number}} effort
 * @param {HTMLElement} status @param {AbortSignal} signal
 * @returns {Promise<Hint | null>}
 */
export async function askEngine(hex, effort, status, signal) {
  /** @type {HTMLProgressElement | undefined} */
  let bar;
  /** @param {{loading: number}} progress */
  const onProgress = ({ loading }) => {
    if (!bar) status.replaceChildren(h("label", {}, "Loading the engine… ", bar = h("progress")));
    if (loading) bar.value = loading;
  };
  try {
    const hint = await background.engine("hint", [hex, effort], { onProgress, signal });
    if (bar) status.replaceChildren();
    return signal.aborted ? null : hint;
  } catch (error) {
    const failure = error instanceof InputError
      ? error.message
      : "The engine stopped. Check your connection, and try again.";
    bar?.parentElement?.remove();
    if (!signal.aborted) status.replaceChildren(h("span", { class: "problem" }, failure));
    return null;
  }
}

/** @param {number} chance */
export const percent = (chance) =>
  chance.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
