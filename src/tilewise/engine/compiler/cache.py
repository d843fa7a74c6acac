"""Where compiled code is kept, and when it goes stale. Imports no compiler."""

from __future__ import annotations

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

PACKAGE = Path(__file__).parents[2]
RULE_SOURCES = (
    *(PACKAGE / "core" / f"{name}.py" for name in ("slides", "spawns", "tiles")),
    *(PACKAGE / "engine" / f"{name}.py" for name in ("bitboard", "compiler/jit")),
)
"""The files that all compiled code is built from."""


def cache_folder() -> Path:
    """This user's cache, which TILEWISE_CACHE moves. It is safe to delete, and may not exist."""
    return Path(os.environ.get("TILEWISE_CACHE") or platformdirs.user_cache_dir("tilewise"))


def digest(files: Iterable[Path], *facts: object) -> str:
    """A short name that changes with the contents of any of `files`, and with any of `facts`."""
    hasher = hashlib.sha256(repr(facts).encode())
    for file in files:
        hasher.update(file.read_bytes())
    return hasher.hexdigest()[:16]


class Entry(NamedTuple):
    """A function for `machine_code`, which returns an int32 and neither allocates nor raises."""

    address: str
    """As "module:function"."""
    types: tuple[str, ...]
    """Numba's name for the type of each argument."""
    sources: tuple[str, ...]
    """The modules that it is built from, besides the rules, as paths within the package."""

    def name(self, *facts: object) -> str:
        """A file name that changes with all that the code is built from, and with `facts`."""
        files = [PACKAGE / f"{name}.py" for name in (*self.sources, "engine/compiler/machine_code")]
        return f"{self.address.partition(':')[2]}-{digest([*RULE_SOURCES, *files], self, *facts)}"


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that a reader, or a kill, finds the old one or the new one, never a part."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        draft.replace(path)


def load_or_build(name: str, build: Callable[[], bytes]) -> bytes:
    """What `build` returns, from the cache if it is there and intact."""
    with suppress(OSError):
        stored = (cache_folder() / name).read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return stored[32:]
    data = build()
    with suppress(OSError):  # With nowhere to write, every process builds its own.
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(cache_folder() / name, hashlib.sha256(data).digest() + data)
    return data
