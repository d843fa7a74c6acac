"""Endgame drills in the page, from Learn and from a review."""

from playwright.sync_api import expect

from tests.web.driver import stored_game
from tilewise import Board
from tilewise.core.coach.endgames import endgame_of
from tilewise.core.coach.orientation import Orientation

SHORT_PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
NEARLY_WON = "edb1ca8277210100"
TIGHT = "edb2ca9332110000"
"""Down pulls the block out of its corner."""


def test_learn_leads_to_a_drill_of_the_chosen_kind(tab):
    tab.go("#learn").unfold()
    for name in "Snake", "512", "top-right":
        tab.page.get_by_role("radio", name=name, exact=True).check()
    tab.visit("Start the drill").page.wait_for_selector(".drills .pad")
    endgame = endgame_of(tab.board(".drills").cells)
    assert (endgame.formation, endgame.tile) == ("snake", 512)
    assert endgame.orientation == Orientation("top-right")


def test_a_miss_shows_its_loss_outlasts_a_reload_and_can_be_retried(new_tab):
    tab = new_tab(**SHORT_PHONE).go(f"#drills?board={TIGHT}&seed=1")
    answer, tally = tab.page.locator(".drills .lead"), tab.page.locator(".drills .source")
    expect(answer).to_have_text("Make a second 512.")
    tab.press("down")
    expect(answer).to_have_text("↓ Down lowered your chance.")
    expect(tab.button("Retry move 1")).to_be_in_viewport(ratio=1)
    assert tab.axe() == []
    missed = tab.board(".drills")
    tab.reload()
    expect(tally).to_have_text("Best moves: 0 of 1 (0%)")
    assert tab.board(".drills") == missed
    tab.button("Retry move 1").click()
    assert tab.board(".drills") == Board.parse(TIGHT)
    tab.press("down")
    expect(tab.page.locator(".words .muted")).to_contain_text("was best")


def test_a_ruined_drill_ends_and_offers_its_retry(tab):
    tab.go("#drills?formation=snake&tile=512&seed=5").page.wait_for_selector(".drills .pad")
    tab.press("up")
    expect(tab.page.locator(".drills .lead")).to_have_text("Almost no chance is left.")
    expect(tab.button("Retry move 1")).to_be_focused()
    expect(tab.page.locator(".drills .pad")).to_be_hidden()


def test_moves_made_without_the_engine_are_judged_once_it_comes(tab):
    tab.page.context.route("**/weights.twn*", lambda route: route.abort())
    tab.go(f"#drills?board={TIGHT}&seed=1").page.wait_for_selector(".drills .problem")
    tab.press("down")
    expect(tab.page.locator(".drills .source")).to_be_empty()
    tab.page.context.unroute("**/weights.twn*")
    tab.press("right")
    expect(tab.page.locator(".drills .source")).to_contain_text("of 2")


def test_a_review_lists_its_endgames_and_each_can_be_drilled(tab):
    tab.store(stored_game(["left"], board=NEARLY_WON)).go("#review?game=main")
    tab.page.get_by_text("1 endgame", exact=True).click()
    expect(tab.page.locator(".endgames li")).to_contain_text("Block to 256Won, from move 1")
    tab.visit("Drill it").page.wait_for_selector(".drills .pad")
    assert tab.board(".drills") == Board.parse(NEARLY_WON)
    tab.press("left")
    expect(tab.page.locator(".drills .lead")).to_have_text("You made the 256!")
    tab.visit("Another drill")
    expect(tab.page.locator(".drills .lead")).to_have_text("Make a second 256.")
