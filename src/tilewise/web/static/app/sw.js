/** The service worker: holds one release whole, so that the site works offline. */

/** Filled in by web/site.py. @type {{name: string, files: string[]}} */
const RELEASE = JSON.parse("@release");

const scope = /** @type {import("../lib/types.d.ts").Json} */ (self);
const PREFIX = `tilewise-site ${scope.registration.scope} `;

async function install() {
  const cache = await caches.open(PREFIX + RELEASE.name);
  // A release's assets never change; its pages have the same addresses as the last release's.
  const requests = RELEASE.files.map((path) =>
    new Request(path, { cache: path.startsWith(RELEASE.name) ? "default" : "reload" })
  );
  try {
    await cache.addAll(requests);
  } catch (error) {
    await caches.delete(PREFIX + RELEASE.name);
    throw error;
  }
  await scope.skipWaiting();
}

async function activate() {
  const others = (await caches.keys())
    .filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE.name);
  // The last release stays, for tabs that still run it and have yet to load a view.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const page = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  if (page.endsWith("/guide")) return Response.redirect(`${page}/`);
  const options = { ignoreVary: true };
  return await caches.match(page, { ...options, cacheName: PREFIX + RELEASE.name }) ??
    (request.mode === "navigate" ? null : await caches.match(page, options)) ??
    fetch(request);
}

/** @typedef {{request: Request, waitUntil: Function, respondWith: Function}} WorkerEvent */
scope.oninstall = (/** @type {WorkerEvent} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {WorkerEvent} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {WorkerEvent} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
};
