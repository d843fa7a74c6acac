"""The files of the engine and the chance model, for the page. Naming them imports no compiler."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from tilewise.core.slides import DIRECTIONS
from tilewise.engine import arena as shared_arena
from tilewise.engine.calibrating import quick_calibration
from tilewise.engine.chance import arena as chance_arena
from tilewise.engine.chance import weights as chance_weights
from tilewise.engine.compiler.cache import digest
from tilewise.engine.engine import Engine
from tilewise.engine.formation.weights import SHIPPED_FORMATIONS
from tilewise.engine.network.weights import SHIPPED, SHIPPED_CALIBRATION, SHIPPED_ENDGAME
from tilewise.engine.search import arena as search_arena


class Part:
    """What the page downloads in one go: compiled code, the numbers of its arena, and weights.

    `readers` give the weights' files, by name, which all follow from the files `sources`.
    """

    def __init__(
        self, arena: ModuleType, readers: dict[str, Callable[[], bytes]], sources: list[Path]
    ) -> None:
        self._arena, self._readers = arena, readers
        self.names = ("engine.wasm", "arena.json", *readers)
        """Those that static/networks/compiled.js asks for."""
        self.folder = f"engine/{digest(sources, arena.RUN.name())}/"
        """It changes with the source and with the weights."""

    def files(self) -> dict[str, bytes]:
        """The contents, by name; compiles on first use. Raises OSError."""
        from tilewise.engine.compiler.machine_code import wasm

        names = vars(shared_arena) | vars(self._arena)
        numbers = {name: n for name, n in names.items() if isinstance(n, int)}
        lists = {"directions": DIRECTIONS, "settings": shared_arena.SETTING_NAMES}
        layout = json.dumps({"arena": numbers, **lists}).encode()
        contents = wasm(self._arena.RUN), layout, *(read() for read in self._readers.values())
        return dict(zip(self.names, contents, strict=True))


def page_parts(weights: Path | None = None) -> dict[str, Part]:
    """By the names that static/networks/download.js has for them. `weights` are the engine's."""
    main, steady = weights or SHIPPED, chance_weights.SHIPPED
    block, snake = SHIPPED_FORMATIONS

    def calibration() -> bytes:
        # Only a fit needs an Engine, which would compile native code that the page never runs.
        return quick_calibration(Engine(weights)) if weights else SHIPPED_CALIBRATION.read_bytes()

    readers = {
        "weights.twn": main.read_bytes,
        "endgame.twe": SHIPPED_ENDGAME.read_bytes,
        "block.twb": block.read_bytes,
        "snake.tws": snake.read_bytes,
        "calibration.twf": calibration,
    }
    return {
        "engine": Part(
            search_arena, readers, [main, SHIPPED_ENDGAME, block, snake, SHIPPED_CALIBRATION]
        ),
        "chance": Part(chance_arena, {"weights.twc": steady.read_bytes}, [steady]),
    }
