"""Open VGD Maze from a checkout. It needs only the standard library."""

import sys
from argparse import ArgumentParser

from vgdcore.cli.main import main

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--port", metavar="N", help="the port to try first")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--build", metavar="DIR", help="write the static site instead")
    folder = parser.parse_args().build
    sys.exit(main(["serve", *sys.argv[1:]] if folder is None else ["build", "--", folder]))
