import json

import pytest
from playwright.sync_api import expect

from tests.reviewing import corner_game
from tests.saved_games import to_save, to_vrs
from tests.web.driver import PHONE, stored_game
from tilewise import Board, review_game
from tilewise.core.records.native import to_json
from tilewise.core.review.grading import SLICE

SEED = 7
BOARD = ".review .board"
KEPT = """async (id) => {
  const done = (asked) => new Promise((resolve) => asked.onsuccess = () => resolve(asked.result));
  const database = await done(indexedDB.open("tilewise"));
  return done(database.transaction("review-moves").objectStore("review-moves").get(id));
}"""


@pytest.fixture(scope="module")
def game():
    return corner_game(SEED)


@pytest.fixture(scope="module")
def review(game):
    return review_game(game)


def lessons_of(review):
    return sorted({*review.mistakes, *review.highlights(6)}, key=lambda move: move.number)


def stored(game):
    return stored_game([turn.direction for turn in game.record.turns()], SEED)


def reviewed(tab):
    tab.page.wait_for_selector(".outcome .figures")
    return tab


def opened(tab, game):
    return reviewed(tab.store(stored(game)).go("#review?game=main"))


def bring(tab, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    tab.page.set_input_files(".review input[type=file]", file)


def arrows(tab):
    found = tab.page.locator(f"{BOARD} .arrow").all()
    return {a.get_attribute("class").split()[1]: a.get_attribute("data-direction") for a in found}


def shows(tab, move):
    expect(tab.page.locator(".move h2")).to_have_text(f"Move {move.number}")
    return tab.board(BOARD) == move.board


def test_one_click_from_the_end_screen_gives_the_commands_grades(tab, game, cli, tmp_path):
    tab.store(stored(game)).go()
    tab.page.locator("#ending").get_by_role("link", name="Review").click()
    kept = reviewed(tab).page.evaluate(KEPT, "stored-game")["review"]
    (tmp_path / "game.json").write_text(to_json(game.record))
    printed = json.loads(cli("review", tmp_path / "game.json", "--json", "--all")[1])
    assert [row["grade"] for row in kept["rows"]] == [m["grade"] for m in printed["all_moves"]]
    for figure in "mean_loss", "luck", "accuracy":
        assert kept["report"][figure] == pytest.approx(printed[figure], rel=1e-6)
    expect(tab.page.locator(".outcome p")).to_have_text(printed["summary"])
    expect(tab.page.locator(".moments")).to_contain_text(printed["post_mortem"]["summary"])


def test_a_review_opens_at_the_turning_point_and_steps_jumps_and_scrubs(tab, game, review):
    point, moves, lessons = review.turning_point, review.moves, lessons_of(review)
    assert shows(opened(tab, game), point)
    assert arrows(tab) == {"played": point.played, "best": point.best}
    tab.press("left")
    assert shows(tab, moves[point.number - 2])
    tab.press("Home", "right")
    assert shows(tab, moves[1])
    tab.button("Next mistake").click()
    assert shows(tab, lessons[0])
    tab.press("End")
    assert tab.board(BOARD) == game.board
    tab.press("up")
    assert shows(tab, lessons[-1])
    tab.page.get_by_role("slider").fill("30")
    assert shows(tab, moves[29])
    expect(tab.page.locator(".move .facts")).to_have_text(f"{moves[29].score} points · 0.4 s")
    tab.page.locator(".u-over").first.click()
    assert int(tab.page.get_by_role("slider").input_value()) == pytest.approx(game.moves / 2, abs=2)


def test_a_retry_shows_the_board_and_hides_the_answer_until_it_is_found(new_tab, game, review):
    tab, (first, second) = new_tab(**PHONE), lessons_of(review)[:2]
    opened(tab, game).button("Retry my mistakes").click()
    assert shows(tab, first)
    expect(tab.page.locator(BOARD)).to_be_in_viewport(ratio=0.99)
    tab.press(first.played)
    expect(tab.page.locator(".move p")).to_contain_text("That is what you played.")
    assert arrows(tab) == {}
    assert first.best not in tab.page.text_content(".move p").lower()
    tab.button(f"Try {first.best}").click()
    expect(tab.page.locator(".move p")).to_contain_text("is the best move")
    assert tab.board(BOARD) == first.board.slide(first.best).board
    tab.button("Retry next").click()
    assert shows(tab, second)
    assert arrows(tab) == {}


def test_playing_on_uses_the_side_board_and_back_returns_to_the_move(tab, game, review):
    move = review.moves[39]
    opened(tab, game).page.get_by_role("slider").fill("40")
    tab.page.wait_for_url("**move=40")
    tab.page.get_by_role("link", name="Play on from here").click()
    tab.page.wait_for_url("**#side")
    assert (tab.board(), tab.number("score")) == (move.board, move.score)
    tab.page.go_back()
    assert shows(reviewed(tab), move)
    assert tab.go("#play").board() == game.board


def test_playing_on_keeps_a_mended_move_and_the_side_board_leads_back(tab, game, review):
    first = lessons_of(review)[0]
    opened(tab, game).button("Retry my mistakes").click()
    tab.page.wait_for_url(f"**move={first.number}")
    tab.press(first.best)
    tab.page.get_by_role("link", name="Play on from here").click()
    expect(tab.page.locator("#moves")).to_have_text("1")
    tab.page.wait_for_url("**#side")
    slid = first.board.slide(first.best).board.cells
    assert sum(a != b for a, b in zip(tab.board().cells, slid, strict=True)) == 1
    tab.page.get_by_role("link", name="Back").click()
    assert shows(reviewed(tab), first)


def test_the_address_of_a_brought_game_never_opens_the_next_one(tab, game):
    bring(tab.go("#review"), "first.json", to_json(game.record).encode())
    address = reviewed(tab).address()
    bring(tab.go("#review"), "second.json", to_json(corner_game(SEED, 5).record).encode())
    reviewed(tab).page.goto(address)
    expect(tab.page.locator(".review > .problem")).to_contain_text("not in this browser")


def test_a_brought_replay_is_remembered_without_the_engine(tab, game, review):
    tab.go("#review")
    bring(tab, "game.vrs", to_vrs(game.record).encode("latin-1"))
    expect(reviewed(tab).page.locator(".outcome p")).to_have_text(review.summary)
    tab.page.context.route("**/worker.js", lambda route: route.abort())
    expect(reviewed(tab.reload()).page.locator(".outcome p")).to_have_text(review.summary)


def test_a_position_or_a_missing_game_is_refused_with_its_cause(tab):
    tab.go("#review?game=gone")
    expect(tab.page.locator(".review > .problem")).to_contain_text("not in this browser")
    bring(tab, "save.json", to_save(Board.parse("1120000000000001"), 4).encode())
    expect(tab.page.locator(".import-box .problem")).to_contain_text("no moves")


def test_a_review_fills_in_and_can_be_cancelled_and_resumed(tab, game):
    record = game.record
    tab.go("#review")
    # Cancel from inside the page, as soon as the first moves show: the test cannot be too slow.
    tab.page.evaluate("""new MutationObserver((_, watcher) => {
      if (!document.querySelector(".move h2")) return;
      watcher.disconnect();
      document.querySelector(".working button").click();
    }).observe(document.body, {childList: true, subtree: true})""")
    bring(tab, "game.json", to_json(record).encode())
    expect(tab.page.locator(".outcome p")).to_have_text(
        f"Cancelled after {SLICE} of {len(record)} moves."
    )
    assert tab.board(BOARD) == record.start
    tab.button("Resume").click()
    rows = reviewed(tab).page.evaluate(KEPT, "brought")["review"]["rows"]
    assert [row["move"] for row in rows] == list(range(1, len(record) + 1))


def test_history_shows_accuracy_and_the_commonest_losing_pattern(tab, game, review):
    tab.store(stored(game)).go("#history")
    tab.button("Review 1 game").click()
    card = tab.page.locator(".review-trends")
    expect(card).to_contain_text(f"now {review.accuracy:.0f}")
    expect(card).to_contain_text("in 1 of 1 reviewed loss")
    expect(tab.button("Review 1 game")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_review_fits_a_phone_and_passes_axe(new_tab, game, scheme):
    tab = opened(new_tab(color_scheme=scheme, **PHONE), game)
    assert tab.axe() == []
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
