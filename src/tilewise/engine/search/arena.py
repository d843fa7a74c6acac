"""The engine's arena, after the part that all models share."""

from tilewise.engine import arena
from tilewise.engine.compiler.cache import Entry
from tilewise.engine.formation.weights import FILE_SIZE as FORMATION_SIZE
from tilewise.engine.network.weights import CALIBRATION, ENDGAME, MAIN
from tilewise.engine.weights_file import HEADER_BYTES

RUN = Entry("tilewise.engine.search.entry:run", arena.TYPES)

MOST_EXPONENT = 17
MOST_DEPTH = 12
HINT_DEPTH = 4
PLAY_DEPTH = 2
"""That of a game by default, and so of the player whose chances the engine gives."""

PREPARE_ENDGAME, JUDGE, CLOCK = range(arena.OWN_JOBS, arena.OWN_JOBS + 3)
"""Ready the endgame network; rate each move; learn that the last job took the `ms` given."""

DEATH, BEST, DEPTH_REACHED = 4, 8, 9
"""In JUDGE's answer: four chances of death, the best move, and the depth."""

# Offsets in bytes.
GAME = arena.END
"""The game that PLAY goes on with, in 64-bit integers: board, high, seed, moves, points."""
NOISE = GAME + 40
"""Its share of random moves, a double."""
EXHAUSTIVE = NOISE + 8
"""Nonzero to search with no pruning."""
STATE = GAME + 64
"""The search's own doubles, which `expectimax` and `root` name."""
WORK_LIMIT = STATE + 8
"""The one of them that another thread may set to 0, to end a search."""
LEAF_BITS, TABLE_BITS = 11, 17
LEAVES = STATE + 256
TABLE = LEAVES + (16 << LEAF_BITS)
FILE = TABLE + (16 << TABLE_BITS)
"""The main network's unzipped file."""
WEIGHTS = FILE + HEADER_BYTES
ENDGAME_FILE = FILE + MAIN.size
"""Only boards with a tile of `ENDGAME_FROM` or more need this network and the formations'."""
ENDGAME_FROM = 13
BLOCK_FILE = ENDGAME_FILE + ENDGAME.size
SNAKE_FILE = BLOCK_FILE + FORMATION_SIZE
BLOCK_WEIGHTS, SNAKE_WEIGHTS = BLOCK_FILE + HEADER_BYTES, SNAKE_FILE + HEADER_BYTES
CALIBRATION_FILE = SNAKE_FILE + FORMATION_SIZE
CURVES = CALIBRATION_FILE + HEADER_BYTES
SIZE = CALIBRATION_FILE + CALIBRATION.size
