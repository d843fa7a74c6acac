/** The Review button of the win and game-over screens, and the post-mortem. */

import { STANDARD } from "../board/grid.js";
import { $, h } from "../lib/dom.js";
import { gameLink } from "../lib/links.js";
import { onEnding, onState } from "../play/play.js";
import { showPostMortem } from "./post-mortem.js";

const button = h("a", { class: "button" }, "Review");
$("#ending .actions [data-action=undo]").after(button);

onState(({ id, status, moves, size }) => {
  if (status === "playing") return;
  button.href = gameLink("review", id);
  button.textContent = size === STANDARD ? "Review" : "Replay";
  button.hidden = !moves;
});

onEnding((state, place, gone) =>
  state.over && state.size === STANDARD && showPostMortem(state.id, place, gone)
);
