"""Serves a built site from memory, so that no address can reach a file on disk."""

import errno
import gzip
import os
import socket
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote, urljoin

from tilewise.core.errors import TilewiseError
from tilewise.web.site import Site, index_of, redirects

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".bin": "application/octet-stream",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
"""Not `mimetypes`, which follows the machine's settings: browsers refuse a mistyped module."""

_PORTS_TO_TRY = 20
_RESERVED_ON_WINDOWS = 10013  # WSAEACCES: Hyper-V and WSL set ranges of ports aside.
_FOREVER = "max-age=31536000, immutable"


class AddressError(TilewiseError):
    """A host and port that this machine cannot listen on."""


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # Windows would let it share a busy port.
    request_queue_size = 64

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._zipped: dict[bytes, bytes] = {}
        self._zipping = threading.Lock()
        super().__init__((host, port), _Handler)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own waits for a name lookup.

    def handle_error(self, request: object, client_address: object) -> None:
        error = sys.exception()
        if not isinstance(error, ConnectionError):
            print(f"A request failed: {error}", file=sys.stderr)

    def zipped(self, body: bytes) -> bytes:
        with self._zipping:
            if body not in self._zipped:
                self._zipped[body] = gzip.compress(body)
            return self._zipped[body]

    @property
    def port(self) -> int:
        return int(self.server_address[1])


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60
    server: SiteServer

    def do_GET(self) -> None:
        address, mark, query = self.path.partition("?")
        address = unquote(address).removeprefix("/")
        path = index_of(address)
        body = self.server.site.read(path)
        kind = _TYPES.get(PurePosixPath(path).suffix)
        headers = {"Content-Type": kind or "application/octet-stream"}
        if moved := redirects(self.server.site.files).get(address):
            self._send(HTTPStatus.FOUND, {"Location": urljoin("/", moved) + mark + query}, b"")
        elif body is None:
            self._send(HTTPStatus.NOT_FOUND, {"Content-Type": _TYPES[".txt"]}, b"Not found\n")
        else:
            named_for_content = path.startswith(("r-", "engine/"))
            headers["Cache-Control"] = _FOREVER if named_for_content else "no-cache"
            if kind and "gzip" in self.headers.get("Accept-Encoding", ""):
                body, headers["Content-Encoding"] = self.server.zipped(body), "gzip"
            self._send(HTTPStatus.OK, headers | {"Vary": "Accept-Encoding"}, body)

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response_only(status)
        headers |= {"Content-Length": str(len(body)), "X-Content-Type-Options": "nosniff"}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """A game's terminal shows its address, not every request."""


def listen(site: Site, host: str = "127.0.0.1", port: int = 0) -> SiteServer:
    """A server on `port` or, if that is busy, on the next free one. Raises AddressError."""
    for candidate in [*range(port, min(port + _PORTS_TO_TRY, 65536)), 0]:
        try:
            return SiteServer(site, host, candidate)
        except (OSError, TypeError) as error:
            failure = getattr(error, "strerror", error)
            is_busy = getattr(error, "errno", None) == errno.EADDRINUSE
            if not is_busy and getattr(error, "winerror", None) != _RESERVED_ON_WINDOWS:
                break
    raise AddressError(f"Cannot listen on {host}, port {port}: {failure}.")
