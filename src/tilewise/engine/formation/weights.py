"""The files of the formations' networks, by shape. Each holds its weights as `layout` has them."""

import zlib
from pathlib import Path

from tilewise.engine.formation import layout
from tilewise.engine.weights_file import HEADER_BYTES, Kind

FILE_SIZE = HEADER_BYTES + layout.SIZE
_READS = zlib.crc32(repr((layout.PAIRS, layout.QUADS, layout.WIDTH, layout.UNITS)).encode())

SHIPPED_FORMATIONS = (
    Path(__file__).with_name("shipped.twb"),
    Path(__file__).with_name("shipped.tws"),
)
FORMATIONS = (
    Kind(b"tilewise-blocked", FILE_SIZE, "block network", "tilewise train --block", _READS),
    Kind(b"tilewise-snaking", FILE_SIZE, "snake network", "tilewise train --snake", _READS),
)
