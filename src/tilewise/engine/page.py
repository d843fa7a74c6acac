"""The engine's files for the page. Naming them imports no compiler."""

from __future__ import annotations

from pathlib import Path

from tilewise.engine.compiler.cache import digest
from tilewise.engine.network.weights import SHIPPED, load_weights
from tilewise.engine.search.arena import RUN

PAGE_FILES = ("engine.wasm", "weights.twn")
"""The names that static/engine/engine.js asks for."""


def fingerprint(weights: Path | None = None) -> str:
    """A short name that changes with the engine's source and with the weights."""
    return digest([weights or SHIPPED], RUN.name())


def page_files(weights: Path | None = None) -> dict[str, bytes]:
    """The contents of PAGE_FILES; compiles on first use. Raises WeightsError or OSError."""
    from tilewise.engine.compiler.machine_code import wasm

    if weights:
        load_weights(weights)
    return dict(zip(PAGE_FILES, (wasm(RUN), (weights or SHIPPED).read_bytes()), strict=True))
