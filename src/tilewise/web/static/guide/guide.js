/** Brings the guide's boards to life. Python loads when the first of them comes into view. */

import "../lib/file-drop.js";
import { BoardView } from "../board/board.js";
import { drawCoach } from "../coach/reading.js";
import { $ } from "../lib/dom.js";
import { actionOf, isDirection, onSwipe } from "../board/input.js";
import { loadPython } from "../python/runtime.js";

/**
 * @typedef {{board: string, score: string,
 *   answers?: Record<string, {right: boolean, remark: string}>}} Position
 */

const SEED = "2048";

/** @param {HTMLElement} frame as web/guide/figures.py writes it @param {string} name of its game */
function enliven(frame, name) {
  /** @type {{topic: string, positions: Position[]}} */
  const { topic, positions } = JSON.parse(frame.dataset.setting ?? "");
  const [board, layer] = [new BoardView($(".board", frame)), $(".layer", frame)];
  const opening = { drawing: layer.innerHTML };
  let [at, started, answered] = [0, false, false];

  /** @param {string} text @param {"right" | "wrong" | ""} tone */
  function remark(text, tone = "") {
    $(".remark", frame).textContent = text;
    frame.dataset.tone = tone;
  }

  /** @param {Awaited<ReturnType<typeof loadPython>>} python */
  function start(python) {
    const { board: hex, score } = positions[at];
    board.show(python("play.start", { game_id: name, seed: SEED, board: hex, score }).cells);
    drawCoach(layer, opening);
    remark(positions.length > 1 ? `Position ${at + 1} of ${positions.length}.` : "");
    [started, answered] = [true, false];
  }

  // One at a time, so that moves made while Python loads keep their order.
  let queue = Promise.resolve();
  const act = (/** @type {string} */ action) =>
    queue = queue.then(() => perform(action)).catch(reportError);

  /** @param {string} action a direction, "again" or "next" */
  async function perform(action) {
    const python = await loadPython().catch(() => remark("This board could not be loaded."));
    if (!python) return;
    if (action === "next") at = (at + 1) % positions.length;
    // A drill asks for one move; another is a second try.
    if (!started || answered || !isDirection(action)) start(python);
    if (!isDirection(action)) return;
    const message = python("guide.move", { name, direction: action, topic });
    board.show(message.cells, message.turn);
    if (message.drawing) drawCoach(layer, message);
    const answer = positions[at].answers?.[action];
    if (answer) remark(answer.remark, answer.right ? "right" : "wrong");
    else remark(message.remark, message.alert ? "wrong" : "");
    answered = Boolean(answer);
  }

  frame.onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) act(button.dataset.move ?? ("next" in button.dataset ? "next" : "again"));
  };
  frame.onkeydown = (event) => {
    const action = actionOf(event);
    if (!isDirection(action)) return;
    event.preventDefault();
    act(action);
  };
  // A finger that is only scrolling past moves nothing.
  onSwipe(board.element, (direction) => frame.matches(":focus-within") && act(direction));
}

const watcher = new IntersectionObserver((entries) => {
  if (!entries.some((entry) => entry.isIntersecting)) return;
  watcher.disconnect();
  loadPython().catch(() => {/* A move tries again, and says so if it fails. */});
});

document.querySelectorAll(".practice").forEach((frame, number) => {
  enliven(/** @type {HTMLElement} */ (frame), `guide-${number}`);
  watcher.observe(frame);
});
document.documentElement.dataset.ready = "all";
