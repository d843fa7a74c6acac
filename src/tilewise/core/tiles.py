"""The values that a tile can have, and the digits that stand for them in hex text."""

from __future__ import annotations

from tilewise.core.errors import BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

WINNING_TILE = 2048
LARGEST_TILE = 131072

HEX_DIGITS = "0123456789abcdefgh"
EXPONENTS = {(1 << exponent if exponent else 0): exponent for exponent in range(len(HEX_DIGITS))}
"""The exponent of every tile, and 0 for an empty cell."""

_TILE_OF_EXPONENT = {exponent: tile for tile, exponent in EXPONENTS.items()}
_TILE_OF_DIGIT = {HEX_DIGITS[exponent]: tile for tile, exponent in EXPONENTS.items()}


def checked_tile(value: int) -> int:
    """`value` as a plain int, if it is a tile or 0. Raises BoardError otherwise."""
    try:
        exponent = EXPONENTS[value]
    except (KeyError, TypeError):
        raise BoardError(
            f"{repr(value)[:20]} is not a tile: tiles are the powers of two from 2 to 131072."
        ) from None
    return 1 << exponent if exponent else 0


def tile_of_exponent(exponent: int) -> int:
    """The tile with this exponent, or 0 for 0. Raises BoardError."""
    try:
        return _TILE_OF_EXPONENT[exponent]
    except (KeyError, TypeError):
        raise BoardError(
            f"{repr(exponent)[:20]} is not an exponent: use 0 for an empty cell, 1 for a 2, and so "
            "on up to 17. For the tiles' own values, use Board(tiles)."
        ) from None


def to_hex(cells: Iterable[int]) -> str:
    """One digit a cell: 0 for empty, 1 for a 2, b for 2048, h for 131072."""
    return "".join([HEX_DIGITS[EXPONENTS[tile]] for tile in cells])


def from_hex(text: str) -> tuple[int, ...]:
    """The cells that sixteen hex digits, in either case, stand for. Raises BoardError."""
    if not isinstance(text, str) or len(text) != 16:
        raise BoardError("A board in hex has sixteen digits, such as 1120000000000001.")
    for digit in text:
        if digit.lower() not in _TILE_OF_DIGIT:
            raise BoardError(f"{digit!r} is not a digit of a hex board: use 0 to 9 and a to h.")
    return tuple([_TILE_OF_DIGIT[digit] for digit in text.lower()])
