/** Hint: the engine's move, on the board until the position changes. */

import { addLayer, arrow } from "../board/layers.js";
import { $, h } from "../lib/dom.js";
import { positionLink } from "../lib/links.js";
import { board, game, onState } from "../play/play.js";
import { settings } from "../app/settings.js";
import { askEngine, percent } from "../engine/ask.js";

/** An average: a dangerous position gets several times as long, and still fits in a few frames. */
const EFFORT = { ms: 1 };

const layer = addLayer(board);
const status = h("p", { id: "hint", role: "status" });
/** @type {AbortController | null} */
let asking = null;

onState(() => {
  asking?.abort();
  asking = null;
  layer.replaceChildren();
  status.remove();
});

export async function showHint() {
  if (asking || game.state.status !== "playing") return;
  const { signal } = asking = new AbortController();
  status.replaceChildren();
  $("#engine-panel").append(status);
  const hint = await askEngine(game.state.hex, EFFORT, status, signal);
  if (!hint?.best) {
    if (!signal.aborted) asking = null;
    return;
  }
  const risk = hint.death[hint.best];
  layer.replaceChildren(arrow(hint.best));
  status.replaceChildren(
    "The engine plays ",
    h("b", {}, hint.best),
    risk ? `, with a ${percent(risk)} chance that the spawn ends the game. ` : ". ",
    settings.coach ? "It looks ahead, so it may break the coach's rules. " : "",
    h(
      "a",
      { href: positionLink("analyse", { board: game.state.hex, score: game.state.score }) },
      "Analyse",
    ),
  );
  game.act("count_hint");
}
