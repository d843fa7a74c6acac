/** What the History view shows of reviews: accuracy over time, and the commonest way to lose. */

import { causeOf } from "../lib/import-box.js";
import { h } from "../lib/dom.js";
import { gameText } from "../history/games.js";
import { trendChart } from "../lib/trend.js";
import { fillReview, summaries } from "./store.js";

/** @typedef {import("../history/games.js").Entry} Entry */
/** @typedef {import("./types.d.ts").Summary} Summary */

/** The reviews of these games as they now stand, by id. @param {Entry[]} games */
async function reviewsOf(games) {
  const all = new Map((await summaries()).map((summary) => [summary.id, summary]));
  return new Map(games.flatMap(({ id, moves, score }) => {
    const summary = all.get(id);
    return summary?.moves === moves && summary.score === score ? [[id, summary]] : [];
  }));
}

/** @param {Summary[]} reviews */
function commonestPattern(reviews) {
  const lost = reviews.filter(({ over }) => over);
  const groups = Map.groupBy(lost.flatMap(({ pattern }) => pattern ?? []), (pattern) => pattern);
  const [most] = [...groups.values()].sort((a, b) => b.length - a.length);
  return most && h(
    "p",
    {},
    "Commonest losing pattern: ",
    h("b", {}, most[0].toLowerCase()),
    `, in ${most.length} of ${lost.length} reviewed ${lost.length === 1 ? "loss" : "losses"}.`,
  );
}

/**
 * A card on the player's own games, and each reviewed game's accuracy by its id.
 * @param {Entry[]} games oldest first @param {AbortSignal} signal
 * @param {() => void} [changed] called when the card has reviewed more games
 */
export async function reviewTrends(games, signal, changed) {
  const card = h("section", { class: "card review-trends" });
  const own = games.filter(({ ranked, moves }) => ranked && moves);
  /** @type {Map<string, number>} */
  const accuracy = new Map();

  /** @param {Entry[]} rest @param {HTMLElement} place */
  async function reviewAll(rest, place) {
    const cancel = new AbortController();
    const stop = AbortSignal.any([signal, cancel.signal]);
    const bar = h("progress", { max: rest.length, "aria-label": "Reviewing" });
    place.replaceChildren(bar, h("button", { onclick: () => cancel.abort() }, "Cancel"));
    let problem = "";
    for (const [index, { id }] of rest.entries()) {
      const review = { total: 0, rows: [] };
      const grown = () => bar.value = index + review.rows.length / (review.total || 1);
      const text = await gameText(id);
      if (text) await fillReview(review, id, text, grown, stop).catch((e) => problem = causeOf(e));
      if (stop.aborted) break;
    }
    if (signal.aborted) return;
    await draw(stop.aborted ? "" : problem);
    if (!problem || stop.aborted) changed?.();
  }

  async function draw(problem = "") {
    const reviews = await reviewsOf(games);
    reviews.forEach((review, id) => review.accuracy === null || accuracy.set(id, review.accuracy));
    const accuracies = own.flatMap(({ id }) => accuracy.get(id) ?? []);
    const rest = own.filter(({ id }) => !reviews.has(id)).reverse();
    const place = h("div", { class: "actions" });
    const more = `Review ${rest.length}${accuracies.length ? " more" : ""} ` +
      (rest.length === 1 ? "game" : "games");
    if (rest.length) place.append(h("button", { onclick: () => reviewAll(rest, place) }, more));
    const parts = [
      h("h2", {}, "Accuracy"),
      ...accuracies.length ? trendChart("accuracy", accuracies, 100, signal) : [
        h("p", { class: "muted" }, "Review your games to see your accuracy and how you lose."),
      ],
      commonestPattern(own.flatMap(({ id }) => reviews.get(id) ?? [])),
      problem && h("p", { class: "problem", role: "alert" }, problem),
      rest.length > 0 && place,
    ];
    card.replaceChildren(...parts.flatMap((part) => part || []));
  }

  await draw();
  return { card, accuracy };
}
