/** The coach beside the game being played: its drawing, its sentence and its guard. */

import { addLayer } from "../board/layers.js";
import { ARROWS } from "../lib/controls.js";
import { $, h } from "../lib/dom.js";
import { board, game, guards, onState, shortcuts } from "../play/play.js";
import { loadPython } from "../python/runtime.js";
import { onSettings, settings } from "../app/settings.js";
import { chosenOrientation, openOptions } from "./options.js";
import { drawCoach, verdictChip } from "./reading.js";

const python = await loadPython();

const layer = addLayer(board);
const says = h("p", { class: "coach-says" });
const chips = h("span", { class: "chips" });
const free = h("b");
const progress = h("span");
/** Only warnings are read aloud. */
const aloud = h("p", { class: "unseen", "aria-live": "polite" });
const options = h(
  "button",
  { "data-action": "coach-options", "aria-label": "Coach options", title: "Corner and guard" },
  "⋯",
);
const card = h(
  "div",
  { class: "coach-card" },
  says,
  h("div", { class: "coach-line" }, chips, h("p", {}, free, progress), options),
  aloud,
);

/** The moves that Python's coach has yet to see. @type {object[]} */
let unseen = [];
let due = false;
/** The direction that the guard last held on this board. */
let held = "";
let keyRepeats = false;

/** @param {string} name @param {object} keywords */
const ask = (name, keywords = {}) =>
  python(name, {
    game_id: game.id,
    states: unseen.splice(0),
    ...chosenOrientation(),
    ...keywords,
  });

/** @param {string} sentence @param {string | null} alert */
function say(sentence, alert) {
  says.textContent = sentence;
  $("#play").dataset.alert = says.dataset.alert = alert ?? "";
  const warning = alert ? sentence : "";
  if (aloud.textContent !== warning) aloud.textContent = warning;
}

function advise() {
  due = false;
  if (!settings.coach) {
    drawCoach(layer, null);
    say("", null);
    return card.remove();
  }
  /** @type {import("./reading.js").Advice} */
  const advice = ask("coach.advise");
  drawCoach(layer, game.state.status === "playing" ? advice : null);
  if (!held) say(advice.sentence, advice.alert);
  const order = Object.keys(ARROWS);
  advice.directions.sort((a, b) => order.indexOf(a.direction) - order.indexOf(b.direction));
  chips.replaceChildren(...advice.directions.map(verdictChip));
  free.textContent = `${advice.free} free`;
  free.classList.toggle("crowded", advice.crowded);
  progress.textContent = advice.progress_text;
  card.dataset.board = game.state.hex;
  if (!card.isConnected) $("#coach-panel").append(card);
}

const afterFrame = new MessageChannel();
afterFrame.port1.onmessage = advise;

/** The move is drawn first. Several moves in one frame get one piece of advice. */
function adviseSoon() {
  if (!due) requestAnimationFrame(() => afterFrame.port2.postMessage(null));
  due = true;
}

onState(({ event, turn, cells, score }) => {
  held = "";
  if (!settings.coach) return;
  if (turn) unseen.push({ turn, cells, score });
  else if (event !== "undo") unseen = [];
  adviseSoon();
});
onSettings(() => {
  held = "";
  adviseSoon();
});

// A key that is only being held down has not been pressed again.
addEventListener("keydown", (event) => keyRepeats = event.repeat, true);
addEventListener("keyup", () => keyRepeats = false, true);

guards.push((direction) => {
  if (!settings.coach || !settings.guard || game.state.status !== "playing") return false;
  if (held === direction) return keyRepeats;
  const objection = ask("coach.hold", { direction });
  if (!objection) return false;
  held = direction;
  say(objection, "held");
  return true;
});

shortcuts["coach-options"] = openOptions;
