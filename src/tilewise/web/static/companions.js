/** Everything that the first move can do without. Each module attaches itself when it loads. */

import "./router.js";
import "./companions/announcer.js";
// Before the coach, so that its one line is in sight above the post-mortem.
import "./companions/fours.js";
import "./companions/coach.js";
import "./companions/effects.js";
import "./companions/engine.js";
import "./companions/history.js";
import "./companions/offline.js";
import "./companions/review.js";
import "./companions/settings-dialog.js";
