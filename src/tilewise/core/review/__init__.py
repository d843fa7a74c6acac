"""Grades a game's moves and spawns, from values that an engine supplies."""
