"""The lists of rows in a text, as Python, Java, C, C#, JavaScript, MATLAB and NumPy write them.

Nothing is run or fully parsed: brackets, strings and comments are all that these languages need
to share. Each pair of brackets becomes a row, a list of rows, or something else as it closes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from vgdcore.errors import FormatError
from vgdcore.formats.text.layout.matrix import shortened
from vgdcore.formats.text.sheet import TextLine

_TOKEN = re.compile(
    r"(?P<comment>(?://|#)[^\n]*|/\*(?s:.*?)(?:\*/|\Z))"
    r'''|(?P<block>(?P<quotes>```|"""|\'\'\'|`)(?s:.*?)(?:(?P=quotes)|\Z)|@"[^"]*"?|R"\([^"]*"?)'''
    r"""|(?P<string>"(?:[^"\\\n]|\\(?s:.))*"?|(?<![&\w])[bLru]?'(?:[^'\\\n]|\\.)*'?)"""
    r"""|(?P<flat>[\[({](?:[^\[\](){}\n"'`/]|"[^"\\\n]?"|'[^'\\\n]?')*[\])}])"""
    r"|(?P<open>[\[({])|(?P<close>[\])}])"
    r"""|(?P<code>[^\[\](){}"'`#/@R]+|.)"""
)
_NUMPY_SCALAR = re.compile(
    r"np\.(?:(?:u?int|float|str_|bool)[0-9_]{0,3}\(([^()]*)\)|(True|False)_)"
)
_SEPARATOR = re.compile(r"[\s,;+\\]*")
# Between the rows of a list may stand only what makes each row, such as `new int[]`.
_NOT_BETWEEN_ROWS = re.compile(r"[=*]|\bfor\b|\b[0-9]|(?<!:):(?!:)|,[^,]*,|\.\.\.")
_REPEATED = re.compile(r"[ \t]*[*+]")
_ASSIGNED = re.compile(
    r"""(?<!\w)(\w{1,40})["']? ?(?:\[[^\]]{0,20}\] ?){0,3}(?:\+?=|:|<-|\.append|\.add|\.push)"""
)
_TAKES_A_VALUE = re.compile(r"(?:[=(,:\[]|return)\s{0,80}[a-z$]{0,2}\Z")
_FEWEST_STATEMENTS = 3


class GridLiteral(NamedTuple):
    """`rows` hold each row's values or characters, or the lines of a text if it `is_text`.

    `span` is where it stands in the source, and `fault` is why it can't be read, if so.
    """

    name: str
    rows: list[TextLine]
    span: tuple[int, int]
    is_text: bool = False
    fault: FormatError | None = None


@dataclass
class _Part:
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


@dataclass
class _Brackets:
    """A pair that is still open. `code` is what has come since its last part."""

    opening: _Part
    parts: list[_Part] = field(default_factory=list)
    code: list[str] = field(default_factory=list)

    def take_code(self) -> str:
        code, self.code = "".join(self.code), []
        return code


def literals_in(text: str, first_line: int) -> list[GridLiteral]:
    """Every list of rows, and every text of several lines, in the order in which they stand."""
    if "np." in text:
        text = _NUMPY_SCALAR.sub(
            lambda found: (found[1] or found[2] or "").ljust(len(found[0])), text
        )
    return sorted(_Scanner(text).scan(first_line), key=lambda literal: literal.span)


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.open = [_Brackets(_Part("", 0, (0, 0), ""))]
        self.found: list[GridLiteral] = []

    def scan(self, line: int) -> list[GridLiteral]:
        for token in _TOKEN.finditer(self.text):
            self._take(token, line)
            line += token[0].count("\n")
        while len(self.open) > 1:
            cut = self.open.pop()
            if _is_list(cut.parts, cut.take_code()):
                fault = FormatError(
                    "The list of rows is cut short: a bracket is never closed.", line=line
                )
                self._add(cut.parts, fault)
            else:
                self._add_statements(cut.parts)
        self._add_statements(self.open[0].parts)
        return self.found

    def _take(self, token: re.Match[str], line: int) -> None:
        kind, text, inner = token.lastgroup, token[0], self.open[-1]
        if kind == "code" or (kind == "flat" and _is_index_or_call(text, inner.code)):
            inner.code.append(text if kind == "code" else "[]")
        elif kind == "close" and len(self.open) > 1:
            self.open.pop()
            self.open[-1].parts.append(self._closed(inner, token.end()))
        elif kind not in ("comment", "close"):
            part = _Part(inner.take_code(), line, token.span(), text[0])
            if kind == "open":
                self.open.append(_Brackets(part))
                return
            if kind == "flat":
                _fill_with_values(part, text[1:-1])
            elif kind == "string":
                _fill_with_string(part, text)
            elif text.startswith("```") and text.endswith("```"):
                self._add_fenced(part, text)
            elif _TAKES_A_VALUE.search(part.before[-100:]) and text[-1] in "\"'`":
                _fill_with_block(part, text)
            inner.parts.append(part)

    def _add_fenced(self, part: _Part, text: str) -> None:
        """Markdown's fences hold code, or else perhaps a maze."""
        inside = text[3:-3].partition("\n")[2]
        literals = literals_in(inside, part.line + 1)
        self.found += (literal._replace(span=part.span) for literal in literals)
        if not literals:
            part.alone, part.is_text = (
                _numbered(inside.rstrip("\n").split("\n"), part.line + 1),
                True,
            )

    def _closed(self, brackets: _Brackets, end: int) -> _Part:
        part, parts, code = brackets.opening, brackets.parts, brackets.take_code()
        part.span = part.span[0], end
        if not parts:
            _fill_with_values(part, code)
        elif _are_values(parts):
            _fill_with_values(part, "".join(f'{each.before}"{each.row}"' for each in parts) + code)
            part.alone = [row for each in parts for row in _rows_of(each) if len(row.text) == 2]
        elif not _is_list(parts, code):
            self._add_broken(parts, code)
        elif len(parts) == 1 and (part.sign == "(" or parts[0].sign == '"'):
            # A call such as list("#.#") only wraps what it is given.
            (only,) = parts
            part.sign, part.row, part.alone, part.is_text = (
                only.sign,
                only.row,
                only.alone,
                only.is_text,
            )
        else:
            is_repeated = _REPEATED.match(self.text, end) and parts[0].sign != '"'
            self._add(parts, _not_a_grid(part.line) if is_repeated else None, part)
        return part

    def _add_broken(self, parts: list[_Part], code: str) -> None:
        """Brackets that hold statements, or a list of which not every item is a row."""
        between = "".join(each.before for each in parts) + code
        rows = [each for each in parts if each.row and each.sign in "[{"]
        if len(rows) < 2 or re.search("[=:]|;\n", between) or any(e.is_text for e in parts):
            self._add_statements(parts)
        elif "..." in between:
            self._add(rows, shortened(parts[0].line))
        else:
            self._add(rows, _not_a_grid(parts[0].line))

    def _add_statements(self, parts: list[_Part]) -> None:
        """Rows that follow each other, or that lines such as `maze.append([...])` add in turn."""
        for run in _runs(parts):
            is_bare = all(_SEPARATOR.fullmatch(each.before) for each in run[1:])
            is_named = run[0].sign != '"' or "=" in run[0].before
            if len(run) >= (2 if is_bare else _FEWEST_STATEMENTS) and (is_named or not is_bare):
                self._add(run, None)
                continue
            for part in run:
                if part.alone:
                    self.found.append(
                        GridLiteral(self._name_at(part), part.alone, part.span, part.is_text)
                    )

    def _add(
        self, parts: list[_Part], fault: FormatError | None, whole: _Part | None = None
    ) -> None:
        rows = [row for part in parts for row in _rows_of(part)]
        span = whole.span if whole else (parts[0].span[0], parts[-1].span[1])
        if not all(part.row for part in parts if part.sign != '"'):
            fault = _not_a_grid(parts[0].line)
        if rows:
            self.found.append(
                GridLiteral(self._name_at(whole or parts[0]), rows, span, fault=fault)
            )

    def _name_at(self, part: _Part) -> str:
        """What the part, or the nearest brackets round it, is assigned to."""
        for each in (part, *(brackets.opening for brackets in self.open[:-4:-1])):
            start = each.span[0]
            statement = self.text[max(start - 200, 0) : start].rstrip().rpartition("\n")[2]
            if names := _ASSIGNED.findall(statement):
                return str(names[0 if ":" in statement.partition("=")[0] else -1])
        return ""


def _is_index_or_call(flat: str, code: list[str]) -> bool:
    """Whether brackets are those of `int[]`, `maze[0]` or `.split("")`, and hold no row."""
    follows_a_name = bool(code) and re.fullmatch(r"[\w\]>]", code[-1][-1]) is not None
    return follows_a_name and (flat[0] == "[" or flat in ("()", '("")', "('')"))


def _fill_with_values(part: _Part, values: str) -> None:
    """The values are one row, or if they are alone, rows that end with a line or a semicolon."""
    part.row = values.replace("\n", " ").strip().removesuffix(",")
    rows = [
        TextLine(number, row.strip().removesuffix(","))
        for number, line in _numbered(values.split("\n"), part.line)
        for row in line.split(";")
        if row.strip()
    ]
    if len(rows) > 1 and part.sign != "(" and "=" not in values:
        part.alone = rows


def _fill_with_string(part: _Part, literal: str) -> None:
    quoted = literal.lstrip("bLru")
    content = quoted[1:].removesuffix(quoted[0]).replace("\\\n", "").replace("\\r", "")
    part.sign, part.row = '"', content.replace("\\n", "\n").replace("\\\\", "\\").removesuffix("\n")
    if "\n" in part.row.strip("\n"):
        part.alone, part.is_text = _rows_of(part), True


def _fill_with_block(part: _Part, literal: str) -> None:
    content = literal[3:-2] if literal[0] == "R" else literal.lstrip("@").strip(literal[-1])
    lines = content.replace("\\\n", "\n", 1).rstrip(" ").removesuffix("\n").split("\n")
    if len(lines) > 1:
        part.alone, part.is_text = _numbered(lines, part.line), True


def _numbered(lines: list[str], first: int) -> list[TextLine]:
    return [TextLine(*numbered) for numbered in enumerate(lines, first)]


def _rows_of(part: _Part) -> list[TextLine]:
    return [TextLine(part.line, row) for row in (part.row or "").split("\n") if row]


def _are_values(parts: list[_Part]) -> bool:
    """Whether the parts are strings that name one cell each, and not a row of cells."""
    if not all(part.sign == '"' and not part.is_text for part in parts):
        return False
    strings = [part.row or "" for part in parts]
    return all(
        len(each) < 3 or (re.fullmatch("wall|[A-Z]?[a-z]+", each) and len(set(each)) > 2)
        for each in strings
    )


def _is_list(parts: list[_Part], after: str) -> bool:
    """Whether the parts are rows, with nothing else among them."""
    if not parts or any(part.row is None for part in parts) or "," in parts[0].before:
        return False
    between = [*(part.before for part in parts), after]
    if re.search(r",\s*[^\s,]", after) or any(map(_NOT_BETWEEN_ROWS.search, between)):
        return False
    is_joined = parts[0].sign != '"' and any("+" in each for each in between)
    return len({part.sign for part in parts}) == 1 and not is_joined and ";" not in after


def _runs(parts: list[_Part]) -> Iterator[list[_Part]]:
    run: list[_Part] = []
    for part in parts:
        if run and not _goes_on(run, part):
            yield run
            run = []
        run.append(part)
    if run:
        yield run


def _goes_on(run: list[_Part], part: _Part) -> bool:
    if not (part.row and run[0].row) or part.sign != run[0].sign or part.alone or run[0].alone:
        return False
    if _SEPARATOR.fullmatch(part.before):
        return part.line > run[-1].line or part.sign != '"'
    target = _target(part)
    return (
        part.sign != "(" and part.line > run[-1].line and bool(target) and target == _target(run[0])
    )


def _target(part: _Part) -> list[str]:
    """The last name before the part or its equals sign, without the number of a row."""
    statement = part.before[-200:].rpartition("\n")[2].partition("=")[0]
    return re.findall(r"[^\W\d]+", statement)[-1:]


def _not_a_grid(line: int) -> FormatError:
    return FormatError(
        "These brackets don't hold one list of rows, each of single values.", line=line
    )
