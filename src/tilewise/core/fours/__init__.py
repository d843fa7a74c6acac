"""How many spawned tiles were 4s, and whether that is usual."""
