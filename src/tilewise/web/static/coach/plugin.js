/** The Hint button, and the coach's switch. */

import { $ } from "../lib/dom.js";
import { shortcuts } from "../play/play.js";
import { onSettings, setSetting, settings } from "../app/settings.js";
import { showHint } from "./hint.js";

shortcuts.h = showHint;
shortcuts.coach = () => setSetting("coach", !settings.coach);

onSettings(() => {
  $("#coach-switch").ariaPressed = String(Boolean(settings.coach));
  if (settings.coach) import("./panel.js");
});
