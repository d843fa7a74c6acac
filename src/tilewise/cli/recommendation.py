"""What the commands that recommend a move share: the options for the corner, and the advice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from tilewise.core.coach.report import headline, ranking_note

if TYPE_CHECKING:
    from rich.console import Console

    from tilewise.core.coach.advice import Advice

CornerOption = Annotated[
    str | None,
    typer.Option(help="bottom-left, bottom-right, top-left or top-right. Inferred if absent."),
]
AlongOption = Annotated[
    str | None, typer.Option(metavar="row|column", help="How the chain runs from the corner.")
]


def print_advice(out: Console, advice: Advice) -> None:
    for line, style in (headline(advice), "bold"), (advice.reason, ""), (ranking_note(advice), ""):
        if line:
            out.print(line, style=style, soft_wrap=True)
