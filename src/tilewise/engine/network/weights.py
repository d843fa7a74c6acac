"""A network's file: a gzipped header and 16-bit weights, as docs/engine.md lays out."""

from __future__ import annotations

import gzip
import hashlib
import struct
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from tilewise.core.tiles import EXPONENTS
from tilewise.engine.errors import WeightsError
from tilewise.engine.network import layout

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SHIPPED = Path(__file__).with_name("shipped.twn")
SHIPPED_ENDGAME = Path(__file__).with_name("shipped.twe")
SHIPPED_CALIBRATION = Path(__file__).with_name("shipped.twf")
MAIN, ENDGAME, CALIBRATION = b"tilewise-weights", b"tilewise-endgame", b"tilewise-fitting"
"""What each kind of file begins with."""
POINTS_A_STEP, ENDGAME_POINTS_A_STEP = 32, 512
"""A stored weight counts in steps of this many points."""
BLOCK = 8192
"""Weights are stored this many at a time: their low bytes, then their high bytes."""

_VERSION = 1
_SHAPE = zlib.crc32(repr((layout.NARROW, layout.WIDE, layout.LEVELS, layout.STAGE_STARTS)).encode())
_HEADER = struct.Struct("<16sIIq32x")  # Its 64 bytes keep the weights in step with cache lines.
KNOWN_AT = 24
"""Where the header holds the exponent of the largest tile that the network knows well."""
HEADER_BYTES = _HEADER.size
FILE_BYTES = HEADER_BYTES + 2 * layout.SIZE
"""The size of a weights file once it is unzipped."""
CALIBRATION_BYTES = HEADER_BYTES + 4 * layout.TERMS * layout.CURVES
_CALIBRATION_HEADER = struct.Struct("<16sII40x")


def encode_weights(values: NDArray[np.float32], known_tile: int, kind: bytes = MAIN) -> bytes:
    """The file for a network's weights, given in points and in the layout of `layout`."""
    import numpy as np

    step = POINTS_A_STEP if kind == MAIN else ENDGAME_POINTS_A_STEP
    steps = np.clip(np.rint(values / step), -32768, 32767).astype(np.int16)
    if kind == MAIN:  # Its stages began as copies, and stay alike.
        later = layout.WIDE_START + layout.STAGE_SIZE
        steps[later:] = steps[later:] - steps[layout.WIDE_START : layout.SIZE - layout.STAGE_SIZE]
    # With the sign in the lowest bit, small weights have a high byte of 0, which zips well.
    folded = (steps << 1 ^ steps >> 15).astype("<i2")
    blocks = folded.view(np.uint8).reshape(-1, BLOCK, 2).transpose(0, 2, 1).tobytes()
    zipper = zlib.compressobj(wbits=31, strategy=zlib.Z_RLE)
    header = _HEADER.pack(kind, _VERSION, _SHAPE, EXPONENTS[known_tile])
    return zipper.compress(header + blocks) + zipper.flush()


def calibration_header(weights: Path | None) -> bytes:
    """What the calibration of these weights, with the shipped endgame network, begins with."""
    networks = zlib.crc32((weights or SHIPPED).read_bytes() + SHIPPED_ENDGAME.read_bytes())
    return _CALIBRATION_HEADER.pack(CALIBRATION, _VERSION, networks)


def encode_calibration(curves: NDArray[np.float64], weights: Path | None) -> bytes:
    return gzip.compress(calibration_header(weights) + curves.astype("<f4").tobytes(), mtime=0)


def weights_digest(file: BinaryIO) -> str:
    """A name for a weights file's contents, whichever build of zlib zipped them."""
    try:
        with gzip.open(file) as unzipped:
            return hashlib.sha256(unzipped.read(FILE_BYTES + 1)).hexdigest()
    except (gzip.BadGzipFile, zlib.error, EOFError):
        return "no weights file"


def load_weights(path: Path | None, into: memoryview | None = None, kind: bytes = MAIN) -> int:
    """Check a weights file (None: the shipped one), and unzip it `into` FILE_BYTES if given.

    Gives the largest tile that its network knows well. Raises WeightsError or OSError.
    """
    path = Path(path or SHIPPED)
    remedy = "Use a file that `tilewise train` wrote, or leave out --weights."
    with gzip.open(path) as file:
        try:
            header = file.read(HEADER_BYTES)
            magic, version, network, known = _HEADER.unpack(header)
        except (gzip.BadGzipFile, zlib.error, EOFError, struct.error):
            magic = b""
        if magic != kind:
            raise WeightsError(f"{path} is not a Tilewise weights file. {remedy}")
        if (version, network) != (_VERSION, _SHAPE):
            raise WeightsError(f"{path} is for another version of Tilewise. Train it anew.")
        size = HEADER_BYTES
        try:
            while (piece := file.read(1 << 18)) and (size := size + len(piece)) <= FILE_BYTES:
                if into is not None:
                    into[size - len(piece) : size] = piece
        except (gzip.BadGzipFile, zlib.error, EOFError):
            size = 0
    if size != FILE_BYTES or not 1 <= known <= 15:
        raise WeightsError(f"{path} is damaged or cut short. Copy it again, or train it anew.")
    if into is not None:
        into[:HEADER_BYTES] = header
    return int(2**known)
