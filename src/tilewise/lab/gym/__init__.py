"""The Gymnasium environment. Importing this module registers `Tilewise-v0`."""

from tilewise.lab.errors import require_extra

require_extra("gym", "gymnasium")

import gymnasium  # noqa: E402

gymnasium.register(
    "Tilewise-v0",
    entry_point="tilewise.lab.gym.single:TilewiseEnv",
    vector_entry_point="tilewise.lab.gym.vector:TilewiseVectorEnv",
)
