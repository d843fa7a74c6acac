/** The second tap of a double tap does not press what the first one brought under the finger. */

const SOON = 400;
const NEAR = 32;

let last = { x: 0, y: 0, time: -SOON, label: "" };
let touching = false;

addEventListener("pointerdown", (event) => touching = event.pointerType === "touch", true);

addEventListener("click", (event) => {
  const { clientX: x, clientY: y, timeStamp: time, detail, target } = event;
  const control = /** @type {Element} */ (target).closest("a, button, label, summary");
  if (!detail || !control) return;
  // By its label, since a view may draw the same control anew.
  const label = control.ariaLabel ?? control.textContent ?? "";
  const second = touching
    ? time - last.time < SOON && Math.hypot(x - last.x, y - last.y) < NEAR
    : detail > 1;
  if (second && label !== last.label) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { x, y, time, label };
}, true);
