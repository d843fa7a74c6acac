"""Splits: the move and the time at which a game first made each large tile."""

from __future__ import annotations

from tilewise.core.records.record import record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tilewise.core.records.record import Record
    from tilewise.core.sizes import Size
    from tilewise.core.turn import Turn


class Split:
    """`tile` was made by move number `move`, after `ms` of play; None if the game has no times."""

    def __init__(self, tile: int, move: int, ms: int | None) -> None:
        self.tile = tile
        self.move = move
        self.ms = ms

    def __repr__(self) -> str:
        return f"<Split {self.tile} at move {self.move}, {self.ms} ms>"


def first_large_tile(size: Size) -> int:
    """The first of the five tiles that end in the goal: 128 on 4×4."""
    return size.goal // 16


def tile_made(turn: Turn) -> int:
    """The large tile that this turn made, if the board had none as large; or else 0."""
    if not turn.points:
        return 0
    board = turn.board
    tile = board.best_tile
    return tile if tile >= first_large_tile(board.size) and tile > turn.before.best_tile else 0


def replay(record: Record, splits: list[Split]) -> Iterator[Turn]:
    """`record.turns()`, which also adds each split to `splits` as it is made."""
    ms = None
    for number, turn in enumerate(record.turns(), 1):
        took, tile = record.times[number - 1], tile_made(turn)
        if took is not None:
            ms = (ms or 0) + took
        if tile:
            splits.append(Split(tile, number, ms))
        yield turn


def splits_of(game: object) -> list[Split]:
    """The splits of a Game, a Record or what `read_game` returns, in order. Raises RecordError."""
    splits: list[Split] = []
    for _ in replay(record_of(game), splits):
        pass
    return splits


def clock_text(ms: int) -> str:
    """As a stopwatch shows it, cut to hundredths: 0:07.25, 12:07.25, 1:02:07.25."""
    minutes, hundredths = divmod(ms // 10, 6000)
    front = f"{minutes // 60}:{minutes % 60:02d}" if minutes >= 60 else str(minutes)
    return f"{front}:{hundredths // 100:02d}.{hundredths % 100:02d}"


def gap_text(ms: int, other: int) -> str:
    """How far `ms` is behind (+) or ahead of (−) `other`, by the hundredths that each shows."""
    gap = ms // 10 - other // 10
    sign, gap = "+" if gap > 0 else "−" if gap else "±", abs(gap)
    return sign + (clock_text(gap * 10) if gap >= 6000 else f"{gap // 100}.{gap % 100:02d}")
