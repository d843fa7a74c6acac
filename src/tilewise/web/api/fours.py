"""The Fours view's answers, and the figures on the win and game-over screens."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.errors import BoardError, TilewiseError
from tilewise.core.figures import percent
from tilewise.core.fours.counting import SetUpError, count_spawns, spawns_of
from tilewise.core.fours.text import count_text
from tilewise.core.notation import parse_cells, parse_score, parse_tiles
from tilewise.core.records.reading import kind_of
from tilewise.core.records.typed import split_score
from tilewise.web.api.import_game import read_in_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from tilewise.core.fours.counting import Spawns


def ending(board: str, score: int, set_up: bool) -> dict[str, Any]:
    """A line of `text`, and whether the tiles and score could be `counted`."""
    caveat = "Set up by hand, so no true count of 4s."
    try:
        spawns = count_spawns(Board.from_hex(board), score)
    except TilewiseError as error:
        return {"text": caveat if set_up else str(error), "counted": False}
    dealt = f"{spawns.dealt()} ({percent(spawns.four_rate, 1)} 4s)"
    text = f"{caveat} Its score implies {dealt}." if set_up else f"Dealt {dealt}: {spawns.verdict}."
    return {"text": text, "counted": True}


def read_typed(text: str) -> dict[str, Any] | None:
    """The `cells` and `score` of a typed board, or of a list of tiles laid out in order.

    None for any other format, which is for `read_saved`.
    """
    if kind_of(text) != "typed":
        return None
    tiles, score = split_score(text)
    try:
        cells = list(parse_cells(tiles))
    except BoardError:
        cells = (parse_tiles(tiles) + [0] * 16)[:16]
    return {"cells": cells, "score": score}


def read_saved(text: list[str]) -> Generator[float, None, dict[str, Any]]:
    """A job: the `cells` and `score` of a save or a replay, and why it is `uncounted`, if it is."""
    game = yield from read_in_slices(text)
    found: dict[str, Any] = {"cells": game.board.cells, "score": game.score}
    try:
        spawns_of(game)
    except SetUpError as error:
        found["uncounted"] = str(error)
    except TilewiseError:
        pass  # `answer` gives the cause, once the board is in the grid.
    return found


def answer(fields: list[str], score: str) -> dict[str, Any]:
    """What the grid's sixteen fields and the score's field come to.

    `cells` has None for a field that is not a tile. If one can be played, `position` has its
    board and score, and there are `spawns`, a `prompt` for what is missing, or a `problem`.
    """
    cells, problems = [], []
    for field in fields:
        try:
            cells.append(_cell(field))
        except TilewiseError as error:
            cells.append(-1)
            problems.append(str(error))
    found: dict[str, Any] = {"cells": [None if tile < 0 else tile for tile in cells]}
    if problems:
        found["problem"] = problems[0]
    elif any(cells):
        board, given = Board(cells), score.strip() or None
        try:
            found["position"] = {"board": board.hex}
            if given:
                found["position"]["score"] = parse_score(given)
            found["spawns"] = _shown(count_text(board.hex, given, "Type it in."))
        except TilewiseError as error:
            found["problem" if given else "prompt"] = str(error)
    return found


def _cell(field: str) -> int:
    tiles = parse_tiles(field)
    if len(tiles) > 1:
        raise BoardError("A cell holds one tile. Lists of tiles go in the box below.")
    return tiles[0] if tiles else 0


def _shown(spawns: Spawns) -> dict[str, Any]:
    low, high = spawns.interval
    return {
        "fours": spawns.fours,
        "twos": spawns.twos,
        "moves": spawns.moves,
        "share": percent(spawns.four_rate, 1),
        "percentile": percent(spawns.percentile, 1),
        "interval": f"{percent(low, 1)} to {percent(high, 1)}",
        "sentence": spawns.sentence,
        "bars": spawns.distribution(),
        "worths": spawns.worths(),
        "working": spawns.working(),
    }
