/**
 * npm packages with a file of their own: several scripts share one, and few visits need the other.
 */

let failures = 0;
/** @type {Map<string, Promise<unknown>>} */
const imports = new Map();

/**
 * The package's module. After a failure, the next call tries again.
 * @param {"micropython" | "uplot"} name
 * @returns {Promise<import("./types.d.ts").Json>}
 */
export function importPackage(name) {
  // A browser remembers that an import failed, and never asks for that address again.
  const address = new URL(`${name}.js${failures ? `?${failures}` : ""}`, import.meta.url);
  const loading = imports.get(name) ?? import(address.href).catch((error) => {
    failures++;
    imports.delete(name);
    throw error;
  });
  imports.set(name, loading);
  return loading;
}
