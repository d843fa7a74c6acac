/** Gets the engine's files on first use, with progress, and keeps them for use offline. */

import { InputError } from "../python/runtime.js";
import { loadEngine } from "./engine.js";

const SITE = new URL("../", import.meta.url);
const CACHE = `tilewise-engine ${SITE}`;

/** @type {Set<(share: number) => void>} */
const watchers = new Set();
/** @type {ReturnType<typeof load> | undefined} */
let loaded;

/** @param {URL} url @param {(share: number) => void} report */
async function download(url, report) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}.`);
  const length = Number(response.headers.get("Content-Length")) || Infinity;
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      report(Math.min(1, (received += chunk.length) / length));
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

async function load() {
  const { folder } = await (await fetch(new URL("engine.json", import.meta.url))).json();
  const base = new URL(folder, SITE);
  // There is no cache without HTTPS, and there may be no room in it.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  /** @type {Map<URL, ArrayBuffer>} */
  const fresh = new Map();
  /** @param {string} name */
  const read = async (name) => {
    const url = new URL(name, base);
    const kept = await (await cache?.match(url))?.arrayBuffer();
    // The weights are nearly all of the download.
    const report = (/** @type {number} */ share) =>
      watchers.forEach((watcher) => watcher(name.endsWith(".twn") ? share : 0));
    const bytes = kept ?? await download(url, report);
    if (!kept) fresh.set(url, bytes);
    return new Uint8Array(bytes);
  };
  const engine = await loadEngine(read);
  // Only files that have proved to work are kept, and only this engine's.
  for (const old of await cache?.keys() ?? []) {
    if (!old.url.startsWith(base.href)) await cache?.delete(old);
  }
  await Promise.allSettled([...fresh].map(([url, bytes]) => cache?.put(url, new Response(bytes))));
  return engine;
}

/** The engine. After a failure, the next call tries again. @param {(share: number) => void} watcher */
export async function useEngine(watcher) {
  watchers.add(watcher);
  if (!loaded) watcher(0);
  try {
    return await (loaded ??= load());
  } catch (cause) {
    loaded = undefined;
    const advice = "Check your connection, and try again.";
    throw new InputError(`The engine could not be started. ${advice}`, { cause });
  } finally {
    watchers.delete(watcher);
  }
}
