"""Numba code as machine code or WebAssembly, and the cache that keeps it."""
