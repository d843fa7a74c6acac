import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tilewise.web.export import LISTING, ExportError, export_site
from tilewise.web.site import Site


def listed(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_an_export_plays_and_hints_from_a_sub_path_of_a_plain_host(cli, new_tab, tmp_path):
    assert cli("export", tmp_path / "games" / "20 48")[0] == 0
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        tab = new_tab(url=f"http://127.0.0.1:{host.server_port}/games/20%2048/")
        tab.go("?seed=7").press("left", "down", "h")
        expect(tab.page.locator("#board .arrow")).to_be_visible()
        tab.page.get_by_role("link", name="Guide").click()
        tab.page.get_by_role("link", name="Play", exact=True).click()
        assert tab.ready().number("moves") == 2
        host.shutdown()


def test_a_second_export_replaces_the_first_and_leaves_other_files(tmp_path):
    export_site(Site({"index.html": b"old", "r-1/views/a.js": b""}, {}), tmp_path)
    (tmp_path / "CNAME").touch()
    export_site(Site({"index.html": b"new", "r-2/a.js": b""}, {}), tmp_path)
    assert listed(tmp_path) == ["CNAME", "index.html", "r-2", "r-2/a.js", LISTING]
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_an_export_never_overwrites_what_it_did_not_write(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(ExportError, match=r"index\.html exists"):
        export_site(Site({"sw.js": b"", "index.html": b""}, {}), tmp_path)
    assert listed(tmp_path) == ["index.html"]


def test_a_listing_cannot_name_files_outside_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "mine").touch()
    (tmp_path / "site" / LISTING).write_text(json.dumps({"files": ["../mine"]}))
    export_site(Site({"index.html": b""}, {}), tmp_path / "site")
    assert (tmp_path / "mine").exists()
