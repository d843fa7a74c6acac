"""Installing, working offline, and taking a new release."""

import pytest
from playwright.sync_api import expect

from tests.web.driver import serving
from tilewise.web.build.files import site_files
from tilewise.web.site import Site, build_site

CONTROLLED = """new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve);
    if (navigator.serviceWorker.controller) resolve();
}).then(() => true)"""


@pytest.fixture
def installed(new_tab, site):
    """A tab whose service worker holds the site, and the server that it came from."""
    with serving(site) as server:
        tab = new_tab(url=server.url, service_workers="allow").go("?seed=7")
        tab.page.evaluate(CONTROLLED)
        yield tab, server


def test_the_site_works_offline_after_the_first_visit(installed):
    tab, server = installed
    tab.press("left", "down")
    server.site = Site({}, {})
    tab.page.context.set_offline(True)
    tab.reload().press("right")
    assert tab.number("moves") == 3
    for name in ("Analyse", "Fours", "Guide"):
        tab.page.get_by_role("link", name=name, exact=True).click()
        expect(tab.page.locator(".view h1")).to_be_visible()
    tab.page.goto(tab.url + "guide")
    assert tab.address() == tab.url + "guide/"


def test_a_new_release_replaces_the_old_one_whole_and_keeps_the_game(installed, monkeypatch):
    tab, server = installed
    tab.press("left", "down")
    playing, old = tab.board(), tab.page.get_attribute("script[type=module]", "src")
    edited = {name: data.replace(b"Swipe or", b"Flick or") for name, data in site_files().items()}
    monkeypatch.setattr("tilewise.web.build.files.site_files", lambda: edited)
    server.site = build_site()
    tab.page.evaluate("navigator.serviceWorker.ready.then((found) => void found.update())")
    expect(tab.page.locator(".notice")).to_contain_text("new version")
    tab.page.get_by_role("link", name="Analyse").click()  # The old page still finds its own files.
    expect(tab.page.locator(".view h1")).to_be_visible()
    tab.page.get_by_role("link", name="Play", exact=True).click()
    assert tab.reload().board() == playing
    assert "Flick" in tab.page.text_content("#tip")
    assert tab.page.get_attribute("script[type=module]", "src") != old


def test_the_manifest_has_what_installing_needs(tab):
    tab.go()
    found = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["display"] == "kStandalone"
    icons = found["manifest"]["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(tab.page.request.get(icon["url"]).ok for icon in icons)


def test_the_page_asks_nothing_of_other_origins_and_its_policy_forbids_it(tab):
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.go().press("left", "down")
    assert asked and all(url.startswith(tab.url) for url in asked)
    policy = tab.page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'self';")
    assert "'unsafe-" not in policy


def test_playing_and_saving_need_no_https(tab):
    """The browser is told that another name is this server, which makes the page insecure."""

    def relay(route):
        path = route.request.url.removeprefix("http://phone.test/")
        route.fulfill(response=route.fetch(url=served + path))

    served, tab.url = tab.url, "http://phone.test/"
    tab.page.route("http://phone.test/**", relay)
    tab.go("?seed=7").press("left", "down")
    assert not tab.page.evaluate("isSecureContext")
    assert tab.reload().number("moves") == 2
    tab.page.unroute_all(behavior="ignoreErrors")
