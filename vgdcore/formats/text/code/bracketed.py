"""A string or a pair of brackets in code: the row that it could be, and which form a list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from vgdcore.formats.text.sheet import TextLine

ONLY_SEPARATORS = re.compile(r"[\s,;+\\]*")
# Between the rows of a list may stand only what makes each row, such as `new int[]`.
_NOT_BETWEEN_ROWS = re.compile(r"[=*]|\bfor\b|\.replace|\b[0-9]|(?<!:):(?!:)|,[^,]*,|\.\.\.")
# Commas part the cells, and another sign the rows.
_ROWS_IN_A_LINE = re.compile(r"(?:(?:[^ ,;|],){2,200}[^ ,;|](?:[ ;|]|$)){3,200}")
_MEMBER_OR_STATEMENT = re.compile(r"""\w["']? ?:(?!:)|\w ?=[^;]{1,80};""")


@dataclass
class CodePart:
    """A string or a pair of brackets, with the code `before` it.

    `row` is what it would be as a row, and `alone` is its rows if it turns out to be none.
    """

    before: str
    line: int
    span: tuple[int, int]
    sign: str
    row: str | None = None
    alone: list[TextLine] = field(default_factory=list)
    is_text: bool = False


def fill_with_values(part: CodePart, values: str) -> None:
    """The values are one row, or if they are alone, rows that end with a line or a semicolon."""
    if part.sign == "{" and _MEMBER_OR_STATEMENT.search(values[:200]):
        return
    part.row = values.replace("\n", " ").strip().removesuffix(",")
    rows = [
        TextLine(number, row.strip().removesuffix(","))
        for number, line in numbered_lines(values.split("\n"), part.line)
        for row in line.split(";")
        if row.strip()
    ]
    if len(rows) > 1 and part.sign != "(" and "=" not in values:
        part.alone = rows


def fill_with_string(part: CodePart, literal: str) -> None:
    quoted = literal.lstrip("bLru")
    content = quoted[1:].removesuffix(quoted[0]).replace("\\\n", "").replace("\\r", "")
    part.sign, part.row = '"', content.replace("\\n", "\n").replace("\\\\", "\\").removesuffix("\n")
    if "\n" in part.row.strip("\n"):
        part.alone, part.is_text = rows_of(part), True
    elif _ROWS_IN_A_LINE.fullmatch(content):
        part.alone = [TextLine(part.line, row) for row in re.split("[ ;|]", content)]


def fill_with_block(part: CodePart, literal: str) -> None:
    content = literal[3:-2] if literal[0] == "R" else literal.lstrip("@").strip(literal[-1])
    lines = content.replace("\\\n", "\n", 1).rstrip(" ").removesuffix("\n").split("\n")
    if len(lines) > 1:
        part.alone, part.is_text = numbered_lines(lines, part.line), True


def numbered_lines(lines: list[str], first: int) -> list[TextLine]:
    return [TextLine(*numbered) for numbered in enumerate(lines, first)]


def rows_of(part: CodePart) -> list[TextLine]:
    return [TextLine(part.line, row) for row in (part.row or "").split("\n") if row]


def are_values(parts: list[CodePart]) -> bool:
    """Whether the parts are strings that name one cell each, and not a row of cells."""
    if not all(part.sign == '"' and not part.is_text for part in parts):
        return False
    strings = [part.row or "" for part in parts]
    return all(
        len(each) < 3 or (re.fullmatch("wall|[A-Z]?[a-z]+", each) and len(set(each)) > 2)
        for each in strings
    )


def is_list(parts: list[CodePart], after: str) -> bool:
    """Whether the parts are rows, with nothing else among them."""
    if not parts or any(part.row is None for part in parts) or "," in parts[0].before:
        return False
    between = [*(part.before for part in parts), after]
    if re.search(r",\s*[^\s,]", after) or any(map(_NOT_BETWEEN_ROWS.search, between)):
        return False
    is_joined = parts[0].sign != '"' and any("+" in each for each in between)
    return len({part.sign for part in parts}) == 1 and not is_joined and ";" not in after


def runs_of_rows(parts: list[CodePart]) -> Iterator[list[CodePart]]:
    run: list[CodePart] = []
    for part in parts:
        if run and not _goes_on(run, part):
            yield run
            run = []
        run.append(part)
    if run:
        yield run


def _goes_on(run: list[CodePart], part: CodePart) -> bool:
    if not (part.row and run[0].row) or part.sign != run[0].sign or part.alone or run[0].alone:
        return False
    if ONLY_SEPARATORS.fullmatch(part.before):
        return part.line > run[-1].line or part.sign != '"'
    target = _target(part)
    return (
        part.sign != "(" and part.line > run[-1].line and bool(target) and target == _target(run[0])
    )


def _target(part: CodePart) -> list[str]:
    """The last name before the part or its equals sign, without the number of a row."""
    statement = part.before[-200:].rpartition("\n")[2].partition("=")[0]
    return re.findall(r"[^\W\d]+", statement)[-1:]
