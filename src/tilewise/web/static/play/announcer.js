/** Tells a screen reader what each move did; B reads the whole board. */

import { $, h } from "../lib/dom.js";
import { game, onBlocked, onState, shortcuts } from "./play.js";

/** @param {string} text */
const say = (text) => $("#announcer").replaceChildren(h("span", {}, text)); // Also if it repeats.

/** @param {number[]} cells */
const rows = (cells) =>
  [0, 4, 8, 12].map((start) => cells.slice(start, start + 4).map((tile) => tile || "empty"))
    .map((row, index) => `Row ${index + 1}: ${row.join(", ")}.`).join(" ");

onState(({ event, turn, cells, score }) => {
  if (event === "start") say(`New game. ${rows(cells)}`);
  if (event === "undo") say(`Undone. Score ${score}.`);
  if (!turn || turn.auto) return;
  const made = turn.merges.map((cell) => cells[cell]).join(", ");
  const place = `row ${(turn.spawn >> 2) + 1}, column ${turn.spawn % 4 + 1}`;
  say(
    `${turn.direction}. ${made && `Made ${made}, score ${score}. `}` +
      `New ${cells[turn.spawn]} at ${place}.`,
  );
});

onBlocked.push((direction) => say(`${direction} moves nothing.`));

shortcuts.b = () => say(rows(game.state.cells));
