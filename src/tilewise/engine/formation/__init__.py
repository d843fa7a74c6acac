"""The block and the snake, in which six large tiles stand still, and their networks."""
