"""The Practice view: a round, what it remembers, and the way to it from a lost game."""

import json
import time

from playwright.sync_api import expect

from tests.web.driver import PHONE, stored_game
from tilewise import Board, Game
from tilewise.core.coach.orientation import Orientation
from tilewise.core.practice.themes import CHAPTERS
from tilewise.engine.chance import ChanceModel
from tilewise.web.build.scripts import STATIC

MADE = {
    puzzle["view"]: puzzle
    for puzzle in json.loads((STATIC / "public/puzzles.json").read_text())["puzzles"]
}
HOME = Orientation()
BOARD = ".puzzle > .board"


def asked(tab, orientation=HOME):
    """The board that is being asked, and its answer and its likeliest wrong move."""
    tab.page.wait_for_selector(".pad")
    board = tab.board(BOARD)
    puzzle = MADE[Board(orientation.view(board.cells)).hex]
    return board, orientation.on_board[puzzle["best"]], orientation.on_board[puzzle["lure"]]


def figures(tab):
    return tab.page.locator(".practice .figures dd")


def test_a_round_of_five_shows_each_answer_and_ends(tab):
    tab.go("?seed=7").visit("Practice")
    board, best, lure = asked(tab)
    assert tab.axe() == []
    tab.press(lure)
    expect(tab.page.locator("#verdict")).to_have_text(f"Not quite: {best} is better.")
    shown = [tab.board(f".results figure:nth-child({place})") for place in (1, 2)]
    assert shown == [board.slide(lure).board, board.slide(best).board]
    assert tab.axe() == []
    for _ in range(4):
        tab.press("Enter")
        tab.press(asked(tab)[1])
        expect(tab.page.locator("#verdict")).to_have_text("Well found.")
    tab.button("Finish").click()
    expect(tab.page.locator(".end h2")).to_have_text("4 of 5 solved")
    expect(figures(tab)).to_have_text(["4", "1", "0", "0"])
    expect(tab.page.locator(".themes li").first).to_contain_text("Most mistakes")
    assert tab.axe() == []
    tab.button("Another round").click()
    asked(tab)
    assert tab.visit("Play").number("moves") == 0


def test_a_reload_goes_on_with_the_round_and_a_miss_returns_in_the_players_corner(new_tab):
    tab = new_tab(**PHONE, color_scheme="dark").go("#practice")
    board, _, lure = asked(tab)
    tab.button(lure).tap()
    tab.page.wait_for_selector(".results")
    assert tab.axe() == []
    assert asked(tab.reload())[0] != board
    expect(tab.page.locator(".pips li").first).to_have_class("missed")

    turned = Orientation("top-right", "column")
    settings = {"version": 1, "corner": turned.corner, "along": turned.along}
    tab.page.clock.set_fixed_time(time.time() + 700)
    tab.store({"tilewise:settings": json.dumps(settings)}).go("#practice")
    assert turned.view(asked(tab, turned)[0].cells) == HOME.view(board.cells)
    expect(tab.page.locator(".source")).to_contain_text("once more")


def test_a_lost_game_leads_to_its_own_mistakes_and_they_travel_in_the_export(tab, new_tab):
    directions, game, boards = ChanceModel().play("corner", 3), Game(3), []
    for direction in directions:
        boards.append(game.board)
        game.move(direction)
    tab.store(stored_game(directions[:-1], seed=3)).go().press(directions[-1])
    tab.visit("Practise this").page.wait_for_selector(".pad")
    move = int(tab.page.text_content(".source").removeprefix("From your game, move "))
    assert tab.board(BOARD) == boards[move - 1]
    tab.press(directions[move - 1])
    expect(tab.page.locator("#verdict")).to_contain_text("Not quite")
    expect(figures(tab).nth(1)).to_have_text("1")
    before = figures(tab).all_text_contents()

    export = tab.visit("History").downloaded("Export all")
    other = new_tab().go("#history")
    other.choose_files(history=export)
    expect(other.page.locator("#imported")).to_contain_text("Added")
    expect(figures(other.visit("Practice"))).to_have_text(before)


def test_damaged_progress_is_set_aside_and_an_unknown_theme_is_ignored(tab):
    damaged = {"version": 1, "cards": {"x": 1}, "learned": {}, "answers": [], "collected": 0}
    tab.store({"tilewise:practice": json.dumps(damaged)}).go("#practice?theme=<b>&game=none")
    asked(tab)
    assert tab.notices() == ["Your practice could not be read. It has been kept aside."]


def test_every_theme_links_to_a_chapter_that_exists(site):
    for chapter in CHAPTERS.values():
        page, anchor = chapter.split("#")
        assert f'id="{anchor}"'.encode() in site.files[f"guide/{page}"]
