"""Training each network from nothing, and fitting the engine's chances to its playouts."""

FIRST_SEED = 2**52
"""Training deals from here up, so that it never sees a game with an everyday seed."""
