/** Everything that the first move can do without. Each module attaches itself when it is imported. */

import "../play/announcer.js";
// Before the review, so that its one line is in sight above the post-mortem.
import "../fours/plugin.js";
import "../coach/plugin.js";
import "../play/effects.js";
import "../engine/autoplay.js";
import "../history/plugin.js";
import "./double-tap.js";
import "./offline.js";
import "../review/plugin.js";
import "./settings-dialog.js";
// Last, so that a view finds every plugin in place.
import "./router.js";
