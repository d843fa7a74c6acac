import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from deno import find_deno_bin
from hypothesis import given

from tests.engine import reference
from tests.strategies import boards, random_game
from tilewise import Board, Game
from tilewise.core.errors import BoardError, SeedError, SizeError
from tilewise.core.slides import DIRECTIONS
from tilewise.engine.compiler.cache import PACKAGE
from tilewise.engine.engine import Engine
from tilewise.engine.errors import SearchError
from tilewise.engine.page import page_parts

CROWDED = [
    Board.parse(text) for text in ("cba9567854321211", "9875234612310121", "ba98456732121210")
]
ROOMY = [random_game(seed, 40).board for seed in range(3)]
HUGE = [Board.parse(text) for text in ("hgfe9abc32100011", "gff0123400000000", "hh12345600000000")]


@pytest.mark.parametrize(("depth", "some"), [(1, ROOMY), (2, ROOMY), (3, CROWDED), (4, CROWDED)])
def test_without_pruning_the_search_is_plain_expectimax(depth, some):
    for board, values in zip(some, Engine(prune=False).values(some, depth), strict=True):
        assert values == pytest.approx(reference.expectimax(board, depth), rel=1e-6)


def test_depth_two_is_never_pruned(engine):
    for board in CROWDED + ROOMY:
        assert engine.hint(board, 2).values == pytest.approx(reference.expectimax(board, 2))


def test_pruning_keeps_the_best_value_within_two_percent(engine):
    for board in CROWDED:
        exact = max(reference.expectimax(board, 4).values())
        assert max(engine.hint(board, 4).values.values()) == pytest.approx(exact, rel=0.02)


@given(boards)
def test_every_board_gets_its_legal_moves_and_their_exact_chance_of_death(engine, board):
    for effort in {"depth": 1}, {"depth": 3}, {"ms": 0.2}:
        hint = engine.hint(board, **effort)
        assert list(hint.values) == list(hint.death) == board.legal_moves()
        assert hint.best == max(hint.values, key=hint.values.get, default=None)
        for direction, value in hint.values.items():
            slide = board.slide(direction)
            dead = sum(
                odds for dealt, odds in reference.spawns(slide.board) if dealt.is_game_over()
            )
            assert hint.death[direction] == pytest.approx(dead)
            assert value >= slide.points


@pytest.mark.parametrize(
    ("text", "death"),
    [("3434434334345650", 1), ("3434434314345650", 0.1), ("3434434324345650", 0.9)],
)
def test_the_spawn_that_cannot_merge_is_the_one_that_kills(engine, text, death):
    assert engine.hint(Board.parse(text), 1).death["right"] == pytest.approx(death)


def test_a_move_that_must_die_is_worth_only_its_own_points(engine):
    assert engine.hint(Board.parse("3434434334347855"), 3).values["right"] == 64


def test_two_32768s_merge_and_a_65536_and_a_32768_do_not(engine):
    assert engine.hint(Board.parse("ff12123434565678")).values["left"] >= 65536
    assert engine.hint(Board.parse("gf12123434565678")).best is None


def test_a_board_beyond_the_known_tile_is_judged_as_the_like_one_within_it(engine):
    assert engine.known_tile == 8192
    like = engine.hint(Board.parse("dcb8123400110002"), 3)
    for larger in "edc8123400110002", "hgb8123400110002", "hfd8123400110002":
        assert engine.hint(Board.parse(larger), 3) == like


def test_an_unbroken_chain_keeps_its_top_tile_and_the_network_sees_the_known_one(engine):
    board = Board.parse("edcb789ad1100000")
    for direction, value in engine.hint(board, 1).values.items():
        slide = board.slide(direction)
        seen = Board(min(tile, 8192) for tile in slide.board.cells)
        assert value == slide.points + reference.network(seen)


@given(boards)
def test_a_mirror_image_has_the_mirrored_values(engine, board):
    mirrored = Board(board.cells[cell ^ 3] for cell in range(16))
    swap = {"left": "right", "right": "left"}
    values = {swap.get(way, way): value for way, value in engine.hint(board, 2).values.items()}
    assert engine.hint(mirrored, 2).values == pytest.approx(values)


def test_a_fixed_depth_depends_on_nothing_that_came_before_or_runs_beside_it(engine):
    some = (CROWDED + ROOMY + HUGE) * 30  # More than one batch.
    expected = Engine().values(some, 3)
    engine.hint(CROWDED[0], ms=5)
    with ThreadPoolExecutor(4) as pool:
        assert [hint.values for hint in pool.map(engine.hint, some[::-1], [3] * 270)] == expected[
            ::-1
        ]


@pytest.mark.parametrize("start", [None, Board.parse("gffe123400000000")])
def test_a_compiled_game_is_the_game_that_core_plays_by_the_same_hints(engine, start):
    playout, game = engine.play(5, depth=1, board=start, moves=9), Game(5, start, moves=9)
    for direction in playout.directions:
        assert DIRECTIONS[direction] == engine.hint(game.board, 1).best
        assert game.move(DIRECTIONS[direction])
    assert (game.over, game.board, game.score) == (True, playout.board, playout.points)


def test_the_shipped_network_is_strong_and_random_moves_spoil_it(engine):
    def mean(noise):
        return sum(engine.play(seed, depth=1, noise=noise).points for seed in range(40)) / 40

    assert mean(0) > 150_000
    assert mean(1) < 2_000 < mean(0.05) < 30_000


def test_time_goes_where_the_danger_is(monkeypatch):
    monkeypatch.setattr(time, "thread_time", count(step=1e-3).__next__)
    calm, dangerous = Board.parse("9876001200010000"), Board.parse("dcba678954321210")
    assert Engine().hint(calm, ms=5).depth < Engine().hint(dangerous, ms=5).depth
    assert Engine().hint(calm, ms=0.1).depth < Engine().hint(calm, ms=50).depth


@pytest.mark.parametrize(
    "effort",
    [
        {"depth": 0},
        {"depth": 13},
        {"depth": 2.5},
        {"ms": 0},
        {"ms": float("nan")},
        {"ms": 1e9},
        {"depth": 2, "ms": 1},
    ],
)
def test_an_impossible_effort_is_refused(engine, effort):
    with pytest.raises(SearchError):
        engine.hint(ROOMY[0], **effort)


def test_other_bad_arguments_are_refused_by_name(engine):
    with pytest.raises(BoardError, match=r"Board\.parse"):
        engine.hint("1120000000000001")
    with pytest.raises(SeedError):
        engine.play(-1)
    with pytest.raises(SearchError, match="share"):
        engine.play(1, noise=2)
    with pytest.raises(SizeError):
        engine.play(1, board=Board.parse("2 0 0/0 2 0/0 0 0"))


def test_webassembly_gives_the_very_same_answers(engine, tmp_path):
    files = page_parts()["engine"].files()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    others = "1212212112122121", "edc1ba9187622130", "dcb1a98176511110", "ff98456732541032"
    some = [*CROWDED, *ROOMY, *HUGE, *map(Board.parse, others)]
    alive = [board for board in some if board.legal_moves()]
    ways = [board.legal_moves()[0] for board in alive]
    script = f"""
        import {{ loadEngine }} from "{(PACKAGE / "web/static/networks/engine.js").as_uri()}";
        const engine = await loadEngine(Deno.readFile), boards = {[board.hex for board in some]};
        console.log(JSON.stringify([
          [1, 2, 3, 5].flatMap((depth) => boards.map((board) => engine.hint(board, {{ depth }}))),
          engine.playouts({[board.hex for board in alive]}, {ways}, 3, 1, 10),
          engine.chances(Array(30).fill(boards).flat(), 2),
          Object.keys(engine.hint(boards[0], {{ ms: 1 }}).values),
        ]));
    """
    command = [find_deno_bin(), "run", "--no-config", "--allow-read", "-"]
    output = subprocess.check_output(command, input=script, text=True, cwd=tmp_path)
    assert json.loads(output) == [
        [engine.hint(board, depth).as_dict() for depth in (1, 2, 3, 5) for board in some],
        engine.playouts(alive, ways, 3, 1, 10),
        engine.chances(some * 30, 2),
        some[0].legal_moves(),
    ]


def test_ctrl_c_ends_a_search_that_would_never_finish_and_leaves_the_engine_sound():
    script = """if True:
        import _thread, signal, threading, tilewise
        signal.signal(signal.SIGINT, signal.default_int_handler)
        engine, board = tilewise.Engine(prune=False), tilewise.Game(1).board
        before = engine.hint(board, 3)
        threading.Timer(0.2, _thread.interrupt_main).start()  # As on Windows, it wakes no wait.
        try:
            engine.hint(board, 12)
        except KeyboardInterrupt:
            print(engine.hint(board, 3) == before)
    """
    assert subprocess.check_output([sys.executable, "-c", script], timeout=120).strip() == b"True"
