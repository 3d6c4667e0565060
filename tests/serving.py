"""Servers for tests and benchmarks, all on loopback."""

import re
import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that closes drops its connections."""


def static_host(folder):
    """A plain file server with no special headers. Yields its address."""
    return serving(partial(_QuietFiles, directory=folder))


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
