"""`vgd serve`: build the site and serve it to this computer alone."""

from __future__ import annotations

import webbrowser
from argparse import Namespace
from contextlib import suppress

from vgdcore.cli.input.arguments import Subparsers, new_command
from vgdcore.cli.output.printing import YES, tell
from vgdcore.cli.site.assembly import site_files
from vgdcore.cli.site.cache import local_runtime
from vgdcore.cli.site.runtime import SiteError
from vgdcore.cli.site.server import listen

DEFAULT_PORT = 8000
_EXAMPLES = """
    vgd serve
    vgd serve --port 9000 --no-browser
"""


def add_command(subparsers: Subparsers) -> None:
    summary = "serve the page to this computer, and open it in a browser"
    parser = new_command(subparsers, "serve", summary, _EXAMPLES, run)
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to try first (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: Namespace) -> int:
    if not 0 <= arguments.port <= 65535:
        raise SiteError("A port is a number from 0 to 65535, not {port}.", port=arguments.port)
    with listen(arguments.port, _site()) as server:
        if arguments.port not in (0, server.port):
            tell(f"Port {arguments.port} is busy, so this is on another.")
        address = f"http://127.0.0.1:{server.port}/"
        print(f"VGD Maze is at {address} (Ctrl-C stops it)", flush=True)
        if not arguments.no_browser:
            webbrowser.open(address)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return YES


def _site() -> dict[str, bytes]:
    try:
        with local_runtime() as runtime:
            if runtime:
                return site_files(runtime)
        reason = "npm was not found"
    except (SiteError, OSError) as error:
        tell(str(error))
        reason = "The runtime could not be fetched"
    tell(f"{reason}, so the page will load PyScript's pinned release from its CDN.")
    return site_files(None)
