/** The Hint and Autoplay buttons. What they run loads when they are first pressed. */

import { notice } from "../dom.js";
import { shortcuts, table } from "../play.js";
import { useStyles } from "../styles.js";

/** @param {() => Promise<{press: () => unknown}>} load */
const lazily = (load) => async () => {
  const asked = table.state.hex;
  try {
    const [{ press }] = await Promise.all([load(), useStyles("engine/panel.css")]);
    if (table.state.hex === asked) press();
  } catch {
    notice("The engine could not be loaded.", { label: "Reload", run: () => location.reload() });
  }
};

shortcuts.h = lazily(() => import("../engine/hint.js"));
shortcuts.autoplay = lazily(() => import("../engine/autoplay.js"));
