import numpy as np

from tilewise.engine.engine import Engine
from tilewise.engine.network import layout
from tilewise.engine.network.weights import encode_weights
from tilewise.engine.training import main_network
from tilewise.engine.training.main_network import Trainer


def test_a_resumed_run_learns_exactly_what_an_unbroken_one_does(tmp_path, monkeypatch):
    monkeypatch.setattr(main_network, "SHARED_MOVES", 5_000)
    unbroken = Trainer()
    unbroken.train(5_000)
    unbroken.train(5_000)
    unbroken.save(tmp_path / "checkpoint")
    resumed = Trainer.resume(tmp_path / "checkpoint")
    assert resumed.curve == unbroken.curve
    assert resumed.train(5_000).mean_score == unbroken.train(5_000).mean_score
    assert np.array_equal(resumed.values(), unbroken.values())


def test_self_play_learns_and_the_engine_plays_as_well_as_the_curve_says(tmp_path, monkeypatch):
    monkeypatch.setattr(main_network, "SHARED_MOVES", 800_000)
    trainer = Trainer()
    first = trainer.train(20_000)
    trainer.train(800_000)
    last = trainer.train(300_000)
    assert last.mean_score > 3 * first.mean_score

    (tmp_path / "mine.twn").write_bytes(encode_weights(trainer.values(), 32768))
    engine = Engine(tmp_path / "mine.twn")
    played = np.mean([engine.play(seed, depth=1).points for seed in range(200)])
    assert 0.8 < played / last.mean_score < 1.4
    stages = trainer.values()[layout.WIDE_START :].reshape(layout.STAGES, -1)
    assert 0.5 < np.corrcoef(stages[0, :9999], stages[1, :9999])[0, 1] < 1
