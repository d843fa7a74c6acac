"""Training the shipped shape of network from nothing, in Python and by the command."""

import tempfile
from pathlib import Path

from benchmarks.measure import report, time_command, time_first_run
from tilewise.engine.training.main_network import Trainer


def in_python():
    for jobs in (1, 2):
        trainer = Trainer()
        before = trainer.train(1_000_000, jobs)
        after = trainer.train(3_000_000, jobs)
        speed = (after.moves - before.moves) / (after.seconds - before.seconds)
        report("train", "Python", f"jobs={jobs}", f"{speed:,.0f} moves/s")


def by_command(folder):
    cost = time_first_run("train", folder / "cold.twn", "--moves", 1)
    report("train", "command", "the first run, which compiles", cost)
    for moves in (100_000, 1_000_000, 10_000_000):
        cost = time_command("train", folder / f"{moves}.twn", "--moves", moves, repeats=1)
        report("train", "command", f"{moves:,} moves", cost)


def main():
    in_python()
    with tempfile.TemporaryDirectory() as folder:
        by_command(Path(folder))


if __name__ == "__main__":
    main()
