/** The Share button of the win and game-over screens. */

import { $ } from "../lib/dom.js";
import { game } from "../play/play.js";
import { shareButton } from "./share.js";

// It is drawn beside the title, but the keyboard comes to the ways to go on first.
$("#ending-notes").before(shareButton(() => game.id));
