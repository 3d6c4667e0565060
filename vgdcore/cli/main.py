"""The `vgd` command: it picks a subcommand, and turns every failure into one clear line."""

from __future__ import annotations

import re
import sys
from argparse import Action, ArgumentParser, HelpFormatter, RawDescriptionHelpFormatter
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from vgdcore.cli.input.arguments import the_file_matching
from vgdcore.cli.output.printing import BAD_INPUT, printable, tell
from vgdcore.cli.output.quoting import as_typed
from vgdcore.cli.output.streams import checked_output, unfailing_notes
from vgdcore.cli.version import VERSION
from vgdcore.errors import VgdError
from vgdcore.formats import AmbiguousError
from vgdcore.messages import Message

# Each is a module of this package, with an `add_command`.
COMMANDS = ("solve", "check", "grade", "count", "scen", "generate", "convert", "serve", "build")

# What a shell reports for a program ended by SIGINT or SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141

_EPILOG = """\
examples:
  vgd solve level.txt
  vgd solve arena.map --from 1,11 --to 40,30 --output path.png
  vgd generate classic | vgd solve - --json

exit status: 0 yes, 1 no (no path, not optimal, a row differs), 2 bad input or output
"""


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # argparse makes a formatter for each flag, and one with no width imports shutil to find it.
        super().__init__(**settings, formatter_class=partial(HelpFormatter, width=80))
        # Before Python 3.14, argparse would take the point -1.5,2 for a flag.
        self._negative_number_matcher = re.compile(r"-\.?[0-9]")

    def format_help(self) -> str:
        self.formatter_class = partial(RawDescriptionHelpFormatter, max_help_position=26)
        return super().format_help()

    def _get_value(self, action: Action, word: str) -> Any:
        is_one_file = not action.option_strings and action.nargs is None and not action.choices
        return super()._get_value(action, the_file_matching(word) if is_one_file else word)

    def _get_option_tuples(self, option_string: str) -> Any:
        # --start is a slip for --from, and not short for --start-at, which takes a pixel.
        found = super()._get_option_tuples(option_string)
        return [match for match in found if not match[1].endswith("-at")]

    def error(self, message: str) -> NoReturn:
        # The usage of a command with twenty flags would bury the cause.
        self.exit(BAD_INPUT, f"{self.prog}: {printable(message)}\nSee {self.prog} --help.\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    with unfailing_notes():
        try:
            with checked_output():
                return _run(argv)
        except VgdError as error:
            tell(Message("vgd: {cause}", cause=error.message))
            if isinstance(error, AmbiguousError):
                from vgdcore.cli.output.rivals import tell_rivals

                tell_rivals(error)
        except BrokenPipeError:
            return _PIPE_CLOSED
        except OSError as error:
            tell(f"vgd: {error.filename}: {error.strerror}." if error.filename else f"vgd: {error}")
        except MemoryError:
            tell("vgd: There is not enough memory for this maze.")
        except KeyboardInterrupt:
            return _INTERRUPTED
    return BAD_INPUT


def _run(argv: Sequence[str] | None) -> int:
    parser = _Parser(
        prog="vgd",
        description="Exact shortest paths on grids: every length is a + b√2.",
        epilog=_EPILOG,
    )
    parser.add_argument("--version", action="version", version=f"vgd {VERSION}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", prog="vgd")
    words = sys.argv[1:] if argv is None else argv
    chosen = words[0] if words and words[0] in COMMANDS else None
    for name in [chosen] if chosen else COMMANDS:
        import_module(f"vgdcore.cli.{name}").add_command(subparsers)
    if chosen == "grade":
        from vgdcore.cli.grade import with_command_joined

        words = with_command_joined(words)
    try:
        if words and not chosen and Path(words[0]).is_file():
            parser.error(f"name a command first, as in: vgd solve {as_typed(*words)}")
        arguments, unknown = parser.parse_known_args(words)
        if unknown:
            culprit = subparsers.choices.get(words[0], parser)
            culprit.error(f"unrecognized arguments: {as_typed(*unknown)}")
        if "run" not in arguments:
            parser.print_help(sys.stderr)
            return BAD_INPUT
        status: int = arguments.run(arguments)
    except SystemExit as stop:
        if not isinstance(stop.code, int):
            raise
        return stop.code
    return status
