"""What a command prints and writes: notes, JSON and files."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable

from vgdcore.formats.atomic import write_atomically
from vgdcore.messages import Message
from vgdcore.messages.digits import int_to_text

YES, NO, BAD_INPUT = 0, 1, 2
STANDARD_OUTPUT = ("-", "/dev/stdout", "/dev/fd/1")

_FLAGS = {"start": "from", "goal": "to", "seal": "no-seal"}
# Control characters, and the surrogates that stand for the bytes of a name that is not UTF-8.
_UNPRINTABLE = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]"


def flag_for(option: str) -> str:
    """The command line's name for a library option."""
    return "--" + _FLAGS.get(option, option).replace("_", "-")


def with_flags(text: str) -> str:
    """The text, in which a Message names its options by their flags."""
    return text.localize({}, name_option=flag_for) if isinstance(text, Message) else text


def tell(text: str) -> None:
    """Print a note or an error on stderr."""
    print(printable(with_flags(text)), file=sys.stderr)


def printable(text: str) -> str:
    """The text with escapes for all that could steer a terminal, or can't be written as UTF-8."""
    if text.replace("\n", "").isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def print_json(fields: dict[str, object]) -> None:
    """Print one object on one line. Its top-level ints may have any number of digits."""
    members: Iterable[str] = (
        f"{json.dumps(name)}: {int_to_text(value) if type(value) is int else json.dumps(value)}"
        for name, value in fields.items()
    )
    print("{" + ", ".join(members) + "}")


def write_output(path: str, content: str | bytes) -> None:
    """Write a file atomically, or standard output for `-`. Text is always UTF-8."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    if path not in STANDARD_OUTPUT:
        write_atomically(path, data)
        return
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
