"""Printing that survives any terminal or pipe."""

from __future__ import annotations

import codecs
import io
import json
import re
import sys
from collections.abc import Iterable

from vgdcore.composite import Composite
from vgdcore.digits import int_to_text
from vgdcore.formats.atomic import write_atomically

YES, NO, BAD_INPUT = 0, 1, 2

# "5 + 4sqrt2" is a spelling that Composite.parse reads back.
_IN_ASCII = {"√": "sqrt", "×": "x", "“": '"', "”": '"', "’": "'", "–": "-", "≈": "~", "…": "..."}
_FLAGS = {"start": "from", "goal": "to"}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_IN_ASCII.get(sign) or ascii(sign)[1:-1] for sign in signs), error.end


def prepare_streams() -> None:
    """Make stdout and stderr spell out the signs that their encoding lacks."""
    codecs.register_error("vgd-ascii", _spell_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="vgd-ascii")


def flag_for(option: str) -> str:
    """The command line's name for a library option."""
    return "--" + _FLAGS.get(option, option).replace("_", "-")


def tell(text: str) -> None:
    """Print a note or an error on stderr, with "the walls option" as "--walls"."""
    text = re.sub(r"\bthe ([a-z_]+) option\b", lambda found: flag_for(found[1]), text)
    # Messages quote files, and a file must not be able to steer the terminal.
    print(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], text), file=sys.stderr)


def length_json(length: Composite | None) -> dict[str, int] | None:
    return None if length is None else {"a": length.a, "b": length.b}


def print_json(fields: dict[str, object]) -> None:
    """Print one object on one line. Its top-level ints may have any number of digits."""
    members: Iterable[str] = (
        f"{json.dumps(name)}: {int_to_text(value) if type(value) is int else json.dumps(value)}"
        for name, value in fields.items()
    )
    print("{" + ", ".join(members) + "}")


def write_output(path: str, content: str | bytes) -> None:
    """Write a file atomically, or standard output for `-`. Text is always UTF-8."""
    if path != "-":
        write_atomically(path, content)
        return
    sys.stdout.flush()
    sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
