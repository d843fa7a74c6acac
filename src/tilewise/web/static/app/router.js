/** Shows the view that the address names: `#NAME?parameters`. */

import { positionOf } from "../play/address.js";
import { $, h, notice } from "../lib/dom.js";
import { isDirection } from "../board/input.js";
import { game, pause, tick, useGame } from "../play/play.js";
import { VIEWS } from "./views.js";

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
  useGame("side");
  if (position) game.start(position);
  if (isDirection(direction)) game.act("move", { direction });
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
    else useGame("main");
    return tick();
  }
  pause();
  try {
    root.focus({ preventScroll: true });
    scrollTo(0, 0);
    await VIEWS.get(name)?.mount(root, parameters, signal);
  } catch (error) {
    if (signal.aborted) return;
    notice("This view could not be loaded.", { label: "Reload", run: () => location.reload() });
    throw error;
  }
}

addEventListener("hashchange", route);
route();
