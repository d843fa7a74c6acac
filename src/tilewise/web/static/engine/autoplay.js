/** Autoplay: the engine plays the game on the board, until the player steps in. */

import { ask } from "../lib/ask.js";
import { $, h } from "../lib/dom.js";
import { game, onState } from "../play/play.js";
import { setSetting, settings } from "../app/settings.js";
import { askEngine } from "./ask.js";

/** For each speed, the time from move to move in ms, and the search that fits in it. */
const SPEEDS = {
  Slow: { gap: 700, effort: { ms: 20 } },
  Steady: { gap: 220, effort: { ms: 10 } },
  Fast: { gap: 40, effort: { ms: 3 } },
  "Flat out": { gap: 0, effort: { depth: 2 } },
};
/** A game this far along is worth a question before the engine takes it over. */
const MOVES_WORTH_ASKING = 50;

const NAMES = /** @type {(keyof SPEEDS)[]} */ (Object.keys(SPEEDS));
const speed = () => NAMES.find((name) => name === settings.autoplay) ?? "Steady";

/** @type {AbortController | null} */
let running = null;
const status = h("p", { role: "status" });
const toggle = h("button", { onclick: () => running ? halt() : run(Infinity) });
const choice = h(
  "select",
  {
    "aria-label": "Speed",
    onchange() {
      setSetting("autoplay", choice.value);
      choice.blur();
    },
  },
  ...NAMES.map((name) => h("option", { selected: name === speed() }, name)),
);
const panel = h(
  "div",
  { class: "autoplay", role: "group", "aria-label": "Autoplay" },
  h("div", { class: "actions" }, toggle, h("button", { onclick: () => run(1) }, "Step"), choice),
  status,
);

function halt() {
  running?.abort();
  running = null;
  toggle.textContent = "Resume";
}

/** @param {number} moves */
async function run(moves) {
  halt();
  const { signal } = running = new AbortController();
  if (moves > 1) toggle.textContent = "Pause";
  status.replaceChildren();
  while (moves-- && game.state.status === "playing" && !$("#play").hidden) {
    const { gap, effort } = SPEEDS[speed()];
    const due = performance.now() + gap;
    const hint = await askEngine(game.state.hex, effort, status, signal);
    if (!hint || $("#play").hidden) break;
    game.act("move", { direction: hint.best, auto: true });
    if (gap && moves) await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
  }
  if (!signal.aborted) halt();
}

function close() {
  halt();
  panel.remove();
  $("#autoplay").ariaPressed = "false";
}

onState(({ event, turn }) => {
  if (event === "start" || event === "resume") close();
  else if (event === "keep_playing" && panel.isConnected) run(Infinity);
  else if (!turn?.auto) halt();
});

export async function press() {
  if (panel.isConnected) return close();
  const { best, moves } = game.state;
  const warning = "The engine plays on from here, and this game's score stops counting for Best.";
  const ownGame = game.id === "main" && best && moves >= MOVES_WORTH_ASKING;
  if (ownGame && !await ask("Hand this game over?", warning, "Hand over")) return;
  $("#engine-panel").prepend(panel);
  $("#autoplay").ariaPressed = "true";
  run(Infinity);
}
