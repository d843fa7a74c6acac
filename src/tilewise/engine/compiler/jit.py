"""How Tilewise uses Numba: three decorators, and the few instructions that Numba lacks.

Every compiled integer is signed and 64 bits wide, so `>>` copies the top bit: mask after it.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from tilewise.engine.compiler.cache import RULE_SOURCES, cache_folder, digest

Function = TypeVar("Function", bound=Callable[..., Any])

BARE = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True}
"""Numba's options for code that neither allocates nor raises, and so needs no runtime."""


def inlined(function: Function) -> Function:
    """Compile a helper into each of its callers. Only compiled code may call it."""
    numba.extending.register_jitable(forceinline=True, **BARE)(function)
    return function


def called(function: Function) -> Function:
    """Like `inlined`, for a large helper that is slow to compile; it calls `never_inline`."""
    numba.extending.register_jitable(forceinline=False, **BARE)(function)
    return function


def cached(*sources: ModuleType, **options: object) -> Callable[[Function], Function]:
    """Compile a function that Python calls, and keep its machine code in this user's cache.

    The code is rebuilt when its own file, the rules or any of `sources` change: name there every
    other module that it compiles. `options` go to `numba.njit`.
    """

    def compile_(function: Function) -> Function:
        files = map(Path, [inspect.getfile(function), *map(inspect.getfile, sources)])
        compiled = numba.njit(**{"nogil": True, "error_model": "numpy", **options})(function)
        # Numba reads its global setting only here, so other users of Numba keep theirs.
        theirs = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(cache_folder() / f"numba-{digest([*RULE_SOURCES, *files])}")
        try:
            with suppress(RuntimeError):  # Nowhere to write: compile in every process.
                compiled.enable_caching()
        finally:
            numba.config.CACHE_DIR = theirs
        return cast("Function", compiled)

    return compile_


def instruction(signature: Any, emit: Callable[..., Any]) -> Callable[..., Any]:
    """A compiled function whose body `emit(builder, *arguments)` writes as LLVM instructions."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)

    typers = (
        lambda _: (signature, generate),
        lambda _, a: (signature, generate),
        lambda _, a, b: (signature, generate),
        lambda _, a, b, c: (signature, generate),
    )
    return cast("Callable[..., Any]", intrinsic(typers[len(signature.args)]))


def lookup_table(name: str, entries: Callable[[], Iterable[int]]) -> Callable[[int], int]:
    """A compiled function from an index to that one of `entries`, which only compiling calls."""

    def emit(builder: Any, index: Any) -> Any:
        if name not in builder.module.globals:
            data = bytearray(np.fromiter(entries(), "<i8").tobytes())
            kind = ir.ArrayType(ir.IntType(8), len(data))
            table = ir.GlobalVariable(builder.module, kind, name)
            table.initializer, table.global_constant = ir.Constant(kind, data), True
            table.linkage, table.align = "linkonce_odr", 8
        start = builder.bitcast(builder.module.globals[name], index.type.as_pointer())
        return builder.load(builder.gep(start, [index], inbounds=True))

    return instruction(types.int64(types.int64), emit)


count_bits: Callable[[int], int] = instruction(types.int64(types.int64), ir.IRBuilder.ctpop)
lowest_bit: Callable[[int], int] = instruction(
    types.int64(types.int64), lambda builder, bits: builder.cttz(bits, ir.IntType(1)(0))
)
"""The place of the lowest set bit, or 64."""
wrapping_product: Callable[[int, int], int] = instruction(
    types.int64(types.int64, types.int64), ir.IRBuilder.mul
)


def _prefetch(builder: Any, address: Any) -> None:
    word, pointer = ir.IntType(32), ir.IntType(8).as_pointer()
    kind = ir.FunctionType(ir.VoidType(), [pointer, word, word, word])
    hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(hint, [builder.inttoptr(address, pointer), word(0), word(2), word(1)])


prefetch: Callable[[int], None] = instruction(types.void(types.int64), _prefetch)
"""Start to bring the memory at an address into the second-level cache, which can await more lines
at once than the first."""


def _pointer_to(kind: Any, element: Any) -> Callable[[int], Any]:
    return instruction(
        types.CPointer(kind)(types.int64),
        lambda builder, address: builder.inttoptr(address, element.as_pointer()),
    )


# Memory at an address, to be indexed like an array but with no bounds and no negative indexes.
uint8s = _pointer_to(types.uint8, ir.IntType(8))
int16s = _pointer_to(types.int16, ir.IntType(16))
uint32s = _pointer_to(types.uint32, ir.IntType(32))
int64s = _pointer_to(types.int64, ir.IntType(64))
float32s = _pointer_to(types.float32, ir.FloatType())
float64s = _pointer_to(types.float64, ir.DoubleType())


def stack_space(size: int) -> Callable[[], int]:
    """A compiled function that gives the address of `size` bytes, which last as its caller does.

    They are not cleared, as Numba's own `alloca_once` would do at every call.
    """

    def emit(builder: Any) -> Any:
        word = ir.IntType(64)
        with builder.goto_entry_block():
            space = builder.alloca(ir.ArrayType(word, size // 8))
        return builder.ptrtoint(space, word)

    return instruction(types.int64(), emit)


never_inline: Callable[[], None] = instruction(
    types.void(), lambda builder: builder.function.attributes.add("noinline")
)
"""Keeps the function that it stands in from being copied into its callers."""
