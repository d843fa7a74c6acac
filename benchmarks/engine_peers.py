"""The engine beside TDL2048+ and ziap/2048-ai, whose programs are given by their paths."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import duration, report
from tilewise.engine.compiler.cache import PACKAGE

# TDL2048+'s 4x6patt: the same four 6-tuples, every tile told apart, one stage, nothing else.
SAME_SHAPE = {"LEVELS": "16", "STAGE_STARTS": "()", "NARROW_TABLES": "0"}
# Huge pages halve the speed on some machines, and TDL2048+ asks for none.
ENVIRONMENT = os.environ | {"NUMPY_MADVISE_HUGEPAGE": "0"}

WARM_UP_GAMES, TIMED_GAMES = 3000, 1000
PLAYED = {1: 1000, 3: 2}


def our_speeds(weights):
    """Moves a second in training and in play, with whichever shape this process has imported."""
    from tilewise.engine.engine import Engine
    from tilewise.engine.network.weights import encode_weights
    from tilewise.engine.training.main_network import Trainer

    trainer = Trainer()  # It makes about as many moves as the peer's games take.
    before = trainer.train(3_500_000)
    after = trainer.train(2_000_000)
    speeds = {"training": (after.moves - before.moves) / (after.seconds - before.seconds)}
    weights.write_bytes(encode_weights(trainer.values(), 32768))
    for name, depth, prune in ("1", 1, True), ("3", 3, True), ("3 unpruned", 3, False):
        engine, start = Engine(weights, prune=prune), time.perf_counter()
        moves = sum(len(engine.play(seed, depth).directions) for seed in range(PLAYED[depth]))
        speeds[name] = moves / (time.perf_counter() - start)
    return speeds


def our_speeds_in_their_shape():
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(PACKAGE, Path(folder, "tilewise"))
        shape = copy / "engine" / "network" / "layout.py"
        source = shape.read_text(encoding="utf-8")
        for name, value in SAME_SHAPE.items():
            source = re.sub(rf"^{name} = .*", f"{name} = {value}", source, flags=re.MULTILINE)
        shape.write_text(source, encoding="utf-8")
        command = [sys.executable, "-m", __spec__.name, "--ours", str(Path(folder, "same.twn"))]
        return json.loads(
            subprocess.check_output(command, env=ENVIRONMENT | {"PYTHONPATH": folder})
        )


def tdl_speeds(program, *options):
    """Moves a second in each of the recipes that `options` give."""
    command = [program, "-n", "4x6patt", "-s", "-%", "none", *options]
    printed = subprocess.check_output(command, text=True)
    return [float(speed) for speed in re.findall(r"^\d+/\d+ \d+ms ([\d.]+)ops", printed, re.M)]


def beside_tdl(program):
    training = ["-t", f"1x{WARM_UP_GAMES}", "-t", f"1x{TIMED_GAMES}"]
    playing = ["-e", f"1x{PLAYED[1]}", "-e", f"1x{PLAYED[3]}", "search=3p", "-c", "64M"]
    _, coherent = tdl_speeds(program, "-a", "1", "coherence", "-l", "0.5", *training)
    _, plain, depth_1, depth_3 = tdl_speeds(program, *training, *playing)
    ours = our_speeds_in_their_shape()
    for case, mine, theirs in [
        ("training, both by TC(0.5)", ours["training"], coherent),
        ("training, against its plain TD(0)", ours["training"], plain),
        ("depth 1", ours["1"], depth_1),
        ("depth 3", ours["3"], depth_3),
        ("depth 3, with no pruning", ours["3 unpruned"], depth_3),
    ]:
        ratio = f"{mine:,.0f} moves/s; TDL2048+ {theirs:,.0f}: {mine / theirs:.2f}×"
        report("engine", "Python", f"4x6patt, {case}", ratio)


def beside_ziap(program):
    command = [
        program,
        "--iter",
        "1",
        "--budget",
        str(2**15),
        "--threads",
        "1",
        "--seed",
        "benchmark",
    ]
    printed = subprocess.check_output(command, text=True)
    seconds = 1 / float(re.findall(r"([\d.]+) moves/s", printed)[-1])
    report(
        "engine",
        "peer",
        "ziap/2048-ai at budget 2^15: the most to give --ms",
        f"{duration(seconds)} a move",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tdl", help="the program built from moporgic/TDL2048")
    parser.add_argument("--ziap", help="the program built from ziap/2048-ai")
    parser.add_argument("--ours", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.ours:
        print(json.dumps(our_speeds(options.ours)))
    if options.tdl:
        beside_tdl(options.tdl)
    if options.ziap:
        beside_ziap(options.ziap)
    if not any(vars(options).values()):
        print("No peer to measure: give --tdl or --ziap.")


if __name__ == "__main__":
    main()
