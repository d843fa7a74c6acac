// Loads the engine that tilewise/engine compiles, and passes boards to it. Its jobs, offsets and
// limits are those of engine/search/arena.py, which arrive in arena.json.

import { startCompiled } from "./compiled.js";

/** @typedef {Record<string, number>} ByDirection Legal directions only. */
/** @typedef {{best: string | null, values: ByDirection, death: ByDirection, depth: number}} Hint */

/**
 * The engine, once it is ready. Boards are sixteen hex digits.
 * @param {import("./compiled.js").Read} read
 */
export async function loadEngine(read) {
  const compiled = await startCompiled(read, "weights.twn", "endgame.twe");
  const { arena, directions, bytes, call, answerAt } = compiled;
  /** @type {(job: number, count?: number, depth?: number, ms?: number) => number} */
  const run = (job, count = 0, depth = 0, ms = 0) => call(job, count, depth, ms);
  const knownTile = run(arena.UNPACK);
  run(arena.UNPACK_ENDGAME);

  /** @type {(boards: string[], depth?: number, ms?: number) => Hint[]} */
  function judge(boards, depth = 0, ms = 0) {
    if (!(depth ? depth >= 1 && depth <= arena.MOST_DEPTH : ms > 0)) {
      throw new RangeError(`The engine needs a depth from 1 to ${arena.MOST_DEPTH}, or a time.`);
    }
    boards.forEach((board, place) => {
      if (!/^[0-9a-h]{16}$/i.test(board)) throw new RangeError("That is not a board in hex.");
      bytes.set([...board].map((digit) => parseInt(digit, 18)), arena.BOARDS + 16 * place);
    });
    const start = performance.now();
    run(arena.JUDGE, boards.length, depth, ms);
    run(arena.CLOCK, 0, 0, performance.now() - start);
    return boards.map((_, place) => {
      const answer = answerAt(place);
      const best = directions[answer[arena.BEST]] ?? null;
      /** @type {Hint} */
      const hint = { best, values: {}, death: {}, depth: answer[arena.DEPTH] };
      directions.forEach((direction, index) => {
        if (answer[arena.VALUES + index] < 0) return;
        hint.values[direction] = answer[arena.VALUES + index];
        hint.death[direction] = answer[arena.DEATH + index];
      });
      return hint;
    });
  }

  return {
    /** The largest tile that the network knows well. */
    knownTile: () => knownTile,
    /** @type {(board: string, effort: {depth?: number, ms?: number}) => Hint} */
    hint: (board, { depth, ms }) => judge([board], depth, ms)[0],
    /** @type {(boards: string[], depth: number) => ByDirection[]} */
    values(boards, depth) {
      const values = [];
      for (let start = 0; start < boards.length; start += arena.MOST_BOARDS) {
        const hints = judge(boards.slice(start, start + arena.MOST_BOARDS), depth);
        values.push(...hints.map((hint) => hint.values));
      }
      return values;
    },
  };
}
