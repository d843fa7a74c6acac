"""The chance model, as Python sees it."""

from __future__ import annotations

import ctypes
import mmap
import struct
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypedDict

from tilewise.core.board import Board, checked_board
from tilewise.core.coach.advice import ENGINE_TILE
from tilewise.core.coach.orientation import Orientation
from tilewise.core.errors import BoardError, DirectionError
from tilewise.core.slides import DIRECTIONS
from tilewise.core.spawns import checked_seed
from tilewise.engine.chance import arena
from tilewise.engine.chance.weights import SHIPPED, load_weights
from tilewise.engine.errors import SearchError
from tilewise.engine.packing import pack

_MOST_SEED = 2**31 - 1
_GAMES_A_CALL = 4096  # Compiled code cannot see Ctrl+C.
_VIEW, _ANSWER = struct.Struct("2q"), struct.Struct("6d")


class Assessment(TypedDict):
    chances: dict[str, float]
    """After each legal move."""
    chance: float
    """Before the move: `chances`, mixed as the steady player mixes its moves."""
    coach: str | None
    """The move that the coach ranks first."""


class ChanceModel:
    """How often the steady player makes the goal: 2048, or 4096 from a board that has a 2048.

    A *view* is a board turned by `Orientation.view`, and directions are the view's own. Every
    answer is a pure function of its question, and the page's is the same. Threads that share a
    model take turns. Raises WeightsError or OSError; its methods raise BoardError from 4096 up.
    """

    def __init__(self, weights: Path | str = SHIPPED) -> None:
        self._memory = memoryview(mmap.mmap(-1, arena.SIZE, access=mmap.ACCESS_COPY))
        self._address = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        self._lock = threading.Lock()
        self.learned_from = load_weights(Path(weights), self._memory[arena.FILE :])
        """The `coach_fingerprint` of the coach that the network was trained on."""

        from tilewise.engine.compiler.machine_code import native

        self._run = native(arena.RUN)
        self._run(arena.PREPARE, self._address, 0, 0, 0, 0)

    def assess(self, views: Sequence[Board]) -> list[Assessment]:
        """Each view's chances, by the network and a short look ahead."""
        return [
            {
                "chances": {way: p for way, p in zip(DIRECTIONS, chances, strict=True) if p >= 0},
                "chance": chance,
                "coach": DIRECTIONS[int(coach)] if coach >= 0 else None,
            }
            for *chances, chance, coach in self._answers(arena.ASSESS, views, [0] * len(views))
        ]

    def chances(self, views: Sequence[Board]) -> list[dict[str, float]]:
        """For each view, the chance after each legal move."""
        return [assessment["chances"] for assessment in self.assess(views)]

    def playouts(
        self,
        views: Sequence[Board],
        directions: Sequence[str],
        games: int,
        seed: int,
        moves: int | None = None,
    ) -> list[float]:
        """For each view and its direction, the share of `games` that then make the goal.

        A game that lasts `moves` stops, and counts as the network's chance. All views meet the
        same random numbers. Raises DirectionError for an illegal move, or SearchError.
        """
        if not (1 <= games <= arena.MOST_GAMES and 0 <= seed <= _MOST_SEED):
            raise SearchError(
                f"Playouts take 1 to {arena.MOST_GAMES} games and a seed below 2**31."
            )
        for view, direction in zip(views, directions, strict=True):
            if not checked_board(view).slide(direction):
                raise DirectionError(f"Nothing moves {direction} on {view}.")
        firsts = [DIRECTIONS.index(direction) for direction in directions]
        answers = self._answers(arena.PLAY_OUT, views, firsts, games, moves or 0, seed)
        return [answer[0] for answer in answers]

    def play(self, player: str, seed: int) -> list[str]:
        """The moves that one of `arena.PLAYERS` makes in `Game(seed)`, building bottom left."""
        with self._lock:
            place = arena.PLAYERS.index(player)
            made = self._run(arena.PLAY, self._address, place, 0, 0, checked_seed(seed))
            moves = bytes(self._memory[arena.DIRECTIONS : arena.DIRECTIONS + made])
        on_board = Orientation().on_board
        return [on_board[DIRECTIONS[move]] for move in moves]

    def _answers(
        self,
        job: int,
        views: Sequence[Board],
        firsts: list[int],
        games: int = 1,
        moves: int = 0,
        seed: int = 0,
    ) -> Iterator[tuple[float, ...]]:
        size = min(_GAMES_A_CALL // games + 1, arena.MOST_VIEWS)
        for start in range(0, len(views), size):
            batch = views[start : start + size]
            asked = b"".join(map(_VIEW.pack, map(_bitboard, batch), firsts[start : start + size]))
            with self._lock:
                self._memory[arena.VIEWS : arena.VIEWS + len(asked)] = asked
                self._run(job, self._address, len(batch), games, moves, seed)
                answers = bytes(self._memory[arena.ANSWERS :][: _ANSWER.size * len(batch)])
            yield from _ANSWER.iter_unpack(answers)


def _bitboard(view: Board) -> int:
    if checked_board(view).best_tile >= ENGINE_TILE:
        raise BoardError(f"A board with a {ENGINE_TILE} is beyond the steady player: ask `advise`.")
    return pack(view.cells)[0]
