"""Open VGD Maze from a checkout. It needs only the standard library."""

import sys
from argparse import ArgumentParser

if __name__ == "__main__":
    # Before anything of ours is imported. macOS comes with 3.9.
    if sys.version_info < (3, 10):  # noqa: UP036
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit(
            f"VGD Maze needs Python 3.10 or later, and this is {found}. "
            "Get a newer one from https://www.python.org/downloads/"
        )
    from vgdcore.cli.main import main

    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--port", metavar="N", help="the port to try first")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--build", metavar="DIR", help="write the static site instead")
    folder = parser.parse_args().build
    sys.exit(main(["serve", *sys.argv[1:]] if folder is None else ["build", "--", folder]))
