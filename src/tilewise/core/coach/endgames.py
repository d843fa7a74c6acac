"""Experts' endgames: six large tiles stand still, and the other ten cells make one more.

That is a second of the smallest, a 256 or a 512. The six lie in a *block*, two rows of three, or in
a *snake*, a full row and two more.
"""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.orientation import ORIENTATIONS, Orientation
from tilewise.core.spawns import deal
from tilewise.core.tiles import LARGEST_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from tilewise.core.slides import Cells

BLOCK, SNAKE = "block", "snake"
TILES = 256, 512
"""What an endgame can be played for."""

_PLACES = {BLOCK: (0, 1, 4, 2, 5, 6), SNAKE: (0, 1, 2, 3, 7, 6)}
"""In a view, the largest tile's first."""
_FALLS = {
    BLOCK: ((0, 1), (1, 2), (4, 5), (5, 6), (0, 4), (1, 5), (2, 6)),
    SNAKE: ((0, 1), (1, 2), (2, 3), (3, 7), (7, 6)),
}
"""Pairs of places whose first tile is the larger."""
_FIRST_FILLED = {BLOCK: (3, 7, 8, 9, 10, 11, 14), SNAKE: (5, 4, 11, 10, 9, 8, 13)}
_SMALL_TILES = (8, 4), (4, 2), (8, 16), (4, 2), (2, 4), (2, 0), (2, 4)
"""The choices for each of those places on a starting board."""
_LEAST_TOP = 8192


class Endgame:
    """The six tiles of a `formation` in an `orientation`, which wait for a second `tile`."""

    def __init__(self, formation: str, orientation: Orientation, cells: Cells) -> None:
        self.formation, self.orientation = formation, orientation
        self.places = orientation.cells(_PLACES[formation])
        """The board's cells that hold the six."""
        self.tiles = tuple([cells[place] for place in self.places])
        self.tile = self.tiles[-1]

    def is_won(self, cells: Cells) -> bool:
        """Whether this later board has made the tile, merged or not."""
        large = sum([tile for tile in cells if tile >= self.tile])
        return large > sum(self.tiles)


def endgame_of(cells: Cells) -> Endgame | None:
    """The endgame that is being played on a 4×4 board, if any. A 131072 leaves none."""
    if not _LEAST_TOP <= max(cells) < LARGEST_TILE:
        return None
    sizes = sorted(cells)
    if sizes[-6] not in TILES or sizes[-7] == sizes[-6]:
        return None
    for orientation in ORIENTATIONS:
        view = orientation.view(cells)
        for formation in BLOCK, SNAKE:
            if view[6] == sizes[-6] and all(view[a] > view[b] for a, b in _FALLS[formation]):
                return Endgame(formation, orientation, cells)
    return None


def starting_board(formation: str, tile: int, seed: int, orientation: Orientation) -> Board:
    """A fresh endgame for one of TILES, whose small tiles follow from the seed.

    Winning it makes a 16384 from a 256, or a 32768 from a 512.
    """
    cells = [0] * 16
    for rank, place in enumerate(orientation.cells(_PLACES[formation])):
        cells[place] = tile << 5 - rank
    for number, place in enumerate(orientation.cells(_FIRST_FILLED[formation])):
        cells[place] = _SMALL_TILES[number][deal(seed, number, 2)[0]]
    return Board(cells)


class PlayedEndgame:
    """An `endgame` of a game: its first `board`, after so many `moves`, and if it was `won`."""

    def __init__(self, endgame: Endgame, board: Board, moves: int) -> None:
        self.endgame, self.board, self.moves = endgame, board, moves
        self.won = False


def endgames_in(boards: Iterable[Board]) -> Iterator[PlayedEndgame]:
    """The endgames in all the boards of a game, each once it is won or the boards end."""
    playing = None
    for moves, board in enumerate(boards):
        if playing and playing.endgame.is_won(board.cells):
            playing.won = True
            yield playing
            playing = None
        if not playing and (endgame := endgame_of(board.cells)):
            playing = PlayedEndgame(endgame, board, moves)
    if playing:
        yield playing
