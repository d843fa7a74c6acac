/** An endgame drill of web/api/drills.py. Its address holds its moves, so a reload goes on. */

import { createBoard } from "../board/layers.js";
import { prepare } from "../coach/advisor.js";
import { replaceAddress } from "../lib/address.js";
import { fold, stage } from "../lib/controls.js";
import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { movePad, nothingMoves } from "../practice/pad.js";
import { loadPython } from "../python/runtime.js";
import { endgameName } from "../review/endgames.js";
import { randomSeed } from "../store/saves.js";
import { drillChooser, drillLink } from "./choose.js";

/** @typedef {import("../lib/types.d.ts").Json} Json */

export const tab = "learn";
export const title = t("Endgame drill");

/** @param {HTMLElement} root @param {URLSearchParams} parameters @param {AbortSignal} signal */
export async function mount(root, parameters, signal) {
  const python = await loadPython();
  if (signal.aborted) return;
  const address = { seed: String(randomSeed()), ...Object.fromEntries(parameters) };
  let state = python("drills.start", { address });
  const { kind } = state;
  const board = createBoard(t("Drill board"));
  const [answer, reason] = [h("h2", { class: "lead" }), h("p", { class: "muted" })];
  const [tally, status] = [h("p", { class: "source" }), h("p", { role: "status" })];
  const words = h("div", { class: "words", "aria-live": "polite" }, answer, reason, status);
  const pad = movePad(board.element, play, signal);
  const retry = h("button", { onclick: goBack });
  const another = h("a", { class: "button", href: drillLink(kind) }, t("Another drill"));
  root.append(
    h("div", { class: "heading" }, h("h1", {}, endgameName(kind)), tally),
    stage([board.element], [
      words,
      pad,
      h("div", { class: "actions onward" }, another, retry),
      fold(t("Choose a drill"), ...drillChooser(kind)),
    ]),
  );
  let judging = false;

  function say() {
    setText(answer, state.answer);
    setText(reason, state.reason);
    setText(tally, state.tally);
    setText(retry, state.retry ? t("Retry move {move:,}", { move: state.retry }) : "");
    [pad.hidden, another.hidden, retry.hidden] = [state.over, !state.over, !state.retry];
    retry.classList.toggle("primary", state.over ? !state.won : state.missed);
    another.classList.toggle("primary", state.won || retry.hidden);
    root.dataset.result = state.won ? "won" : state.missed || state.over ? "missed" : "";
    words.ariaBusy = String(state.waiting);
    replaceAddress(`#drills?${new URLSearchParams({ ...address, moves: state.log })}`);
  }

  /** Judges each move that waits, and then gets the figures for the next. */
  async function catchUp() {
    if (judging) return;
    judging = true;
    let seen;
    while (seen !== state && !signal.aborted) {
      seen = state;
      await prepare(state.position, status, signal);
      if (signal.aborted || seen !== state || !state.waiting) continue;
      const next = python("drills.judge", {});
      if (next.log === state.log) break; // The engine failed. The next move tries it again.
      state = next;
      say();
      if (state.over && !seen.over) (retry.hidden ? another : retry).focus({ preventScroll: true });
    }
    judging = false;
  }

  /** @param {Json} next */
  function show(next) {
    state = next;
    board.show(state.cells, state.turn);
    say();
    catchUp();
  }

  /** @param {string} direction */
  function play(direction) {
    if (state.over) return;
    const next = python("drills.move", { direction });
    if (!next) return setText(reason, nothingMoves(direction));
    show(next);
    if (state.over) another.focus({ preventScroll: true });
  }

  function goBack() {
    show(python("drills.retry", {}));
    root.focus({ preventScroll: true });
  }

  show(state);
}
