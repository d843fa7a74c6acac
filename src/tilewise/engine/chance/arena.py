"""The block of memory that the compiled chance model works in, and the jobs that it does there.

Python and the page's loader each own an arena, and call `entry.run`.
"""

from tilewise.engine.chance import layout
from tilewise.engine.chance.weights import FILE_BYTES, HEADER_BYTES
from tilewise.engine.compiler.cache import Entry

RUN = Entry(
    "tilewise.engine.chance.entry:run", ("int32", "int64", "int32", "int32", "int32", "int64")
)

MOST_VIEWS = 256
"""The views that one call can take."""
MOST_GAMES = 1 << 21
"""The playouts that one seed has room for."""
MOST_MOVES = 1 << 17
"""More moves than a game without a 65536 can last."""

PREPARE, ASSESS, PLAY_OUT, PLAY = range(4)

PLAYERS = ("steady", "casual", "careless", "corner")
STEADY, CASUAL, CARELESS, CORNER = range(len(PLAYERS))

# Offsets in bytes.
VIEWS = 0
"""Two 64-bit integers each: the bitboard, and for a playout its first direction."""
ANSWERS = VIEWS + 16 * MOST_VIEWS
"""Six doubles a view: four chances (-1 if illegal), its own, and the coach's move (-1 if none).

A playout's answer is the first of them.
"""
ANSWER_BYTES, CHANCE, COACH = 48, 4, 5
DIRECTIONS = ANSWERS + ANSWER_BYTES * MOST_VIEWS
"""The moves that PLAY made, a byte each."""
LINES = DIRECTIONS + MOST_MOVES
"""For every line of four cells, the eight 16-bit integers that `steady` names."""
SIGMOID = LINES + (16 << 16)
"""The chance for each sum of weights from -MOST_SUM up, in doubles."""
FILE = SIGMOID + 16 * layout.MOST_SUM + 64
"""The unzipped weights file, which ends the arena."""
WEIGHTS = FILE + HEADER_BYTES
SIZE = FILE + FILE_BYTES
