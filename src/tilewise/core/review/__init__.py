"""Grades a game's moves and spawns, from figures that the chance model or the engine supplies."""
