"""`tilewise coach`: the coach's reading of a board."""

from typing import Annotated

import typer

from tilewise.cli.files import BoardArgument
from tilewise.cli.output import JsonFlag, board_text, console, print_json
from tilewise.cli.recommendation import AlongOption, CornerOption, position_of, print_advice
from tilewise.core.coach.report import direction_rows, shape_rows
from tilewise.core.slides import checked_direction


def command(
    board: BoardArgument,
    corner: CornerOption = None,
    along: AlongOption = None,
    move: Annotated[
        str | None, typer.Option(metavar="DIRECTION", help="Also ask if this is a panic move.")
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Read a board: its shape, its faults and what each direction would do."""
    from tilewise.engine.advice import read_board

    direction = move and checked_direction(int(move) if move in list("0123") else move.lower())
    reading = read_board(*position_of(board, corner, along), direction)
    if json:
        print_json(reading.as_dict())
        return
    marked = reading.findings[0].cells if reading.findings else ()
    out = console()
    out.print(board_text(reading.board, marked), end="\n\n")
    print_advice(out, reading.advice)
    findings = [(found.kind, f"{found.reason} {found.advice}") for found in reading.findings]
    for rows in shape_rows(reading), findings if reading.best else [], direction_rows(reading):
        if rows:
            width = max(len(label) for label, _ in rows)
            lines = [f"{label:<{width}}  {text}" for label, text in rows]
            out.print("", *lines, sep="\n", soft_wrap=True)
