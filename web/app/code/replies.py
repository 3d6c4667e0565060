"""What the user's worker tells the page.

The user's code could send anything in its place, so it is JSON and never a pickle, and the page
takes only numbers and text from it.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import vgdcore as vgd
from app.language import LANGUAGES

# The same words in each of the page's languages.
Wording: TypeAlias = dict[str, str]


class Finding(NamedTuple):
    """A verdict, and the paths that it is about. `detail` is a traceback or an adapter.

    `maze` is a link's fragment, unless it is the maze on show. `test` is Python to paste.
    """

    text: Wording
    is_good: bool = False
    detail: str = ""
    path: Sequence[vgd.Cell] = ()
    shortest: Sequence[vgd.Cell] = ()
    step: int | None = None
    maze: str = ""
    test: str = ""


class MarkedLine(NamedTuple):
    """A line that evidence points to: what was seen, its number in the editor, and its code."""

    seen: Wording
    number: int
    code: str


class Score(NamedTuple):
    name: Wording
    mark: int
    out_of: int


class Feedback(NamedTuple):
    """All that is said of a run or a grading, in its order. `opening` is what was found.

    The first of the `scores` is their total. Each of the `examples` has a maze of its own.
    `found` has what was found as text, by the name of the flag that would overrule it.
    """

    opening: Sequence[Wording]
    finding: Finding
    lines: Sequence[MarkedLine] = ()
    scores: Sequence[Score] = ()
    notes: Sequence[Wording] = ()
    examples: Sequence[Finding] = ()
    found: Mapping[str, str] | None = None


class Footage(NamedTuple):
    """In step k, each position in `touched[ends[k - 1]:ends[k]]` moves on by one state.

    That is from unseen to seen, or, in a search that `has_expansions`, from seen to expanded.
    """

    touched: Sequence[int] = ()
    ends: Sequence[int] = ()
    has_expansions: bool = False


class Reply(NamedTuple):
    """Until one has the `feedback`, the next is due within `seconds`.

    A worker that `is_spent` may hold a great deal of memory.
    """

    seconds: float = 0
    done: int = 0
    total: int = 0
    printed: str | None = None
    feedback: Feedback | None = None
    footage: Footage = Footage()
    is_spent: bool = False


def read_reply(message: str) -> Reply | None:
    """None if it is not one."""
    try:
        sent = Reply(*json.loads(message))
        touched, ends, has_expansions = sent.footage
        return Reply(
            float(sent.seconds),
            int(sent.done),
            int(sent.total),
            None if sent.printed is None else str(sent.printed),
            _feedback(sent.feedback) if sent.feedback else None,
            Footage(list(map(int, touched)), list(map(int, ends)), bool(has_expansions)),
            bool(sent.is_spent),
        )
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


def _feedback(fields: Any) -> Feedback:
    sent = Feedback(*fields)
    return Feedback(
        list(map(_wording, sent.opening)),
        _finding(sent.finding),
        [MarkedLine(_wording(seen), int(number), str(code)) for seen, number, code in sent.lines],
        [Score(_wording(name), int(mark), int(out_of)) for name, mark, out_of in sent.scores],
        list(map(_wording, sent.notes)),
        list(map(_finding, sent.examples)),
        None
        if sent.found is None
        else {str(key): str(text) for key, text in dict(sent.found).items()},
    )


def _finding(fields: Any) -> Finding:
    sent = Finding(*fields)
    return Finding(
        _wording(sent.text),
        bool(sent.is_good),
        str(sent.detail),
        [(int(x), int(y)) for x, y in sent.path],
        [(int(x), int(y)) for x, y in sent.shortest],
        None if sent.step is None else abs(int(sent.step)),
        str(sent.maze),
        str(sent.test),
    )


def _wording(sent: Any) -> Wording:
    return {code: str(sent[code]) for code in LANGUAGES}
