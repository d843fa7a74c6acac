/** The Autoplay button. */

import { shortcuts } from "../play/play.js";
import { press } from "./autoplay.js";

shortcuts.autoplay = press;
