"""Training the shipped shape of network from nothing, in Python and by the command."""

import os
import tempfile
from pathlib import Path

from benchmarks.measure import report, time_command
from tilewise.engine.training import Trainer


def in_python():
    for jobs in (1, 2):
        trainer = Trainer()
        before = trainer.train(1_000_000, jobs)
        after = trainer.train(3_000_000, jobs)
        speed = (after.moves - before.moves) / (after.seconds - before.seconds)
        report("train", "Python", f"jobs={jobs}", f"{speed:,.0f} moves/s")


def by_command(folder):
    cold = os.environ | {"TILEWISE_CACHE": str(folder / "cache")}
    cost = time_command("train", folder / "cold.twn", "--moves", 1, repeats=1, env=cold)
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
