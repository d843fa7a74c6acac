/** Starts the page: input first, then Python and the game, then everything that can wait. */

import { $, notice } from "./dom.js";
import { actionOf, onSwipe } from "./input.js";
import { perform, playQueued, startPlay } from "./play.js";
import { firstPython } from "./python.js";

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

try {
  startPlay(await firstPython());
  if (location.search) await (await import("./address.js")).startFromAddress();
  playQueued();
  document.documentElement.dataset.ready = "game";
  await import("./companions.js");
  document.documentElement.dataset.ready = "all";
} catch (error) {
  if (!globalThis.WebAssembly) {
    notice("Tilewise needs WebAssembly, which this browser lacks or has switched off.");
  } else {
    notice("Tilewise could not finish loading.", { label: "Reload", run: () => location.reload() });
  }
  throw error;
}
