import re

from playwright.sync_api import expect

from tests.saved_games import to_save
from tilewise import Board, Engine, advise
from tilewise.core.figures import percent

POSITION = Board.parse("0 0 0 2/0 2 4 8/4 8 16 32/65536 512 128 64")


def analysing(tab, address):
    tab.go(address).page.get_by_role("grid", name="Position").wait_for()
    return tab


def test_a_linked_position_gets_each_moves_chance(tab):
    board = Board.parse(". 2 4 8/. 64 32 4/4 128 32 2/512 256 8 4")
    analysing(tab, f"#analyse?board={board.hex}")
    advice = advise(board)
    expect(tab.page.locator(".reason")).to_have_text(advice.reason)
    for way, chance in advice.chances.items():
        row = tab.page.locator(f".move-list [data-direction={way}]")
        expect(row.locator(".chance")).to_have_text(percent(chance))
    assert tab.page.workers == []
    assert tab.axe() == []


def test_the_engines_figures_are_one_tap_away_and_name_no_best_move(tab):
    analysing(tab, f"#analyse?board={POSITION.hex}")
    assert tab.board(".view") == POSITION
    tab.page.get_by_text("The engine's figures").click()
    expect(tab.page.locator(".ratings")).not_to_contain_text("best")
    rows = [row.split("\t")[:2] for row in tab.page.locator(".ratings tbody tr").all_inner_texts()]
    shown = {way.lower(): int(text.replace(",", "")) for way, text in rows}
    native = Engine().hint(POSITION, depth=3).values
    assert shown.keys() == native.keys()
    assert all(abs(shown[way] - native[way]) < 0.2 * native[way] for way in native)
    assert tab.axe() == []


def test_a_swipe_moves_and_play_on_waits_for_the_spawn(tab):
    analysing(tab, "#analyse?board=1100000000000000&score=100")
    box = tab.page.locator(".view .board").bounding_box()
    tab.page.mouse.move(box["x"] + 60, box["y"] + 60)
    tab.page.mouse.down()
    tab.page.mouse.move(box["x"] + 20, box["y"] + 60, steps=3)
    tab.page.mouse.up()
    assert tab.board(".view").hex == "2000000000000000"
    play_on = tab.page.get_by_role("link", name="Play on")
    expect(play_on).to_be_hidden()
    tab.button("Row 4, column 4: empty").click()
    expect(play_on).to_have_attribute("href", re.compile("board=2000000000000001&score=104"))


def test_a_board_changed_by_hand_drops_its_score_and_outlasts_the_guide(tab):
    analysing(tab, "#analyse?board=1100000000000000&score=100")
    tab.button("Row 1, column 3: empty").click()
    tab.button("512").click()
    assert tab.address().endswith("#analyse?board=1190000000000000")
    tab.page.get_by_role("link", name="Guide", exact=True).click()
    tab.page.wait_for_url("**/guide/")
    tab.page.get_by_role("link", name="Analyse", exact=True).click()
    tab.page.wait_for_url("**/#analyse?board=1190000000000000")
    assert tab.board(".view").hex == "1190000000000000"


def test_a_position_is_set_up_by_tapping_and_can_be_linked_to_and_played_on(tab):
    analysing(tab, "?seed=7#analyse").button("Clear").click()
    for tile in ("131072", "Empty", "4"):
        tab.button(tile).click()
    assert tab.address().endswith("#analyse?board=h020000000000000")
    assert tab.axe() == []
    tab.page.get_by_role("link", name="Play on").click()
    expect(tab.page.get_by_text("Side board")).to_be_visible()
    assert tab.board().hex == "h020000000000000"


def test_a_move_waits_for_the_tile_that_really_spawned(tab):
    analysing(tab, "#analyse?board=1100000000000000&score=100").press("left", "down")
    assert tab.board(".view").hex == "2000000000000000"
    tab.button("4").click()
    tab.button("Row 4, column 4: empty").click()
    assert tab.address().endswith("#analyse?board=2000000000000002&score=104")
    tab.press("z", "z")
    assert tab.board(".view").hex == "1100000000000000"


def test_pasted_text_sets_the_position_and_bad_text_loses_nothing(tab):
    box = analysing(tab, "#analyse").page.get_by_label("paste a position")
    box.fill(to_save(POSITION, 4000))
    tab.page.wait_for_url(f"**/#analyse?board={POSITION.hex}&score=4000")
    box.fill("2 4 <b>8</b>")
    expect(tab.page.get_by_role("alert")).not_to_be_empty()
    assert tab.board(".view") == POSITION
    assert tab.number("moves") == 0


def test_a_followed_game_outlasts_another_view_and_a_reload(tab):
    analysing(tab, "#analyse?board=1100000000000000").press("left")
    for name in ("Fours", "Analyse"):
        tab.page.get_by_role("link", name=name, exact=True).first.click()
    expect(tab.page.get_by_text("Which tile spawned?")).to_be_visible()
    expect(tab.reload().page.get_by_text("Which tile spawned?")).to_be_visible()
    tab.button("Back").click()
    assert tab.board(".view").hex == "1100000000000000"
    tab.button("My game").click()
    assert tab.board(".view") == tab.board()
