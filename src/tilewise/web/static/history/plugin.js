/** Sends each game on the main board to the history when it ends or is replaced. */

import { game, onState } from "../play/play.js";
import { keys } from "../lib/storage.js";
import { fileGames } from "./archive.js";

onState(({ event, over, moves, save }) => {
  const finished = game.id === "main" && over && moves ? save : undefined;
  const replaced = ["start", "resume"].includes(event) && keys("unfiled:").length;
  if (finished || replaced) fileGames(finished);
});
