import pickle

import numpy as np
import pytest

from tilewise import Board, Engine
from tilewise.core.errors import BoardError
from tilewise.engine.errors import WeightsError
from tilewise.engine.network import layout
from tilewise.engine.network.weights import encode_weights

HEX = ["1120000000000001", "3434434334345611", "1212212112122121", "hg00000000000012"]
BOARDS = [Board.from_hex(text) for text in HEX]
OBSERVATIONS = np.array([[int(digit, 18) for digit in text] for text in HEX]).reshape(-1, 4, 4)


@pytest.fixture(scope="module")
def engine():
    return Engine()


@pytest.mark.parametrize(
    "batch",
    [
        OBSERVATIONS.astype(np.uint8),
        OBSERVATIONS.astype(np.float32),
        np.asfortranarray(OBSERVATIONS),
        OBSERVATIONS.tolist(),
        list(OBSERVATIONS),
        np.eye(18, dtype=np.uint8)[OBSERVATIONS],
    ],
)
def test_observations_have_the_values_of_their_boards(engine, batch):
    assert engine.values(batch) == engine.values(BOARDS)


def test_action_values_have_a_column_for_each_action(engine):
    rows = engine.action_values(np.tile(OBSERVATIONS, (100, 1, 1)), 1).tolist()
    ways = "up", "down", "left", "right"
    hints = [engine.hint(board, 1).values for board in BOARDS]
    assert rows == [[values.get(way, -np.inf) for way in ways] for values in hints] * 100
    assert engine.action_values(OBSERVATIONS[:0]).shape == (0, 4)


@pytest.mark.parametrize(
    ("batch", "message"),
    [
        (OBSERVATIONS[0], r"for one, \[observation\]"),
        (np.eye(18)[OBSERVATIONS[0]], r"for one, \[observation\]"),
        (OBSERVATIONS[:, :3], "shape"),
        (2**OBSERVATIONS, "exponents, not tiles"),
        (-OBSERVATIONS, "exponents, not tiles"),
        (OBSERVATIONS / 17, "whole numbers"),
        (np.full((1, 4, 4), np.nan), "whole numbers"),
        (np.zeros((1, 4, 4, 18)), "single 1"),
        ([[[1], [1, 2]]], "Give observations"),
        ([None], "Give observations"),
    ],
)
def test_what_is_no_batch_of_observations_is_refused(engine, batch, message):
    with pytest.raises(BoardError, match=message):
        engine.values(batch)


def test_a_pickled_engine_gives_the_same_answers(engine):
    pruned, plain = (pickle.loads(pickle.dumps(one)) for one in (engine, Engine(prune=False)))
    assert pruned.hint(BOARDS[0]) == engine.hint(BOARDS[0]) != plain.hint(BOARDS[0])


def test_a_pickled_engine_never_loads_another_network(tmp_path, monkeypatch):
    weights = tmp_path / "mine.twn"
    weights.write_bytes(encode_weights(np.zeros(layout.SIZE, np.float32), 2048))
    monkeypatch.chdir(tmp_path)
    engine = Engine("mine.twn")
    monkeypatch.chdir(tmp_path.parent)
    pickled = pickle.dumps(engine)
    assert pickle.loads(pickled).values(BOARDS) == engine.values(BOARDS)
    weights.write_bytes(encode_weights(np.full(layout.SIZE, 64, np.float32), 2048))
    with pytest.raises(WeightsError, match="has changed"):
        pickle.loads(pickled)
