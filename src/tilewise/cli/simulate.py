"""`tilewise simulate`: play many games, and report how they went."""

import sys
from contextlib import ExitStack, nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tilewise.atomic import open_atomically
from tilewise.cli.engine_options import DepthOption, MsOption, WeightsOption
from tilewise.cli.lab_parts import (
    JobsOption,
    SeedOption,
    check_output_file,
    interruptible,
    print_estimates,
)
from tilewise.cli.output import JsonFlag, console, print_json, progress_bar

if TYPE_CHECKING:
    from collections.abc import Callable

    from tilewise.lab.games import Games
    from tilewise.lab.players import Player
    from tilewise.lab.results import Comparison

INTERRUPTED = 130
"""The exit status that shells give to a command stopped by Ctrl+C."""

_PLOT_SUFFIXES = (".png", ".svg", ".pdf")
_SETTINGS = {
    "noise": float,
    "depth": int,
    "ms": float,
    "weights": Path,
    "batch": int,
    "observation": str,
}


def command(
    player: Annotated[
        list[str] | None,
        typer.Option(
            help="random, greedy, corner, coach, steady, engine or module:function. Repeat it to "
            "compare players; give one its own settings as in engine,depth=1,noise=0.05.",
            show_default="corner",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Games for each player.")] = 1000,
    seed: SeedOption = 0,
    noise: Annotated[float, typer.Option(help="The share of moves made at random.")] = 0.0,
    depth: DepthOption = None,
    ms: MsOption = None,
    weights: WeightsOption = None,
    jobs: JobsOption = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(help="Write a row for each game here.")] = None,
    records: Annotated[
        Path | None, typer.Option(help="Write each game's record into this new folder.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the run: .png, .svg or .pdf.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace --csv and --plot.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play many games, and report scores and tiles with their 95% intervals."""
    from tilewise.lab.outputs import GamesCsv, RecordsFolder
    from tilewise.lab.simulation import compare
    from tilewise.lab.workers import dask_workers

    sys.path.append(str(Path.cwd()))  # A user's player is usually a file in this folder.
    engine = {"depth": depth, "ms": ms, "weights": weights}
    with redirect_stdout(sys.stderr):  # What users' code prints is no part of the report.
        players = _players(player or ["corner"], noise, engine)
    names = [one.name for one in players]
    _check_outputs(csv, records, plot, force)

    # Every output is opened first, so that one that cannot be written costs no games.
    with (
        interruptible(),
        ExitStack() as afterwards,
        open_atomically(plot, "wb") if plot else nullcontext() as picture,
    ):
        with redirect_stdout(sys.stderr), ExitStack() as stack:
            writers: list[Callable[[list[Games]], None]] = []
            if csv:
                writers.append(GamesCsv(stack.enter_context(open_atomically(csv)), names))
            if records:
                writers.append(RecordsFolder(records, names))
            executor = None
            if scheduler is not None:
                executor, threads = stack.enter_context(dask_workers(scheduler))
                jobs = jobs or threads
            bar = stack.enter_context(progress_bar())
            task = bar.add_task("Playing", total=games)

            def on_games(batch: "list[Games]") -> None:
                for write in writers:
                    write(batch)
                bar.advance(task, len(batch[0]))

            run = compare(
                players,
                games,
                seed=seed,
                jobs=jobs,
                executor=executor,
                records=records is not None,
                on_games=on_games,
            )
        # Neither a plot that fails nor a pipe that closes costs the other.
        afterwards.callback(_print_report, run, as_json)
        if plot and picture:
            run.plot().savefig(picture, format=plot.suffix[1:])
    if run.interrupted:
        print(f"Stopped after {run.games:,} of {games:,} games.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)


def _players(texts: list[str], noise: float, engine: dict[str, Any]) -> "list[Player]":
    """The players named by `--player`, whose own settings win over the command's."""
    from tilewise.lab.errors import PlayerError
    from tilewise.lab.players import Player

    players = []
    for text in texts:
        name, *pairs = (part.strip() for part in text.split(","))
        name = name if ":" in name else name.lower()
        own: dict[str, Any] = {}
        for pair in pairs:
            key, _, value = pair.partition("=")
            try:
                own[key.strip()] = _SETTINGS[key.strip()](value)
            except (KeyError, ValueError):
                raise PlayerError(
                    f"{pair!r} is not a setting: use {', '.join(_SETTINGS)}, as in "
                    "engine,depth=1,noise=0.05. To compare players, give --player for each."
                ) from None
        shared = engine if name == "engine" else {}
        if own.keys() & {"depth", "ms"}:
            shared = {"weights": shared.get("weights")}
        players.append(Player(name, **{"noise": noise, **shared, **own}))
    if any(value is not None for value in engine.values()) and not any(
        player.strategy == "engine" for player in players
    ):
        raise PlayerError("--depth, --ms and --weights set up the engine: add --player engine.")
    return players


def _check_outputs(csv: Path | None, records: Path | None, plot: Path | None, force: bool) -> None:
    """Refuse now what could otherwise fail, or cost a file, only after the games are played."""
    from tilewise.lab.errors import SimulationError, require_extra

    if plot:
        require_extra("plot", "matplotlib")
        if plot.suffix.lower() not in _PLOT_SUFFIXES:
            raise SimulationError(f"End the plot's name with {', '.join(_PLOT_SUFFIXES)}.")
    paths = [path.resolve() for path in (csv, records, plot) if path]
    if len(set(paths)) < len(paths):
        raise SimulationError("Give --csv, --records and --plot different names.")
    for path in filter(None, (csv, plot)):
        check_output_file(path, force)
    if records and records.exists() and any(records.iterdir()):
        raise SimulationError(f"{records} is not empty. Give --records a new or empty folder.")


def _print_report(run: "Comparison", as_json: bool) -> None:
    if as_json:
        print_json(run.as_dict())
        return
    first = run.summaries[0].player.name
    for summary, difference in zip(run.summaries, [None, *run.differences], strict=True):
        rows = [("Mean score", summary.mean_score(), ",.0f")]
        if difference:
            rows.append((f"Mean against {first}", difference, "+,.0f"))
        rows.append(("Median score", summary.scores.median(), ",.0f"))
        for tile in summary.tiles_to_report():
            rows.append((f"Reached {tile}", summary.best_tiles.at_least(tile), ".2%"))
        print_estimates(summary.player.name, rows)
    console().print(
        f"Seeds {run.seed} on, {run.games:,} for each player, in {run.seconds:.2f} s: "
        f"{run.moves_per_second:,.0f} moves a second."
    )
