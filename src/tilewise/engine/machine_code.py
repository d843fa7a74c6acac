"""The engine as machine code for this computer and as WebAssembly, each compiled once a user.

Only compiling needs Numba: machine code from the cache is loaded by llvmlite alone.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from tilewise.engine.cache import engine_digest, remembered

_ENTRY = "run"
_I32 = ctypes.c_int32
_SIGNATURE = ctypes.CFUNCTYPE(_I32, _I32, ctypes.c_int64, _I32, _I32, ctypes.c_double)

# Numba's own wrapper for C would bring in its runtime, to report errors that this code cannot have.
_WRAPPER = """
declare i32 @"{inner}"(ptr, ptr, i32, i64, i32, i32, double)

define i32 @{entry}(i32 %job, i64 %at, i32 %count, i32 %depth, double %ms)
    "wasm-export-name"="{entry}" {{
  %result = alloca i32
  %error = alloca ptr
  call i32 @"{inner}"(ptr %result, ptr %error,
    i32 %job, i64 %at, i32 %count, i32 %depth, double %ms)
  %answer = load i32, ptr %result
  ret i32 %answer
}}
"""


def _standalone(machine: Any) -> Any:
    """The LLVM module of `jobs.run` for `machine`, needing nothing from outside it."""
    from tilewise.engine.jobs import run

    [(signature, compiled)] = run.overloads.items()
    module = llvm.parse_assembly(run.inspect_llvm(signature))
    wrapper = _WRAPPER.format(inner=compiled.fndesc.mangled_name, entry=_ENTRY)
    module.link_in(llvm.parse_assembly(wrapper))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != _ENTRY:
            symbol.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
    passes.getModulePassManager().run(module, passes)
    return module


def _compile_wasm() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine(opt=3, reloc="static", codemodel="small")
    return bytes(machine.emit_object(_standalone(machine)))


def wasm() -> bytes:
    """A WebAssembly module that exports `jobs.run`, and imports its memory and stack pointer."""
    return remembered(f"engine-{engine_digest()}.wasm", _compile_wasm)


@cache
def native() -> Callable[[int, int, int, int, float], int]:
    """`jobs.run`, to be called from Python. It releases the GIL."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_default_triple()
    # As Numba has it: x86 loads code anywhere only if its addresses are absolute.
    reloc = "static" if target.name.startswith("x86") else "default"
    cpu, features = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    machine = target.create_target_machine(cpu, features, opt=3, reloc=reloc, jit=True)
    name = engine_digest(llvmlite.__version__, machine.triple, cpu, features)
    code = remembered(f"engine-{name}.o", lambda: machine.emit_object(_standalone(machine)))
    loader = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    loader.add_object_file(llvm.ObjectFileRef.from_data(code))
    loader.finalize_object()
    run = _SIGNATURE(loader.get_function_address(_ENTRY))
    run.loader = loader  # type: ignore[attr-defined]  # It owns the code's memory.
    return run
