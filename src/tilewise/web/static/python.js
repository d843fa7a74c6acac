/** The package's own Python, on MicroPython. A page and its worker each get their own. */

// @ts-types="./micropython.d.ts"
import { loadMicroPython } from "./vendor/micropython.mjs";

/** Input that Python refused. The message is fit to show to a player. */
export class Refusal extends Error {}

/** @param {string} name */
async function fetchBundle(name) {
  const response = await fetch(new URL(`python/${name}.bin`, import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {ReturnType<typeof start> | undefined} */
let started;
/** @type {Promise<void> | undefined} */
let completed;

async function start() {
  const [runtime, first] = await Promise.all([loadMicroPython(), fetchBundle("first")]);
  const folders = new Set();
  /** @param {Uint8Array} bundle as web/bundle.py packs it */
  const install = (bundle) => {
    let at = bundle.indexOf(10) + 1;
    for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
      const folder = `/lib/${path}`.replace(/[^/]+$/, "");
      // Making a folder that exists throws inside the runtime, which is slow.
      if (!folders.has(folder)) runtime.FS.mkdirTree(folder);
      folders.add(folder);
      runtime.FS.writeFile(`/lib/${path}`, bundle.subarray(at, at += size));
    }
  };
  install(first);
  const bridge = runtime.pyimport("tilewise.web.api.bridge").call;
  /**
   * Call `module.function` of web/api. Throws a Refusal for bad input.
   * @param {string} name @param {object} keywords @returns {import("./types.d.ts").Json}
   */
  const call = (name, keywords = {}) => {
    const { result, error } = JSON.parse(bridge(JSON.stringify([name, keywords])));
    if (error) throw new Refusal(error);
    return result;
  };
  return { call, install };
}

/** The function that calls Python, as soon as it can play the game. */
export const firstPython = async () => (await (started ??= start())).call;

/** The same function, once all of core and web/api can be imported. */
export async function loadPython() {
  completed ??= Promise.all([started ??= start(), fetchBundle("rest")])
    .then(([{ install }, rest]) => install(rest));
  try {
    await completed;
  } catch (error) {
    completed = undefined;
    throw error;
  }
  return firstPython();
}
