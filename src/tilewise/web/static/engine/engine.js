// Loads the engine that tilewise/engine compiles, and passes boards to it. Its jobs, offsets and
// limits are those of engine/search/arena.py, which arrive in arena.json.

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
  const files = [read("engine.wasm"), read("arena.json"), read("weights.twn")];
  const [code, layout, weights] = await Promise.all(files);
  /** @type {{arena: Record<string, number>, directions: string[]}} */
  const { arena, directions } = JSON.parse(new TextDecoder().decode(layout));
  const memory = new WebAssembly.Memory({ initial: Math.ceil((ARENA + arena.SIZE) / PAGE_BYTES) });
  const stack = new WebAssembly.Global({ value: "i32", mutable: true }, ARENA);
  const { instance } = await WebAssembly.instantiate(/** @type {BufferSource} */ (code), {
    env: { __linear_memory: memory, __stack_pointer: stack },
  });
  const entry = /** @type {Function} */ (instance.exports.run);
  /** @type {(job: number, count?: number, depth?: number, ms?: number) => number} */
  const run = (job, count = 0, depth = 0, ms = 0) => entry(job, BigInt(ARENA), count, depth, ms);

  const bytes = new Uint8Array(memory.buffer, ARENA, arena.SIZE);
  await unzip(weights, bytes.subarray(arena.FILE));
  const knownTile = run(arena.UNPACK);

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
      const at = ARENA + arena.ANSWERS + arena.ANSWER_BYTES * place;
      const answer = new Float64Array(memory.buffer, at);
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
