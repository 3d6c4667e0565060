"""Text on its way in from a file, and on its way out into a message."""

from __future__ import annotations

import json

from vgdcore.errors import FormatError

UNDECODED = "\ufffd"


def text_of(data: bytes, errors: str = "strict") -> str:
    """A file's text, whether it is UTF-8 or UTF-16. `errors` is that of `bytes.decode`."""
    try:
        return data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError:
        raise not_text() from None


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def not_text() -> FormatError:
    return FormatError(
        "This is neither UTF-8 text nor a known kind of picture. If it is text, save it as UTF-8."
    )


def excerpt(value: object, length: int = 40) -> str:
    """A short, printable piece of the input, for a message to quote."""
    text = str(value).strip()
    shown = "".join(
        each if each.isprintable() else " " if each.isspace() else UNDECODED
        for each in text[:length]
    )
    return f"{shown}…" if len(text) > length else shown
