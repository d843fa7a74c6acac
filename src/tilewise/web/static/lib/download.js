import { h } from "./dom.js";

/** Hand the player a file. @param {string} name @param {BlobPart | BlobPart[]} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content].flat(), { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
