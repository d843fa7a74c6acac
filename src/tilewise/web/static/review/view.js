/** The Review view. `#review?game=NAME&move=N` opens a game at a move. */

import { causeOf } from "../lib/import-box.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/figures.js";
import { loadPython } from "../python/runtime.js";
import { chooser, findGame } from "./choose.js";
import { drawGraphs } from "./graph.js";
import { moments, verdict } from "./overview.js";
import { Stepper } from "./stepper.js";
import { fillReview } from "./store.js";

/** Milliseconds between redraws of a review that is filling in, and between changes of address. */
const CALM = 250;

/** `run`, put off so that calls within CALM of each other are one. @param {() => void} run */
function calmed(run) {
  let timer = 0;
  return () => timer ||= setTimeout(() => (timer = 0, run()), CALM);
}

/** @param {HTMLElement} root @param {URLSearchParams} parameters @param {AbortSignal} signal */
export async function mount(root, parameters, signal) {
  const name = parameters.get("game");
  let problem = "";
  try {
    const { id, text } = name ? await findGame(name, parameters.get("size")) : {};
    if (signal.aborted) return;
    if (id && text) return await show(root, id, text, parameters, signal);
    if (name) problem = "That game is not in this browser, or has no moves yet.";
  } catch (error) {
    problem = causeOf(error);
  }
  if (!signal.aborted) root.replaceChildren(...chooser(problem, signal));
}

/**
 * @param {HTMLElement} root @param {string} id @param {string} text
 * @param {URLSearchParams} parameters @param {AbortSignal} signal
 */
async function show(root, id, text, parameters, signal) {
  /** @type {import("./types.d.ts").Review} */
  const review = { total: 0, rows: [] };
  const wanted = Number(parameters.get("move"));
  const head = h("section", { class: "card outcome" });
  const graphCard = h("section", { class: "card" });
  const momentCard = h("section", { class: "card moments", hidden: true });
  const work = h("div", { class: "work", inert: true });
  root.append(h("h1", { class: "unseen" }, "Review"), head, work);

  // So that a reload, or Back from the side board, returns to this move.
  const keepPlace = calmed(() => {
    if (signal.aborted || !location.hash.startsWith("#review?")) return;
    parameters.set("move", String(stepper.move));
    if (review.report) history.replaceState(null, "", `#review?${parameters}`);
  });
  const stepper = new Stepper(review, await loadPython(), (move) => {
    graphs.point(move);
    keepPlace();
  }, signal);
  work.append(stepper.element, stepper.card, graphCard, momentCard);
  const graphs = await drawGraphs(graphCard, review, (move) => stepper.go(move), signal);

  function redraw() {
    if (signal.aborted || !review.rows.length) return;
    work.inert = false;
    graphs.refresh();
    if (stepper.move) stepper.refresh();
    else stepper.go(1);
  }

  /** @param {import("./types.d.ts").Report} report */
  function finish(report) {
    const untouched = stepper.move <= 1;
    for (const move of report.lessons) review.rows[move - 1].lesson = true;
    redraw();
    head.replaceChildren(...verdict(report));
    momentCard.hidden = false;
    momentCard.replaceChildren(...moments(review.rows, report, (move, retry) => {
      stepper.go(move, retry);
      stepper.card.focus({ preventScroll: true });
      stepper.reveal();
    }));
    if (untouched) stepper.go(wanted || (report.turning_point ?? report.fatal_move)?.move || 1);
  }

  async function run() {
    const cancel = new AbortController();
    const bar = h("progress", { "aria-label": "Reviewing" });
    const status = h("p", {}, "Starting the review…");
    const button = h("button", { onclick: () => cancel.abort() }, "Cancel");
    head.replaceChildren(status, h("div", { class: "working" }, bar, button));
    const redrawSoon = calmed(redraw);
    const graded = () => `${count(review.rows.length)} of ${count(review.total)} moves`;
    const grown = (/** @type {number | undefined} */ loading) => {
      bar.value = loading ?? review.rows.length / review.total;
      status.textContent = loading === undefined ? `Graded ${graded()}` : "Loading the engine…";
      if (stepper.move) redrawSoon();
      else redraw();
    };
    try {
      await fillReview(review, id, text, grown, AbortSignal.any([signal, cancel.signal]));
    } catch (error) {
      const stopped = review.total ? `Cancelled after ${graded()}.` : "Cancelled.";
      status.textContent = cancel.signal.aborted ? stopped : causeOf(error);
      status.classList.toggle("problem", !cancel.signal.aborted);
      Object.assign(button, { textContent: "Resume", onclick: run });
    }
    if (review.report && !signal.aborted) finish(review.report);
  }

  await run();
}
