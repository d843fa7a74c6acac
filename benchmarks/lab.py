"""The simulator: each player's speed, two jobs against one, start-up, files and memory."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.measure import report, time_call, time_command, time_first_run
from tilewise import Player, compare, simulate

SEED = 5_000_000


def first_legal(board):
    return board.legal_moves()[0]


def speed(player, games, jobs):
    return compare([player], games, seed=SEED, jobs=jobs).moves_per_second


def players():
    for player, games in (
        (Player("random"), 200_000),
        (Player("greedy"), 100_000),
        (Player("corner"), 100_000),
        (Player("engine", depth=1), 50),
        (Player("coach"), 20),
        (Player(first_legal), 300),
    ):
        rate = statistics.median(speed(player, games, 1) for _ in range(3))
        report("simulate", "Python", f"{player.name}, one job", f"{rate:,.0f} moves/s")


def two_jobs():
    """By the clock, with the workers' start included."""
    for player, games, rounds in (("random", 1_000_000, 3), ("coach", 100, 3), ("coach", 1000, 1)):
        ratios = [speed(player, games, 2) / speed(player, games, 1) for _ in range(rounds)]
        case = f"{player}, {games:,} games, two jobs against one"
        report("simulate", "Python", case, f"{statistics.median(ratios):.2f}×")


def library():
    for games in (1, 1000, 100_000):
        cost = time_call(lambda games=games: simulate("corner", games, seed=SEED), memory=True)
        report("simulate", "Python", f"corner, {games:,} games, each kept", cost)


def command(folder):
    def run(case, *arguments, **options):
        report("simulate", "command", case, time_command("simulate", *arguments, **options))

    cost = time_first_run("simulate")
    report("simulate", "command", "corner, 1,000 games, nothing compiled yet", cost)
    run("corner, 1,000 games", repeats=3)
    run("coach, 10 games", "--player", "coach", "--games", 10, repeats=3)
    for games in (300_000, 3_000_000):
        run(f"random, {games:,} games", "--player", "random", "--games", games, repeats=1)
    for games in (30_000, 300_000):
        table = folder / f"{games}.csv"
        run(f"corner, {games:,} games, to CSV", "--games", games, "--csv", table, repeats=1)
    run("corner, 1,000 games, with records", "--records", folder / "records", repeats=1)
    run("corner, 1,000 games, with a plot", "--plot", folder / "run.png", repeats=1)
    for games in (10, 100):
        cost = time_command("advice", "--only", "arithmetic", "--games", games, repeats=1)
        report("advice", "command", f"one study, {games} games", cost)


def main():
    players()
    two_jobs()
    library()
    with tempfile.TemporaryDirectory() as folder:
        command(Path(folder))


if __name__ == "__main__":
    main()
