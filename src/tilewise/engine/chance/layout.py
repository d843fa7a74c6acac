"""The shape of the chance network: a sigmoid over the sum of one entry of each table.

A table reads four cells of a view: a row, a column or a square. Each has a copy that all boards
share, and one for each *stage*, which is the goal and the sum of the tiles from 256 up. A last
table reads the sum of all tiles and the free cells.
"""

LEVELS = 12
"""The exponents that a table tells apart: a board with a 4096 has no goal left."""
TABLES = 4 + 4 + 9
TABLE_SIZE = LEVELS**4
COPY_SIZE = TABLES * TABLE_SIZE
STAGES_A_GOAL = 8
STAGES = 2 * STAGES_A_GOAL

TOTALS_A_GOAL, TOTAL_STEP = 288, 8
TOTALS_START = (1 + STAGES) * COPY_SIZE
SIZE = TOTALS_START + 2 * TOTALS_A_GOAL * 16
READS = 2 * TABLES + 1

UNIT = 64
"""A stored weight is a byte, and this many make one unit of log odds."""
MOST_SUM = 12 * UNIT
"""Sums beyond this, either way, count as this."""
