"""What the words round a grid say of its values: a caption, a comment or a constant."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from vgdcore.formats.text.alphabets import WORDS, role_of
from vgdcore.formats.text.evidence import STRONG
from vgdcore.formats.text.layout.matrix import value_of
from vgdcore.formats.text.sheet import Clues

_LONGEST_LINE = 300
# With no quotes, a sign or a capital counts only as in `# = wall`, `S is the start` or `goal: B`.
_BARE_SYMBOL = r"(?-i:(?<![^\s,;(])[#.*A-Z](?= ?=| is )|(?<=[:=] )[A-Z](?=[,;.]|$))"
_VALUE = (
    r"""(?:(?<![\w.+*/-])-?[0-9]{1,3}(?!\.?[0-9])|'.'|"."|\b(?:true|false)\b"""
    rf"|{_BARE_SYMBOL})"
)
_WORD = rf"(?<![a-z])(?:(?:not?|non|un)[ _-]?)?(?:{'|'.join(WORDS.values())})(?![a-z_])"
_MEANS = (
    r"[ \t]{0,9}(?:[-–—:→(]|[-=]>|=(?!=)|[;,]? {1,9}(?://|#)(?= ?\w{1,12}$))?[ \t]{0,9}"
    r"(?:(?:is|are|means?|represents?|represented|indicates?|denotes?|denoted|marks?|marked"
    r"|stands?|for|as|by|with|an?|the|that|(?:block|cell|square) (?:is|can be)"
    r"|es|é|это|表示|代表|为|是|는|은) ?){0,5}"
)
_STATEMENT = re.compile(
    rf"(?P<value>{_VALUE})(?:'?s\b)?{_MEANS}(?P<word>{_WORD})"
    rf"|(?P<first_word>{_WORD}){_MEANS}(?P<last_value>{_VALUE})(?:s\b)?(?![ \t]?[-+*/<>a-z])",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"(?:not?|non|un)[ _-]?", re.IGNORECASE)
# Such a variable counts, holds or flags something, unlike a constant.
_VARIABLE = re.compile(
    r"(?:(?<=_)|(?!wall |obstacle ))[a-z]+ ?=|[a-z]\w* ?[=:] ?(?:[Tt]rue|[Ff]alse)"
)
# What follows a word that is a name, as in `find_path(0, 0)` or `1: walls.append(`.
_AFTER_A_NAME = re.compile(r"\( ?[0-9]{1,9} ?, ?[0-9]|\[|\.\w{1,40}\(")
_CALLED = re.compile(r"(?<=[_.])\w{1,40}\(")
_COMMENT_SIGN = re.compile(r"#|//|/\*|^\W*[^\W\d]\w* [^\W\d]\w* [^\W\d]")


def clues_in(text: str, is_code: bool = False) -> Clues:
    stated = [
        statement
        for line in text.split("\n")
        if len(line) <= _LONGEST_LINE
        for statement in _statements(line, is_code)
    ]
    starts, goals = ({value for role, value in stated if role == end} for end in ("start", "goal"))
    start, goal = (min(values) if len(values) == 1 else "" for values in (starts, goals))
    return Clues(points_of(stated, STRONG), start, goal, is_code)


def points_of(roles: Collection[tuple[str, str]], weight: int) -> dict[str, int]:
    """The evidence as the wall of each value that is called only "wall", or only "floor"."""
    walls, floors = ({value for role, value in roles if role == of} for of in ("wall", "floor"))
    # Words that say the same of 0 and of 1 are about something else.
    if {"0", "1"} <= walls - floors or {"0", "1"} <= floors - walls:
        return {}
    return dict.fromkeys(walls - floors, weight) | dict.fromkeys(floors - walls, -weight)


def _statements(line: str, is_code: bool) -> Iterator[tuple[str, str]]:
    """The roles and values in `1 is a wall`, `0 = free` or `WALL = 1`."""
    for found in _STATEMENT.finditer(line):
        is_plain_code = is_code and not _COMMENT_SIGN.search(line[: found.start()])
        begin, end = found.span("word" if found["word"] else "first_word")
        is_a_name = _AFTER_A_NAME.match(line, end) or _CALLED.match(line, begin)
        if is_a_name or (is_plain_code and _VARIABLE.match(line, found.start())):
            continue
        word = line[begin:end]
        role = role_of(word)
        if role is None and (negation := _NEGATION.match(word)):
            role = {"wall": "floor", "floor": "wall"}.get(role_of(word[negation.end() :]) or "")
        if role:
            yield role, value_of(found["value"] or found["last_value"])
