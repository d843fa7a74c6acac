from tests.micropython import on_both
from tests.reviewing import corner_game
from tilewise.core.records.native import to_json

SCRIPT = """
import json
from tilewise.core.board import Board
from tilewise.web.api import review

def values(text, depth):
    slides = [Board.from_hex(text).slide(way) for way in ("up", "down", "left", "right")]
    return {
        slide.direction: slide.points + 1000 * (1 - 0.5 ** slide.board.cells.count(0)) + depth / 3
        for slide in slides if slide
    }

job, answer = review.run(json.loads(TEXT)), None
try:
    while True:
        step = job.send(answer)
        if "engine" in step:
            method, *given = step["engine"]
            answer = 2048 if method == "knownTile" else [values(b, given[1]) for b in given[0]]
        for row in step.get("rows", []):
            print(json.dumps([row, review.describe(row), review.retry(row, "up")]))
except StopIteration as done:
    print(json.dumps(done.value))
"""


def leaves(data):
    if isinstance(data, dict):
        data = sorted(data.items())
    if isinstance(data, list | tuple):
        return [leaf for part in data for leaf in leaves(part)]
    return [round(data, 8) if isinstance(data, float) else data]


def test_both_interpreters_review_a_game_alike():
    game = corner_game(3)
    micropython, cpython = on_both(f"TEXT = {to_json(game.record)!r}", SCRIPT)
    assert cpython[-1]["moves"] == game.moves
    assert cpython[-1]["counts"]["blunder"] > 0
    assert leaves(micropython) == leaves(cpython)
