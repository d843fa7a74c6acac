/** Shows the view that the address names: `#NAME?parameters` loads views/NAME.js and its CSS. */

import { positionOf } from "./address.js";
import { $, h, notice } from "./dom.js";
import { isDirection } from "./input.js";
import { pause, table, tick, useTable } from "./play.js";
import { useStyles } from "./styles.js";

const TITLE = document.title;
let leave = new AbortController();

const TABS = [...document.querySelectorAll("nav a")];
/** @param {string} name of a view; any other stands for Play */
const tabOf = (name) => TABS.find((tab) => tab.getAttribute("href") === `#${name}`) ?? TABS[0];

/**
 * `#side?board=HEX&score=N&move=DIRECTION` sets the side board up, once; `#side` goes back to it.
 * @param {URLSearchParams} parameters @param {string} from the address that the player was at
 */
function openSideBoard(parameters, from) {
  const [position, direction] = [positionOf(parameters), parameters.get("move")];
  if (parameters.size && !position) return location.replace("#play");
  useTable("side");
  if (position) table.start(position);
  if (isDirection(direction)) table.act("move", { direction });
  history.replaceState(null, "", "#side");
  if (from === "#side") return;
  const tab = tabOf(from.slice(1).split("?")[0]);
  for (const link of document.querySelectorAll("a.side-only")) {
    link.setAttribute("href", tab === TABS[0] ? "#play" : from);
    link.lastChild?.replaceWith(tab === TABS[0] ? "My game" : "Back");
  }
}

/** @param {HashChangeEvent} [change] */
async function route(change) {
  const [name, query] = location.hash.slice(1).split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const link = tabOf(name);
  const playing = link === TABS[0];
  TABS.forEach((other) => other.ariaCurrent = other === link ? "page" : null);
  document.title = playing ? TITLE : `${link.textContent} · Tilewise`;
  leave.abort();
  const { signal } = leave = new AbortController();
  const root = h("div", { class: `view ${playing ? "" : name}`, tabindex: -1 });
  $("#view").replaceChildren(...playing ? [] : [root]);
  $("#play").hidden = !playing;
  if (playing) {
    if (name === "side") openSideBoard(parameters, change ? new URL(change.oldURL).hash : "");
    else useTable("main");
    return tick();
  }
  pause();
  try {
    const [view] = await Promise.all([
      import(`./views/${name}.js`),
      useStyles("views.css"),
      useStyles(`views/${name}.css`),
    ]);
    if (signal.aborted) return;
    root.focus({ preventScroll: true });
    scrollTo(0, 0);
    await view.mount(root, parameters, signal);
  } catch (error) {
    if (signal.aborted) return;
    notice("This view could not be loaded.", { label: "Reload", run: () => location.reload() });
    throw error;
  }
}

addEventListener("hashchange", route);
route();
