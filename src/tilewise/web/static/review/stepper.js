/** The board of a review: steps through the moves, and lets the player retry the poor ones. */

import { addLayer, arrow, createBoard } from "../board/layers.js";
import { ARROWS, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/figures.js";
import { actionOf, isDirection, onSwipe } from "../board/input.js";
import { positionLink } from "../lib/links.js";
import { gradeBadge, momentOf } from "./marks.js";

export class Stepper {
  /** The move about to be played; one past the last move is the final board. 0 before any. */
  move = 0;
  #retrying = false;
  #board = createBoard("The board at this move");
  #layer = addLayer(this.#board);
  #slider = h("input", {
    type: "range",
    min: 1,
    "aria-label": "Move",
    oninput: () => this.go(this.#slider.valueAsNumber),
  });
  #back = [
    iconButton("Previous mistake", "m11 6-6 6 6 6M17 6v7m0 4.5v.5", () => this.#jump(-1)),
    iconButton("Previous move", "m14 6-6 6 6 6", () => this.go(this.move - 1)),
  ];
  #on = [
    iconButton("Next move", "m10 6 6 6-6 6", () => this.go(this.move + 1)),
    iconButton("Next mistake", "m13 6 6 6-6 6M7 6v7m0 4.5v.5", () => this.#jump(1)),
  ];
  element = h(
    "div",
    { class: "stepper stack" },
    this.#board.element,
    h("div", { class: "steps" }, ...this.#back, this.#slider, ...this.#on),
  );
  #words = h("div", { class: "stack", "aria-live": "polite" });
  #actions = h("div", { class: "actions" });
  card = h("section", { class: "card move", tabindex: -1 }, this.#words, this.#actions);

  /**
   * @param {import("./types.d.ts").Review} review
   * @param {(name: string, keywords: object) => import("../lib/types.d.ts").Json} python
   * @param {(move: number) => void} moved
   * @param {AbortSignal} signal
   */
  constructor(review, python, moved, signal) {
    this.review = review;
    this.python = python;
    this.moved = moved;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    onSwipe(this.#board.element, (direction) => this.#retrying && this.#try(direction));
  }

  get #last() {
    return this.review.rows.length + (this.review.report ? 1 : 0);
  }

  /** The nearest move worth a look in this direction. @param {1 | -1} way */
  #lesson(way) {
    const { rows } = this.review;
    for (let at = this.move - 1 + way; rows[at]; at += way) if (rows[at].lesson) return at + 1;
  }

  /** @param {1 | -1} way */
  #jump(way) {
    const move = this.#lesson(way);
    if (move) this.go(move);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const action = actionOf(event);
    if (this.#retrying && isDirection(action)) this.#try(action);
    else if (action === "left" || action === "right") {
      this.go(this.move + (action === "left" ? -1 : 1));
    } else if (action === "up" || action === "down") this.#jump(action === "up" ? -1 : 1);
    else if (action === "home" || action === "end") this.go(action === "home" ? 1 : Infinity);
    else if (action === "escape" && this.#retrying) this.go(this.move);
    else return;
    event.preventDefault();
  }

  /** Take in the moves that have been graded since. */
  refresh() {
    this.#slider.max = String(this.review.total + 1);
    this.#slider.valueAsNumber = this.move;
    const [buttons, open] = [[...this.#back, ...this.#on], [
      this.#lesson(-1),
      this.move > 1,
      this.move < this.#last,
      this.#lesson(1),
    ]];
    // Not `disabled`, which would take the focus from a button that is being pressed.
    buttons.forEach((button, index) => button.ariaDisabled = String(!open[index]));
  }

  /** Show a move or, to `retry` it, its board alone. @param {number} move */
  go(move, retry = false) {
    const { rows, report } = this.review;
    if (!rows.length) return;
    move = Math.max(1, Math.min(Math.round(move), this.#last));
    const row = rows[move - 1];
    const last = move === this.move + 1 && rows[move - 2] || null;
    const { cells, turn } = this.python("review.position", { board: (row ?? report).board, last });
    this.#board.show(cells, turn);
    this.#layer.replaceChildren();
    this.move = move;
    this.#setRetrying(retry);
    if (retry) this.#ask(`You played ${row.played}. Find a better move: swipe, press or pick it.`);
    else if (row) this.#describe(row);
    else if (report) this.#describeEnd(report);
    this.refresh();
    this.moved(move);
    if (retry) this.reveal();
  }

  /** Scroll the board into sight, and as much of the move's card as fits with it. */
  reveal() {
    for (const part of [this.card, this.element]) part.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} retrying */
  #setRetrying(retrying) {
    this.element.classList.toggle("retrying", this.#retrying = retrying);
  }

  /** @param {(Node | false | null)[]} words @param {(Node | false | null)[]} actions */
  #say(words, actions) {
    const focused = this.#actions.contains(document.activeElement);
    this.#words.replaceChildren(...words.flatMap((part) => part || []));
    this.#actions.replaceChildren(...actions.flatMap((part) => part || []));
    if (focused) this.card.focus({ preventScroll: true });
  }

  /** @param {...(Node | false)} more */
  #heading(...more) {
    const moment = momentOf(this.move, this.review.report);
    const title = h("h2", {}, `Move ${count(this.move)}`);
    return h("div", { class: "actions" }, title, !!moment && h("b", {}, moment), ...more);
  }

  /** @param {{board: string, score: number}} position @param {string} [move] to play first */
  #playOn(position, move) {
    const href = positionLink("side", position, move ? { move } : {});
    return h("a", { class: "button", href }, "Play on from here");
  }

  /** @param {import("./types.d.ts").Row} row */
  #describe(row) {
    const { best, text, luck, options } = this.python("review.describe", { row });
    if (row.played !== best) this.#layer.append(arrow(row.played, "played"));
    if (best) this.#layer.append(arrow(best));
    const option = (/** @type {string[]} */ [direction, grade, loss]) =>
      h(
        "li",
        { "data-grade": grade, class: direction === row.played && "played" },
        h("b", {}, direction),
        grade === "best" ? "best" : `loses ${loss}`,
        direction === row.played && h("span", { class: "unseen" }, ", played"),
      );
    const time = row.ms === null ? "" : ` · ${(row.ms / 1000).toFixed(1)} s`;
    const facts = `${count(row.score)} points${time}`;
    this.#say([
      this.#heading(gradeBadge(row.grade), h("span", { class: "muted small facts" }, facts)),
      h("p", {}, text, luck && h("span", { class: "luck" }, ` ${luck}`)),
      options.length > 1 && h("ul", { class: "options" }, ...options.map(option)),
    ], [
      (!!row.cost || row.lesson) &&
      h("button", { class: "primary", onclick: () => this.go(row.move, true) }, "Retry"),
      this.#playOn(row),
    ]);
  }

  /** @param {import("./types.d.ts").Report} report */
  #describeEnd(report) {
    this.#say([
      h("h2", {}, report.over ? "Game over" : "The last position"),
      h("p", {}, report.coach ?? "This game is not over."),
    ], [!report.over && this.#playOn(report)]);
  }

  /** @param {string} text */
  #ask(text) {
    const pick = (/** @type {string[]} */ [direction, sign]) =>
      h("button", { "aria-label": `Try ${direction}`, onclick: () => this.#try(direction) }, sign);
    this.#say([this.#heading(), h("p", {}, text)], [
      ...Object.entries(ARROWS).map(pick),
      h("button", { onclick: () => this.go(this.move) }, "Show me"),
    ]);
  }

  /** @param {string} direction */
  #try(direction) {
    const row = this.review.rows[this.move - 1];
    const { mends, text, cells, turn } = this.python("review.retry", { row, direction });
    if (!mends) return this.#ask(text);
    this.#setRetrying(false);
    this.#board.show(cells, turn);
    this.#layer.append(arrow(direction));
    const next = this.#lesson(1);
    this.#say([this.#heading(gradeBadge("mended")), h("p", {}, text)], [
      !!next && h("button", { class: "primary", onclick: () => this.go(next, true) }, "Retry next"),
      this.#playOn(row, direction),
    ]);
  }
}
