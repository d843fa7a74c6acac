/** Files that are dropped on the page. Left to itself, the browser would open them raw. */

import { notice } from "./dom.js";

/** What becomes of files that nothing in sight has taken. */
export const strayFiles = {
  /** @type {(files: File[]) => void} */
  take: () => notice("To open a game, drop its file on the game's page."),
};

/** @param {DragEvent} event */
const holdsFiles = (event) => event.dataTransfer?.types.includes("Files");

addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.defaultPrevented || !holdsFiles(event)) return;
  event.preventDefault();
  strayFiles.take([...event.dataTransfer?.files ?? []]);
});
