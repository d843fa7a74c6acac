/** The engine of engine/engine.py. Boards are in hex. */

import { startCompiled } from "./compiled.js";

/** @typedef {import("./compiled.js").ByDirection} ByDirection */
/** @typedef {{best: string | null, values: ByDirection, death: ByDirection, depth: number}} Hint */

/** The engine, once it is ready. @param {import("./compiled.js").Read} read */
export async function loadEngine(read) {
  const { arena, directions, call, ask, byDirection, questions } = await startCompiled(read, {
    "weights.twn": "FILE",
    "endgame.twe": "ENDGAME_FILE",
    "block.twb": "BLOCK_FILE",
    "snake.tws": "SNAKE_FILE",
    "calibration.twf": "CALIBRATION_FILE",
  });
  call(arena.PREPARE_ENDGAME);

  /** Searches by time need to know this machine's speed. @template T @param {() => T} work */
  function timed(work) {
    const start = performance.now(), result = work();
    call(arena.CLOCK, { ms: performance.now() - start });
    return result;
  }

  return {
    /** @type {typeof questions.chances} */
    chances: (...given) => timed(() => questions.chances(...given)),
    /** @type {typeof questions.playouts} */
    playouts: (...given) => timed(() => questions.playouts(...given)),
    /** @type {(board: string, effort: {depth?: number, ms?: number}) => Hint} */
    hint(board, { depth = 0, ms = 0 }) {
      if (!(depth ? depth >= 1 && depth <= arena.MOST_DEPTH : ms > 0)) {
        throw new RangeError(`The engine needs a depth from 1 to ${arena.MOST_DEPTH}, or a time.`);
      }
      const [answer] = timed(() => ask(arena.JUDGE, [board], { depth, ms }));
      return {
        best: directions[answer[arena.BEST]] ?? null,
        values: byDirection(answer),
        death: byDirection(answer, arena.DEATH),
        depth: answer[arena.DEPTH_REACHED],
      };
    },
  };
}
