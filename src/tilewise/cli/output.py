"""What every command prints with: `--json`, a console and a coloured board."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from collections.abc import Collection

    from rich.console import Console
    from rich.progress import Progress
    from rich.text import Text

    from tilewise.core.board import Board

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON instead of a report.")]


def print_json(data: object) -> None:
    print(json.dumps(data, allow_nan=False))


def console(*, stderr: bool = False) -> Console:
    """A console that prints strings as they are, so that users' text is never read as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def progress_bar() -> Progress:
    """A bar on standard error that shows only on a terminal, and leaves nothing behind."""
    from rich.progress import Progress

    errors = console(stderr=True)
    return Progress(console=errors, transient=True, disable=not errors.is_terminal)


def board_text(board: Board, marked: Collection[int] = ()) -> Text:
    """Four lines of tiles in the page's colours; `marked` cells are put in brackets."""
    from rich.text import Text

    from tilewise.core.palette import TILE_COLOURS

    text = Text()
    for cell, tile in enumerate(board.cells):
        fill, ink = TILE_COLOURS[tile]
        label = str(tile or ".")
        text.append(
            f"[{label}]".center(8) if cell in marked else label.center(8), f"{ink} on {fill}"
        )
        if cell % 4 == 3 and cell < 15:
            text.append("\n")
    return text
