"""Starts Firefox or WebKit, and gives a function that sends it a WebDriver command by name.

Playwright drives only its own builds of these two, and Debian has no geckodriver, so Firefox is
spoken to in Marionette: the same commands, over a socket.
"""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import time

from tests.programs import require

PATIENCE = int(os.environ.get("TILEWISE_PATIENCE", 120_000)) / 1000

_FIREFOX_SETTINGS = {
    "marionette.port": 0,  # Any that is free.
    "network.dns.disabled": True,  # The site is at a numeric address; nothing else is wanted.
    "focusmanager.testmode": True,  # A headless window has the focus all the same.
}
_PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}


def until(attempt, describe=lambda: ""):
    """What `attempt` returns, as soon as that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"Waited in vain. {describe()}"
        time.sleep(0.05)
    return result


@contextlib.contextmanager
def _running(command, home, environment=(), **options):
    """In a home of its own, with the C locale of a bare system. Its children end with it."""
    bare = {"PATH": os.environ["PATH"], "HOME": str(home), "LC_ALL": "C", **dict(environment)}
    with subprocess.Popen(command, env=bare, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def firefox(home):
    lines = [f'user_pref("{key}", {json.dumps(to)});' for key, to in _FIREFOX_SETTINGS.items()]
    (home / "user.js").write_text("\n".join(lines), encoding="utf-8")
    announced = home / "MarionetteActivePort"
    with _running([require("firefox-esr"), "--headless", "--marionette", "--profile", home], home):
        port = int(until(lambda: announced.exists() and announced.read_bytes()))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as link:
            replies = link.makefile("rb")

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def send(command, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert not error, error
                return result and result.get("value")

            receive()
            send("NewSession")
            yield send


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def post(path, body):
        link = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        with contextlib.closing(link):
            link.request("POST", path, json.dumps(body).encode())
            response = link.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    screen = [require("xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with _running(screen, home, stdout=subprocess.PIPE) as xvfb:
        display = {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no GPU, it is quicker without.
            "NO_AT_BRIDGE": "1",
        }
        with _running([require("webkit2gtk-driver"), f"--port={port}"], home, display):
            until(lambda: _listens(port))
            session = post("/session", {"capabilities": {}})["sessionId"]
            yield lambda command, **body: post(f"/session/{session}/{_PATHS[command]}", body)
