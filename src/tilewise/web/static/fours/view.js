/** The Fours view: how many 4s a game was dealt, from its tiles and score. */

import { positionLink } from "../lib/links.js";
import * as background from "../python/background.js";
import { importBox, inPieces } from "../lib/import-box.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/figures.js";
import { game } from "../play/play.js";
import { loadPython } from "../python/runtime.js";
import { answerCard, workingCard } from "./answer.js";
import { tileGrid } from "./grid.js";

const EXAMPLES = {
  "An early game": "16 8 8 4/2 4 4 4/2 2 2 0/0 0 0 0 score 84",
  "A win": "2048 16 8 4/2 2 2 4/2 0 0 0/0 0 0 0 score 20168",
};
const INVITATION = "Type the tiles, in any order, and the score. Or try an example.";

/** Longer text is left to the worker even to find out what it is. */
const QUICK_TEXT = 1000;

/** @param {HTMLElement} root @param {URLSearchParams} parameters @param {AbortSignal} signal */
export async function mount(root, parameters, signal) {
  const python = await loadPython();
  if (signal.aborted) return;
  const status = h("p", { id: "fours-status", role: "status" });
  const [answer, working] = [h("div", { class: "stack" }), h("div")];
  const links = h("div", { class: "actions" });
  const score = h("input", { id: "fours-score", inputmode: "numeric", autocomplete: "off" });
  const grid = tileGrid(edited, (text) => box.importText(text));
  score.oninput = () => update();

  /** @param {string} [uncounted] why the grid is not to be counted */
  function update(uncounted) {
    const found = python("fours.answer", { fields: grid.fields(), score: score.value });
    const spawns = !uncounted && found.spawns;
    grid.paint(found.cells);
    status.className = found.problem && !uncounted
      ? "problem"
      : spawns
      ? "fours-sentence"
      : "muted";
    status.textContent = uncounted ?? found.problem ?? found.prompt ?? spawns?.sentence ??
      INVITATION;
    answer.replaceChildren(...spawns ? answerCard(spawns) : []);
    working.replaceChildren(spawns ? workingCard(spawns) : "");
    const { position } = found;
    links.replaceChildren(
      ...position
        ? [
          h("a", { class: "button", href: positionLink("side", position) }, "Play on"),
          h("a", { class: "button", href: positionLink("analyse", position) }, "Analyse"),
        ]
        : [],
    );
    const address = position && !uncounted ? positionLink("fours", position) : "#fours";
    if (location.hash !== address) history.replaceState(null, "", address);
  }

  function edited() {
    box.clear();
    update();
  }

  /** @param {{cells: number[], score?: number | null, uncounted?: string}} game */
  function show(game) {
    grid.fill(game.cells);
    if (game.score != null) score.value = count(game.score);
    update(game.uncounted);
  }

  /** @param {string} label @param {() => Parameters<typeof show>[0]} game */
  const shortcut = (label, game) =>
    h("button", {
      onclick() {
        box.clear();
        score.value = "";
        show(game());
      },
    }, label);

  const box = importBox({
    label: "Or paste tiles, a board, a save or a replay",
    placeholder: "16, 2x8, 4x4, 4x2",
    live: true,
    signal,
  }, async (text, reading) => {
    try {
      const typed = text.length < QUICK_TEXT && python("fours.read_typed", { text });
      show(typed || await background.job("fours.read_saved", { text: inPieces(text) }, reading));
    } catch (error) {
      // The last board's answer must not pass for this text's.
      if (!reading.signal.aborted) update("That could not be read: see the message under the box.");
      throw error;
    }
  });

  const { cells, score: points, moves, set_up } = game.state;
  root.append(
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "How many 4s were you dealt?"),
      h(
        "div",
        { class: "actions" },
        ...Object.entries(EXAMPLES).map(([label, text]) =>
          shortcut(label, () => python("fours.read_typed", { text }))
        ),
        moves > 0 && !set_up && shortcut("My game", () => ({ cells, score: points })),
        shortcut("Clear", () => ({ cells: [] })),
      ),
    ),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, grid.element, h("label", { class: "field" }, "Score", score)),
      h("section", { class: "card result", "aria-label": "Answer" }, status, answer, links),
      box.element,
      working,
    ),
  );
  score.value = parameters.get("score") ?? "";
  const linked = parameters.get("board");
  if (linked) await box.importText(linked);
  else update();
}
