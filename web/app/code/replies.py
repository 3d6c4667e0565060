"""What the user's worker tells the page.

The user's code could send anything in its place, so it is JSON and never a pickle, and the page
takes only numbers and text from it.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import vgdcore as vgd
from app.language import LANGUAGES

# The same words in each of the page's languages.
Text: TypeAlias = dict[str, str]


class Finding(NamedTuple):
    """The code's answer to one maze. `maze` is a link's fragment, unless it is the maze on show."""

    text: Text
    is_good: bool = False
    detail: str = ""
    path: Sequence[vgd.Cell] = ()
    shortest: Sequence[vgd.Cell] = ()
    step: int | None = None
    maze: str = ""


class Reply(NamedTuple):
    """Until it `is_final`, the next reply is due within `seconds`.

    In step k of the search, each position in `touched[ends[k - 1]:ends[k]]` moves on by one state:
    from unseen to seen, or from seen to asked about. A worker that `is_spent` may hold a great deal
    of memory.
    """

    is_final: bool = False
    seconds: float = 0
    done: int = 0
    total: int = 0
    printed: str | None = None
    finding: Finding | None = None
    failures: Sequence[Finding] = ()
    touched: Sequence[int] = ()
    ends: Sequence[int] = ()
    is_spent: bool = False


def read_reply(message: str) -> Reply | None:
    """None if it is not one."""
    try:
        sent = Reply(*json.loads(message))
        return Reply(
            bool(sent.is_final),
            float(sent.seconds),
            int(sent.done),
            int(sent.total),
            None if sent.printed is None else str(sent.printed),
            _finding(sent.finding) if sent.finding else None,
            list(map(_finding, sent.failures)),
            list(map(int, sent.touched)),
            list(map(int, sent.ends)),
            bool(sent.is_spent),
        )
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


def _finding(fields: Any) -> Finding:
    sent = Finding(*fields)
    return Finding(
        {code: str(sent.text[code]) for code in LANGUAGES},
        bool(sent.is_good),
        str(sent.detail),
        [(int(x), int(y)) for x, y in sent.path],
        [(int(x), int(y)) for x, y in sent.shortest],
        None if sent.step is None else abs(int(sent.step)),
        str(sent.maze),
    )
