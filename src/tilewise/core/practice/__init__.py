"""Puzzles, and when each should be asked again. They are kept as plain data, fit for JSON."""
