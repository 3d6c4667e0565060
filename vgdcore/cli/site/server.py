"""A server for the site's files, from memory and to this computer alone."""

from __future__ import annotations

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from os import name as os_name
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from urllib.parse import urlsplit

from vgdcore.cli.site.runtime import SiteError

_PORTS_TRIED = 20
# Not the system's table, which on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingTCPServer):
    """Not an HTTPServer, which looks up its own full name: that can stall a Mac for seconds."""

    daemon_threads = True
    # On Windows this option would let two servers take the same port.
    allow_reuse_address = os_name != "nt"
    request_queue_size = 64
    files: dict[str, bytes]

    @property
    def port(self) -> int:
        return self.server_address[1]


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_HEAD(self) -> None:
        self._start_reply()

    def do_GET(self) -> None:
        with suppress(ConnectionError):
            self.wfile.write(self._start_reply())

    def _start_reply(self) -> bytes:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        if (content := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        # Folders are named by their content's hash, so what is in them never changes.
        self.send_header("Cache-Control", "max-age=31536000" if "/" in name else "no-cache")
        self.end_headers()
        return content

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


def listen(port: int, files: dict[str, bytes]) -> SiteServer:
    """On the first free port from `port` up: the browser keeps saved work by port."""
    for candidate in (*range(port, min(port + _PORTS_TRIED, 65536)), 0):
        with suppress(OSError):
            server = SiteServer(("127.0.0.1", candidate), _Handler)
            server.files = files
            return server
    raise SiteError("No port on this computer is free.")
