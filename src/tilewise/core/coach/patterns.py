"""The guide's five ways to lose, and what each is called wherever it is named."""

PATTERNS = ("panic-move", "trapped-tile", "out-of-order", "two-halves", "crowded")

PATTERN_LABELS = {
    "panic-move": "A panic move",
    "trapped-tile": "A trapped tile",
    "out-of-order": "A chain out of order",
    "two-halves": "Two halves",
    "crowded": "A crowded board",
}
