"""What a formation's network reads, and where its weights lie. Cells are those of `views`.

The network adds up a row of WIDTH weights for each pair and quad of the free cells and for their
tile sum, and passes the result through a layer of UNITS rectified units.
"""

SHAPES = "block", "snake"
BLOCK, SNAKE = range(len(SHAPES))

FORMING, LAST_STAGE = 4, 9
"""A *stage* is the exponent in cell 6, and is won by making a second such tile beside it.

Up to FORMING only the other five tiles are held, and the stage is won by a 32 in cell 6.
"""
LEVELS = LAST_STAGE + 1

PAIRS = (
    *((3, 7), (7, 11), (11, 15), (7, 10), (8, 12), (9, 13), (10, 14)),
    *((8, 9), (9, 10), (10, 11), (12, 13), (13, 14), (14, 15)),
)
"""Each exponent in cell 6 has its own rows for these."""
QUADS = (
    *((8, 9, 12, 13), (9, 10, 13, 14), (10, 11, 14, 15), (3, 7, 10, 11)),
    *((8, 9, 10, 11), (12, 13, 14, 15), (3, 7, 11, 15)),
)
"""All stages share the rows for these."""
PAIR_COUNT, QUAD_COUNT = len(PAIRS), len(QUADS)
READS = PAIR_COUNT + QUAD_COUNT + 1
SUMS = 320
"""Room for half of any tile sum."""

WIDTH, UNITS = 64, 32
ROWS_A_LEVEL = SUMS + PAIR_COUNT * LEVELS**2
QUADS_START = LEVELS * ROWS_A_LEVEL
ROWS = QUADS_START + QUAD_COUNT * LEVELS**4

# Offsets in bytes. All but the rows are 32-bit floats.
LAYER = 0
"""UNITS weights for each of the WIDTH sums."""
BIASES = LAYER + 4 * WIDTH * UNITS
OUTPUTS = BIASES + 4 * UNITS * LEVELS
BESTS = OUTPUTS + 4 * UNITS * LEVELS
"""For each stage and tile sum, the best chance of any board."""
FIRST_ROW = BESTS + 4 * SUMS * LEVELS
"""A signed byte a weight."""
SIZE = FIRST_ROW + ROWS * WIDTH
