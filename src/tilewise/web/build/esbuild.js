/** Bundles static/, and prints each output's text by its name, as JSON. scripts.py runs it. */

import { build, stop } from "esbuild";

/** npm packages with a file of their own: several scripts share one, and few visits need the other. */
const PACKAGES = /^(micropython|uplot)$/;

/** @type {import("esbuild").Plugin} */
const sharePackages = {
  name: "share-packages",
  setup: ({ onResolve }) =>
    onResolve(
      { filter: PACKAGES },
      ({ path }) => ({ path: `./${path}.js`, external: true }),
    ),
};

/** @param {Record<string, string>} entryPoints @param {import("esbuild").BuildOptions} options */
async function bundle(entryPoints, options) {
  const { outputFiles = [] } = await build({
    entryPoints,
    absWorkingDir: Deno.args[0],
    outdir: "out",
    bundle: true,
    minify: true,
    write: false,
    ...options,
  });
  return outputFiles.map(({ path, text }) => [path.split(/[\\/]/).at(-1), text]);
}

const outputs = await Promise.all([
  bundle({
    main: "./app/main.js",
    guide: "./guide/guide.js",
    worker: "./python/worker.js",
    styles: "./app/styles.css",
  }, { format: "esm", plugins: [sharePackages] }),
  bundle({
    theme: "./app/theme.js",
    early: "./app/early.js",
    sw: "./app/sw.js",
    base: "./app/base.css",
    play: "./play/play.css",
    guide: "./guide/guide.css",
  }, { format: "iife" }),
  bundle({
    micropython: "@micropython/micropython-webassembly-pyscript/micropython.mjs",
    uplot: "uplot/dist/uPlot.esm.js",
  }, { format: "esm", external: ["module", "fs", "path", "url", "crypto", "ws"] }),
]);
console.log(JSON.stringify(Object.fromEntries(outputs.flat())));
await stop();
