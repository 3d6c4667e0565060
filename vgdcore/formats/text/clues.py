"""What the words round a grid say of its values: a caption, a comment, a constant or a test."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from vgdcore.formats.text.alphabets import WORDS
from vgdcore.formats.text.evidence import STRONG, USUAL
from vgdcore.formats.text.layout.matrix import value_of
from vgdcore.formats.text.sheet import Clues

_LONGEST_LINE = 300
_VALUE = r"""(?:(?<![\w.+*/-])-?[0-9]{1,3}(?!\.?[0-9])|'.'|"."|\b(?:true|false)\b)"""
_WORD = rf"(?<![a-z])(?:(?:not?|non|un)[ _-]?)?(?:{'|'.join(WORDS.values())})(?![a-z_])"
_MEANS = (
    r"[ \t]{0,9}(?:[-–—:→(]|[-=]>|=(?!=))?[ \t]{0,9}"
    r"(?:(?:is|are|means?|represents?|represented|indicates?|denotes?|denoted|marks?|marked"
    r"|stands?|for|as|by|with|an?|the|es|é|это|表示|代表|为|是|는|은) ?){0,4}"
)
_STATEMENT = re.compile(
    rf"(?P<value>{_VALUE})(?:'?s\b)?{_MEANS}(?P<word>{_WORD})"
    rf"|(?P<first_word>{_WORD}){_MEANS}(?P<last_value>{_VALUE})(?:s\b)?(?![ \t]?[-+*/<>a-z])",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"(?:not?|non|un)[ _-]?", re.IGNORECASE)
# Such a variable counts or holds something, unlike a constant.
_VARIABLE = re.compile(r"(?!wall |obstacle )[a-z]+ ?=")
_COMMENT_SIGN = re.compile(r"#|//|/\*|^\W*[^\W\d]\w* [^\W\d]\w* [^\W\d]")
_CELL_TEST = re.compile(
    rf"(?<!\w)(\w{{1,30}})\[[^\]]{{1,30}}\](?:\[[^\]]{{1,30}}\])? ?([=!])==? ?({_VALUE})",
    re.IGNORECASE,
)
_NO_MAZE = re.compile("visit|seen|sol|dist|closed|check|mark|path|^dp", re.IGNORECASE)
_GIVES_UP = re.compile(
    r"[:){]\s{0,80}(?:continue|return(?: (?:false|0|-1|none|null))?(?:;|\s{0,9}$))", re.IGNORECASE
)


def clues_in(text: str, is_code: bool = False) -> Clues:
    lines = [line for line in text.split("\n") if len(line) <= _LONGEST_LINE]
    stated: dict[str, set[str]] = defaultdict(set)
    for line in lines:
        for role, value in _statements(line, is_code):
            stated[role].add(value)
    tested: dict[str, set[str]] = defaultdict(set)
    for role, value in _tests(lines) if is_code else ():
        tested[role].add(value)
    points: dict[str, int] = {}
    for found, weight in ((tested, USUAL), (stated, STRONG)):
        points |= dict.fromkeys(found["wall"] - found["floor"], weight)
        points |= dict.fromkeys(found["floor"] - found["wall"], -weight)
    start, goal = (min(stated[end]) if len(stated[end]) == 1 else "" for end in ("start", "goal"))
    return Clues(points, start, goal, is_code)


def _statements(line: str, is_code: bool) -> Iterator[tuple[str, str]]:
    """The roles and values in `1 is a wall`, `0 = free` or `WALL = 1`."""
    for found in _STATEMENT.finditer(line):
        is_plain_code = is_code and not _COMMENT_SIGN.search(line[: found.start()])
        if is_plain_code and _VARIABLE.match(found[0]):
            continue
        word = found["word"] or found["first_word"]
        role = _role_of(word)
        if role is None and (negation := _NEGATION.match(word)):
            role = {"wall": "floor", "floor": "wall"}.get(_role_of(word[negation.end() :]) or "")
        if role:
            yield role, value_of(found["value"] or found["last_value"])


def _role_of(word: str) -> str | None:
    return next((role for role in WORDS if re.fullmatch(WORDS[role], word, re.IGNORECASE)), None)


def _tests(lines: list[str]) -> Iterator[tuple[str, str]]:
    """The roles and values in the conditions under which a search takes a step, or gives it up."""
    for line, next_line in zip(lines, [*lines[1:], ""], strict=False):
        for found in _CELL_TEST.finditer(line):
            if _NO_MAZE.search(found[1]) or re.search(r"(?:not |!)\(", line):
                continue
            rests = line[found.end() :], f"{line[found.end() :]} {next_line}"
            gives_up = any(map(_GIVES_UP.search, rests))
            if gives_up or (re.search(r"&&|\band\b", line) and not re.search(r"\|\||\bor\b", line)):
                yield "wall" if gives_up == (found[2] == "=") else "floor", value_of(found[3])
