"""The shape of the value network: which cells each table reads, and where the tables lie.

A position's value is the sum of one entry of each table for each symmetry of the board. All
tables share one array: the narrow ones, then the wide ones of each stage in turn.
"""

NARROW = ((0, 2), (4, 6), (0, 4), (1, 5))
"""Tables that tell all tiles apart in two pairs of cells, each given by its first cell.

They are the outer and the inner row, and the corner and the edge square.
"""

WIDE = ((0, 3), (4, 7), (0, 4), (4, 8))
"""Tables over two runs of three cells: a row with the next two cells, or a 2×3 block."""

LEVELS = 10
"""The exponents that wide tables tell apart. To them every tile from 512 up is the same wall."""

STAGE_STARTS = (4, 6)
"""A board with at least this many tiles of 256 or more has wide tables of its own."""

NARROW_TABLES = len(NARROW)
STAGES = len(STAGE_STARTS) + 1
RUN_BITS = (LEVELS**3 - 1).bit_length()
WIDE_START = NARROW_TABLES << 16
STAGE_SIZE = len(WIDE) << 2 * RUN_BITS
SIZE = WIDE_START + STAGES * STAGE_SIZE

# The calibration's curves: a pair for each band of the tile sum, then a pair for each goal.
BAND, TERMS = 128, 9
FIRST_GOAL, LAST_GOAL = 11, 17
BANDS = (1 << LAST_GOAL) // BAND
CURVES = 2 * (BANDS + LAST_GOAL - FIRST_GOAL + 1)
