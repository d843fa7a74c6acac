/** The Review button of the win and game-over screens, and the post-mortem. */

import { $, h } from "../lib/dom.js";
import { game, onEnding, onState } from "../play/play.js";
import { showPostMortem } from "./post-mortem.js";

const button = h("a", { class: "button" }, "Review");
$("#ending .actions [data-action=undo]").after(button);

onState(({ status, moves }) => {
  if (status === "playing") return;
  button.href = `#review?game=${game.id}`;
  button.hidden = !moves;
});

onEnding((state, place, gone) => state.over && showPostMortem(game.id, place, gone));
