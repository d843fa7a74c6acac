import csv
import json
import os
import signal
import statistics
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_the_report_agrees_with_the_table_of_games(cli, tmp_path):
    players = "--player", "Random", "--player", "corner, noise=0.1"
    files = "--csv", "games.csv", "--records", "games", "--plot", "run.png"
    status, output, _ = cli("simulate", *players, "--games", 30, "--seed", 5, *files, "--json")
    report, rows = json.loads(output), rows_of(tmp_path / "games.csv")
    random, corner = ([int(row["score"]) for row in rows[first::2]] for first in (0, 1))
    assert (status, report["games"], len(rows)) == (0, 30, 60)
    assert [row["player"] for row in rows[:2]] == ["random", "corner,noise=0.1"]
    assert report["mean_score"] == pytest.approx(statistics.mean(random))
    assert report["players"][1]["median_score"] == statistics.median(corner)
    assert report["differences"][0]["mean"] == pytest.approx((sum(corner) - sum(random)) / 30)
    assert report["reached"]["128"] == sum(int(row["best_tile"]) >= 128 for row in rows[::2]) / 30
    assert report["moves_per_second"] == pytest.approx(
        sum(int(row["moves"]) for row in rows) / report["seconds"]
    )
    assert len(list((tmp_path / "games").iterdir())) == 60
    assert (tmp_path / "run.png").read_bytes().startswith(b"\x89PNG")
    assert cli("fours", "games.csv")[0] == 0

    text = cli("simulate", *players, "--games", 30, "--seed", 5)[1]
    assert f"{statistics.mean(corner):,.0f}" in text
    assert "Mean against random" in text


def test_one_game_is_reported_without_intervals(cli):
    assert "too few games" in cli("simulate", "--games", 1, "--plot", "one.svg")[1]
    assert json.loads(cli("simulate", "--games", 1, "--json")[1])["mean_interval"] is None


def test_a_players_own_settings_win_over_the_commands(cli):
    players = "--player", "engine", "--player", "engine,depth=2", "--player", "corner,noise=0"
    run = "--depth", 1, "--noise", 0.5, "--games", 1, "--json"
    names = [one["player"] for one in json.loads(cli("simulate", *players, *run)[1])["players"]]
    assert names == ["engine,depth=1,noise=0.5", "engine,depth=2,noise=0.5", "corner"]


@pytest.fixture
def long_run(tmp_path):
    """The command, once two workers have handed in games, and every process that it started."""
    (tmp_path / "mine.py").write_text("def move(board):\n    return board.legal_moves()[0]\n")
    arguments = "--player mine:move --games 100000000 --jobs 2 --csv games.csv --json"
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "tilewise", "simulate", *arguments.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while command.poll() is None and not any(
            draft.stat().st_size > 500 for draft in tmp_path.glob("*.part")
        ):
            time.sleep(0.05)
        children = psutil.Process(command.pid).children()
        assert len(children) >= 2
        yield command
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()


@pytest.mark.parametrize(
    "stop",
    [
        lambda pid: os.killpg(pid, signal.SIGINT),  # As a terminal does: to the workers too.
        lambda pid: os.kill(pid, signal.SIGTERM),
    ],
    ids=["ctrl-c", "kill"],
)
@pytest.mark.posix
def test_a_stopped_run_keeps_its_finished_games(long_run, tmp_path, stop):
    stop(long_run.pid)
    output, errors = long_run.communicate(timeout=60)
    report = json.loads(output)
    scores = [int(row["score"]) for row in rows_of(tmp_path / "games.csv")]
    assert (long_run.returncode, report["interrupted"]) == (130, True)
    assert (report["games"], report["mean_score"]) == (len(scores), sum(scores) / len(scores))
    assert errors == f"Stopped after {len(scores):,} of 100,000,000 games.\n"


@pytest.mark.posix
def test_a_run_killed_outright_leaves_no_worker_and_no_cut_table(long_run, tmp_path):
    long_run.kill()
    long_run.communicate(timeout=60)  # The pipes close when the last worker has ended.
    assert not (tmp_path / "games.csv").exists()


@pytest.mark.parametrize(
    "arguments", ["simulate --csv", "simulate --plot", "simulate --records", "advice --out"]
)
@pytest.mark.posix
def test_an_output_that_cannot_be_written_is_found_before_any_game(
    cli, tmp_path, monkeypatch, arguments
):
    monkeypatch.setattr("tilewise.lab.simulation.run_batches", lambda *_: pytest.fail("played"))
    (tmp_path / "out.png").symlink_to("gone/out.png")  # Unlike permissions, this stops root too.
    status, output, errors = cli(*arguments.split(), "out.png", "--jobs", 1)
    assert (status, output) == (2, "")
    assert errors.startswith("out.png: ")


def test_a_run_that_fails_half_way_leaves_the_old_files(cli, tmp_path):
    source = "def move(board):\n    return board.best_tile < 256 and board.legal_moves()[0]\n"
    (tmp_path / "tiring.py").write_text(source)
    (tmp_path / "out").mkdir()
    old = [tmp_path / "out" / name for name in ("games.csv", "run.png")]
    for path in old:
        path.write_text("mine")
    options = "--csv", old[0], "--plot", old[1], "--records", "games", "--force", "--jobs", 1
    assert cli("simulate", "--player", "tiring:move", "--seed", 3, *options)[0] == 2
    assert list((tmp_path / "games").iterdir())
    assert {path: path.read_text() for path in old[0].parent.iterdir()} == dict.fromkeys(
        old, "mine"
    )


def test_a_policy_is_named_with_its_batch(cli, tmp_path):
    (tmp_path / "net.py").write_text("def act(boards, masks):\n    return masks * [1, 4, 3, 2]\n")
    players = "--player", "corner", "--player", "net:act,batch=8,observation=one_hot"
    report = json.loads(cli("simulate", *players, "--games", 20, "--jobs", 1, "--json")[1])
    assert report["differences"][0]["player"] == players[3]
    assert report["differences"][0]["interval"] == [0, 0]


def test_a_file_is_replaced_only_when_asked_and_only_by_results(cli, tmp_path):
    table = tmp_path / "games.csv"
    table.write_text("mine")
    status, _, errors = cli("simulate", "--csv", table)
    assert status == 2
    assert "--force" in errors
    assert (
        cli("simulate", "--csv", table, "--force", "--player", "builtins:id", "--jobs", 1)[0] == 2
    )
    assert cli("simulate", "--records", tmp_path, "--force")[0] == 2
    assert table.read_text() == "mine"
    assert cli("simulate", "--csv", table, "--force", "--games", 3)[0] == 0
    assert len(rows_of(table)) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--player best", "not a player"),
        ("--player random,corner", "give --player for each"),
        ("--player engine,depth=deep", "not a setting"),
        ("--player corner --depth 2", "add --player engine"),
        ("--player engine --depth 0", "depth"),
        ("--player engine --depth 1 --ms 5", "not both"),
        ("--player engine --weights nothing.npz", "nothing.npz"),
        ("--noise 5", "from 0 to 1"),
        ("--seed -1", "A seed is"),
        ("--plot run.doc", ".png"),
        ("--csv nowhere/games.csv", "no folder nowhere"),
        ("--csv . --force", "is a folder"),
        ("--csv a.png --plot a.png", "different names"),
    ],
)
def test_bad_options_are_refused_before_any_game(cli, tmp_path, arguments, message):
    status, output, errors = cli("simulate", *arguments.split())
    assert (status, output, list(tmp_path.iterdir())) == (2, "", [])
    assert message in errors


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert 'pip install ".[plot]"' in cli("simulate", "--plot", "run.png")[2]


def test_a_narrow_terminal_cuts_no_figure(cli, monkeypatch):
    mean = json.loads(cli("simulate", "--games", 50, "--json")[1])["mean_interval"]
    monkeypatch.setenv("COLUMNS", "30")
    assert f"{mean[0]:,.0f} to {mean[1]:,.0f}" in cli("simulate", "--games", 50)[1]


def test_a_player_that_exits_is_a_failure_with_its_line(cli, tmp_path):
    (tmp_path / "quitter.py").write_text("def move(board):\n    raise SystemExit(0)\n")
    status, _, errors = cli("simulate", "--player", "quitter:move", "--jobs", 1)
    assert status == 2
    assert "quitter.py, line 2" in errors


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_a_player_prints_stays_out_of_the_json(tmp_path, jobs):
    source = "print('hello')\ndef move(board):\n    print('hm')\n    return board.legal_moves()[0]"
    (tmp_path / "chatty.py").write_text(source)
    options = "--player", "chatty:move", "--games", "2", "--jobs", jobs, "--json"
    done = subprocess.run(
        [sys.executable, "-m", "tilewise", "simulate", *options], capture_output=True
    )
    assert json.loads(done.stdout)["games"] == 2
    assert b"hm" in done.stderr
