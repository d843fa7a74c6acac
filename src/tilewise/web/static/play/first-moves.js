/** A new game on the rules that web/build/first_moves.py compiles, for as long as Python loads. */

/** Filled in by web/build/files.py: the module in base 64, and what it needs to be told. */
const { code, directions } = JSON.parse("@first-moves");
const CELLS_AT = 32768; // The stack grows down from here.

export function firstMoves() {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const stack = new WebAssembly.Global({ value: "i32", mutable: true }, CELLS_AT);
  const module = new WebAssembly.Module(Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0)));
  const env = { __linear_memory: memory, __stack_pointer: stack };
  const run = /** @type {Function} */ (new WebAssembly.Instance(module, { env }).exports.run);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const numbers = new Uint32Array(memory.buffer, CELLS_AT, 18);

  /** @param {string} direction any other word deals the opening */
  function move(direction) {
    run(BigInt(CELLS_AT), BigInt(seed), directions.indexOf(direction));
    return { cells: [...numbers.subarray(0, 16)], score: numbers[16], moves: numbers[17] };
  }

  return { seed, position: move(""), move };
}
