from tests.micropython import on_both

COACHED_GAME = """
import json
from tilewise.core.coach.coach import Coach
from tilewise.core.coach.mistakes import why_mistake
from tilewise.core.coach.report import direction_rows, shape_rows
from tilewise.core.game import Game

def play(seed):
    game, coach, turn = Game(seed=seed), Coach(), None
    while True:
        board = game.board
        reading = coach.read(board, turn)
        print(json.dumps([reading.as_dict(), shape_rows(reading), direction_rows(reading)]))
        if not reading.best:
            break
        move = reading.best if game.moves % 9 else reading.ranking[-1]
        reason = why_mistake(board.cells, move, reading.best, reading.orientation)
        print(json.dumps([coach.holds(board, move), reason]))
        turn = game.move(move)
"""


def test_both_interpreters_give_the_same_advice():
    page, library = on_both(COACHED_GAME, "play(1)", "play(2)", "play(3)")
    assert len(library) > 1000
    assert page == library
