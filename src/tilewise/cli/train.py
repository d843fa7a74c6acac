"""`tilewise train`: learn one of the networks from nothing, or fit the engine's chances."""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilewise.cli.output import JsonFlag, console, print_json, progress_bar

if TYPE_CHECKING:
    from tilewise.engine.training.main_network import CurvePoint

_POINTS = 20
_MOST_MOVES_A_CHECKPOINT = 25_000_000
_SECONDS_BETWEEN_SAVES = 3  # Writing one takes a few tenths of a second.
_BAR = 20
_RECIPES = {".twn": 900_000_000, ".twc": 900_000_000, ".twe": 900_000_000, ".twf": 100_000_000}
_RECIPES |= {".twb": 200_000_000, ".tws": 200_000_000, ".twp": 650_000}
"""The moves, or for the reader the steps, that made each of the shipped files."""


def command(
    out: Annotated[
        Path | None,
        typer.Argument(help="The file to write; by default weights.twn, or .twb and so on."),
    ] = None,
    moves: Annotated[
        int | None,
        typer.Option(min=1, help="Moves in all, a resumed run's too; by default, as shipped."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Threads; all cores by default.")
    ] = None,
    chance: Annotated[
        bool,
        typer.Option(
            "--chance", help="Learn the chance of 2048 instead: on one thread, in one go."
        ),
    ] = False,
    endgame: Annotated[
        bool,
        typer.Option(
            "--endgame", help="Learn to finish a 16384 or a 32768 instead: also in one go."
        ),
    ] = False,
    block: Annotated[
        bool,
        typer.Option(
            "--block", help="Learn the block instead, in one go: 6 GB of disk and of memory."
        ),
    ] = False,
    snake: Annotated[
        bool, typer.Option("--snake", help="Learn the snake instead, in the same way.")
    ] = False,
    calibration: Annotated[
        bool,
        typer.Option("--calibration", help="Fit the engine's chances instead: also in one go."),
    ] = False,
    pictures: Annotated[
        Path | None,
        typer.Option(metavar="FONTS", help="Learn to read screenshots instead, from these fonts."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Learn the engine's network by self-play. Run it again to resume, or to train further."""
    from tilewise.engine.engine import Engine
    from tilewise.engine.errors import WeightsError

    chosen: dict[str, object] = {".twc": chance, ".twe": endgame, ".twb": block, ".tws": snake}
    chosen |= {".twf": calibration, ".twp": pictures}
    kind, *others = [suffix for suffix, given in chosen.items() if given] or [".twn"]
    if others:
        flags = "--chance, --endgame, --block, --snake, --calibration or --pictures"
        raise WeightsError(f"Train one at a time: {flags}.")
    out, moves = out or Path(f"weights{kind}"), moves or _RECIPES[kind]
    if out.is_dir() or not out.parent.is_dir():
        raise WeightsError(f"{out} cannot be written: name a file in a folder that exists.")
    if pictures:
        from tilewise.picture.training import train as train_reader

        _train_in_one_go(partial(train_reader, pictures), out, moves, as_json)
    elif chance:
        from tilewise.engine.training.chance_network import train as train_chance

        engine = Engine()
        strong = partial(train_chance, lambda seed: engine.play(seed, depth=1).directions)
        _train_in_one_go(strong, out, moves, as_json)
    elif endgame:
        from tilewise.engine.training.endgame_network import train as train_endgame

        _train_in_one_go(train_endgame, out, moves, as_json)
    elif block or snake:
        from tilewise.engine.formation.layout import BLOCK, SHAPES, SNAKE
        from tilewise.engine.training.formation_network import train as train_formation

        shape = SNAKE if snake else BLOCK
        tables = out.with_name(f"{SHAPES[shape]}-tables")
        _train_in_one_go(partial(train_formation, shape, tables), out, moves, as_json)
    elif calibration:
        from tilewise.engine.training.calibration import fit

        _train_in_one_go(partial(fit, Engine()), out, moves, as_json)
    else:
        _train_engine(out, moves, jobs or os.cpu_count() or 1, as_json)


def _train_in_one_go(
    train: Callable[[int, Callable[[int], object]], bytes], out: Path, moves: int, as_json: bool
) -> None:
    from tilewise.atomic import open_atomically
    from tilewise.engine.errors import WeightsError

    if out.exists():
        raise WeightsError(f"{out} exists. Choose another name.")
    with open_atomically(out, "wb") as file, progress_bar() as bar:
        task = bar.add_task("Training", total=moves)
        size = file.write(train(moves, lambda made: bar.advance(task, made)))
    if as_json:
        print_json({"weights": str(out), "bytes": size})
    else:
        console().print(f"Wrote {out}, {size:,} bytes.", soft_wrap=True)


def _train_engine(out: Path, moves: int, threads: int, as_json: bool) -> None:
    from dataclasses import asdict

    from tilewise.atomic import write_atomically
    from tilewise.engine.errors import WeightsError
    from tilewise.engine.training.main_network import Trainer

    checkpoint = out.with_name(f"{out.name}.checkpoint")
    if checkpoint.exists():
        trainer = Trainer.resume(checkpoint)
        trainer.claim(out)
    elif out.exists():
        raise WeightsError(f"{out} exists, and has no checkpoint to resume. Choose another name.")
    else:
        trainer = Trainer()
        trainer.save(checkpoint)

    if trainer.moves >= moves:
        console(stderr=True).print(f"It has made {trainer.moves:,} moves: raise --moves for more.")
    saved = time.monotonic()
    try:
        with progress_bar() as bar:
            task = bar.add_task("Training", total=moves, completed=trainer.moves)
            while trainer.moves < moves:
                step = min(moves // _POINTS + 1, _MOST_MOVES_A_CHECKPOINT, moves - trainer.moves)
                point = trainer.train(step, threads, lambda made: bar.advance(task, made))
                if trainer.moves >= moves or time.monotonic() > saved + _SECONDS_BETWEEN_SAVES:
                    trainer.save(checkpoint)
                    saved = time.monotonic()
                bar.update(task, description=f"Training: mean score {point.mean_score:,.0f}")
    except KeyboardInterrupt:
        console(stderr=True).print("Stopped. The same command resumes from the last checkpoint.")
        raise typer.Exit(130) from None
    trainer.claim(out)  # Again, since a run takes long.
    write_atomically(out, trainer.encode())

    if as_json:
        curve = [asdict(point) for point in trainer.curve]
        print_json({"weights": str(out), "known_tile": trainer.known_tile, "curve": curve})
    else:
        _print_curve(trainer.curve)
        console().print(f"\nWrote {out}. Use it with --weights.", soft_wrap=True)


def _print_curve(curve: "list[CurvePoint]") -> None:
    out, highest = console(), max(point.mean_score for point in curve)
    heading = f"{'Moves':>13}{'Minutes':>9}{'2048':>6}{'16384':>7}{'Mean score':>12}"
    out.print(heading, style="dim")
    for point in curve[:: -((len(curve) - 1) // _POINTS + 1)][::-1]:
        bar = "#" * round(_BAR * point.mean_score / highest)
        out.print(
            f"{point.moves:>13,}{point.seconds / 60:>9.1f}{point.reached_2048:>6.0%}"
            f"{point.reached_16384:>7.0%}{point.mean_score:>12,.0f}  {bar}"
        )
