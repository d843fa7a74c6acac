"""Runs every benchmark in turn, each in a process of its own. Peers are timed on request."""

import os
import subprocess
import sys

TOPICS = ("game", "page", "fours", "coach", "engine", "review", "lab", "lab_gym")

environment = os.environ | {"NUMPY_MADVISE_HUGEPAGE": "0"}
failed = [
    topic
    for topic in TOPICS
    if subprocess.call([sys.executable, "-m", f"benchmarks.{topic}"], env=environment)
]
sys.exit(f"Failed: {', '.join(failed)}" if failed else None)
