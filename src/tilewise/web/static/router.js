/** Shows the view that the address names: `#NAME?parameters` loads views/NAME.js and its CSS. */

import { positionOf } from "./address.js";
import { $, h, notice } from "./dom.js";
import { pause, table, tick, useTable } from "./play.js";
import { useStyles } from "./styles.js";

const TITLE = document.title;
let leave = new AbortController();

/** `#side?board=HEX&score=N` sets the side board up, once; `#side` goes back to it. */
function openSideBoard(/** @type {URLSearchParams} */ parameters) {
  const position = positionOf(parameters);
  if (parameters.size && !position) return location.replace("#play");
  useTable("side");
  if (position) table.start(position);
  history.replaceState(null, "", "#side");
}

async function route() {
  const [name, query] = location.hash.slice(1).split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const links = [...document.querySelectorAll("nav a")];
  const link = links.find((link) => link.getAttribute("href") === `#${name}`) ?? links[0];
  const playing = link === links[0];
  links.forEach((other) => other.ariaCurrent = other === link ? "page" : null);
  document.title = playing ? TITLE : `${link.textContent} · Tilewise`;
  leave.abort();
  const { signal } = leave = new AbortController();
  const root = h("div", { class: `view ${playing ? "" : name}`, tabindex: -1 });
  $("#view").replaceChildren(...playing ? [] : [root]);
  $("#play").hidden = !playing;
  if (playing) {
    if (name === "side") openSideBoard(parameters);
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
