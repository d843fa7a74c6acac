"""The rules, the undo and the end screens, as the page shows them."""

import random

import pytest
from playwright.sync_api import expect

from tests.web.driver import KEYS, stored_game
from tilewise import Game
from tilewise.web.build.scripts import STATIC

WIN_NEXT = "?board=aa00000000000000&score=18000"


def test_a_seed_gives_the_game_that_python_gives(tab):
    tab.go("?seed=7")
    game = Game(seed=7)
    assert tab.board() == game.board
    for direction in random.Random(1).choices(list(KEYS), k=40):
        tab.press(direction)
        game.move(direction)
    assert (tab.board(), tab.number("score"), tab.number("moves")) == (
        game.board,
        game.score,
        game.moves,
    )
    assert tab.number("best") == game.score > 0


def test_a_blocked_move_does_nothing_and_leaves_the_undo(tab):
    tab.go("?seed=2&board=3100300030003000")
    tab.press("left")
    assert (tab.board().hex, tab.number("moves")) == ("3100300030003000", 0)
    expect(tab.button("Undo")).to_be_disabled()
    game = Game(seed=2, board=tab.board())
    while game.move("up"):
        tab.press("up")
    tab.press("up", "z")
    assert game.undo() and tab.board() == game.board
    expect(tab.button("Undo")).to_be_disabled()


def test_undo_restores_the_score_but_not_best_and_the_same_move_spawns_the_same(tab):
    tab.go("?seed=7")
    for _ in range(20):
        before = tab.board()
        tab.press(direction := before.legal_moves()[-1])
        if tab.number("score"):
            break
    after, score = tab.board(), tab.number("score")
    tab.button("Undo").click()
    assert (tab.board(), tab.number("score"), tab.number("best")) == (before, 0, score)
    tab.press(direction)
    assert tab.board() == after


def test_undo_during_an_animation_leaves_no_tile_behind(tab):
    tab.go("?board=1100220000000000")
    during, after = tab.page.evaluate("""async () => {
        const press = (key, code) => dispatchEvent(new KeyboardEvent("keydown", { key, code }));
        const board = document.querySelector("#board > *");
        const moving = () =>
          [board.querySelectorAll(".ghost").length, board.getAnimations({ subtree: true }).length];
        press("ArrowRight", "ArrowRight");
        await new Promise(requestAnimationFrame);
        const during = moving();
        press("z", "KeyZ");
        return [during, moving()];
    }""")
    assert (during, after) == ([4, 7], [0, 0])
    assert tab.board().hex == "1100220000000000"


def test_reduced_motion_stops_every_animation(new_tab):
    tab = new_tab(reduced_motion="reduce").go("?board=9900000000000000")
    tab.page.evaluate("() => { Element.prototype.animate = () => { throw Error('animated') } }")
    tab.press("left")
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    assert (tab.board().cells[0], tab.errors) == (1024, [])


def test_a_bigger_merge_shakes_the_board_more(new_tab):
    def reach(digit):
        tab = new_tab().go(f"?board={digit * 2}00000000000000")
        tab.page.evaluate("() => { board.animate = (frames) => void (window.frames_ = frames) }")
        tab.press("left")
        tab.page.evaluate("new Promise(requestAnimationFrame)")
        assert tab.page.text_content(".points") == f"+{2 ** (int(digit) + 1)}"
        return abs(float(tab.page.evaluate("frames_[1].transform")[11:-3]))

    assert reach("1") < 0.5 < 4 < reach("9")


def test_the_win_shows_once_and_keys_in_flight_do_not_dismiss_it(tab):
    tab.go(WIN_NEXT).press("left")
    won = tab.board()
    tab.press("right", "down", "Space", "Enter")
    expect(tab.page.get_by_text("You made 2048!")).to_be_visible()
    assert tab.board() == won
    tab.button("Keep Playing").click()
    tab.press("z", "left", "right")
    expect(tab.page.locator("#ending")).to_be_hidden()
    assert tab.number("moves") == 2


def test_a_move_that_wins_and_locks_shows_the_win_without_keep_playing(tab):
    tab.go("?board=aa34256734562345").press("left")
    expect(tab.page.locator("#ending")).to_contain_text("Game over You made 2048!")
    expect(tab.button("Keep Playing")).to_be_hidden()
    expect(tab.button("New Game")).to_be_visible()


def test_game_over_leaves_the_board_uncovered_and_offers_undo(tab):
    tab.go("?board=0123312312344321").press("left", "up", "Enter", "Space")
    expect(tab.page.get_by_text("Game over", exact=True)).to_be_visible()
    board, ending = (tab.page.locator(name).bounding_box() for name in ("#board", "#ending"))
    assert ending["x"] >= board["x"] + board["width"]
    tab.button("Undo").click()
    assert tab.board().hex == "0123312312344321"
    expect(tab.page.locator("#ending")).to_be_hidden()


def test_a_game_set_up_by_hand_never_sets_best(tab):
    tab.go(WIN_NEXT).press("left")
    assert (tab.number("score"), tab.number("best")) == (20048, 0)


def test_the_first_tip_names_no_goal_that_the_board_has_passed(tab):
    assert tab.go("?board=1100000000000000").page.is_visible("#tip")
    assert not tab.go("?board=edb2ca9332110010").page.is_visible("#tip")


def test_new_game_says_what_becomes_of_a_game_under_way(tab):
    tab.go("?board=5000000000000000").button("New Game").click()
    expect(tab.page.locator("dialog")).not_to_contain_text("History")
    tab.button("Start").click()
    assert tab.board().best_tile <= 4
    tab.press("left", "down", "right")
    playing = tab.board()
    tab.button("New Game").click()
    expect(tab.page.locator("dialog")).to_contain_text("will wait in History")
    tab.button("Cancel").click()
    assert tab.board() == playing
    assert tab.new_game().number("moves") == 0


def test_an_address_is_read_once_and_asks_before_it_replaces_a_game(tab):
    tab.go("?seed=7").press("left", "down")
    playing = tab.board()
    assert tab.reload().board() == playing
    tab.go("?seed=8").button("Cancel").click()
    assert tab.board() == playing
    tab.go("?seed=8").button("Start over").click()
    expect(tab.page.locator("#moves")).to_have_text("0")
    assert tab.board() == Game(seed=8).board


@pytest.mark.parametrize(
    "address", ["?seed=-1", "?board=<b>12345678901</b>", "?board=0000000000000000", "#side?score=x"]
)
def test_a_bad_address_says_so_and_loses_nothing(tab, address):
    tab.store(stored_game(["left", "down"])).go(address)
    expect(tab.page.locator(".notice")).to_contain_text("does not open a game")
    expect(tab.page.locator("#board")).to_be_visible()
    assert tab.number("moves") == 2


def test_a_side_board_leaves_the_game_alone_and_survives_a_reload(tab):
    tab.go("?seed=7").press("left", "down")
    playing = tab.board()
    tab.go("#side?board=9900000000000000&score=8000")
    expect(tab.page.locator("#score")).to_have_text("8000")
    tab.press("left")
    assert tab.reload().board().cells[0] == 1024
    tab.page.get_by_role("link", name="My game").click()
    expect(tab.page.locator("#moves")).to_have_text("2")
    assert tab.board() == playing
    assert tab.number("best") < 100


def test_the_clock_runs_only_while_the_game_can_be_seen(tab):
    def set_hidden(hidden):
        tab.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    tab.page.clock.install(time=0)
    tab.go("?seed=7").page.clock.pause_at(3600)
    tab.press(tab.board().legal_moves()[0])
    tab.page.clock.run_for(65_200)
    set_hidden(True)
    tab.page.clock.run_for(30_000)
    set_hidden(False)
    tab.button("Settings").click()
    tab.page.clock.run_for(30_000)
    tab.button("Done").click()
    expect(tab.page.locator("dialog")).to_have_count(0)
    assert tab.page.text_content("#time") == tab.reload().page.text_content("#time") == "01:05"


def test_the_address_keeps_within_webkits_limit_and_ends_as_the_latest(tab):
    tab.page.route("**/address.js", lambda route: route.fulfill(path=STATIC / "lib/address.js"))
    tab.page.clock.install()
    tab.store({}).page.evaluate("""async () => {
        Object.assign(window, await import("/address.js"), { calls: 0 });
        const write = history.replaceState.bind(history);
        history.replaceState = (...given) => (calls++, write(...given));
        let step = 0;
        const timer = setInterval(() => {
          replaceAddress(`#${++step}`, { step });
          if (step === 300) clearInterval(timer);
        }, 95);
    }""")
    tab.page.clock.run_for(30_000)
    calls, address, state = tab.page.evaluate("[calls, location.hash, history.state]")
    assert calls < 100 and (address, state) == ("#300", {"step": 300})
