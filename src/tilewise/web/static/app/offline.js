/** Keeps the site and the player's data on this device. Browsers offer both only over HTTPS. */

import { notice } from "../lib/dom.js";

async function keepSite() {
  const workers = navigator.serviceWorker;
  let previous = workers.controller;
  workers.oncontrollerchange = () => {
    const action = { label: "Reload", run: () => location.reload() };
    if (previous) notice("A new version is ready. Your game is saved.", action);
    previous = workers.controller;
  };
  try {
    await workers.register("sw.js");
  } catch (error) {
    console.warn("Tilewise will not work offline.", error);
  }
}

// A little later, so that these downloads do not compete with the first moves.
if (navigator.serviceWorker) setTimeout(keepSite, 1000);

// Firefox would ask the player; the others decide silently.
if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
