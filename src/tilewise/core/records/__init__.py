"""Whole games: our own record, and readers for the files that players already have."""
