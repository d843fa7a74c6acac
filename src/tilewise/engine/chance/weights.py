"""The chance network's file: a gzipped header and a byte a weight, as docs/chance.md lays out."""

from __future__ import annotations

import gzip
import struct
import zlib
from pathlib import Path

from tilewise.engine.chance import layout
from tilewise.engine.errors import WeightsError

SHIPPED = Path(__file__).with_name("shipped.twc")

_MAGIC = b"tilewise-chances"
_VERSION = 1
_HEADER = struct.Struct("<16sII40x")
HEADER_BYTES = _HEADER.size
FILE_BYTES = HEADER_BYTES + layout.SIZE
"""The size of the file once it is unzipped."""


def encode_weights(weights: bytes, coach: int) -> bytes:
    """The file for weights laid out as in `layout`, learned from the coach of this fingerprint."""
    zipper = zlib.compressobj(9, wbits=31, strategy=zlib.Z_RLE)
    return zipper.compress(_HEADER.pack(_MAGIC, _VERSION, coach) + weights) + zipper.flush()


def load_weights(path: Path, into: memoryview) -> int:
    """Unzip `into` FILE_BYTES; gives its coach's fingerprint. Raises WeightsError or OSError."""
    remedy = "Use a file that `tilewise train --chance` wrote."
    with gzip.open(path) as file:
        try:
            size = file.readinto(into) + len(file.read(1))
        except (gzip.BadGzipFile, zlib.error, EOFError):
            raise WeightsError(f"{path} is damaged, or not a chance network. {remedy}") from None
    magic, version, coach = _HEADER.unpack_from(into)
    if magic != _MAGIC:
        raise WeightsError(f"{path} is not a chance network. {remedy}")
    if version != _VERSION:
        raise WeightsError(f"{path} is for another version of Tilewise. Train it anew.")
    if size != FILE_BYTES:
        raise WeightsError(f"{path} is damaged or cut short. Copy it again, or train it anew.")
    return int(coach)
