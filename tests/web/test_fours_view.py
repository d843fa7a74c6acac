import pytest
from playwright.sync_api import expect

from tests.saved_games import to_save, to_vrs, vrs_entry
from tests.strategies import random_game
from tests.web.driver import PHONE, stored_game
from tilewise import Board, Game
from tilewise.core.records.native import to_json

SAVED = Board.parse("8 32 4 2/2 64 8 16/16 4 32 2/2 8 4 2")
DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.vrs"));
  const how = {dataTransfer, bubbles: true, cancelable: true};
  return document.body.dispatchEvent(new DragEvent("drop", how));
}"""
PASTE = """(text) => {
  const how = {clipboardData: new DataTransfer(), bubbles: true, cancelable: true};
  how.clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", how));
}"""


def paste(tab, text):
    tab.page.evaluate(PASTE, text)


def expect_counts(tab, *figures):
    expect(tab.page.locator(".fours .figures dd")).to_contain_text([str(it) for it in figures])


def choose(tab, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    tab.page.set_input_files("input[type=file]", file)


def true_counts(game):
    dealt = [*game.record.start.cells, *(turn.tile for turn in game.record.turns())]
    return dealt.count(4), dealt.count(2)


def test_both_examples_are_one_click_away_with_their_working(tab):
    tab.go("#fours").button("An early game").click()
    expect_counts(tab, 3, 22, "12.0%", 23)
    tab.button("A win").click()
    expect_counts(tab, 96, 852, "10.1%", 946)
    expect(tab.page.locator(".working")).to_contain_text("20,552 − 20,168 = 384")
    expect(tab.page.locator(".bars")).to_have_text("This game: 96")
    expect(tab.page.locator(".bars .marked")).to_have_count(1)


def test_the_grid_answers_as_you_type_and_its_address_brings_it_back(tab):
    status = tab.go("#fours").page.locator("#fours-status")
    tab.page.get_by_label("Row 1, column 1").focus()
    tab.page.keyboard.type("2048 16 8 4 4 2 2 2 3")
    expect(status).to_contain_text('"3" is not a tile')
    expect(tab.page.get_by_label("Row 3, column 1")).to_have_attribute("aria-invalid", "true")
    tab.press("Backspace", "2")
    expect(status).to_contain_text("from 18,472 to 20,552")
    tab.page.fill("#fours-score", "10 084")
    expect(status).to_contain_text("too low")
    expect(tab.page.locator(".fours .figures")).to_have_count(0)
    tab.page.fill("#fours-score", "20 168")
    assert tab.address().endswith("#fours?board=b432211110000000&score=20168")
    expect_counts(tab.reload(), 96, 852)


def test_typed_text_stays_text_and_never_leaves_an_old_answer(tab):
    tab.go("#fours?score=84").page.fill("textarea", "16, 2x8, 4x4, 4x2")
    expect_counts(tab, 3, 22)
    tab.page.fill("textarea", "<img/src=x>&amp;")
    expect(tab.page.locator(".import-box .problem")).to_contain_text("not a 2048 game")
    expect(tab.page.locator(".fours .figures")).to_have_count(0)


def test_a_board_with_no_move_left_is_not_offered_to_play_on(tab):
    expect_counts(tab.go("#fours?board=2x4%3A21411512&score=164"), 5, 22, "18.5%", 25)
    expect(tab.page.get_by_role("link", name="Play on")).to_have_count(0)


def test_a_save_is_counted_and_played_on_beside_the_game_in_progress(tab):
    mine = tab.store(stored_game(["left", "down"])).go("#fours").head()
    expect(tab.page.locator("textarea")).to_be_visible()
    choose(tab, "save.json", to_save(SAVED, 680).encode("utf-16"))
    expect_counts(tab, 13, 77, "14.4%", 88)
    tab.page.get_by_role("link", name="Play on").click()
    expect(tab.page.locator("#score")).to_have_text("680")
    assert (tab.board(), tab.head()) == (SAVED, mine)


def test_a_dropped_replay_is_checked_and_other_files_say_why_they_have_no_count(tab):
    game = random_game(4)
    replay = to_vrs(game.record)
    expect(tab.go("#fours").page.locator("textarea")).to_be_visible()
    tab.page.evaluate(DROP, list(replay.encode("latin-1")))
    expect_counts(tab, *true_counts(game))
    tab.page.evaluate(DROP, list((replay + vrs_entry("up", 0, 2)).encode("latin-1")))
    expect(tab.page.locator(".import-box .problem")).to_contain_text(
        f"game.vrs: Move {game.moves + 1}"
    )
    choose(tab, "set-up.json", to_json(Game(board=SAVED, score=680).record).encode())
    expect(tab.page.locator("#fours-status")).to_contain_text("no true counts")
    expect(tab.page.locator(".fours .figures")).to_have_count(0)


def test_the_game_over_screen_gives_the_true_counts(tab):
    game = random_game(7)
    tab.store(stored_game(turn.direction for turn in game.record.turns())).go()
    fours, twos = true_counts(game)
    expect(tab.page.locator("#ending-fours")).to_contain_text(f"{fours} fours and {twos} twos")
    tab.page.get_by_role("link", name="See the working").click()
    expect_counts(tab, fours, twos)


def test_a_set_up_game_has_no_true_count_on_its_screen_in_its_working_or_in_its_link(tab):
    tab.go("?board=aa00000000000000&score=18000").press("left")
    expect(tab.page.locator("#ending-fours")).to_contain_text("no true count")
    tab.page.get_by_role("link", name="See the working").click()
    for _ in range(2):
        expect(tab.page.locator("#fours-status")).to_contain_text("no true count")
        expect(tab.page.locator(".working")).to_be_visible()
        expect(tab.page.locator(".bars")).to_have_count(0)
        tab.reload()


def test_another_board_never_takes_the_last_ones_score(tab):
    tab.go("#fours?board=b432211110000000&score=20168")
    expect_counts(tab, 96)
    paste(tab, "2048 16 8 8/2 2 2 4/2 0 0 0/0 0 0 0")
    expect(tab.page.locator("#fours-status")).to_contain_text("needs the score")
    assert "score" not in tab.address()
    tab.page.fill("#fours-score", "20180")
    tab.page.locator("textarea").press("End")
    tab.press("Backspace", "2")  # A correction keeps the score that was typed for it.
    expect_counts(tab, 96, 855)
    tab.page.fill("textarea", "2048 16 16")
    expect(tab.page.locator("#fours-score")).to_have_value("")


def test_rows_pasted_one_by_one_add_up(tab):
    tab.go("#fours?score=184").page.get_by_label("Row 1, column 1").focus()
    for row in ("32 16 4 2", "8\t4\t2\t\r\n", "2 0 0 0/0 0 0 0"):
        paste(tab, row)
    expect_counts(tab, 4, 27)
    assert "board=5421321010000000" in tab.address()


def test_a_file_reads_by_its_bytes_whatever_its_name(tab):
    expect(tab.go("#fours").page.locator("textarea")).to_be_visible()
    files = [("a.vrs", "utf-8"), ("a.txt", "latin-1"), ("a.vrs", "utf-16"), ("a", "utf-32")]
    for seed, (name, encoding) in enumerate(files):
        game = random_game(seed)
        choose(tab, name, to_vrs(game.record).encode(encoding))
        expect_counts(tab, *true_counts(game))


def test_the_grid_takes_the_size_of_a_replay_and_its_link_keeps_it(tab):
    expect(tab.go("#fours").page.locator("textarea")).to_be_visible()
    for size in ("3x3", "5x5", "3x4"):
        game = random_game(1, 150, size)
        choose(tab, "game.vrs", to_vrs(game.record).encode("latin-1"))
        expect_counts(tab, *true_counts(game))
    expect_counts(tab.reload(), *true_counts(game))
    expect(tab.page.get_by_label("Size")).to_have_value("3x4")
    tab.page.get_by_label("Size").select_option("4x4")
    assert f"board={game.board.hex[4:]}0000&" in tab.address()


@pytest.mark.parametrize("device", [{"viewport": {"width": 1280, "height": 800}}, PHONE])
def test_answers_and_refusals_are_in_sight(new_tab, device):
    tab = new_tab(**device).go("#fours?board=b432211110000000&score=20168")
    expect(tab.page.locator(".fours .figures")).to_be_in_viewport(ratio=1)
    choose(tab, "LICENSE", b"Permission is granted to use this software.")
    expect(tab.page.locator(".import-box .problem")).to_contain_text("not a 2048 game")
    expect(tab.page.locator(".import-box .problem")).to_be_in_viewport(ratio=1)
    expect(tab.page.locator(".fours .figures")).to_have_count(0)


def test_a_file_dropped_where_no_box_is_goes_to_the_review(tab):
    assert not tab.go().page.evaluate(DROP, list(b"REPLAY_v1RPL_B64_"))
    expect(tab.page.locator(".review .import-box .problem")).to_contain_text("2048next")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_view_is_accessible_and_fits_a_phone(new_tab, scheme):
    tab = new_tab(color_scheme=scheme, **PHONE).go("#fours?board=hgfedcba98765432&score=3930000")
    expect_counts(tab, 541)
    assert tab.axe() == []
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 375
