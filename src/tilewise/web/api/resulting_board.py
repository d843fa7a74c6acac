"""What static/review/resulting-board.js draws."""

from __future__ import annotations

from tilewise.web.api.coach_drawing import fault_drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from tilewise.core.board import Board


def resulting_board(board: Board, way: str, figure: str, faulty: Sequence[int]) -> dict[str, Any]:
    """The board after a slide, with these cells marked."""
    cells = board.slide(way).board.cells
    return {"direction": way, "figure": figure, "cells": cells, "drawing": fault_drawing(faulty)}
