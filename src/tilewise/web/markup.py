"""The HTML that every page of the site shares."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from string import Template

from tilewise.core.palette import DARK_COLOURS, TILE_COLOURS

ASSETS = "@assets"
"""Stands for the folder of this release's files, whose name is known only once they all are."""

_TABS = ("Play", "Practice", "Analyse", "Fours", "History")


def board_html(cells: Sequence[int] = (0,) * 16, label: str = "Board", name: str = "") -> str:
    """A board that board.js can take over; `name` is its id."""
    tiles = [tile or "" for tile in cells]
    boxes = [f'<div role="gridcell"><b class="tile" data-tile="{t}">{t}</b></div>' for t in tiles]
    rows = "".join(f'<div role="row">{"".join(boxes[at : at + 4])}</div>' for at in (0, 4, 8, 12))
    grid = f'<div role="grid" aria-readonly="true" aria-label="{escape(label)}">{rows}</div>'
    identity = f' id="{escape(name)}"' if name else ""
    return f'<div class="board"{identity}>{grid}</div>'


def _tile_rule(tile: int) -> str:
    fill, ink = (
        light if light == dark else f"light-dark({light},{dark})"
        for light, dark in zip(TILE_COLOURS[tile], (TILE_COLOURS | DARK_COLOURS)[tile], strict=True)
    )
    return f'[data-tile="{tile}"]{{--fill:{fill};--on-fill:{ink};--digits:{len(str(tile))}}}'


def _allowed(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


@dataclass(frozen=True)
class Frame:
    """What every page has: the `template`, and the `css` and the `theme` script that it inlines."""

    template: str
    css: str
    theme: str

    def page(
        self,
        title: str,
        body: str,
        *,
        head: str = "",
        in_guide: bool = False,
        css: str = "",
        js: str = "",
    ) -> str:
        """A whole page. `body` and `head` are HTML; `css` and `js` are inlined, the script last."""
        style = self.css + "".join(_tile_rule(tile) for tile in TILE_COLOURS if tile) + css
        root = "../" if in_guide else "./"
        links = {name: f"{root if in_guide else ''}#{name.lower()}" for name in _TABS}
        links["Guide"] = f"{root}guide/"
        current = {"Guide" if in_guide else "Play": ' aria-current="page"'}
        tabs = [f'<a href="{to}"{current.get(name, "")}>{name}</a>' for name, to in links.items()]
        return Template(self.template).substitute(
            title=escape(title),
            root=root,
            policy=(
                "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'; "
                f"style-src 'self' {_allowed(style)}; "
                f"script-src 'self' 'wasm-unsafe-eval' {_allowed(self.theme)} {_allowed(js)}"
            ),
            head=head,
            style=style,
            theme=self.theme,
            home=links["Play"],
            links="".join(tabs),
            body=body,
            script=js,
        )
