"""How good a move is: Numba code that also compiles to WebAssembly."""
