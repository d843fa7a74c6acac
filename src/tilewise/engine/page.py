"""The engine's files for the page. Naming them imports no compiler."""

from __future__ import annotations

import json
from pathlib import Path

from tilewise.core.slides import DIRECTIONS
from tilewise.engine.compiler.cache import digest
from tilewise.engine.network.weights import SHIPPED, load_weights
from tilewise.engine.search import arena

PAGE_FILES = ("engine.wasm", "arena.json", "weights.twn")
"""The names that static/engine/engine.js asks for."""


def fingerprint(weights: Path | None = None) -> str:
    """A short name that changes with the engine's source and with the weights."""
    return digest([weights or SHIPPED], arena.RUN.name())


def page_files(weights: Path | None = None) -> dict[str, bytes]:
    """The contents of PAGE_FILES; compiles on first use. Raises WeightsError or OSError."""
    from tilewise.engine.compiler.machine_code import wasm

    if weights:
        load_weights(weights)
    numbers = {name: value for name, value in vars(arena).items() if isinstance(value, int)}
    layout = json.dumps({"arena": numbers, "directions": DIRECTIONS}).encode()
    contents = wasm(arena.RUN), layout, (weights or SHIPPED).read_bytes()
    return dict(zip(PAGE_FILES, contents, strict=True))
