/** Starts the page: input first, then Python and the game, then everything that can wait. */

import { $, h, notice } from "../lib/dom.js";
import { actionOf, onSwipe } from "../board/input.js";
import { startFromAddress } from "../play/address.js";
import { perform, playQueued, startPlay } from "../play/play.js";
import { loadPython } from "../python/runtime.js";

/** @param {KeyboardEvent} event */
function press(event) {
  const action = actionOf(event);
  if (action && perform(action)) event.preventDefault();
}

globalThis.onkeydown = press;
Reflect.get(globalThis, "earlyKeys").splice(0).forEach(press);
onSwipe($("#play"), perform);
$("#play").addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  // A clicked button gives up the focus, so that a stray Space or Enter cannot press it again.
  if (event.detail) button?.blur();
  if (button?.dataset.action) perform(button.dataset.action);
});

/** Applies the style sheet that the page has preloaded. */
function loadStyles() {
  const href = new URL("styles.css", import.meta.url);
  return new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }))
  );
}

try {
  const [python] = await Promise.all([loadPython(), loadStyles()]);
  startPlay(python);
  if (location.search) startFromAddress();
  playQueued();
  document.documentElement.dataset.ready = "game";
  await import("./plugins.js");
  document.documentElement.dataset.ready = "all";
} catch (error) {
  if (!globalThis.WebAssembly) {
    notice("Tilewise needs WebAssembly, which this browser lacks or has switched off.");
  } else {
    notice("Tilewise could not finish loading.", { label: "Reload", run: () => location.reload() });
  }
  throw error;
}
