"""Builds the site, in memory: the same files whether they are served or exported.

Pages keep their addresses. All else is in one folder named for its content, so that a page never
meets a file of another release, and the engine in another, so that it outlives releases.
"""

import functools
import hashlib
import json
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from string import Template

from rcssmin import cssmin
from rjsmin import jsmin

from tilewise.engine.network.weights import load_weights
from tilewise.engine.page import PAGE_FILES, fingerprint, page_files
from tilewise.web.bundle import bundles, pack
from tilewise.web.guide.pages import guide_pages
from tilewise.web.markup import ASSETS, STATIC, board_html, page_html, static_text

# These are inlined in a page, or have a place of their own.
_NOT_ASSETS = re.compile(r".*\.(html|ts|webmanifest)|(base|board|play)\.css|(early|theme|sw)\.js")
_IMPORT = re.compile(r'^import [^;]*?"\./([^"]+)";', re.MULTILINE)


@dataclass(frozen=True)
class Site:
    """`files` by path; and `engine`, whose files are made when asked for, as that takes Numba."""

    files: dict[str, bytes]
    engine: dict[str, Callable[[], bytes]]

    def read(self, path: str) -> bytes | None:
        return self.engine[path]() if path in self.engine else self.files.get(path)

    def make_engine(self) -> None:
        """Compile now, so that the first request for the engine need not wait."""
        for make in self.engine.values():
            make()

    def paths(self) -> list[str]:
        return [*self.files, *self.engine]


def _first_modules() -> list[str]:
    """main.js, and all that it imports at once."""
    modules = ["main.js"]
    for name in modules:
        if not name.startswith("vendor/"):
            modules += [new for new in _IMPORT.findall(static_text(name)) if new not in modules]
    return modules


def _assets(first_modules: list[str]) -> dict[str, bytes]:
    assets = {}
    for path in sorted(STATIC.rglob("*.*")):
        name = path.relative_to(STATIC).as_posix()
        if _NOT_ASSETS.fullmatch(name):
            continue
        assets[name] = path.read_bytes()
        if path.suffix == ".css":
            assets[name] = cssmin(assets[name])
        # Only what the first move waits for: jsmin cannot read nested template literals.
        elif path.suffix == ".js" and name in first_modules:
            assets[name] = jsmin(assets[name])
    for name, bundle in zip(("first", "rest"), bundles(), strict=True):
        assets[f"python/{name}.bin"] = pack(bundle)
    return assets


def _index(first_modules: list[str]) -> str:
    fetched = ("vendor/micropython.wasm", "python/first.bin")
    head = [f'<link rel="preload" as="fetch" crossorigin href="{ASSETS}/{n}">' for n in fetched]
    # A browser asks for six files at a time, and Python's are the ones that take time to start.
    modules = sorted(first_modules[1:], key=lambda name: "python" not in name)
    head += [f'<link rel="modulepreload" href="{ASSETS}/{name}">' for name in modules]
    head.append(f'<script type="module" src="{ASSETS}/main.js"></script>')
    return page_html(
        "Tilewise: play 2048",
        Template(static_text("play.html")).substitute(board=board_html(name="board")),
        head="".join(head),
        css=static_text("play.css"),
        js=static_text("early.js"),
    )


def _engine_files(folder: str, weights: Path | None) -> dict[str, Callable[[], bytes]]:
    files, one_at_a_time = functools.cache(page_files), threading.Lock()

    def read(name: str) -> bytes:
        with one_at_a_time:
            return files(weights)[name]

    return {folder + name: functools.partial(read, name) for name in PAGE_FILES}


def build_site(weights: Path | None = None) -> Site:
    """The whole site, with the shipped weights or these. Raises WeightsError."""
    if weights:
        load_weights(weights)
    engine_folder = f"engine/{fingerprint(weights)}/"
    first_modules = _first_modules()
    assets = _assets(first_modules)
    assets["engine.json"] = json.dumps({"folder": engine_folder}).encode()
    pages = {"": _index(first_modules), "manifest.webmanifest": static_text("manifest.webmanifest")}
    pages |= guide_pages()
    worker = static_text("sw.js")
    digest = hashlib.sha256(repr((assets, pages, worker)).encode())
    folder = f"r-{digest.hexdigest()[:10]}"
    files = {f"{folder}/{name}": data for name, data in assets.items()}
    files |= {name: text.replace(ASSETS, folder).encode() for name, text in pages.items()}
    release = json.dumps({"name": folder, "files": [name or "./" for name in files]})
    files["sw.js"] = worker.replace('JSON.parse("@release")', release).encode()
    return Site(
        {index_of(name): data for name, data in files.items()},
        _engine_files(engine_folder, weights),
    )


def index_of(address: str) -> str:
    """The file that a path within the site stands for."""
    return address + "index.html" if address.endswith("/") or not address else address
