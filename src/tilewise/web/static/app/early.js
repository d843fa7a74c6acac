/**
 * Inlined at the end of the page: what must not wait for a download. It listens to the player, and
 * shows the saved board or, on a first visit, plays a new game until main.js takes that over.
 */

import { drawTiles, keySuffix, shapeBoard, sizeLabel, STANDARD } from "../board/grid.js";
import { actionOf, isDirection, onSwipe } from "../board/input.js";
import { $ } from "../lib/dom.js";
import { firstMoves } from "../play/first-moves.js";

const play = $("#play");

/** @param {{cells?: number[], score?: number, moves?: number, size?: string}} position */
function draw({ cells = [], score = 0, moves = 0, size = STANDARD }) {
  drawTiles(shapeBoard($("#board"), size), cells);
  play.dataset.size = size;
  $("#size").textContent = sizeLabel(size);
  $("#score").textContent = String(score);
  $("#moves").textContent = String(moves);
  $("#best").textContent = String(Math.max(best, opened ? score : 0));
}

/** @type {ReturnType<typeof firstMoves> | undefined} */
let opened;
let best = 0;

/** @type {import("../lib/types.d.ts").EarlyInput} */
const input = {
  played: [],
  waiting: [],
  perform(action) {
    if (play.hidden) return false;
    // Only Python can undo, and what follows an undo waits with it.
    if (opened && isDirection(action) && !input.waiting.includes("undo")) {
      input.played.push({ direction: action, at: performance.now() });
      draw(opened.move(action));
    } else input.waiting.push(action);
    return isDirection(action);
  },
};
Object.assign(globalThis, { earlyInput: input });

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (action && input.perform(action)) event.preventDefault();
});
onSwipe(play, (direction) => input.perform(direction));
play.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  // A clicked button gives up the focus, so that a stray Space or Enter cannot press it again.
  if (event.detail) button?.blur();
  if (button?.dataset.action) input.perform(button.dataset.action);
});

/** @type {(key: string) => import("../lib/types.d.ts").Json} */
const read = (key) => JSON.parse(localStorage["tilewise:" + key] ?? "null");

play.hidden = !["", "#play"].includes(location.hash);
try {
  const saved = read(`game:${read("current")?.own}`) ?? read("main");
  best = read(`best${keySuffix(saved?.size ?? STANDARD)}`)?.score ?? 0;
  if (saved || play.hidden || location.search) draw(saved ?? {});
  else {
    opened = firstMoves();
    input.seed = opened.seed;
    draw(opened.position);
  }
} catch {
  // main.js is about to say what is wrong.
}

// Starting Python would hold up the first frame, so a game that can be played is shown first.
const loadRest = () =>
  document.head.append(/** @type {HTMLTemplateElement} */ ($("#rest")).content);
if (opened && !document.hidden) requestAnimationFrame(() => setTimeout(loadRest));
else loadRest();
