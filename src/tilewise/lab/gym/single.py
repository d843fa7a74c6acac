"""One game as a Gymnasium environment."""

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import Env
from numpy.typing import NDArray

from tilewise.core.game import Game
from tilewise.lab.actions import action_number
from tilewise.lab.gym import steps
from tilewise.lab.gym.state import METADATA, EnvState

if TYPE_CHECKING:
    from tilewise.core.board import Board
    from tilewise.core.records.record import Record
    from tilewise.core.slides import Direction


class TilewiseEnv(Env[NDArray[np.uint8], np.int64]):
    """`reset(seed=n)` starts `Game(seed=n)`; the reward is a move's points.

    A blocked move changes nothing and earns 0. `info` holds `action_mask`, `score` and the
    game's `seed`.
    """

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, observation: str = "exponents") -> None:
        self._state = EnvState(1, observation, render_mode)
        self.render_mode = render_mode
        self.action_space = self._state.action_space
        self.observation_space = self._state.observation_space
        # The episode is played through a Game only when its record is asked for.
        self._game: Game
        self._unrecorded = bytearray()

    @property
    def board(self) -> Board:
        return self._state.board(0)

    @property
    def score(self) -> int:
        return int(self._state.fields.item(steps.SCORE))

    @property
    def record(self) -> Record:
        """A copy of the episode so far, without its blocked moves."""
        self._state.check_started()
        for direction in self._unrecorded:
            self._game.move(direction)
        self._unrecorded.clear()
        record = deepcopy(self._game.record)
        record.autoplayed = True
        return record

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, as sb3-contrib's MaskablePPO asks for it."""
        return self._state.action_masks()[0, :]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        super().reset(seed=seed)
        options = options or {}
        self._state.reset({0: seed}, options, self.np_random)
        observations, masks = self._state.observe()
        info = self._info(masks[0])
        self._game = Game(info["seed"], options.get("board"), info["score"])
        self._unrecorded.clear()
        return observations[0], info

    def step(
        self, action: Direction
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Raises DirectionError."""
        state = self._state
        state.check_started()
        direction = action_number(action)
        self._unrecorded.append(direction)
        exponents, mask = np.empty((4, 4), np.uint8), np.empty(4, np.int8)
        points, over = steps.step_one(state.fields, direction, exponents, mask)
        return state.encoded(exponents), float(points), over, False, self._info(mask)

    def render(self) -> Any:
        return self._state.frame(0)

    def _info(self, mask: NDArray[np.int8]) -> dict[str, Any]:
        field = self._state.fields.item
        return {"action_mask": mask, "score": field(steps.SCORE), "seed": field(steps.SEED)}
