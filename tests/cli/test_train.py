import json
import pickle

import numpy as np
import pytest

from tilewise.cli import train
from tilewise.engine.network.training import Trainer


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "_POINTS", 2)
    return tmp_path / "mine.twn"


def test_trained_weights_load_with_the_weights_option(cli, out):
    status, report, _ = cli("train", out, "--moves", 20_000, "--jobs", 2)
    assert status == 0
    assert "Mean score" in report
    mine = json.loads(cli("hint", "1120000000000001", "--weights", out, "--json")[1])
    shipped = json.loads(cli("hint", "1120000000000001", "--json")[1])
    assert 0 < max(mine["values"].values()) < min(shipped["values"].values()) / 4


def test_an_interrupted_run_resumes_from_its_last_checkpoint(cli, out, monkeypatch):
    monkeypatch.setattr(train, "_SECONDS_BETWEEN_SAVES", 0)
    train_on, points = Trainer.train, []

    def interrupted(*arguments):
        if points:
            raise KeyboardInterrupt
        points.append(train_on(*arguments))
        return points[0]

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "train", interrupted)
        status, _, errors = cli("train", out, "--moves", 20_000)
    assert (status, out.exists()) == (130, False)
    assert "resumes" in errors
    first, last = json.loads(cli("train", out, "--moves", 20_000, "--json")[1])["curve"]
    assert first == vars(points[0])
    assert last["moves"] >= 20_000


def test_a_file_in_the_way_is_never_overwritten(cli, out):
    out.write_text("my notes")
    status, _, errors = cli("train", out, "--moves", 1)
    assert (status, out.read_text()) == (2, "my notes")
    assert "Choose another name" in errors
    assert "folder that exists" in cli("train", out.parent / "missing" / "mine.twn")[2]


@pytest.mark.parametrize(
    "write",
    [
        lambda file: None,
        lambda file: pickle.dump([1], file),
        lambda file: np.savez(file, format="another program's"),
        lambda file: np.savez(file, format=np.array([{}], object)),
    ],
)
def test_a_foreign_checkpoint_is_refused(cli, out, write):
    with out.with_name("mine.twn.checkpoint").open("wb") as file:
        write(file)
    status, _, errors = cli("train", out, "--moves", 1)
    assert status == 2
    assert "not a checkpoint" in errors
