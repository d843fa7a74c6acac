"""Many games at once: players, simulation and the Gymnasium environment."""
