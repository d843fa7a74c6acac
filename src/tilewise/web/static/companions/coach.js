/** The coach's switch. The coach loads when it is switched on, and the post-mortem at game over. */

import { $ } from "../dom.js";
import { onEnding, shortcuts } from "../play.js";
import { onSettings, setSetting, settings } from "../settings.js";

shortcuts.coach = () => setSetting("coach", !settings.coach);

onSettings(() => {
  $("#coach-switch").ariaPressed = String(Boolean(settings.coach));
  if (settings.coach) import("../coach/beside.js");
});

onEnding(async (state, place, gone) => {
  if (state.over) (await import("../coach/post-mortem.js")).showPostMortem(state, place, gone);
});
