/** Every position so far, for Back. They outlast a reload, and a visit to another view or page. */

/**
 * A position with a `turn` has slid, and waits for its spawn. Its `score` is null if not known, and
 * its `orientation` is that of the game that it came from.
 * @typedef {{hex: string, cells: number[], score: number | null, legal: string[],
 *   turn?: import("../lib/types.d.ts").Turn, orientation?: Record<string, string>}} Position
 */

const KEY = "tilewise:analyse";
const VERSION = 1;

/** @param {Position[]} positions @param {string} address */
export function keep(positions, address) {
  const state = { version: VERSION, positions };
  history.replaceState(state, "", address);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // The address still has the position.
  }
}

/**
 * Those that this step of the browser's history had; else, unless it is `linked` to a board, those
 * that were last worked on in this tab.
 * @param {boolean} linked @returns {Position[]}
 */
export function kept(linked) {
  if (history.state?.version === VERSION) return history.state.positions;
  try {
    const { version, positions } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return !linked && version === VERSION && positions.length > 1 ? positions : [];
  } catch {
    return [];
  }
}
