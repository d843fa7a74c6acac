"""The job that reviews a game for the page: a row for each move, and then a report.

Both are stored, so they hold no words: verdict.py and review_move.py word them.
"""

from __future__ import annotations

from tilewise.core.coach.endgames import endgames_in
from tilewise.core.habits.measures import Habits
from tilewise.core.records.native import from_data
from tilewise.core.review.grades import MISTAKES
from tilewise.core.review.grading import grade_game
from tilewise.core.review.questions import Question
from tilewise.core.review.verdict import habit_facts
from tilewise.web.api.review_move import packed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.report import Review


def run(
    data: dict[str, Any],
    measured: dict[str, Any] | None,
    kept: list[Any],
    corner: str | None = None,
    along: str | None = None,
) -> Generator[Any, Any, dict[str, Any]]:
    """Review one of our own records; see `Progress` and `Report` in static/store/reviews.d.ts.

    `measured` are its habits, if they are wanted. `kept` has a list for each move that an
    unfinished review confirmed: its number, its values, and their playouts.
    """
    record, answer = from_data(data), None
    habits = Habits.from_dict(measured) if measured else Habits()
    for fact in habit_facts(habits):
        yield {"phase": "grading", "share": 0, "total": len(record), "rows": [], "why": fact}
    confirmed = {move: (values, effort) for move, values, effort in kept}
    grading = grade_game(record, corner, along, confirmed, habits)
    while True:
        try:
            step = grading.send(answer)
        except StopIteration as done:
            return _report(done.value)
        if isinstance(step, Question):
            boards = [board.hex for board in step.boards]
            # Each yield costs a garbage collection, which is slow in a long game.
            answer = boards and (yield {step.of: [step.method, boards] + list(step.arguments)})
        else:
            rows, share = [packed(move) for move in step.moves], step.done / step.total
            yield {"phase": step.phase, "share": share, "total": len(record), "rows": rows}


def _puzzle(move: ReviewedMove, blamed: bool) -> dict[str, Any]:
    mistake = move.mistake
    return {
        "move": move.number,
        "board": move.board.hex,
        "corner": move.orientation.corner,
        "along": move.orientation.along,
        "played": move.played,
        "best": move.best,
        "goal": move.goal,
        "chances": move.values,
        "pattern": mistake.pattern if mistake else None,
        "blamed": blamed,
    }


def _opening_move(review: Review) -> int:
    """Where the view opens: what lost a game, a win's first save or its tile, or the worst move."""
    key = review.diagnosis.blamed or review.diagnosis.bad_spawn
    if key:
        return key.number
    if review.won:
        saves = review.saves
        return saves[0].number if saves else review.milestones[-1][1] + 1
    return ([move.number for move in review.highlights(1)] + [len(review.moves) + 1])[0]


def _endgames(review: Review) -> list[dict[str, Any]]:
    return [
        {
            "move": played.moves + 1,
            "board": played.board.hex,
            "formation": played.endgame.formation,
            "tile": played.endgame.tile,
            "won": played.won,
        }
        for played in endgames_in([move.board for move in review.moves] + [review.board])
        if played.moves < len(review.moves)
    ]


def _report(review: Review) -> dict[str, Any]:
    diagnosis, last, lessons = review.diagnosis, review.moves[-1], review.lessons
    puzzles = [move for move in lessons if move.grade in MISTAKES or move is diagnosis.blamed]
    return {
        "moves": len(review.moves),
        "score": review.score,
        "board": review.board.hex,
        "over": review.over,
        "chance": 1 if last.made_goal else review.chance,
        "last": packed(last),
        "accuracy": review.accuracy,
        "blame": review.blame,
        "pattern": diagnosis.pattern,
        "why": diagnosis.facts[0],
        "verdict": review.verdict,
        "notes": review.notes,
        "opensAt": _opening_move(review),
        "lessons": [[move.number, review.title_of(move)] for move in lessons],
        "saves": [move.number for move in review.saves],
        "falls": [fall.as_dict() for fall in review.falls],
        "milestones": review.milestones,
        "endgames": _endgames(review),
        "mistakes": [_puzzle(move, move is diagnosis.blamed) for move in puzzles],
    }
