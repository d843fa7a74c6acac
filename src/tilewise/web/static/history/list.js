/** The games, newest first, a page at a time. */

import { iconButton } from "../lib/controls.js";
import { h, notice } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { count } from "../lib/figures.js";
import { fileName, gameText } from "./games.js";

/** @typedef {import("./games.js").Entry} Entry */

const PAGE = 25;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Entry} game */
async function save(game) {
  const text = await gameText(game.id).catch(() => undefined);
  if (text) download(fileName(game), text);
  else notice("This game is no longer in the history.");
}

/** @param {Entry} game @param {number | undefined} accuracy @param {(game: Entry) => void} remove */
function row(game, accuracy, remove) {
  const { id, board, score, moves, best_tile: tile } = game;
  const facts = [
    `${count(moves)} ${moves === 1 ? "move" : "moves"}`,
    game.won ? "won" : game.over ? "game over" : "unfinished",
    game.set_up && "set up",
    game.autoplayed && "autoplayed",
    game.imported && "imported",
    accuracy !== undefined && `accuracy ${accuracy.toFixed(0)}`,
  ];
  const position = `?board=${board}&score=${score}`;
  return h(
    "li",
    {},
    h("span", { class: "chip", "data-tile": tile, title: "Best tile" }, String(tile)),
    h(
      "div",
      {},
      h("b", {}, count(score)),
      h("span", { class: "muted small" }, ` · ${WHEN.format(game.date)}`),
      h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div",
      { class: "actions" },
      !game.over && h("a", { class: "button", href: `#side${position}` }, "Play on"),
      !game.set_up && h("a", { class: "button", href: `#fours${position}` }, "Fours"),
      h("a", { class: "button", href: `#review?game=${encodeURIComponent(id)}` }, "Review"),
      iconButton("Download", "M12 4v11m-4-4 4 4 4-4M5 19h14", () => save(game)),
      iconButton("Delete", "M5 7h14M10 4h4M7 7l1 13h8l1-13", () => remove(game)),
    ),
  );
}

/**
 * @param {Entry[]} games oldest first @param {Map<string, number>} accuracy by id
 * @param {(game: Entry) => void} remove
 */
export function gameList(games, accuracy, remove) {
  const waiting = games.toReversed();
  const list = h("ol", { id: "games" });
  const more = h("button", { onclick: showMore }, "Show more");
  function showMore() {
    list.append(...waiting.splice(0, PAGE).map((game) => row(game, accuracy.get(game.id), remove)));
    more.hidden = !waiting.length;
  }
  showMore();
  return h("section", { class: "card" }, h("h2", {}, "Games"), list, more);
}
