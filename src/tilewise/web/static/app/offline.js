/** Keeps the site and the player's data on this device. Browsers offer both only over HTTPS. */

import { notice } from "../lib/dom.js";

const workers = navigator.serviceWorker;

async function keepSite() {
  try {
    await workers.register("sw.js");
  } catch (error) {
    console.warn("Tilewise will not work offline.", error);
  }
}

if (workers) {
  let previous = workers.controller;
  workers.oncontrollerchange = () => {
    const action = { label: "Reload", run: () => location.reload() };
    if (previous) notice("A new version is ready. Your game is saved.", action);
    previous = workers.controller;
  };
  // A little later, so that these downloads do not compete with the first moves.
  setTimeout(keepSite, 1000);
  addEventListener("online", keepSite);
}

// Firefox would ask the player; the others decide silently.
if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
