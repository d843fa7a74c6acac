import { h } from "./dom.js";

/**
 * Ask before something is lost. Cancel has the focus, so a stray Enter or Space loses nothing.
 * @param {string} title @param {string} text @param {string} yes the label of the other button
 * @param {{label: string, run: () => unknown}} [other] a third way, which answers no
 * @returns {Promise<boolean>}
 */
export function ask(title, text, yes, other) {
  const dialog = h(
    "dialog",
    { "aria-labelledby": "ask-title" },
    h("h2", { id: "ask-title" }, title),
    h("p", {}, text),
    h(
      "form",
      { method: "dialog", class: "actions" },
      other && h("button", { value: "other", class: "other" }, other.label),
      h("button", { autofocus: true }, "Cancel"),
      h("button", { value: "yes", class: "primary" }, yes),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    /** @param {boolean} answer */
    const close = (answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    dialog.onsubmit = (event) => {
      event.preventDefault();
      close(event.submitter?.matches(".primary") ?? false);
      if (event.submitter?.matches(".other")) other?.run();
    };
    dialog.onclose = () => close(false);
  });
}
