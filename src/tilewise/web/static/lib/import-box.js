/** Importing a game: typed, pasted, dropped or chosen as a file. */

import { h } from "./dom.js";
import { InputError, loadPython } from "../python/runtime.js";

/** What to tell the player about a failure. @param {unknown} error */
export const causeOf = (error) =>
  error instanceof InputError ? error.message : "Something did not load. Reload, and try again.";

/** A text for `read_in_slices`: MicroPython reads one long JSON string in quadratic time. */
export const inPieces = (/** @type {string} */ text) => text.match(/[^]{1,4096}/gu) ?? [];

/** A file's text. A byte-order mark overrules the encoding. @param {File} file */
async function textOf(file) {
  (await loadPython())("import_game.check_file", { size: file.size });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new InputError("The browser could not read this file."));
    reader.readAsText(file, /\.vrs$/i.test(file.name) ? "latin1" : "utf-8");
  });
}

/**
 * A box for a game's text, with a progress bar and a place for what went wrong. While it is in
 * the page, a file can be dropped, or text pasted, anywhere. `take` gets the text, and may throw a
 * InputError; new input aborts its signal.
 * @param {object} settings
 * @param {string} settings.label
 * @param {string} [settings.placeholder]
 * @param {boolean} [settings.live] take text as it is typed, not only when it is pasted or sent
 * @param {boolean} [settings.many] take each of several files in turn
 * @param {AbortSignal} settings.signal aborts when the box leaves the page
 * @param {(text: string, reading: Reading) => unknown} take
 * @typedef {{name: string, signal: AbortSignal, onProgress: (share: number) => void}} Reading
 */
export function importBox({ label, placeholder, live, many, signal }, take) {
  const area = h("textarea", { rows: 2, placeholder, spellcheck: "false", autocapitalize: "off" });
  const picker = h("input", { type: "file", hidden: true, multiple: many });
  const bar = h("progress", { hidden: true, "aria-label": "Reading" });
  const problem = h("div", { class: "problem", role: "alert" });
  let current = new AbortController();

  /** Stop reading, and forget what went wrong. */
  function stop() {
    current.abort();
    bar.hidden = true;
    problem.textContent = "";
  }

  /** @param {(string | File)[]} sources */
  async function importAll(...sources) {
    stop();
    const { signal } = current = new AbortController();
    const onProgress = (/** @type {number} */ share) => bar.value = share;
    bar.removeAttribute("value");
    bar.hidden = false;
    for (const source of many ? sources : sources.slice(0, 1)) {
      const name = typeof source === "string" ? "" : source.name;
      try {
        const text = typeof source === "string" ? source : await textOf(source);
        if (!signal.aborted) await take(text, { name, signal, onProgress });
      } catch (error) {
        if (!signal.aborted) problem.append(h("p", {}, name && `${name}: `, causeOf(error)));
      }
      if (signal.aborted) return;
    }
    bar.hidden = true;
  }

  /** @param {string} text */
  function importText(text) {
    // Laying out a whole replay in the box would freeze the page.
    area.value = text.length < 10_000 ? text : "";
    return importAll(text);
  }

  /** @param {DataTransfer | null} data @param {Event} event */
  function receive(data, event) {
    const [files, text] = [[...data?.files ?? []], data?.getData("text/plain") ?? ""];
    if (!files.length && !text) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    if (text && (event.type === "paste" || !files.length)) return importText(text);
    area.value = "";
    importAll(...files);
  }

  const typed = () => area.value.trim() ? importAll(area.value) : stop();
  area.oninput = () => live && typed();
  picker.onchange = () => {
    area.value = "";
    importAll(...picker.files ?? []);
    picker.value = "";
  };
  const element = h(
    "div",
    { class: "import-box stack" },
    h("label", { class: "field" }, label, area),
    h(
      "div",
      { class: "actions" },
      !live && h("button", { onclick: typed }, "Read"),
      h("button", { onclick: () => picker.click() }, "Choose a file"),
      h("span", { class: "muted small" }, "or drop one here"),
      picker,
    ),
    bar,
    problem,
  );
  addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const long = (clipboardData?.getData("text/plain").length ?? 0) >= 10_000;
    const editing = live && target === area && !long;
    if (!editing && !(target instanceof HTMLInputElement)) receive(clipboardData, event);
  }, { signal });
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      element.classList.toggle("dropping", type === "dragover");
      if (type === "dragover") event.preventDefault();
      if (type === "drop") receive(/** @type {DragEvent} */ (event).dataTransfer, event);
    }, { signal });
  }
  signal.addEventListener("abort", stop);
  const clear = () => {
    stop();
    area.value = "";
  };
  return { element, importText, clear };
}
