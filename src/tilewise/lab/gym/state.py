"""What the single and the vector environment share: their games, spaces and resets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from tilewise.core.board import Board, checked_board
from tilewise.core.game import Game
from tilewise.core.slides import DIRECTIONS
from tilewise.core.spawns import LARGEST_SEED
from tilewise.engine.observations import PLANES
from tilewise.engine.packing import pack, unpack
from tilewise.lab.errors import EnvironmentUseError
from tilewise.lab.gym import steps
from tilewise.lab.gym.frames import RENDERERS

if TYPE_CHECKING:
    from numpy.typing import NDArray

METADATA = {"render_modes": list(RENDERERS), "render_fps": 8}


class EnvState:
    """`count` games side by side. Raises EnvironmentUseError for a setting that is not known."""

    def __init__(self, count: int, observation: str, render_mode: str | None) -> None:
        if observation not in ("exponents", "one_hot"):
            raise EnvironmentUseError('The observation is "exponents" or "one_hot".')
        if render_mode not in (None, *RENDERERS):
            raise EnvironmentUseError('The render mode is "ansi" or "rgb_array".')
        self.fields = np.zeros((len(steps.FIELDS), count), np.int64)
        self.started = False
        self._one_hot = observation == "one_hot"
        self._render_mode = render_mode
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(DIRECTIONS))
        top, shape = (1, (4, 4, PLANES)) if self._one_hot else (PLANES - 1, (4, 4))
        self.observation_space = spaces.Box(0, top, shape, np.uint8)

    def check_started(self) -> None:
        if not self.started:
            raise ResetNeeded("Call reset() first.")

    def reset(
        self, seeds: dict[int, int | None], options: dict[str, Any], rng: np.random.Generator
    ) -> None:
        """Start each of these games from its seed or, for None, from the seed that comes next.

        `options` may hold a `board` and a `score`. Raises what `Game` raises, and
        EnvironmentUseError for a board with no move.
        """
        board = options.get("board")
        position = Game(0, None if board is None else checked_board(board), options.get("score", 0))
        if position.over:
            raise EnvironmentUseError("That board has no legal move, so no episode starts there.")
        fields = self.fields
        if not self.started:
            fields[steps.SEED] = rng.integers(LARGEST_SEED, size=fields.shape[1])
        for game, seed in seeds.items():
            steps.new_game(
                fields, game, steps.NEXT_SEED if seed is None else int(seed) & LARGEST_SEED
            )
        games = list(seeds)
        fields[steps.SCORE, games] = position.score
        if board is not None:
            fields[steps.BOARD, games], fields[steps.HIGH, games] = pack(board.cells)
        self.started = True

    def observe(self) -> tuple[NDArray[np.uint8], NDArray[np.int8]]:
        """Every game's observation and action mask."""
        count = self.fields.shape[1]
        exponents, masks = np.empty((count, 4, 4), np.uint8), np.empty((count, 4), np.int8)
        steps.observe(self.fields, exponents, masks)
        return self.encoded(exponents), masks

    def action_masks(self) -> NDArray[np.bool_]:
        self.check_started()
        return self.observe()[1].view(np.bool_)

    def encoded(self, exponents: NDArray[np.uint8]) -> NDArray[np.uint8]:
        return steps.one_hot(exponents) if self._one_hot else exponents

    def board(self, game: int) -> Board:
        self.check_started()
        return Board.trusted(unpack(self.fields[steps.BOARD, game], self.fields[steps.HIGH, game]))

    def frame(self, game: int) -> Any:
        """A game as the render mode draws it; None if there is no render mode."""
        if self._render_mode is None:
            return None
        return RENDERERS[self._render_mode](self.board(game), int(self.fields[steps.SCORE, game]))
