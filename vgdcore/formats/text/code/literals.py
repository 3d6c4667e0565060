"""The lists of rows in a text, as Python, Java, C, C#, JavaScript, MATLAB and NumPy write them.

Nothing is run or fully parsed: brackets, strings and comments are all that these languages need
to share. Each pair of brackets becomes a row, a list of rows, or something else as it closes.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from vgdcore.errors import FormatError
from vgdcore.formats.text.code.bracketed import (
    ONLY_SEPARATORS,
    CodePart,
    are_values,
    fill_with_block,
    fill_with_string,
    fill_with_values,
    is_list,
    numbered_lines,
    rows_of,
    runs_of_rows,
)
from vgdcore.formats.text.layout.matrix import shortened
from vgdcore.formats.text.sheet import TextLine

_TOKEN = re.compile(
    r"(?P<comment>(?://|#)[^\n]*|/\*(?s:.*?)(?:\*/|\Z))"
    r'''|(?P<block>(?P<quotes>```|"""|\'\'\'|`)(?s:.*?)(?:(?P=quotes)|\Z)|@"[^"]*"?|R"\([^"]*"?)'''
    r"""|(?P<string>"(?:[^"\\\n]|\\(?s:.))*"?|(?<![&\w])[bLru]?'(?:[^'\\\n]|\\.)*'?)"""
    r"""|(?P<flat>[\[({](?P<values>(?:[^\[\](){}\n"'`/]|"[^"\\\n]?"|'[^'\\\n]?')*)[\])}]"""
    r"(?:(?<=\]) ?\* ?(?P<times>[1-9][0-9]?)(?= ?[,\]\n]))?)"
    r"|(?P<open>[\[({])|(?P<close>[\])}])"
    r"""|(?P<code>[^\[\](){}"'`#/@R]+|.)"""
)
_NUMPY_SCALAR = re.compile(
    r"np\.(?:(?:u?int|float|str_|bool)[0-9_]{0,3}\(([^()]*)\)|(True|False)_)"
)
_REPEATED = re.compile(r"[ \t]*[*+]")
_ASSIGNED = re.compile(
    r"""(?<!\w)\w{1,40}(?=["']? ?(?:\[[^\]]{0,20}\] ?){0,3}(?:\+?=|:|<-|\.append|\.add|\.push))"""
    r"|(?<=[\w>]> )\w{1,40}\Z"
)
# React names a state as in `const [maze, setMaze] = useState(`.
_WITH_A_SETTER = re.compile(r"\[(\w{1,40}), ?set\w{1,40}\]")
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
class _Brackets:
    """A pair that is still open. `code` is what has come since its last part."""

    opening: CodePart
    parts: list[CodePart] = field(default_factory=list)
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
        self.open = [_Brackets(CodePart("", 0, (0, 0), ""))]
        self.found: list[GridLiteral] = []

    def scan(self, line: int) -> list[GridLiteral]:
        for token in _TOKEN.finditer(self.text):
            self._take(token, line)
            line += token[0].count("\n")
        while len(self.open) > 1:
            cut = self.open.pop()
            if is_list(cut.parts, cut.take_code()):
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
            part = CodePart(inner.take_code(), line, token.span(), text[0])
            if kind == "open":
                self.open.append(_Brackets(part))
                return
            if kind == "flat":
                times = int(token["times"] or 1)
                fill_with_values(
                    part, ", ".join([token["values"].rstrip().removesuffix(",")] * times)
                )
            elif kind == "string":
                fill_with_string(part, text)
            elif text.startswith("```") and text.endswith("```"):
                self._add_fenced(part, text)
            elif _TAKES_A_VALUE.search(part.before[-100:]) and text[-1] in "\"'`":
                fill_with_block(part, text)
            inner.parts.append(part)

    def _add_fenced(self, part: CodePart, text: str) -> None:
        """Markdown's fences hold code, or else perhaps a maze."""
        inside = text[3:-3].partition("\n")[2]
        literals = literals_in(inside, part.line + 1)
        self.found += (literal._replace(span=part.span) for literal in literals)
        if not literals:
            part.alone, part.is_text = (
                numbered_lines(inside.rstrip("\n").split("\n"), part.line + 1),
                True,
            )

    def _closed(self, brackets: _Brackets, end: int) -> CodePart:
        part, parts, code = brackets.opening, brackets.parts, brackets.take_code()
        part.span = part.span[0], end
        if not parts:
            fill_with_values(part, code)
        elif are_values(parts):
            fill_with_values(part, "".join(f'{each.before}"{each.row}"' for each in parts) + code)
            part.alone = [row for each in parts for row in rows_of(each) if len(row.text) == 2]
        elif part.sign == "(" and len(parts) == 2 and "," in parts[0].before:
            # Two arguments after others, as in `Maze(rows, (1, 2), (6, 6))`, are no two rows.
            for each in parts:
                self._add_statements([each])
        elif not is_list(parts, code):
            self._add_broken(parts, code)
        elif len(parts) == 1 and (part.sign == "(" or parts[0].sign == '"'):
            # A call such as list("#.#") only wraps what it is given, but sides["N_W"] is no row.
            if not _is_index_or_call(part.sign, [part.before] if part.before else []):
                part = replace(parts[0], before=part.before, line=part.line, span=part.span)
        else:
            is_repeated = _REPEATED.match(self.text, end) and parts[0].sign != '"'
            self._add(parts, _not_a_grid(part.line) if is_repeated else None, part)
        return part

    def _add_broken(self, parts: list[CodePart], code: str) -> None:
        """Brackets that hold statements, or a list of which not every item is a row."""
        between = "".join(each.before for each in parts) + code
        rows = [each for each in parts if each.row and each.sign in "[{"]
        if len(rows) < 2 or re.search("[=:]|;\n", between) or any(e.is_text for e in parts):
            self._add_statements(parts)
        elif "..." in between:
            self._add(rows, shortened(parts[0].line))
        else:
            self._add(rows, _not_a_grid(parts[0].line))

    def _add_statements(self, parts: list[CodePart]) -> None:
        """Rows that follow each other, or that lines such as `maze.append([...])` add in turn."""
        for run in runs_of_rows(parts):
            is_bare = all(ONLY_SEPARATORS.fullmatch(each.before) for each in run[1:])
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
        self, parts: list[CodePart], fault: FormatError | None, whole: CodePart | None = None
    ) -> None:
        rows = [row for part in parts for row in rows_of(part)]
        span = whole.span if whole else (parts[0].span[0], parts[-1].span[1])
        if not all(part.row for part in parts if part.sign != '"'):
            fault = _not_a_grid(parts[0].line)
        if rows:
            self.found.append(
                GridLiteral(self._name_at(whole or parts[0]), rows, span, fault=fault)
            )

    def _name_at(self, part: CodePart) -> str:
        """What the part, or the nearest brackets round it, is assigned to."""
        for each in (part, *(brackets.opening for brackets in self.open[:-4:-1])):
            start = each.span[0]
            statement = self.text[max(start - 200, 0) : start].rstrip().rpartition("\n")[2]
            if names := _ASSIGNED.findall(_WITH_A_SETTER.sub(r"\1", statement)):
                return str(names[0 if ":" in statement.partition("=")[0] else -1])
        return ""


def _is_index_or_call(flat: str, code: list[str]) -> bool:
    """Whether brackets are those of `int[]`, `maze[0]` or `.split("")`, and hold no row."""
    follows_a_name = bool(code) and re.fullmatch(r"[\w\]>]", code[-1][-1]) is not None
    return follows_a_name and (flat[0] == "[" or flat in ("()", '("")', "('')"))


def _not_a_grid(line: int) -> FormatError:
    return FormatError(
        "These brackets don't hold one list of rows, each of single values.", line=line
    )
