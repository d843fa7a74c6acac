"""A first visit is played by the inlined rules, and Python takes it over unseen."""

import gzip
import random

import pytest

from tests.web.driver import KEYS
from tilewise import Game

WATCH = """() => {
  window.changes = 0;
  const tiles = () => document.querySelector("#board").textContent;
  const before = tiles();
  new MutationObserver(() => changes += tiles() !== before)
    .observe(document, { subtree: true, childList: true });
}"""


def first_visit(tab, seed):
    """The page alone has arrived; `unroute` lets the rest follow."""
    tab.page.add_init_script(f"crypto.getRandomValues = () => [{seed}]")
    tab.page.route("**/r-*/**", lambda route: None)
    tab.page.goto(tab.url, wait_until="commit")
    tab.page.wait_for_selector("#notices + script", state="attached")
    return Game(seed)


def shown(tab):
    return tab.board(), tab.number("score"), tab.number("moves")


def test_the_page_arrives_in_one_round_trip(site):
    """A server may send ten segments before it hears back (RFC 6928)."""
    assert len(gzip.compress(site.files["index.html"])) < 14_000


@pytest.mark.parametrize("seed", [0, 7, 2**32 - 1])
def test_moves_before_python_are_the_games_and_none_is_lost_or_made_twice(tab, seed):
    game = first_visit(tab, seed)
    assert tab.board() == game.board
    for direction in random.Random(seed).choices(list(KEYS), k=50):
        tab.press(direction)
        game.move(direction)
        assert shown(tab) == (game.board, game.score, game.moves)
    tab.page.evaluate(WATCH)
    tab.page.unroute("**/r-*/**")
    assert tab.ready().page.evaluate("changes") == 0
    tab.press("z")
    assert game.undo() and shown(tab.reload()) == (game.board, game.score, game.moves)


def test_moves_before_python_are_on_the_clock(tab):
    tab.page.add_init_script("window.now = 0; performance.now = () => now")
    first_visit(tab, 7)
    for direction, now in [("left", 500), ("down", 1700), ("right", 2000)]:
        tab.page.evaluate(f"now = {now}")
        tab.press(direction)
    tab.page.unroute("**/r-*/**")
    assert tab.ready().head()["tail"]["times"] == [None, 1200, 300]


def test_an_undo_before_python_keeps_its_place_among_the_moves(tab):
    game = first_visit(tab, 7)
    tab.press("left", "down", "z", "right")
    tab.page.unroute("**/r-*/**")
    assert game.move("left") and game.move("down") and game.undo() and game.move("right")
    assert shown(tab.ready()) == (game.board, game.score, 2)
