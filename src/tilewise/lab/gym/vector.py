"""Many games as one Gymnasium vector environment, stepped in one compiled call."""

from __future__ import annotations

from numbers import Integral
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tilewise.core.errors import DirectionError
from tilewise.lab.actions import action_numbers
from tilewise.lab.errors import EnvironmentUseError
from tilewise.lab.gym import steps
from tilewise.lab.gym.state import METADATA, EnvState

if TYPE_CHECKING:
    from collections.abc import Sequence


class TilewiseVectorEnv(VectorEnv[NDArray[np.uint8], NDArray[np.int64], NDArray[Any]]):
    """Gives what a `SyncVectorEnv` of `TilewiseEnv`s gives, for the same seeds and actions.

    The step after a game ends ignores that game's action and starts its next one.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        observation: str = "exponents",
        max_episode_steps: int | None = None,
    ) -> None:
        if num_envs < 1 or (max_episode_steps is not None and max_episode_steps < 1):
            raise EnvironmentUseError("num_envs and max_episode_steps are 1 or more.")
        self._state = EnvState(num_envs, observation, render_mode)
        self._most_steps = max_episode_steps or steps.NEVER
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_action_space = self._state.action_space
        self.single_observation_space = self._state.observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Game n starts from `seed + n`, or from its own seed in a list.

        A `reset_mask` in `options` picks the games to start again.
        """
        count, options = self.num_envs, options or {}
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * count
        elif isinstance(seed, int | Integral):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + count)
        else:
            seeds = seed
        chosen = options.get("reset_mask", [True] * count)
        if not len(seeds) == len(chosen) == count:
            raise EnvironmentUseError(f"A list of seeds or a reset_mask has {count} entries here.")
        if not all(chosen):
            self._state.check_started()
        starting = {game: seeds[game] for game in range(count) if chosen[game]}
        self._state.reset(starting, options, self.np_random)
        observations, masks = self._state.observe()
        return observations, self._infos(masks)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Raises DirectionError, and then no game has moved."""
        state, count, given = self._state, self.num_envs, action_numbers(actions)
        state.check_started()
        exponents, masks = np.empty((count, 4, 4), np.uint8), np.empty((count, 4), np.int8)
        outcomes = np.empty(count), np.empty(count, np.bool_), np.empty(count, np.bool_)
        if not (
            given is not None
            and given.shape == (count,)
            and steps.step_all(
                state.fields,
                given,
                self._most_steps,
                exponents,
                masks,
                *outcomes,
            )
        ):
            raise DirectionError(f"Give {count} actions, each up, down, left or right, or 0 to 3.")
        return state.encoded(exponents), *outcomes, self._infos(masks)

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, whether each action is legal; none is, once the game is over."""
        return self._state.action_masks()

    def render(self) -> tuple[Any, ...]:
        return tuple(self._state.frame(game) for game in range(self.num_envs))

    def _infos(self, masks: NDArray[np.int8]) -> dict[str, Any]:
        fields = self._state.fields
        present = np.ones((3, self.num_envs), np.bool_)
        return {
            "action_mask": masks,
            "_action_mask": present[0],
            "score": fields[steps.SCORE].copy(),
            "_score": present[1],
            "seed": fields[steps.SEED].copy(),
            "_seed": present[2],
        }
