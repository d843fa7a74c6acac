"""What `tilewise simulate` and `tilewise advice` share."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilewise.cli.output import console
from tilewise.lab.errors import SimulationError

if TYPE_CHECKING:
    from tilewise.lab.estimates import Estimate

SeedOption = Annotated[int, typer.Option(help="The first game's seed; the rest count up.")]
JobsOption = Annotated[
    int | None, typer.Option(min=1, help="Games played at once.", show_default="all cores")
]


def check_output_file(path: Path, force: bool) -> None:
    """Raises SimulationError if writing `path` would fail, or replace a file unasked."""
    if path.is_dir():
        raise SimulationError(f"{path} is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise SimulationError(f"There is no folder {path.parent}. Make it first.")
    if path.exists() and not force:
        raise SimulationError(f"{path} exists. Choose another name, or replace it with --force.")


def print_estimates(title: str, rows: "Iterable[tuple[str, Estimate, str]]") -> None:
    """A table with a row for each label, estimate and format."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(title, min_width=24, overflow="fold")
    table.add_column(justify="right", min_width=8)
    table.add_column("95% interval", justify="right", min_width=20, style="dim")
    for label, (value, interval), form in rows:
        ends = " to ".join(format(end, form) for end in interval or ())
        table.add_row(label, format(value, form), ends or "too few games")
    console().print(table, "")
