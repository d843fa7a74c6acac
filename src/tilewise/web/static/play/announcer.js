/** Tells a screen reader what each move did; B reads the whole board. */

import { shapeOf } from "../board/grid.js";
import { $ } from "../lib/dom.js";
import { game, onBlocked, onState, shortcuts } from "./play.js";

/** @param {string} text */
const say = (text) => $("#announcer").replaceChildren(text); // Also if it repeats.

/** @param {import("../lib/types.d.ts").State} state */
function rows({ cells, size }) {
  const [length, columns] = shapeOf(size);
  const named = cells.map((tile) => tile || "empty");
  return Array.from(
    { length },
    (_, row) => `Row ${row + 1}: ${named.splice(0, columns).join(", ")}.`,
  ).join(" ");
}

let lastSize = game.state.size;

onState((state) => {
  const { event, turn, cells, score, size } = state;
  const resized = size === lastSize ? "" : `${shapeOf(lastSize = size).join(" by ")}. `;
  if (event === "start") say(`New game. ${resized}${rows(state)}`);
  else if (resized) say(resized + rows(state));
  if (event === "undo") say(`Undone. Score ${score}.`);
  if (!turn || turn.auto) return;
  const made = turn.merges.map((cell) => cells[cell]).join(", ");
  const [, columns] = shapeOf(size);
  const place = `row ${Math.floor(turn.spawn / columns) + 1}, column ${turn.spawn % columns + 1}`;
  say(
    `${turn.direction}. ${made && `Made ${made}, score ${score}. `}` +
      `New ${cells[turn.spawn]} at ${place}.`,
  );
});

onBlocked.push((direction) => say(`${direction} moves nothing.`));

shortcuts.b = () => say(rows(game.state));
