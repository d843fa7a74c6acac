import json
import pickle

import numpy as np
import pytest

from tilewise import Board
from tilewise.cli import train
from tilewise.engine.chance import ChanceModel
from tilewise.engine.chance.fingerprint import coach_fingerprint
from tilewise.engine.network.weights import SHIPPED
from tilewise.engine.training.main_network import Trainer

VERSION_1 = (
    "('tilewise-checkpoint', 1, ((0, 2), (4, 6), (0, 4), (1, 5)), "
    "((0, 3), (4, 7), (0, 4), (4, 8)), 10, (4, 6))"
)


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


@pytest.mark.parametrize("version", [1, 2])
def test_only_a_runs_own_weights_are_replaced(cli, out, version):
    cli("train", out, "--moves", 1)
    if version == 1:
        with np.load(f"{out}.checkpoint") as saved:
            old = {name: saved[name] for name in ("weights", "errors", "curve", "staged")}
        with out.with_name("mine.twn.checkpoint").open("wb") as file:
            np.savez(file, format=VERSION_1, **old)
    own = out.read_bytes()
    out.write_bytes(SHIPPED.read_bytes())
    status, _, errors = cli("train", out, "--moves", 5_000)
    assert (status, out.read_bytes() == SHIPPED.read_bytes()) == (2, True)
    assert "Move it away" in errors
    out.write_bytes(own)
    assert cli("train", out, "--moves", 5_000)[0] == 0
    assert out.read_bytes() != own


def test_weights_that_arrive_during_a_run_are_kept(cli, out, monkeypatch):
    save = Trainer.save
    monkeypatch.setattr(Trainer, "save", lambda *given: (save(*given), out.write_text("better")))
    assert (cli("train", out, "--moves", 1)[0], out.read_text()) == (2, "better")


def test_a_run_that_was_stopped_while_training_further_still_owns_its_weights(cli, out):
    cli("train", out, "--moves", 1)
    earlier = out.read_bytes()
    cli("train", out, "--moves", 5_000)
    out.write_bytes(earlier)
    assert cli("train", out, "--moves", 5_000)[0] == 0
    assert out.read_bytes() != earlier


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


def test_the_chance_network_learns_from_nothing_and_overwrites_nothing(cli, tmp_path):
    out = tmp_path / "mine.twc"
    status, report, _ = cli("train", "--chance", out, "--moves", 1_000_000, "--json")
    assert (status, json.loads(report)["bytes"]) == (0, out.stat().st_size)
    tidy, wrecked = Board.parse("9876000300010000"), Board.parse("1231284637915120")
    model = ChanceModel(out)
    assert model.learned_from == coach_fingerprint()
    good, bad = (one["chance"] for one in model.assess([tidy, wrecked]))
    assert good > bad + 0.2
    written = out.read_bytes()
    status, _, complaint = cli("train", "--chance", out, "--moves", 1)
    assert (status, "exists" in complaint, out.read_bytes()) == (2, True, written)
