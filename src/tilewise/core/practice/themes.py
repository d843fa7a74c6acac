"""What a puzzle can be about, and where the guide teaches it."""

from tilewise.core.coach.patterns import PATTERN_LABELS, PATTERNS

THEMES = PATTERNS + ("tight-spot", "exception", "cascade")

THEME_LABELS = {
    "tight-spot": "Saving a tight board",
    "exception": "The exception to the ban",
    "cascade": "Running a cascade",
}
THEME_LABELS.update(PATTERN_LABELS)

CHAPTERS = {
    "tight-spot": "losing.html#crowded",
    "exception": "corner.html#exception",
    "cascade": "corner.html#the-snake",
}
CHAPTERS.update({pattern: f"losing.html#{pattern}" for pattern in PATTERNS})
