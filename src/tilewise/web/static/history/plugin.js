/** Sends each game to the history when it ends or leaves the board. */

import { onState } from "../play/play.js";
import { archiveGames } from "./archive.js";

onState(({ event, over }) => {
  if (over || event === "start" || event === "resume") archiveGames();
});
