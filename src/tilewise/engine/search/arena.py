"""The block of memory that the compiled engine works in, and the jobs that it does there.

Python and the page's loader each own an arena, and call `entry.run`.
"""

from tilewise.engine.compiler.cache import Entry
from tilewise.engine.network.weights import CALIBRATION_BYTES, FILE_BYTES, HEADER_BYTES

RUN = Entry("tilewise.engine.search.entry:run", ("int32", "int64", "int32", "int32", "float64"))

MOST_DEPTH = 12
PLAY_DEPTH = 2
"""That of a game by default, and so of the player whose chances the engine gives."""
MOST_BOARDS = 256
"""The boards that one call can judge."""
MOST_MOVES = 4096
"""The moves that one call can play."""

# Jobs.
UNPACK, UNPACK_ENDGAME, JUDGE, CLOCK, PLAY, CHANCES, PLAY_OUT = range(7)

# Offsets in bytes.
BOARDS = 0
"""Sixteen exponents a board, a byte each."""
ANSWERS = BOARDS + 16 * MOST_BOARDS
"""For each board, the doubles below."""
VALUES, DEATH, BEST, DEPTH, ANSWER_DOUBLES = 0, 4, 8, 9, 10
"""Four values (-1 if illegal), four chances of death, the best move, and the depth."""
ANSWER_BYTES = 8 * ANSWER_DOUBLES
GAME = ANSWERS + ANSWER_BYTES * MOST_BOARDS
"""The game that PLAY goes on with, in 64-bit integers: board, high, seed, moves, points."""
NOISE = GAME + 40
"""Its share of random moves, a double."""
EXHAUSTIVE = NOISE + 8
"""Nonzero to search with no pruning."""
STATE = GAME + 64
"""The search's own doubles, which `expectimax` and `root` name."""
WORK_LIMIT = STATE + 8
"""The one of them that another thread may set to 0, to end a search."""
DIRECTIONS = STATE + 256
"""The moves that PLAY made, a byte each."""
LEAF_BITS, TABLE_BITS = 11, 17
LEAVES = DIRECTIONS + MOST_MOVES
TABLE = LEAVES + (16 << LEAF_BITS)
FILE = TABLE + (16 << TABLE_BITS)
"""The main network's unzipped file."""
WEIGHTS = FILE + HEADER_BYTES
ENDGAME_FILE = FILE + FILE_BYTES
"""The endgame network's, which only boards with a tile of `ENDGAME_FROM` or more need."""
ENDGAME_FROM = 13
CALIBRATION_FILE = ENDGAME_FILE + FILE_BYTES
CURVES = CALIBRATION_FILE + HEADER_BYTES
SIZE = CALIBRATION_FILE + CALIBRATION_BYTES
