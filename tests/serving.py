"""Servers for tests and benchmarks, all on loopback."""

import gzip
import re
import subprocess
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _CompressedFiles(_QuietFiles):
    # Chromium keeps nothing by its ETag under HTTP/1.0.
    protocol_version = "HTTP/1.1"

    def __init__(self, *arguments, sent, **options):
        self._sent = sent
        super().__init__(*arguments, **options)

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        is_known = self.headers["If-None-Match"] == '"1"'
        body = b"" if is_known else _compressed(path)
        self.send_response(304 if is_known else 200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        self.end_headers()
        self._sent[self.path] += len(body)
        return self.wfile.write(body)


@cache
def _compressed(path):
    return gzip.compress(path.read_bytes(), 6)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that closes drops its connections."""


def static_host(folder):
    """A plain file server with no special headers. Yields its address."""
    return serving(partial(_QuietFiles, directory=folder))


def compressing_host(folder, sent):
    """A host like GitHub Pages, of files that don't change. It counts bytes by path in `sent`."""
    return serving(partial(_CompressedFiles, directory=folder, sent=sent))


@contextmanager
def serving(handler):
    """A server whose requests go to `handler`. Yields its address."""
    with _Server(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def running(command, **options):
    """Run one of the product's servers. Yields its address, and all it said up to that."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes, **options) as process:
        try:
            said = ""
            while not (found := re.search(r"http://\S+", said)):
                line = process.stdout.readline()
                assert line, f"The server stopped: {said}"
                said += line
            yield found[0], said
        finally:
            process.terminate()
