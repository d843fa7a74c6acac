import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tilewise import Engine, Player, simulate
from tilewise.lab.errors import PlayerError
from tilewise.lab.games import Start
from tilewise.lab.sending import BatchTask


def test_a_function_that_uses_an_engine_plays_in_other_processes():
    engine = Engine()
    results = simulate(lambda board: engine.hint(board, 1).best, 2, jobs=2)
    assert results.scores.tolist() == [engine.play(seed, 1).points for seed in range(2)]


def test_what_cannot_be_pickled_is_refused_with_a_way_out_that_works():
    lock = threading.Lock()

    def careful(board):
        with lock:
            return board.legal_moves()[0]

    with pytest.raises(PlayerError, match=r"careful cannot be sent .*lock.* jobs=1"):
        simulate(careful, 4, jobs=2)
    with ThreadPoolExecutor(2) as executor:
        in_threads = simulate(careful, 4, executor=executor)
    assert simulate(careful, 4, jobs=1).mean_score == in_threads.mean_score


def sent(task):
    return pickle.loads(pickle.dumps(task))


def test_what_cannot_be_unpickled_is_refused():
    class Homesick:
        def __call__(self, board):
            return board.legal_moves()[0]

        def __reduce__(self):
            return __import__, ("only_on_the_users_machine",)

    with pytest.raises(PlayerError, match=r"Homesick cannot be sent .*only_on_the_users_machine"):
        sent(BatchTask([Player(Homesick())], Start(), False))(range(1))


def test_a_worker_loads_a_player_once_for_each_run(capsys):
    class Heavy:
        def __call__(self, board):
            return board.legal_moves()[0]

        def __getstate__(self):
            print("saved")
            return True

        def __setstate__(self, _):
            print("loaded")

    for _ in range(2):
        task = BatchTask([Player(Heavy())], Start(), False)
        for seed in range(3):
            sent(task)(range(seed, seed + 1))
    assert capsys.readouterr().out.split() == ["saved", "loaded"] * 2
