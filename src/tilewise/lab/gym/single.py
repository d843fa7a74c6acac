"""One game as a Gymnasium environment."""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import Env
from numpy.typing import NDArray

from tilewise.core.errors import DirectionError
from tilewise.lab.gym import steps
from tilewise.lab.gym.state import ACTIONS, METADATA, EnvState

if TYPE_CHECKING:
    from tilewise.core.board import Board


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

    @property
    def board(self) -> Board:
        return self._state.board(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        super().reset(seed=seed)
        self._state.reset({0: seed}, options or {}, self.np_random)
        observations, masks = self._state.observe()
        return observations[0], self._info(masks[0])

    def step(
        self, action: np.int64 | int
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Raises DirectionError."""
        state = self._state
        state.check_started()
        try:
            direction = index(action)
        except TypeError:
            direction = -1
        if not 0 <= direction < 4:
            raise DirectionError(f"{action!r} is not an action: use {ACTIONS}.")
        exponents, mask = np.empty((4, 4), np.uint8), np.empty(4, np.int8)
        points, over = steps.step_one(state.fields, direction, exponents, mask)
        return state.encoded(exponents), float(points), over, False, self._info(mask)

    def render(self) -> Any:
        return self._state.frame(0)

    def _info(self, mask: NDArray[np.int8]) -> dict[str, Any]:
        field = self._state.fields.item
        return {"action_mask": mask, "score": field(steps.SCORE), "seed": field(steps.SEED)}
