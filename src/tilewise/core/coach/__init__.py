"""The guide's advice, applied to a board. It needs no engine, and explains itself."""
