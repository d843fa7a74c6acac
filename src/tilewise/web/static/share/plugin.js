/** The Share button of the win and game-over screens. */

import { $ } from "../lib/dom.js";
import { game } from "../play/play.js";
import { shareButton } from "./share.js";

$("#ending-title").after(shareButton(() => game.id));
