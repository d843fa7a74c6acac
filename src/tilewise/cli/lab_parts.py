"""What `tilewise simulate` and `tilewise advice` share."""

import signal
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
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
    """Raises SimulationError if `path` is no place for a file, or would replace one unasked."""
    if str(path) == "-":
        raise SimulationError("This output needs the name of a file, not -.")
    if path.is_dir():
        raise SimulationError(f"{path} is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise SimulationError(f"There is no folder {path.parent}. Make it first.")
    if path.exists() and not force:
        raise SimulationError(f"{path} exists. Choose another name, or replace it with --force.")


@contextmanager
def interruptible() -> Iterator[None]:
    """Let `kill` stop a run as Ctrl+C does, and leave it to the command to say so."""
    from tilewise.lab.simulation import Interrupted

    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with warnings.catch_warnings(action="ignore", category=Interrupted):
            yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def print_estimates(title: str, rows: "Iterable[tuple[str, Estimate, str]]") -> None:
    """A table with a row for each label, estimate and format."""
    lines = [(title, "", "95% interval")]
    for label, (value, interval), form in rows:
        ends = " to ".join(format(end, form) for end in interval or ())
        lines.append((label, format(value, form), ends or "too few games"))
    left, middle, right = (
        max(least, *(len(line[at]) for line in lines)) for at, least in enumerate((20, 8, 18))
    )
    # Not a table of rich's, which would cut figures short in a narrow terminal.
    head, *body = (f"{a:<{left}}  {b:>{middle}}  {c:>{right}}" for a, b, c in lines)
    console().print(head, style="bold", soft_wrap=True)
    print(*body, "", sep="\n")
