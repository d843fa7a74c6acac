"""All of the site that does not depend on the engine's weights."""

import base64
import json
from string import Template

from tilewise.core.slides import DIRECTIONS
from tilewise.engine.compiler.cache import Entry
from tilewise.engine.compiler.machine_code import wasm
from tilewise.web.build.bytecode import bytecode, pack
from tilewise.web.build.scripts import PROJECT, STATIC, bundled
from tilewise.web.guide.pages import guide_pages
from tilewise.web.markup import ASSETS, Frame, board_html

_LINKED = ("main.js", "guide.js", "worker.js", "styles.css", "micropython.js", "uplot.js")
_FROM_NPM = {
    "micropython.wasm": "@micropython/micropython-webassembly-pyscript/micropython.wasm",
    "uplot-licence.txt": "uplot/LICENSE",
}
_FIRST_MOVES = Entry("tilewise.web.build.first_moves:run", ("int64", "int64", "int32"))


def _source(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _with_first_moves(script: str) -> str:
    given = {"code": base64.b64encode(wasm(_FIRST_MOVES)).decode(), "directions": DIRECTIONS}
    return script.replace('JSON.parse("@first-moves")', json.dumps(given))


def _index(frame: Frame, bundles: dict[str, str]) -> str:
    fetched = ("micropython.wasm", "python.bin")
    head = [f'<link rel="preload" as="fetch" crossorigin href="{ASSETS}/{n}">' for n in fetched]
    head.append(f'<link rel="modulepreload" href="{ASSETS}/micropython.js">')
    head.append(f'<link rel="preload" as="style" href="{ASSETS}/styles.css">')
    head.append(f'<script type="module" src="{ASSETS}/main.js"></script>')
    return frame.page(
        "Tilewise: play 2048",
        Template(_source("play/play.html")).substitute(board=board_html(name="board")),
        head=f'<template id="rest">{"".join(head)}</template>',
        css=bundles["play.css"],
        js=_with_first_moves(bundles["early.js"]),
    )


def site_files() -> dict[str, bytes]:
    """Each file by its path, in which, as in the pages, ASSETS stands for the release's folder."""
    bundles, public = bundled(), STATIC / "public"
    assets = {name: bundles[name].encode() for name in _LINKED}
    assets["python.bin"] = pack(bytecode())
    for name, source in _FROM_NPM.items():
        assets[name] = (PROJECT / "node_modules" / source).read_bytes()
    for path in public.rglob("*.*"):
        assets[path.relative_to(public).as_posix()] = path.read_bytes()

    frame = Frame(_source("app/page.html"), bundles["base.css"], bundles["theme.js"])
    texts = guide_pages(frame, bundles["guide.css"]) | {
        "index.html": _index(frame, bundles),
        "manifest.webmanifest": _source("app/manifest.webmanifest"),
        "sw.js": bundles["sw.js"],
    }
    files = {f"{ASSETS}/{name}": data for name, data in assets.items()}
    return files | {name: text.encode() for name, text in texts.items()}
