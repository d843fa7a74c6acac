import json
import random

import pytest

from tests.engine import reference
from tilewise import Board, Game, review_game
from tilewise.core.endgames import is_endgame_of_16384
from tilewise.engine import engine as engine_module
from tilewise.engine.engine import Engine
from tilewise.engine.network.endgame_training import made_up_board


def share_made(engine, text, tile, tries, depth):
    made = 0
    for seed in range(tries):
        game = Game(seed, Board.parse(text))
        while not game.over and game.board.best_tile < tile:
            game.move(engine.hint(game.board, depth).best)
        made += game.board.best_tile >= tile
    return made / tries


def test_a_block_of_nine_is_played_as_exact_search_would(engine):
    # With the block held still, right makes the next 64 in 75% of games, and down in 28%.
    for effort in {"depth": 3}, {"depth": 4}, {"ms": 1}:
        assert engine.hint(Board.parse("edc1ba9187622130"), **effort).best == "right"


@pytest.mark.parametrize(
    ("text", "tile", "depth", "least"),
    [("dcb1a98176511110", 16384, 4, 0.8), ("edcb211a10000000", 32768, 2, 0.45)],
)
def test_a_won_endgame_is_won(engine, text, tile, depth, least):
    assert share_made(engine, text, tile, 60, depth) >= least


@pytest.mark.parametrize("text", ["dcba678954321100", "edcb678954321100", "edc1b98176511110"])
def test_the_main_network_keeps_its_own_formation_and_downgraded_boards(engine, text):
    board = Board.parse(text)
    like = Board(tile // 2 if tile > 1024 and text[0] == "e" else tile for tile in board.cells)
    assert engine.hint(board, 1).values == pytest.approx(reference.expectimax(like, 1))


@pytest.mark.parametrize("text", ["ff98456732541032", "ee10210000000000"])
@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5])
def test_the_goal_tile_is_made_as_soon_as_it_safely_can_be(engine, text, depth):
    board = Board.parse(text)
    assert board.slide(engine.hint(board, depth).best).board.best_tile == 2 * board.best_tile


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("edcb211a10000000", 32768),
        ("edcb789a65321100", 32768),
        ("edcb889a32110000", 32768),
        ("dcb1a98176511110", 16384),
        ("d1983d1100000000", 16384),
    ],
)
def test_an_endgame_is_expectimax_over_the_endgame_network(engine, text, goal):
    engine.hint(Game(1).board)  # The main network's values must not linger.
    board = Board.parse(text)
    for depth in 1, 2:
        assert engine.hint(board, depth).values == pytest.approx(
            reference.expectimax(board, depth, goal)
        )


def test_core_knows_on_which_boards_the_engine_changes_networks(engine):
    chance, seen = random.Random(0), set()
    for _ in range(100):
        cells = made_up_board(chance, chance.randrange(15_800, 16_384))
        cells[cells.index(0)] = chance.choice((0, 0, 256, 2048))
        board = Board(cells)
        seen.add(near := is_endgame_of_16384(board.cells))
        expected = reference.expectimax(board, 1, 16384 if near else 0)
        assert engine.hint(board, 1).values == pytest.approx(expected)
    assert seen == {True, False}


def test_the_change_of_networks_is_not_taken_for_luck(engine):
    game = Game(1, Board.parse("dcb1a91277000001"))
    game.move("left")
    assert is_endgame_of_16384(game.board.cells)
    assert not review_game(game, engine).moves[0].luck


def test_the_command_trains_an_endgame_network_that_has_learned(cli, tmp_path, monkeypatch):
    out = tmp_path / "mine.twe"
    status, report, _ = cli("train", "--endgame", out, "--moves", 1_000_000, "--json")
    assert (status, json.loads(report)["bytes"]) == (0, out.stat().st_size)
    monkeypatch.setattr(engine_module, "SHIPPED_ENDGAME", out)
    easy, hard = Engine().values(map(Board.parse, ["dcb0a99021000000", "d1c2b3a495867100"]), 1)
    assert max(easy.values()) > 1.5 * max(hard.values())
    assert "not both" in cli("train", "--endgame", "--chance")[2]
