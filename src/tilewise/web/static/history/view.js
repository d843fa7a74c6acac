/** The History view: statistics, the list of games, and ways to take them out and bring them in. */

import { ask } from "../lib/ask.js";
import { causeOf } from "../lib/import-box.js";
import { h, notice } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { count } from "../lib/figures.js";
import { fileGames } from "./archive.js";
import { deleteGames, fileName, listGames } from "./games.js";
import { recordText, savedHead } from "../play/records.js";
import { exportHistory, importCard } from "./exchange.js";
import { gameList } from "./list.js";
import { scoresCard, statistics } from "./statistics.js";
import { reviewTrends } from "../review/trends.js";

/** @typedef {import("./games.js").Entry} Entry */

const BLOCKED = "This browser does not let Tilewise use its history. You can still play.";

/** The game that is still being played, which the history does not hold yet. */
function currentGame() {
  const head = savedHead("main");
  if (!head?.score) return false;
  const save = async () => {
    try {
      download(fileName({ date: head.started, score: head.score }), await recordText(head));
    } catch (error) {
      notice(causeOf(error));
    }
  };
  return h("button", { onclick: save }, "Download current game");
}

/** @param {HTMLElement} root @param {URLSearchParams} _parameters @param {AbortSignal} signal */
export async function mount(root, _parameters, signal) {
  const [actions, body] = [h("div", { class: "actions" }), h("div", { class: "games stack" })];
  let drawn = new AbortController();
  signal.addEventListener("abort", () => drawn.abort());

  /** @param {Entry[]} games @param {string} title @param {string} text */
  async function remove(games, title, text) {
    if (!await ask(title, `${text} This cannot be undone.`, "Delete")) return;
    await deleteGames(games.map(({ id }) => id)).catch(() => notice(BLOCKED));
    await refresh();
    root.focus({ preventScroll: true });
  }

  async function refresh() {
    if (signal.aborted) return;
    drawn.abort();
    const { signal: stale } = drawn = new AbortController();
    const games = await listGames().catch(() => undefined);
    const reviews = games && await reviewTrends(games, stale, refresh);
    if (stale.aborted) return;
    actions.replaceChildren(currentGame() || "");
    if (!games?.length || !reviews) {
      const text = games
        ? "No games yet. Each one that you finish or leave is kept here."
        : BLOCKED;
      return body.replaceChildren(h("p", { class: "card muted" }, text));
    }
    const all = `All ${count(games.length)} games and their reviews will go.`;
    actions.append(
      h(
        "button",
        { onclick: () => exportHistory(games).catch(() => notice(BLOCKED)) },
        "Export all",
      ),
      h("button", {
        onclick: () => remove(games, "Delete the history?", `${all} Your game and Best stay.`),
      }, "Delete all"),
    );
    const list = gameList(
      games,
      reviews.accuracy,
      (game) => remove([game], "Delete this game?", `It scored ${count(game.score)}.`),
    );
    const charts = h("div", { class: "split" }, scoresCard(games, stale), reviews.card);
    body.replaceChildren(statistics(games), charts, list);
  }

  root.append(
    h("div", { class: "setting" }, h("h1", {}, "History"), actions),
    body,
    importCard(refresh, signal),
  );
  await fileGames();
  await refresh();
}
