"""`tilewise review`: where a game was lost, and whether it was the moves or the tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from tilewise.cli.engine_options import WeightsOption
from tilewise.cli.output import JsonFlag, board_text, console, print_json, progress_bar

if TYPE_CHECKING:
    from tilewise.core.review.moves import ReviewedMove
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
        task = bar.add_task("Reviewing", total=len(record))
        review = review_game(record, Engine(weights), lambda moves: bar.advance(task, len(moves)))
    if json:
        listed = {"all_moves": [move.as_dict() for move in review.moves]} if all_moves else {}
        print_json(review.as_dict() | listed)
        return
    _print_overview(review)
    _print_boards(review, worst)
    if all_moves:
        _print_moves(review)


def _print_overview(review: Review) -> None:
    from tilewise.core.review.wording import coach_text, figures_of, grades_of

    rows = {"Score": f"{review.score:,}"} | dict(figures_of(review))
    counts = ", ".join(f"{count:,} {name}" for _, count, name in grades_of(review))
    rows["Moves"] = f"{len(review.moves):,} ({counts})"
    if review.over:
        for label, move in _key_moves(review).items():
            rows[label] = f"move {move.number}" if move else "none"
    out = console()
    out.print(*(f"{label:<13}  {text}" for label, text in rows.items()), sep="\n", soft_wrap=True)
    out.print("", review.summary, sep="\n")
    if review.post_mortem:
        out.print(coach_text(review.post_mortem))


def _key_moves(review: Review) -> dict[str, ReviewedMove | None]:
    return {"Turning point": review.turning_point, "Fatal move": review.fatal_move}


def _print_boards(review: Review, worst: int) -> None:
    """The worst moves and the two that lost the game, in the order played."""
    from tilewise.core.review.wording import luck_text, move_text

    titles = {move: f": {label.lower()}" for label, move in _key_moves(review).items()}
    out = console()
    for move in review.highlights(worst):
        out.print(f"\nMove {move.number}{titles.get(move, '')}", style="bold")
        out.print(board_text(move.board))
        out.print(*filter(None, [move_text(move), luck_text(move)]))


def _print_moves(review: Review) -> None:
    print(f"\n{'Move':>6}  {'Board':<16}  Played  Best   {'Loss':>7}  {'Luck':>8}  Grade")
    for move in review.moves:
        figures = f"{move.best:<5}  {move.loss:7.2%}  {move.luck:+8.2%}" if move.best else ""
        print(f"{move.number:>6}  {move.board.hex}  {move.played:<6}  {figures:<24}  {move.grade}")
