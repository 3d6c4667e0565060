"""The statements by which a program changes its grid, so that the literal is not its maze."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from vgdcore.formats.text.alphabets import WALL_SYMBOLS, WORDS
from vgdcore.formats.text.code.candidates import cells_of
from vgdcore.formats.text.code.literals import GridLiteral
from vgdcore.formats.text.code.outline import Outline, items_at
from vgdcore.formats.text.embedded.several import GRID_NAME, is_named_otherwise
from vgdcore.formats.text.layout.matrix import value_of

_INDEX = r"\[(?:[^\[\]]|\[[^\[\]]{0,40}\]){1,60}\]"
_SETS_A_PART = re.compile(rf"(?<!\w)(\w{{1,40}})((?:{_INDEX}){{1,2}}) ?([-+*^|&]?)=(?![=>])")
_CHANGES_A_LIST = re.compile(
    rf"(?<!\w)(\w{{1,40}})(?:{_INDEX})?(?: ?[-+*^|&]=|\.(?:append|push|add|insert|extend|unshift"
    rf"|splice|pop|remove|reverse|fill|set|get\([^()]{{1,40}}\)\.set)\()|del (\w{{1,40}})\[",
    re.IGNORECASE,
)
_TRANSFORMS = re.compile(
    r"\.T\b|\b(?:transpose|flip|fliplr|flipud|rot90|pad|tile|kron|repeat|logical_not|invert|where"
    r"|[hv]stack|concatenate|reversed?)\(|zip\(\*|::-1|= ?[(\[]{0,3}(?:1 ?-|~|not )|\.replace\(.#"
)
_EACH_ROW = re.compile(
    r"for \(?(?:[\w\[\],]{1,20} ){0,2}(\w{1,40}) (?:in|of|:) (?:enumerate\(|\w{1,9}\.)?(\w{1,40})"
)
_ASSIGNS = re.compile(r" {0,80}(?:[\w\[\],]{1,20}[ .]){0,3}(\w{1,40}) ?=(?!=)")
_SOLVES = re.compile("solv|search|find|count|[bd]fs|visit|mark|print|display|show|draw", re.I)
_A_MARK = re.compile(f"path|visit|trail|seen|tried|dead|{WORDS['start']}|{WORDS['goal']}", re.I)
_ONE_VALUE = re.compile(r"-?[0-9.]{1,20}|.")


def edit_of(literal: GridLiteral, program: Outline) -> str | None:
    """The first line that may turn a cell into wall or floor, or None.

    A search marks the cells that it has been to, and that leaves the maze as it is.
    """
    if not literal.name:
        return None
    home = program.function_at(literal.rows[0].number)
    names = _names_of(literal.name, home, program)
    changes = _Changes(literal, program)
    # What a name means within a block: a row of the grid in a loop, or a new list in a function.
    rows: dict[int, set[str]] = defaultdict(set)
    others: dict[int | None, set[str]] = defaultdict(set)
    for at, line in program.statements():
        assigned = _ASSIGNS.match(line)
        if assigned and names.isdisjoint(re.findall(r"\w+", line[assigned.end() :])):
            others[program.function_at(at)].add(assigned[1])
        rows[at] |= {row for row, grid in _EACH_ROW.findall(line) if grid in names}
        if changed := set(changes.names_in(line, is_own=at in program.literal_lines)):
            function = program.function_at(at)
            is_at_home = function == home
            meant = names if is_at_home else names - others[function]
            meant = meant.union(*(rows[block] for block in (at, *program.blocks_round(at))))
            if changed & meant and not _is_in_a_search(at, line, program, is_at_home):
                return line.strip()
    return None


def _names_of(grid: str, home: int | None, program: Outline) -> set[str]:
    """The grid's name, that of the function which may return it, and those that get either."""
    names = program.names_for(grid)
    if home is not None:
        names |= program.names_for(program.functions[home].name)
    return {grid, *(each for each in names if not is_named_otherwise(each))}


def _is_in_a_search(at: int, line: str, program: Outline, is_at_home: bool) -> bool:
    """Whether a search holds the line, or a function that is named for solving or showing.

    The function that writes the grid out sets it up, whatever its name. So do lots, and numbers
    that name a place.
    """
    if not program.searches.isdisjoint(program.blocks_round(at)):
        return True
    function = program.function_at(at)
    if function is None or is_at_home or function in program.drawing_lots:
        return False
    is_fixed = re.search(r"\[-?[0-9]{1,9}[\],:]", line.partition("=")[0])
    return not is_fixed and bool(_SOLVES.search(program.functions[function].name))


class _Changes:
    def __init__(self, literal: GridLiteral, program: Outline) -> None:
        self.name, self.rows, self.program = literal.name, literal.rows, program
        counts = Counter(cell for row in self.rows[:200] for cell in cells_of(row.text))
        self.terrain = {self._value(cell) for cell, _ in counts.most_common(2)} | WALL_SYMBOLS

    def names_in(self, line: str, is_own: bool) -> Iterator[str]:
        """The lists that the line changes. One that writes a grid out adds its rows to it."""
        target = _ASSIGNS.match(line)
        if target and _TRANSFORMS.search(line):
            if target[1] == self.name:
                yield self.name
            elif GRID_NAME.search(target[1]):
                yield from re.findall(r"\w+", line[target.end() :])
        if not is_own:
            yield from (one or other for one, other in _CHANGES_A_LIST.findall(line))
        elif re.search(r"\]\)?(?:\.T\b|\[::-1)", line):
            yield self.name
        for found in _SETS_A_PART.finditer(line):
            name, place, operator = found.groups()
            written = items_at(line, found.end(), ";")[0][0]
            is_a_row = is_own and not _ONE_VALUE.fullmatch(value_of(written))
            is_written_out = is_a_row or not written or written[0] == "{" or "new " in written
            if not is_written_out and (operator or self._sets_terrain(place, written)):
                yield name

    def _sets_terrain(self, place: str, written: str) -> bool:
        spliced = re.search(r"""\] ?\+ ?(["'].["']) ?\+""", written)
        value = self._value(spliced[1] if spliced else written)
        if not _ONE_VALUE.fullmatch(value) or (value == written and value.isalpha()):
            is_the_same = re.match(r"(?:list\(|\w{1,40}\[\w{1,9}\]\.(?:split|r?strip))", written)
            return not (is_the_same or _A_MARK.search(written))
        fixed = re.fullmatch(r"\[([0-9]{1,9})(?:\]\[|, ?)([0-9]{1,9})\]", place)
        if fixed and int(fixed[1]) < len(self.rows):
            cells = cells_of(self.rows[int(fixed[1])].text)[int(fixed[2]) :]
            # Even a mark changes the maze there: it may open a wall, and be an end.
            return not cells or self._value(cells[0]) != value
        return value in self.terrain or bool(re.search(WORDS["wall"], written, re.IGNORECASE))

    def _value(self, written: str) -> str:
        return value_of(self.program.constant(written))
