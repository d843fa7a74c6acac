/** The package's own Python, on MicroPython. A page and its worker each get their own. */

// @ts-types="./micropython.d.ts"
import { loadMicroPython } from "./vendor/micropython.mjs";

/** Input that Python refused. The message is fit to show to a player. */
export class Refusal extends Error {}

/** @param {string} name @returns {Promise<Record<string, string>>} */
const fetchBundle = async (name) =>
  await (await fetch(new URL(`python/${name}.json`, import.meta.url))).json();

/** @type {ReturnType<typeof start> | undefined} */
let started;
/** @type {Promise<void> | undefined} */
let completed;

async function start() {
  const [runtime, first] = await Promise.all([loadMicroPython(), fetchBundle("first")]);
  /** @param {Record<string, string>} files */
  const install = (files) => {
    for (const [path, source] of Object.entries(files)) {
      runtime.FS.mkdirTree(`/lib/${path}`.replace(/[^/]+$/, ""));
      runtime.FS.writeFile(`/lib/${path}`, source);
    }
  };
  install(first);
  const bridge = runtime.pyimport("tilewise.web.page.bridge").call;
  /**
   * Call `module.function` of web/page. Throws a Refusal for bad input.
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

/** The same function, once all of core and web/page can be imported. */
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
