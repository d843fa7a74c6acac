/** Choosing the corner, the axis and the guard. */

import { h } from "../dom.js";
import { setSetting, settings } from "../settings.js";
import { useStyles } from "../styles.js";

/** Null leaves a thing to be inferred. @typedef {{corner: string | null, along: string | null}} Choice */

const CHOICES = {
  corner: { "top-left": "↖", "top-right": "↗", "bottom-left": "↙", "bottom-right": "↘" },
  along: { row: "Row", column: "Column" },
};

/** What the player has chosen for their own games. @returns {Choice} */
export function chosenOrientation() {
  /** @param {keyof Choice} name */
  const stored = (name) => Object.hasOwn(CHOICES[name], settings[name]) ? settings[name] : null;
  return { corner: stored("corner"), along: stored("along") };
}

/**
 * Two rows of radio buttons, for the corner and the axis.
 * @param {Choice} choice @param {(choice: Choice) => void} onchange
 */
export function orientationFields(choice, onchange) {
  /** @param {keyof Choice} name @param {string} label */
  const field = (name, label) => {
    const options = [["", "Auto"], ...Object.entries(CHOICES[name])].map(([value, text]) => {
      const radio = h("input", {
        type: "radio",
        name,
        "aria-label": value || text,
        title: value || "Inferred from the board",
        checked: (choice[name] ?? "") === value,
        onchange: () => onchange(choice = { ...choice, [name]: value || null }),
      });
      return h("label", {}, radio, text);
    });
    const group = { class: "segments", role: "radiogroup", "aria-label": label };
    return h("div", { class: "setting" }, label, h("div", group, ...options));
  };
  return [field("corner", "Corner"), field("along", "Chain along")];
}

export async function openOptions() {
  await useStyles("views.css");
  const guard = h("input", { type: "checkbox", role: "switch", checked: Boolean(settings.guard) });
  guard.onchange = () => setSetting("guard", guard.checked);
  const dialog = h(
    "dialog",
    { "aria-labelledby": "coach-title", onclose: () => dialog.remove() },
    h("h2", { id: "coach-title" }, "Coach"),
    ...orientationFields(chosenOrientation(), ({ corner, along }) => {
      setSetting("corner", corner);
      setSetting("along", along);
    }),
    h("label", { class: "setting" }, "Guard", guard),
    h(
      "p",
      { class: "muted small" },
      "The guard holds back a banned move, or one that can end the game, until you repeat it. " +
        "On the board, a gold ring is your anchor, the arrowheads are the snake, and the red edge " +
        "is the banned direction. ",
      h("a", { href: "guide/corner.html" }, "The guide explains them."),
    ),
    h("form", { method: "dialog", class: "actions" }, h("button", { class: "primary" }, "Done")),
  );
  document.body.append(dialog);
  dialog.showModal();
}
