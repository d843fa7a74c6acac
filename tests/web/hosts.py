"""Static hosts on loopback, with the habits of real ones. Each serves its files under /game/."""

import contextlib
import json
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tilewise.web.site import index_of

FIRST_EXPORT = {
    name: text.encode()
    for name, text in json.loads(
        (Path(__file__).with_name("samples") / "site-export-1.json").read_bytes()
    ).items()
}
"""A small site as the first release exported it, with that release's service worker."""


class Plain(BaseHTTPRequestHandler):
    """Lets nothing be cached, so that what works offline is the service worker's doing."""

    def do_GET(self):
        if self.server.is_up:
            self.answer(self.path.partition("?")[0].removeprefix("/game/"))

    def answer(self, address):
        self.send_file(index_of(address))

    def send_file(self, path):
        body = self.server.files.get(path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", mimetypes.MimeTypes().guess_type(path)[0] or "text/plain")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


class CleanAddresses(Plain):
    """Redirects x.html to x, and sends the front page for what it lacks, like Cloudflare Pages."""

    def answer(self, address):
        if address.endswith(".html"):
            self.send_response(308)
            clean = address.removesuffix(".html").removesuffix("index")
            self.send_header("Location", f"/game/{clean}")
            self.end_headers()
        else:
            paths = (index_of(address), f"{address}.html", "index.html")
            self.send_file(next(path for path in paths if path in self.server.files))


@contextlib.contextmanager
def hosting(files, habits=Plain):
    """A running host at `url`. Its `files` can be swapped, and `is_up` made false."""
    with ThreadingHTTPServer(("127.0.0.1", 0), habits) as host:
        host.files, host.is_up = files, True
        host.url = f"http://127.0.0.1:{host.server_port}/game/"
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
