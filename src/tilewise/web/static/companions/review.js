/** The Review button of the win and game-over screens. */

import { $, h } from "../dom.js";
import { onState, table } from "../play.js";

const button = h("a", { class: "button" }, "Review");
$("#ending .actions [data-action=undo]").after(button);

onState(({ status, moves }) => {
  if (status === "playing") return;
  button.href = `#review?game=${table.name}`;
  button.hidden = !moves;
});
