"""Each place where a program names its grid, a row of it or a cell, by whatever name."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from vgdcore.formats.text.code.outline import Outline
from vgdcore.formats.text.embedded.several import is_named_otherwise

ASSIGNS = re.compile(
    r" {0,80}(?:[\w\[\],]{1,20}[ .]){0,3}(\w{1,40})(?:: [\w\[\]]{1,40})? ?=(?![=>])"
)
_INDEX = r"\[(?:[^\[\]]|\[[^\[\]]{0,40}\]){0,60}\]|\.(?:get|at)\([^()]{1,40}\)"
_INDEXED_NAME = re.compile(rf"(?<!\w)([^\W\d]\w{{0,40}})((?:{_INDEX}){{0,3}})")
_EACH_ROW = re.compile(
    r"for(?:each)? ?\(?(?:[\w\[\]<>,&]{1,20} ){0,2}&?(?P<row>\w{1,40}) ?(?:in |of |:) ?"
    r"(?:enumerate\()?(?:\w{1,9}\.)?(?P<grid>\w{1,40})(?![\w\[])"
    r"|(?<!\w)(?P<receiver>\w{1,40})\.(?:forEach|map)\((?:function ?)?\(?(?P<item>\w{1,40})"
)
_BEGINS_A_STATEMENT = re.compile(r"(?:\A\n|[:;{)]|=>) *(?:\w{1,40}(?:\.|::)){0,3}$")
_CONTEXT = 300


class Mention(NamedTuple):
    """`before` may reach into the lines above. `depth` is 0 for the grid, and 2 for a cell."""

    line: int
    statement: str
    before: str
    indexes: str
    after: str
    depth: int

    @property
    def callee(self) -> str:
        """The function that gets this as a whole argument and is called for its effect, or ""."""
        if not (re.search(r"[(,=&]\s*$", self.before) and re.match(r"\s*(?:[,)]|$)", self.after)):
            return ""
        if re.match(r"[^()]*\)\.", self.after):
            return ""
        depth = 0
        for sign in reversed(list(re.finditer(r"(\w{0,40}) ?([(\[{])|[)\]}]", self.before))):
            depth += -1 if sign[2] else 1
            if depth < 0:
                is_a_statement = _BEGINS_A_STATEMENT.search(self.before[: sign.start()])
                return sign[1] if sign[2] == "(" and is_a_statement else ""
        return ""


def names_of(grid: str, home: int | None, program: Outline) -> set[str]:
    """The grid's name, that of the function which may return it, and those that get either."""
    names = program.names_for(grid)
    if home is not None:
        names |= program.names_for(program.functions[home].name)
    return {grid, *(each for each in names if not is_named_otherwise(each))}


def mentions_of(names: set[str], home: int | None, program: Outline) -> Iterator[Mention]:
    """Outside the function that is its `home`, a name that gets a new list means that list."""
    rows: dict[int, set[str]] = defaultdict(set)
    others: dict[int | None, set[str]] = defaultdict(set)
    above = ""
    for at, line in program.statements():
        function, assigned = program.function_at(at), ASSIGNS.match(line)
        is_new = assigned and names.isdisjoint(re.findall(r"\w+", line[assigned.end() :]))
        if assigned and is_new and function != home:
            others[function].add(assigned[1])
        grids = names - others[function]
        for loop in _EACH_ROW.finditer(line):
            if (loop["grid"] or loop["receiver"]) in grids:
                rows[at].add(loop["row"] or loop["item"])
        rows_here = rows[at].union(*(rows[block] for block in program.blocks_round(at)))
        for found in _INDEXED_NAME.finditer(line):
            name, indexes = found.groups()
            after = line[found.end() : found.end() + _CONTEXT]
            if (name in grids or name in rows_here) and not after.startswith("("):
                before = f"{above}\n{line[max(found.start() - _CONTEXT, 0) : found.start()]}"
                depth = len(re.findall(_INDEX, indexes.replace(",", "][")))
                yield Mention(at, line, before, indexes, after, depth + int(name in rows_here))
        is_continued = line.rstrip().endswith(("(", ","))
        above = f"{above}\n{line}"[-_CONTEXT:] if is_continued else ""
