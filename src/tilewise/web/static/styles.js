import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Load a style sheet, once. @param {string} path from the folder of this file */
export function useStyles(path) {
  if (!sheets.has(path)) {
    const href = new URL(path, import.meta.url);
    const load = (/** @type {Function} */ onload, /** @type {Function} */ onerror) =>
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    sheets.set(path, new Promise(load));
  }
  return sheets.get(path);
}
