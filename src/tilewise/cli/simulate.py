"""`tilewise simulate`: play many games, and report how they went."""

import sys
import warnings
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tilewise.cli.engine_options import DepthOption, MsOption, WeightsOption
from tilewise.cli.output import JsonFlag, console, print_json, progress_bar

if TYPE_CHECKING:
    from collections.abc import Callable

    from tilewise.lab.estimates import Estimate
    from tilewise.lab.games import Games
    from tilewise.lab.players import Player
    from tilewise.lab.summaries import Comparison

INTERRUPTED = 130
"""The exit status that shells give to a command stopped by Ctrl+C."""

_PLOT_SUFFIXES = (".png", ".svg", ".pdf")
_SETTINGS = {"noise": float, "depth": int, "ms": float, "weights": Path}


def command(
    player: Annotated[
        list[str] | None,
        typer.Option(
            help="random, greedy, corner, coach, engine or module:function. Repeat it to compare "
            "players; give one its own settings as in engine,depth=1,noise=0.05.",
            show_default="corner",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Games for each player.")] = 1000,
    seed: Annotated[int, typer.Option(help="The first game's seed; the rest count up.")] = 0,
    noise: Annotated[float, typer.Option(help="The share of moves made at random.")] = 0.0,
    depth: DepthOption = None,
    ms: MsOption = None,
    weights: WeightsOption = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Games played at once.", show_default="all cores")
    ] = None,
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
    from tilewise.lab.outputs import GamesTable, RecordsFolder
    from tilewise.lab.simulation import Interrupted, compare
    from tilewise.lab.workers import dask_workers

    sys.path.append(str(Path.cwd()))  # A user's player is usually a file in this folder.
    engine = {"depth": depth, "ms": ms, "weights": weights}
    players = _players(player or ["corner"], noise, engine)
    names = [entrant.name for entrant in players]
    _check_outputs(csv, records, plot, force)

    with ExitStack() as stack:
        executor = None
        if scheduler is not None:
            executor, threads = stack.enter_context(dask_workers(scheduler))
            jobs = jobs or threads
        bar = stack.enter_context(progress_bar())
        task = bar.add_task("Playing", total=games)
        writers: list[Callable[[list[Games]], None]] = []

        def on_games(batch: "list[Games]") -> None:
            # Files are opened by the first result, so a run that fails at once costs no file.
            if csv and not writers:
                file = stack.enter_context(csv.open("w", newline="", encoding="utf-8"))
                writers.append(GamesTable(file, names))
            if records and len(writers) == bool(csv):
                writers.append(RecordsFolder(records, names))
            for write in writers:
                write(batch)
            bar.advance(task, len(batch[0]))

        stack.enter_context(warnings.catch_warnings(action="ignore", category=Interrupted))
        run = compare(
            players,
            games,
            seed=seed,
            jobs=jobs,
            executor=executor,
            records=records is not None,
            on_games=on_games,
        )

    if as_json:
        print_json(run.as_dict())
    else:
        _print_report(run)
    if plot:
        run.plot().savefig(plot)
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
                    f"{pair!r} is not a setting: use noise, depth, ms or weights, as in "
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


def check_output_file(path: Path, force: bool) -> None:
    """Raises SimulationError if writing `path` would fail, or replace a file unasked."""
    from tilewise.lab.errors import SimulationError

    if path.is_dir():
        raise SimulationError(f"{path} is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise SimulationError(f"There is no folder {path.parent}. Make it first.")
    if path.exists() and not force:
        raise SimulationError(f"{path} exists. Choose another name, or replace it with --force.")


def with_interval(estimate: "Estimate", form: str) -> str:
    """A figure, and in brackets its interval, both in the format `form`."""
    value, interval = estimate
    return f"{value:{form}}" + (
        f" ({interval[0]:{form}} to {interval[1]:{form}})" if interval else ""
    )


def _print_report(run: "Comparison") -> None:
    from rich import box
    from rich.table import Table

    summaries = run.summaries
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False)
    for summary in summaries:
        table.add_column(summary.player.name, justify="right", overflow="fold")
    table.add_row("Mean score", *(with_interval(one.scores.mean(), ",.0f") for one in summaries))
    if run.differences:
        leads = (with_interval(lead, "+,.0f") for lead in run.differences)
        table.add_row("Against the first", "", *leads)
    table.add_row("Median", *(with_interval(one.scores.median(), ",.0f") for one in summaries))
    table.add_row("Best", *(f"{max(one.scores.counts):,}" for one in summaries))
    for tile in run.telling_tiles:
        shares = (with_interval(one.best_tiles.at_least(tile), ".1%") for one in summaries)
        table.add_row(f"Reached {tile}", *shares)
    console().print(table)
    console().print(
        f"\nGames: {run.games:,} for each player, from seed {run.seed}. "
        f"Brackets hold 95% intervals.\n"
        f"Time: {run.seconds:.2f} s, at {run.moves_per_second:,.0f} moves a second."
    )
