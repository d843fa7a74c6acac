import csv
import os
import signal
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy import stats

from tilewise import Board, TilewiseError, count_spawns, read_game
from tilewise.lab.errors import PlayerError, SimulationError
from tilewise.lab.players import Player
from tilewise.lab.simulation import Interrupted, compare, simulate


def outcome(results):
    turns = [bytes(record.packed) for record in results.records()]
    return results.seeds.tolist(), results.scores.tolist(), results.mean_interval, turns


@pytest.mark.parametrize(
    ("player", "games"),
    [
        ("random", 700),
        (lambda board: board.legal_moves()[-1], 12),
        (Player("engine", depth=2, noise=0.3), 6),
    ],
    ids=["threads", "processes", "engine"],
)
def test_results_do_not_depend_on_the_workers(player, games):
    alone = outcome(simulate(player, games, seed=9, jobs=1, records=True))
    assert outcome(simulate(player, games, seed=9, jobs=2, records=True)) == alone
    with ThreadPoolExecutor(3) as executor:
        assert outcome(simulate(player, games, seed=9, executor=executor, records=True)) == alone


def test_the_figures_are_those_of_the_games():
    results = simulate("corner", 500, seed=3)
    assert results.mean_score == pytest.approx(results.scores.mean())
    assert results.median_score == np.median(results.scores)
    assert results.reached[256] == (results.best_tiles >= 256).mean()
    assert (results.reached[2], results.reached[2048]) == (1, 0)


def test_a_mean_score_stops_at_zero_and_a_difference_does_not():
    run = compare(["corner", "random"], 2, seed=0)
    assert run.as_dict()["mean_interval"][0] == 0
    assert run.differences[0].interval[0] < 0


def test_players_are_compared_seed_by_seed():
    (difference,) = compare(["random", "corner"], 300, seed=11).differences
    random, corner = (simulate(name, 300, seed=11).scores for name in ("random", "corner"))
    assert difference.interval == pytest.approx(
        stats.ttest_rel(corner, random).confidence_interval()
    )
    assert compare(["corner", "corner"], 50).differences == [(0, (0, 0))]


def test_ctrl_c_keeps_the_games_that_finished():
    begun = []

    def interrupted(board):
        if board.cells.count(0) == 14 and sum(board.cells) == 4:
            begun.append(board)
        if len(begun) == 20:
            raise KeyboardInterrupt
        return board.legal_moves()[0]

    with pytest.warns(Interrupted, match="of 100 games"):
        results = simulate(interrupted, 100, jobs=1)
    whole = simulate(lambda board: board.legal_moves()[0], results.games, jobs=1)
    assert results.interrupted
    assert results.scores.tolist() == whole.scores.tolist()


def test_ctrl_c_waits_until_a_batch_is_written():
    written = []

    def write(batch):
        if not written:
            signal.raise_signal(signal.SIGINT)
        written.extend(batch[0].seeds.tolist())

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.warns(Interrupted):
            run = compare(["random"], 10**9, jobs=2, on_games=write)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert run.games == len(set(written)) == len(written) > 0


def test_ctrl_c_before_any_game_has_finished_is_raised():
    def interrupted(board):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(interrupted, 5, jobs=1)


def test_memory_does_not_grow_with_the_moves_played(monkeypatch):
    monkeypatch.setattr("tilewise.lab.scheduling.MOST_GAMES", 500)

    def peak(games):
        tracemalloc.start()
        compare(["random"], games, jobs=1)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(1)
    assert peak(100_000) < 2 * peak(10_000)


def test_a_failure_in_a_worker_is_reported():
    with pytest.raises(PlayerError, match="chose None"):
        simulate(lambda board: None, 4, jobs=2)
    with pytest.raises(SimulationError, match="worker died"):
        simulate(lambda board: os._exit(1), 4, jobs=2)


def test_a_finished_position_gives_games_of_no_moves():
    results = simulate("random", 3, board=Board.from_hex("1212212112122121"), score=8)
    assert (results.scores.tolist(), results.moves.tolist()) == ([8] * 3, [0] * 3)


def test_written_games_are_read_back_as_the_same_games(tmp_path):
    results = simulate("greedy", 4, seed=20, records=True)
    results.write_csv(tmp_path / "games.csv")
    results.write_records(tmp_path / "records")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert [row["seed"] for row in rows] == ["20", "21", "22", "23"]
    for row in rows:
        game = read_game((tmp_path / "records" / f"greedy-{row['seed']}.json").read_text())
        assert (game.board, game.score) == (Board.parse(row["board"]), int(row["score"]))
        assert count_spawns(game.board, game.score).moves == int(row["moves"])
        assert game.board.best_tile == int(row["best_tile"])
    with pytest.raises(FileExistsError):
        results.write_csv(tmp_path / "games.csv")


def test_the_plot_shows_each_players_shares():
    run = compare(["random", "corner"], 200)
    tiles = run.plot().axes[1]
    place = [label.get_text() for label in tiles.get_xticklabels()].index("256")
    heights = [bars[place].get_height() for bars in tiles.containers if hasattr(bars, "patches")]
    assert heights == [simulate(name, 200).reached[256] for name in ("random", "corner")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "number of games"),
        ({"games": 2.5}, "number of games"),
        ({"jobs": 0}, "number of jobs"),
        ({"jobs": 1000}, "at most 512 jobs"),
        ({"seed": -1}, "A seed is"),
        ({"seed": 2**53 - 2}, "last seed"),
        ({"moves": -1}, "number of moves"),
        ({"board": "1100000000000000"}, "Give a Board"),
    ],
)
def test_a_bad_run_is_refused(options, message):
    with pytest.raises(TilewiseError, match=message):
        simulate("random", **options)


def test_records_must_be_asked_for():
    with pytest.raises(SimulationError, match="records=True"):
        list(simulate("random", 2).records())
