import gzip
import json

from tests.micropython import on_micropython
from tilewise.web.bundle import bundles


def test_every_module_imports_on_micropython():
    first, rest = bundles()
    names = [path.removesuffix(".mpy").replace("/", ".") for path in first | rest]
    assert on_micropython(*[f"import {name}" for name in names], "print('done')") == "done\n"


def test_the_first_move_needs_no_more_than_300_kb(tab, site):
    """Counts all that is fetched while the companions are held back."""
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url.removeprefix(tab.url)))
    tab.page.route("**/companions.js", lambda route: None)
    tab.page.goto(tab.url, wait_until="commit")
    tab.page.wait_for_selector("html[data-ready=game]")
    tab.press(tab.board().legal_moves()[0])
    assert tab.number("moves") == 1
    assert len(asked) == len(set(asked))
    assert sum(len(gzip.compress(site.read(path or "index.html"))) for path in asked) <= 300_000
    assert "coach" not in json.dumps(list(bundles()[0]))
