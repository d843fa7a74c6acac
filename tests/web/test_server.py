import errno
import gzip
import http.client
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from tilewise.web.addresses import network_addresses, own_address
from tilewise.web.server import SiteServer, listen


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/%2e%2e/server.py", "//etc/passwd", "/play.html", "/%00", "/r-"]
)
def test_the_server_serves_the_site_and_nothing_else(server, path):
    assert get(server.port, path).status == 404


def test_webassembly_has_the_type_that_streaming_needs_and_is_compressed(server, site):
    path = next(path for path in site.files if path.endswith("micropython.wasm"))
    response = get(server.port, f"/{path}", **{"Accept-Encoding": "gzip"})
    assert response.headers["Content-Type"] == "application/wasm"
    assert gzip.decompress(response.body) == site.files[path] == get(server.port, f"/{path}").body


@pytest.mark.parametrize(
    ("typed", "own"),
    [("/guide", "/guide/"), ("/guide/tips", "/guide/tips.html"), ("/index.html?a=1", "/?a=1")],
)
def test_another_address_of_a_page_leads_to_its_own(server, typed, own):
    assert get(server.port, typed).headers["Location"] == own
    assert get(server.port, own).status == 200


def test_a_port_that_windows_has_reserved_gives_way_to_another(site, monkeypatch):
    def bind(server, usual=SiteServer.server_bind):
        if server.server_address[1]:
            refusal = PermissionError(errno.EACCES, "Forbidden")
            refusal.winerror = 10013
            raise refusal
        usual(server)

    monkeypatch.setattr(SiteServer, "server_bind", bind)
    with listen(site, port=2048) as server:
        assert server.port != 2048


def test_a_busy_port_gives_way_to_another(server, site):
    with listen(site, port=server.port) as second:
        assert second.port != server.port


@pytest.mark.posix
def test_the_command_prints_its_address_serves_and_stops_quietly(server):
    command = [sys.executable, "-m", "tilewise", "--no-browser", "--port", str(server.port)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
            assert b'id="board"' in get(port, "/?seed=7").body
        finally:
            process.send_signal(signal.SIGINT)
        assert "is busy" in process.stdout.read()
    assert process.returncode == 0


def test_a_phone_is_given_the_addresses_of_running_interfaces(monkeypatch):
    cards = {"lo": "127.0.0.1", "wifi": "192.168.1.20", "unplugged": "10.0.0.2"}
    entries = {name: [SimpleNamespace(family=2, address=ip)] for name, ip in cards.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network_addresses("0.0.0.0", 2048) == ["http://192.168.1.20:2048/"]
    assert network_addresses("127.0.0.1", 2048) == []
    assert own_address("::", 2048) == "http://[::1]:2048/"
