/** localStorage that never throws: what cannot be written waits in memory, with one notice. */

import { notice } from "./dom.js";
import { download } from "./download.js";

const PREFIX = "tilewise:";
const VERSION = 1;

/** @type {Map<string, string>} */
const waiting = new Map();
let warned = false;

/** @template T @param {() => T} use @returns {T | undefined} */
function attempt(use) {
  try {
    return use();
  } catch {
    if (!warned) {
      notice("This browser's storage is blocked or full. You can play on, but it is not saved.");
    }
    warned = true;
  }
}

/** @param {string} key */
export const readText = (key) =>
  waiting.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? null;

/** False if it has to wait. @param {string} key @param {string} text */
export function writeText(key, text) {
  waiting.set(key, text);
  for (const next of new Set([key, ...waiting.keys()])) {
    const written = attempt(() => {
      localStorage.setItem(PREFIX + next, waiting.get(next) ?? "");
      return waiting.delete(next);
    });
    if (!written) break;
  }
  return !waiting.has(key);
}

/** @param {string} key */
export function remove(key) {
  waiting.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** The keys that begin with `start`. @param {string} start */
export function keys(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...waiting.keys()])].filter((key) => key.startsWith(start));
}

/** @param {string} key @param {object} value */
export const write = (key, value) => writeText(key, JSON.stringify({ ...value, version: VERSION }));

/**
 * What `use` makes of a stored value. One that is damaged, is from a newer release or makes `use`
 * throw is moved to a key of its own, and the player is told.
 * @template T
 * @param {string} key @param {string} what @param {(value: import("./types.d.ts").Json) => T} use
 * @returns {T | undefined}
 */
export function read(key, what, use, version = VERSION) {
  const text = readText(key);
  if (text === null) return;
  let cause = "";
  try {
    const value = JSON.parse(text);
    if (value.version === version) return use(value);
    if (value.version > version) cause = ": it is from a newer Tilewise";
  } catch {
    // Set aside below.
  }
  remove(key);
  writeText(`unreadable:${key}:${Date.now()}`, text);
  notice(`Your ${what} could not be read${cause}. It has been kept aside.`, {
    label: "Download",
    run: () => download(`tilewise-${key}.json`, text),
  });
}

/**
 * Call `changed` when another tab, or an import, writes a key that begins with `start`.
 * @param {string} start @param {() => void} changed
 */
export function watch(start, changed) {
  addEventListener("storage", (event) => event.key?.startsWith(PREFIX + start) && changed());
}

/** Tell this tab's watchers of a write, as the browser tells other tabs'. @param {string} key */
export const announce = (key) => dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
