// Loads the engine that tilewise/engine compiles, and passes boards to it. The numbers here are
// those of engine/arena.py.

const [MEASURE, UNPACK, JUDGE, CLOCK] = [0, 1, 2, 3];
const MOST_DEPTH = 12;
const MOST_BOARDS = 256;
const ANSWERS = 16 * MOST_BOARDS;
const ANSWER_DOUBLES = 10;
const DIRECTIONS = ["up", "down", "left", "right"];

const PAGE_BYTES = 65536;
// The module's tables lie at the bottom of memory, and its stack grows down from the arena.
const ARENA = 16 * PAGE_BYTES;

/** @typedef {Record<string, number>} ByDirection Legal directions only. */
/** @typedef {{best: string | null, values: ByDirection, death: ByDirection, depth: number}} Hint */

/**
 * Unzip `zipped` so as to fill `target` exactly, a piece at a time.
 * @param {Uint8Array} zipped
 * @param {Uint8Array} target
 */
async function unzip(zipped, target) {
  let [read, written] = [0, 0];
  const pieces = new ReadableStream({
    pull: (stream) =>
      read < zipped.length ? stream.enqueue(zipped.subarray(read, read += 16384)) : stream.close(),
  }).pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let piece; (piece = (await pieces.read()).value); written += piece.length) {
    target.set(piece, written);
  }
  if (written !== target.length) throw new Error("The engine's weights are cut short.");
}

/**
 * The engine, once it is ready. Boards are sixteen hex digits.
 * @param {(name: string) => Promise<Uint8Array>} read Gives the bytes of one of its files.
 */
export async function loadEngine(read) {
  const [code, weights] = await Promise.all([read("engine.wasm"), read("weights.twn")]);
  const memory = new WebAssembly.Memory({ initial: ARENA / PAGE_BYTES });
  const stack = new WebAssembly.Global({ value: "i32", mutable: true }, ARENA);
  const { instance } = await WebAssembly.instantiate(/** @type {BufferSource} */ (code), {
    env: { __linear_memory: memory, __stack_pointer: stack },
  });
  const entry = /** @type {Function} */ (instance.exports.run);
  /** @type {(job: number, count?: number, depth?: number, ms?: number) => number} */
  const run = (job, count = 0, depth = 0, ms = 0) => entry(job, BigInt(ARENA), count, depth, ms);

  memory.grow(Math.ceil(run(MEASURE) / PAGE_BYTES));
  const arena = new Uint8Array(memory.buffer, ARENA, run(MEASURE));
  const answers = new Float64Array(memory.buffer, ARENA + ANSWERS);
  await unzip(weights, arena.subarray(run(MEASURE, 1)));
  const knownTile = run(UNPACK);

  /** @type {(boards: string[], depth?: number, ms?: number) => Hint[]} */
  function judge(boards, depth = 0, ms = 0) {
    if (!(depth ? depth >= 1 && depth <= MOST_DEPTH : ms > 0)) {
      throw new RangeError("The engine needs a depth from 1 to 12, or a time.");
    }
    boards.forEach((board, place) => {
      if (!/^[0-9a-h]{16}$/i.test(board)) throw new RangeError("That is not a board in hex.");
      for (let cell = 0; cell < 16; cell++) arena[16 * place + cell] = parseInt(board[cell], 18);
    });
    const start = performance.now();
    run(JUDGE, boards.length, depth, ms);
    run(CLOCK, 0, 0, performance.now() - start);
    return boards.map((_, place) => {
      const at = ANSWER_DOUBLES * place;
      const best = DIRECTIONS[answers[at + 8]] ?? null;
      /** @type {Hint} */
      const hint = { best, values: {}, death: {}, depth: answers[at + 9] };
      DIRECTIONS.forEach((direction, index) => {
        if (answers[at + index] < 0) return;
        hint.values[direction] = answers[at + index];
        hint.death[direction] = answers[at + 4 + index];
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
      for (let start = 0; start < boards.length; start += MOST_BOARDS) {
        const hints = judge(boards.slice(start, start + MOST_BOARDS), depth);
        values.push(...hints.map((hint) => hint.values));
      }
      return values;
    },
  };
}
