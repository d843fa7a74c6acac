"""The simulator: each player's speed, two jobs against one, start-up, files and memory."""

import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.measure import report, time_call, time_command, time_first_run
from tilewise import Engine, Player, afterstates, compare, simulate
from tilewise.lab.players import as_player

SEED = 5_000_000


def first_legal(board):
    return board.legal_moves()[0]


def first_legal_of_each(_observations, masks):
    return masks.argmax(axis=1)


def cpu_rate(work):
    """How many things `work` says that it did in a second of processor time; a median of five."""
    work()
    rates = []
    for _ in range(5):
        start = time.process_time()
        rates.append(work() / (time.process_time() - start))
    return statistics.median(rates)


def speed(player, games, jobs):
    return compare([player], games, seed=SEED, jobs=jobs).moves_per_second


def players():
    for player, games in (
        (Player("random"), 200_000),
        (Player("greedy"), 100_000),
        (Player("corner"), 100_000),
        (Player("engine", depth=1), 50),
        (Player("coach"), 2000),
        (Player("steady"), 2000),
        (Player(first_legal), 300),
    ):
        rate = statistics.median(speed(player, games, 1) for _ in range(3))
        report("simulate", "Python", f"{player.name}, one job", f"{rate:,.0f} moves/s")


def policies():
    for batch, games in ((64, 5000), (1024, 1000), (1024, 50_000), (16_384, 50_000)):
        player = Player(first_legal_of_each, batch=batch)
        rate = cpu_rate(lambda p=player, n=games: simulate(p, n, seed=SEED, jobs=1).moves.sum())
        case = f"a trivial policy, batch {batch:,}, {games:,} games"
        report("simulate", "Python", case, f"{rate:,.0f} moves/s")


def observations():
    """On the positions of the engine's games, which reach large tiles."""
    records = simulate(Player("engine", depth=1), 20, seed=SEED, jobs=1, records=True).records()
    tiles = np.array([turn.board.cells for record in records for turn in record.turns()])
    seen = np.log2(np.maximum(tiles, 1)).astype(np.uint8).reshape(-1, 4, 4)
    draw = np.random.default_rng(0).choice
    for count in (16, 256, 4096, 65_536, 1_000_000):
        batches = [draw(seen, count) for _ in range(min(5000, 2_000_000 // count))]
        rate = cpu_rate(lambda own=batches: sum(len(afterstates(one).legal) for one in own))
        report("lab", "Python", f"afterstates, {count:,} boards a call", f"{rate:,.0f} boards/s")
    engine, batch = Engine(), draw(seen, 50_000)
    rate = cpu_rate(lambda: len(engine.action_values(batch, 1)))
    report("lab", "Python", "the engine's action values, depth 1", f"{rate:,.0f} boards/s")


def two_jobs():
    """By the clock, with the workers' start included."""
    for player, games, rounds in (
        ("random", 1_000_000, 3),
        ("coach", 10_000, 3),
        (Player(first_legal), 5000, 1),
    ):
        ratios = [speed(player, games, 2) / speed(player, games, 1) for _ in range(rounds)]
        case = f"{as_player(player).name}, {games:,} games, two jobs against one"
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
    policies()
    observations()
    two_jobs()
    library()
    with tempfile.TemporaryDirectory() as folder:
        command(Path(folder))


if __name__ == "__main__":
    main()
