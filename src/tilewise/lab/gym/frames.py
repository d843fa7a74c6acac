"""A board as text or as a picture, in the page's colours."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.palette import TILE_COLOURS

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import NDArray

    from tilewise.core.board import Board

CELL_PIXELS = 96
_GAP_PIXELS = 4
_BACKGROUND = "#14202b"


def as_text(board: Board, score: int) -> str:
    labels = [f"{tile or '.':>7}" for tile in board.cells]
    rows = ["".join(labels[first : first + 4]) for first in range(0, 16, 4)]
    return "\n".join([f"Score {score}", *rows, ""])


def as_picture(board: Board, _score: int) -> NDArray[np.uint8]:
    cells = np.array([_cell_picture(tile) for tile in board.cells])
    rows = cells.reshape(4, 4, CELL_PIXELS, CELL_PIXELS, 3).swapaxes(1, 2)
    return rows.reshape(4 * CELL_PIXELS, 4 * CELL_PIXELS, 3)


@cache
def _cell_picture(tile: int) -> NDArray[np.uint8]:
    from PIL import Image, ImageDraw

    fill, ink = TILE_COLOURS[tile]
    picture = Image.new("RGB", (CELL_PIXELS, CELL_PIXELS), _BACKGROUND)
    pen = ImageDraw.Draw(picture)
    near, middle, far = _GAP_PIXELS, CELL_PIXELS / 2, CELL_PIXELS - 1 - _GAP_PIXELS
    pen.rounded_rectangle((near, near, far, far), 2 * _GAP_PIXELS, fill)
    if tile:
        size = CELL_PIXELS * min(0.45, 1.3 / len(str(tile)))
        pen.text((middle, middle), str(tile), ink, anchor="mm", font_size=size)
    return np.asarray(picture)


RENDERERS: dict[str, Callable[[Board, int], object]] = {"ansi": as_text, "rgb_array": as_picture}
