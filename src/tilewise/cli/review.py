"""`tilewise review`: where a game was lost, and whether it was the moves or the tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from tilewise.cli.engine_options import WeightsOption
from tilewise.cli.output import JsonFlag, board_text, console, print_json, progress_bar
from tilewise.core.figures import percent

if TYPE_CHECKING:
    from tilewise.core.review.questions import Progress
    from tilewise.core.review.report import Review


def command(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A Tilewise record or a .vrs replay; - for input."),
    ],
    worst: Annotated[int, typer.Option(min=0, help="How many of the worst moves to show.")] = 3,
    all_moves: Annotated[
        bool, typer.Option("--all", help="Also list every move, with its loss and luck.")
    ] = False,
    weights: WeightsOption = None,
    json: JsonFlag = False,
) -> None:
    """Grade every move of a game, and tell skill from luck."""
    from tilewise.cli.files import read_text
    from tilewise.core.records.reading import read_game
    from tilewise.core.review.grading import record_to_review

    way_out = "For its best move, run `tilewise hint {board}`."
    record = record_to_review(read_game(read_text(file)), way_out)

    from tilewise.engine.engine import Engine
    from tilewise.engine.review import review_game

    with progress_bar() as bar:
        task = bar.add_task("Grading", total=len(record))

        def show(step: Progress) -> None:
            bar.update(task, description=step.phase.title(), completed=step.done, total=step.total)

        review = review_game(record, Engine(weights) if weights else None, show)
    if json:
        listed = {"all_moves": [move.as_dict() for move in review.moves]} if all_moves else {}
        print_json(review.as_dict() | listed)
        return
    _print_overview(review)
    _print_boards(review, worst)
    if all_moves:
        _print_moves(review)


def _print_overview(review: Review) -> None:
    counts = ", ".join(f"{count:,} {name}" for _, count, name in review.tally())
    rows = {
        "Score": f"{review.score:,}",
        "Accuracy": review.accuracy_text,
        "Moves": f"{len(review.moves):,} ({counts})",
    }
    out = console()
    out.print(*(f"{key:<9} {text}" for key, text in rows.items() if text), sep="\n", soft_wrap=True)
    out.print("", review.summary, sep="\n")
    if review.post_mortem:
        out.print(review.post_mortem.summary)


def _print_boards(review: Review, worst: int) -> None:
    """The worst moves, those that lost the game and a win's best saves, in the order played."""
    from tilewise.core.review.wording import answer_text, luck_text, move_text, save_text

    saves, out = review.saves, console()
    for move in sorted(review.highlights(worst) + saves, key=lambda move: move.number):
        out.print(f"\nMove {move.number}: {review.title_of(move) or move.grade}", style="bold")
        out.print(board_text(move.board))
        more = save_text(move) if move in saves else answer_text(move)
        out.print(*filter(None, [move_text(move), more, luck_text(move)]))
        if not review.by_engine:
            plan = move.orientation
            hint = f"tilewise hint {move.board.hex} --corner {plan.corner} --along {plan.along}"
            out.print(f"Judged along the {plan.edge}: {hint}", style="dim", soft_wrap=True)


def _print_moves(review: Review) -> None:
    figures = f"{'Chance':>6}  {'Loss':>7}  {'Luck':>8}"
    print(f"\n{'Move':>6}  {'Board':<16}  Played  Best   {figures}  Grade")
    for move in review.moves:
        chance = percent(move.chance)
        figures = f"{move.best or '':<5}  {chance:>6}  {move.loss:7.2%}  {move.luck:+8.2%}"
        figures = figures if move.best else ""
        print(f"{move.number:>6}  {move.board.hex}  {move.played:<6}  {figures:<32}  {move.grade}")
