import json

import pytest

from tests.engine import reference
from tilewise import Board, Game
from tilewise.engine import engine as engine_module
from tilewise.engine.engine import Engine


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


def test_the_end_of_a_chain_to_65536_is_played_out_and_keeps_its_chain(engine):
    board = Board.parse("fedc89ab76540022")
    assert engine.hint(board).best == "right"
    for depth in 2, 4:
        [chances] = engine.chances([board], depth)
        assert 0.6 > chances["right"] > 0.25 > chances["left"] > chances["down"]


@pytest.mark.parametrize(
    ("text", "tile", "depth", "least"),
    [
        ("dcb1a98176511110", 16384, 4, 0.8),
        ("edcb211a10000000", 32768, 2, 0.45),
        ("fedc89ab76540011", 65536, 2, 0.25),
    ],
)
def test_a_won_endgame_is_won(engine, text, tile, depth, least):
    assert share_made(engine, text, tile, 60, depth) >= least


def test_the_main_network_keeps_the_downgraded_boards_that_look_like_an_endgame(engine):
    like = Board.parse("dcba679854321100")
    values = engine.hint(Board.parse("edca679854321100"), 1).values
    assert values == pytest.approx(reference.expectimax(like, 1))


@pytest.mark.parametrize("text", ["ff98456732541032", "ee10210000000000"])
@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5])
def test_the_goal_tile_is_made_as_soon_as_it_safely_can_be(engine, text, depth):
    board = Board.parse(text)
    assert board.slide(engine.hint(board, depth).best).board.best_tile == 2 * board.best_tile


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("edcb211a10000000", 32768),
        ("edcb78a965321100", 32768),
        ("edcb88a932110000", 32768),
        ("edcb679854321100", 32768),
        ("dcba679854321100", 16384),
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


def test_the_command_trains_an_endgame_network_that_has_learned(cli, tmp_path, monkeypatch):
    out = tmp_path / "mine.twe"
    status, report, _ = cli("train", "--endgame", out, "--moves", 1_000_000, "--json")
    assert (status, json.loads(report)["bytes"]) == (0, out.stat().st_size)
    monkeypatch.setattr(engine_module, "SHIPPED_ENDGAME", out)
    easy, hard = Engine().values(map(Board.parse, ["dcb0a99021000000", "d1c2b3a495867100"]), 1)
    assert max(easy.values()) > 1.5 * max(hard.values())
    assert "one at a time" in cli("train", "--endgame", "--chance")[2]
