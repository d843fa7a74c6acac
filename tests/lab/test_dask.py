import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

from tilewise.lab.simulation import simulate


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        yield cluster


def test_the_command_gives_the_same_figures_on_a_cluster(cluster, cli):
    run = ("simulate", "--player", "coach", "--games", 6, "--json")
    there = json.loads(cli(*run, "--scheduler", cluster.scheduler_address)[1])
    here = json.loads(cli(*run, "--jobs", 1)[1])
    assert there["games"] == 6
    assert (there["mean_interval"], there["reached"]) == (here["mean_interval"], here["reached"])


def test_no_game_is_lost_when_a_worker_is_killed_in_the_middle_of_one(cluster, tmp_path):
    def steady(board):
        return board.legal_moves()[-1]

    def doomed(board):
        if board.best_tile == 128:
            try:
                (tmp_path / "killed").touch(exist_ok=False)
            except FileExistsError:
                return steady(board)
            os._exit(1)
        return steady(board)

    with Client(cluster) as client:
        results = simulate(doomed, 60, jobs=2, executor=client.get_executor(pure=False))
    assert (tmp_path / "killed").exists()
    assert results.scores.tolist() == simulate(steady, 60, jobs=1).scores.tolist()


def test_a_batch_whose_result_is_lost_on_the_way_is_played_again():
    class Lossy(ThreadPoolExecutor):
        calls = 0

        def submit(self, *task):
            self.calls += 1
            return super().submit(*((int, "lost") if self.calls == 2 else task))

    with Lossy(2) as executor:
        results = simulate("corner", 60, jobs=2, executor=executor)
    assert results.scores.tolist() == simulate("corner", 60, jobs=1).scores.tolist()


def test_a_scheduler_that_does_not_answer_is_named(cli, monkeypatch):
    monkeypatch.setattr("tilewise.lab.workers.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        status, _, errors = cli("simulate", "--scheduler", address)
    assert status == 2
    assert f"No Dask scheduler answers at {address}" in errors
