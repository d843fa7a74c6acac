"""The Practice view. `deck` is what the page has stored of a `Deck`, or None."""

from __future__ import annotations

from tilewise.core.coach.orientation import AXES, CORNERS, Orientation
from tilewise.core.figures import capital, percent
from tilewise.core.practice.deck import Deck, due_at
from tilewise.core.practice.puzzles import Answer, board_of, puzzle_of
from tilewise.core.practice.rounds import choose_round, standings
from tilewise.core.practice.themes import CHAPTERS, THEME_LABELS, THEMES
from tilewise.web.api.resulting_board import resulting_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.practice.puzzles import Puzzle

    Json = dict[str, Any]

_LEVEL_NAMES = ("Easy", "Medium", "Hard")


def _copy(deck: Json | None) -> Deck:
    own = Deck(deck)
    own.cards, own.learned = dict(own.cards), dict(own.learned)
    return own


def _changes(deck: Json | None, own: Deck) -> Json:
    """`own`, but of its cards and learned puzzles only those that differ: None if they are gone.

    A whole deck would take MicroPython over a second to write out.
    """
    before, changes = Deck(deck).as_dict(), own.as_dict()
    for part in ("cards", "learned"):
        old, new = before[part], changes[part]
        views = list(new) + [view for view in old if view not in new]
        changes[part] = {
            view: new.get(view) for view in views if new.get(view) is not old.get(view)
        }
    return changes


def collect(deck: Json | None, reviews: list[Json]) -> Json:
    """The changes that add the mistakes of these summaries of reviews."""
    own = _copy(deck)
    for review in reviews:
        puzzles = [puzzle_of(mistake, review["id"]) for mistake in review["mistakes"]]
        own.add(puzzles, review["reviewed"] // 1000)
        own.collected = max(own.collected, review["reviewed"])
    own.trim()
    return _changes(deck, own)


def merge(deck: Json | None, other: Any) -> Json:
    """The deck with an imported one. Raises PracticeError."""
    own = Deck(deck)
    own.merge(Deck.checked(other))
    return own.as_dict()


def _theme(theme: str | None) -> Json | None:
    if not theme:
        return None
    return {"name": theme, "label": THEME_LABELS[theme], "chapter": CHAPTERS[theme]}


def _question(deck: Deck, puzzle: Puzzle, orientation: Orientation) -> Json:
    board, card = board_of(puzzle, orientation), deck.cards.get(puzzle["view"])
    if "game" in puzzle:
        source = f"From your game, move {puzzle['move']:,}"
        task = f"{capital(orientation.on_board[puzzle['lure']])} was a mistake. Find the best move."
    else:
        source, task = _LEVEL_NAMES[puzzle["level"] - 1], "Find the best move."
    if card and card["gap"] is not None:
        source += ", once more"
    return {
        "puzzle": puzzle,
        "board": board.hex,
        "cells": board.cells,
        "legal": board.legal_moves(),
        "source": source,
        "task": task,
        "plan": f"You are building along the {orientation.edge}, from the {orientation.corner} "
        "corner.",
    }


def start_round(
    deck: Json | None,
    made: list[Puzzle],
    now: int,
    theme: str | None,
    game: str | None,
    corner: str | None,
    along: str | None,
) -> Json:
    """A round. A `theme` that does not exist is ignored; the corner is the guide's by default."""
    own, orientation = Deck(deck), Orientation(corner or CORNERS[0], along or AXES[0])
    theme = theme if theme in THEMES else None
    puzzles = choose_round(own, made, now, theme, game)
    questions = [_question(own, puzzle, orientation) for puzzle in puzzles]
    return {
        "title": THEME_LABELS[theme] if theme and not game else "Practice",
        "questions": questions,
        "orientation": {"corner": orientation.corner, "along": orientation.along},
    }


def answer(
    deck: Json | None, puzzle: Puzzle, played: str, now: int, corner: str, along: str
) -> Json:
    """What to show for a legal move, with the `changes` to store."""
    own, made = _copy(deck), Answer(puzzle, Orientation(corner, along), played)
    own.answer(puzzle, made.right, now)

    def outcome(way: str) -> Json:
        faulty = made.marked if way == made.worse else ()
        return resulting_board(made.board, way, percent(made.chances[way]), faulty)

    return {
        "changes": _changes(deck, own),
        "right": made.right,
        "verdict": made.verdict,
        "reason": made.reason,
        "goal": made.goal,
        "better": outcome(made.better),
        "worse": outcome(made.worse),
        "theme": _theme(puzzle["theme"]),
    }


def progress(deck: Json | None, now: int) -> Json:
    """The player's record: in all, and on each theme, with the `worst` first if one is."""
    own = Deck(deck)
    themes = standings(own)
    asked = [card for card in own.cards.values() if card["gap"] is not None]
    return {
        "learned": len(own.learned),
        "learning": len(asked),
        "due": len([card for card in asked if due_at(card) <= now]),
        "unasked": len(own.cards) - len(asked),
        "themes": [
            {"theme": _theme(one.theme), "text": one.text, "improving": one.trend > 0}
            for one in themes
        ],
        "worst": themes[0].theme if themes[0].faults > themes[1].faults else None,
    }
