"""What every command needs: a parser with examples, counts, and the bytes or text of a file."""

from __future__ import annotations

import os
import re
import sys
from argparse import (
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    _SubParsersAction,
)
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from vgdcore.errors import OptionError
from vgdcore.formats.characters import not_text, text_of

Subparsers: TypeAlias = "_SubParsersAction[ArgumentParser]"


def new_command(
    subparsers: Subparsers, name: str, summary: str, examples: str, run: Callable[[Namespace], int]
) -> ArgumentParser:
    """Add a command whose help ends with `examples`, one a line."""
    lines = (f"  {line.strip()}" for line in examples.strip().splitlines())
    parser = subparsers.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="\n".join(["examples:", *lines]),
    )
    parser.set_defaults(run=run)
    return parser


def positive_int(text: str) -> int:
    """An argparse type for a count."""
    if not re.fullmatch("[0-9]{1,18}", text) or not int(text):
        raise ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def files_matching(word: str) -> list[str]:
    """The files that a name with wildcards stands for, or else the name alone.

    Windows' shells leave wildcards to the program.
    """
    if not re.search(r"[*?]", word) or os.path.lexists(word):
        return [word]
    from glob import glob

    # Brackets are common in names, and mean nothing to those shells.
    return sorted(glob(word.replace("[", "[[]"))) or [word]  # noqa: PTH207


def the_file_matching(word: str) -> str:
    """The one file of `files_matching`, for an argument that takes no more."""
    first, *others = files_matching(word)
    if others:
        raise OptionError(
            "“{pattern}” matches {count} files, such as “{first}” and “{second}”. Name one.",
            pattern=word,
            count=len(others) + 1,
            first=first,
            second=others[0],
        )
    return first


def read_input(path: str) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    if path != "-":
        return Path(path).read_bytes()
    if sys.stdin is None:
        raise OSError("Standard input is closed.")
    return sys.stdin.buffer.read()


def read_text(path: str) -> str:
    """The text of a file, or of standard input for `-`."""
    if "\0" in (text := text_of(read_input(path))):
        raise not_text()
    return text
