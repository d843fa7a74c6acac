"""The options of every command that uses the engine."""

from pathlib import Path
from typing import Annotated

import typer

WeightsOption = Annotated[
    Path | None, typer.Option(help="Weights from `tilewise train`, instead of the shipped ones.")
]
DepthOption = Annotated[
    int | None, typer.Option(help="Moves to look ahead; 1 judges the four slides as they stand.")
]
MsOption = Annotated[
    float | None, typer.Option(help="Average milliseconds to spend on a move, instead of a depth.")
]
