"""Finds a share link in a sentence, a message or embed code."""

from __future__ import annotations

import re
from itertools import pairwise
from urllib.parse import parse_qsl

# Text that is longer than this is a file of some other kind, whatever it mentions.
_MAX_TEXT_LENGTH = 200_000
_MAX_PAGE_LENGTH = 8000
# Mail wraps a long line and quotes it with “>”. Words that follow do no harm, as the maze's own
# stream says where it ends.
_FRAGMENT = re.compile(
    r"(?:\A\s*|#)(v[0-9]{1,6}\.(?:[\w%-]|\n[> ]*|[ \t\r])*)(\?[\w-]+=[\w%=&+~-]*)?", re.ASCII
)
_SHORTEST_BARE_FRAGMENT = re.compile(r"v[0-9]+\.[\w%-]{20}")


def find_link(text: str) -> str | None:
    """The first link in the text, or None. A maze that only mentions a link has none."""
    if len(text) > _MAX_TEXT_LENGTH:
        return None
    text = text.replace("&amp;", "&")
    for found in _FRAGMENT.finditer(text):
        near = text[max(found.start() - _MAX_PAGE_LENGTH, 0) : found.start()]
        page = re.split(r"""[\s"'<>(\[]""", near)[-1]
        if "://" in page or _SHORTEST_BARE_FRAGMENT.match(found[1]):
            fragment = re.sub(r"[\s>]", "", found[1]) + (found[2] or "")
            return None if _has_a_grid(text) else f"{page}#{fragment}"
    return None


def query_of(address: str) -> dict[str, str]:
    """The values that a link holds beside its maze. Long ones follow the maze."""
    page, _, fragment = address.partition("#")
    return dict(parse_qsl(page.partition("?")[2]) + parse_qsl(fragment.partition("?")[2]))


def _has_a_grid(text: str) -> bool:
    is_row = map(_is_row, text.splitlines())
    return "[[" in text or any(this and following for this, following in pairwise(is_row))


def _is_row(line: str) -> bool:
    """Whether it has too few different letters for words, or for a piece of a link."""
    symbols = "".join(line.lstrip("> ").split())
    letters = [symbol for symbol in symbols if symbol.isalpha()]
    return len(symbols) > 1 and (len(set(letters)) <= 2 or len(letters) < len(symbols) / 4)
