/** Sends each game on the main board to the history when it ends or is replaced. */

import { onState, table } from "../play.js";
import { keys } from "../storage.js";

onState(({ event, over, moves, save }) => {
  const finished = table.name === "main" && over && moves ? save : undefined;
  const replaced = ["start", "resume"].includes(event) && keys("unfiled:").length;
  if (finished || replaced) import("../history/filing.js").then((it) => it.fileGames(finished));
});
