/** The settings dialog. */

import { h } from "../dom.js";
import { shortcuts } from "../play.js";
import { setSetting, settings } from "../settings.js";
import { useStyles } from "../styles.js";

/** @param {string} name @param {string} label */
function toggle(name, label) {
  const box = h("input", { type: "checkbox", role: "switch", checked: Boolean(settings[name]) });
  box.onchange = () => setSetting(name, box.checked);
  return h("label", { class: "setting" }, label, box);
}

/** @param {string} name @param {string} label @param {string[]} values */
function choice(name, label, values) {
  const options = values.map((value) => {
    const onchange = () => setSetting(name, value);
    const radio = h("input", { type: "radio", name, checked: settings[name] === value, onchange });
    return h("label", {}, radio, value[0].toUpperCase() + value.slice(1));
  });
  const group = h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": label },
    ...options,
  );
  return h("div", { class: "setting" }, label, group);
}

const KEYS = { "↑↓←→": "or WASD move", Z: "undo", H: "hint", M: "mute", B: "read the board aloud" };

shortcuts["open-settings"] = async () => {
  await useStyles("views.css");
  const keys = Object.entries(KEYS).map(([key, use]) => h("li", {}, h("kbd", {}, key), ` ${use}`));
  const dialog = h(
    "dialog",
    { "aria-labelledby": "settings-title", onclose: () => dialog.remove() },
    h("h2", { id: "settings-title" }, "Settings"),
    toggle("sound", "Sound"),
    toggle("shake", "Shake"),
    toggle("arrows", "On-screen arrows"),
    choice("speed", "Animation", ["slow", "normal", "fast", "off"]),
    choice("theme", "Theme", ["system", "light", "dark"]),
    h("ul", { class: "keys", "aria-label": "Keys" }, ...keys),
    h("form", { method: "dialog", class: "actions" }, h("button", { class: "primary" }, "Done")),
  );
  document.body.append(dialog);
  dialog.showModal();
};
