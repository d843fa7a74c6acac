"""`tilewise train`: learn the engine's network from nothing."""

import os
from pathlib import Path
from typing import Annotated

import typer

from tilewise.cli.output import JsonFlag, console, print_json, progress_bar

_POINTS = 20
_MOST_MOVES_A_CHECKPOINT = 25_000_000
_BAR = 20


def command(
    out: Annotated[Path, typer.Argument(help="The weights file to write.")] = Path("weights.twn"),
    moves: Annotated[
        int, typer.Option(min=1, help="Moves of self-play in all, a resumed run's included.")
    ] = 2_000_000_000,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Threads; all cores by default.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Learn the engine's network by self-play. Run it again to resume, or to train further."""
    from dataclasses import asdict

    from tilewise.engine.errors import WeightsError
    from tilewise.engine.training import Trainer

    checkpoint = out.with_name(f"{out.name}.checkpoint")
    if checkpoint.exists():
        trainer = Trainer.resume(checkpoint)
    elif out.exists():
        raise WeightsError(f"{out} exists, and has no checkpoint to resume. Choose another name.")
    else:
        trainer = Trainer()
        trainer.save(checkpoint)

    with progress_bar() as bar:
        task = bar.add_task("Training", total=moves, completed=trainer.moves)
        while trainer.moves < moves:
            step = min(moves // _POINTS + 1, _MOST_MOVES_A_CHECKPOINT, moves - trainer.moves)
            point = trainer.train(step, jobs or os.cpu_count() or 1, lambda n: bar.advance(task, n))
            trainer.save(checkpoint)
            print(point, flush=True)
