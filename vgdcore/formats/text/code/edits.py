"""The statement by which a program may change its grid, so that the literal is not its maze.

Every use of the grid must be one that is known to be harmless. Any other counts as a change.
"""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property

from vgdcore.formats.text.alphabets import WALL_SYMBOLS, WORDS
from vgdcore.formats.text.code.candidates import cells_of
from vgdcore.formats.text.code.harmless import SHOWS, is_a_size, is_the_same_maze, only_reads
from vgdcore.formats.text.code.literals import GridLiteral
from vgdcore.formats.text.code.mentions import ASSIGNS, Mention, mentions_of, names_of
from vgdcore.formats.text.code.outline import QUEUE, SOLVER, Outline, items_at
from vgdcore.formats.text.embedded.several import GRID_NAME, is_named_otherwise
from vgdcore.formats.text.layout.matrix import value_of

_IS_SET = re.compile(r" *=(?![=>])")
_IS_CHANGED = re.compile(r" *(?:[-+*/%^|&]=|\+\+|--)")
_CHANGES = re.compile(r"(?:\+\+|--|>> ?|[(,] ?&|\bdel )(?:\w{1,20}\.)?$")
_IS_ONE_OF_SEVERAL_TARGETS = re.compile(r" *,[^=()]*=(?!=)")
_METHOD = re.compile(r"\.(\w{1,40})\(")
_COMES_LATER = re.compile("solv|search|find|count|[bd]fs|visit|mark|click|mouse|toggle", re.I)
_AN_END = re.compile(f"{WORDS['start']}|{WORDS['goal']}", re.IGNORECASE)
_A_MARK = re.compile(f"path|visit|trail|seen|tried|dead|{_AN_END.pattern}", re.IGNORECASE)
_ONE_VALUE = re.compile(r"-?[0-9.]{1,20}|.")
_NAMES_A_GRID = re.compile(f"(?:{GRID_NAME.pattern}|matrix)_?[0-9]*$", re.IGNORECASE)
_FOUND = re.compile(r"""===? ?('.'|"."|\w{1,30})""")
_CALLED = re.compile(r"(?<!\w)(\w{1,40})\(")
_EACH_STEP = re.compile(
    r"\bfor.{1,60}(?: in | of |: ?)(?:\w{1,9}\()?(\w{0,20}(?:path|route|solution|camin)\w{0,9})",
    re.IGNORECASE,
)
_LONGEST_READ = 300
_LINES_OF_A_MOVE = 4


def edit_of(literal: GridLiteral, program: Outline) -> str | None:
    """The first line that may turn a cell into wall or floor, or None."""
    if not literal.name:
        return None
    uses = Uses(literal, program)
    mentions = mentions_of(uses.names, uses.home, program)
    edits = (each.statement for each in mentions if not uses.is_harmless(each))
    edit = _change_round(literal, program) or next(edits, None)
    return edit and edit.strip()


def _change_round(literal: GridLiteral, program: Outline) -> str | None:
    """The line that works on the literal before it is named, as `1 - np.array([` does."""
    first, last = literal.rows[0].number, literal.rows[-1].number
    for line in program.lines[first - 1 : first + 1]:
        if (target := ASSIGNS.match(line)) and target[1] == literal.name:
            head = re.split(r"""[\[{"'`]""", line[target.end() :])[0]
            if not is_the_same_maze(head, program):
                return line
    for line in program.lines[last : last + 2]:
        tail = re.search(r"(?:^ *|\],? ?)\]\)?((?:\.\w|\[).*)", line)
        if tail and not is_the_same_maze(tail[1], program):
            return line
    return None


class Uses:
    def __init__(self, literal: GridLiteral, program: Outline) -> None:
        self.name, self.rows, self.program = literal.name, literal.rows, program
        self.home = program.function_at(literal.rows[0].number)
        self.names = names_of(literal.name, self.home, program)
        cells = Counter(cell for row in self.rows[:200] for cell in cells_of(row.text))
        self.terrain = {self._value(cell) for cell, _ in cells.most_common(2)} | WALL_SYMBOLS
        self.pieces = {self._value(cell) for cell, count in cells.items() if count == 1}

    def is_harmless(self, use: Mention) -> bool:
        blocks = self.program.blocks_round(use.line)
        if not self.program.searches.isdisjoint(blocks) or any(map(self._follows_a_route, blocks)):
            return True
        if _IS_SET.match(use.after):
            tests = self._keeps_terrain, self._only_marks, self.marks_the_first_cell
            return not use.depth or any(test(use) for test in tests)
        if use.line in self.program.literal_lines:
            return True
        return self._reads(use) and not self._makes_another_maze(use)

    def _follows_a_route(self, line: int) -> bool:
        """Whether the line begins a loop over a route that a solver has found in the grid."""
        loop = _EACH_STEP.search(self.program.lines[line])
        if not loop or line in self.program.drawing_lots:
            return False
        return any(
            name in self.program.search_names or (SOLVER.search(name) and first in self.names)
            for value in self.program.values.get(loop[1], ())
            for name, first in re.findall(r"(?<!\w)(\w{1,40})\((\w{0,40})", value)
        )

    def marks_the_first_cell(self, use: Mention) -> bool:
        """Whether the cell is the one that is put in the queue of a search just below."""
        if self.program.searches.isdisjoint(range(use.line, use.line + 2 * _LINES_OF_A_MOVE)):
            return False
        place = re.escape(use.indexes[1:-1].replace("][", ",").replace(" ", ""))
        near = self.program.lines[max(use.line - _LINES_OF_A_MOVE, 0) :][: 2 * _LINES_OF_A_MOVE]
        seed = rf"(?i)(?:{QUEUE})[^;\n]{{0,40}}[(\[{{]{place}[,)\]}}]"
        return any(re.search(seed, line.replace(" ", "")) for line in near)

    def _reads(self, use: Mention) -> bool:
        if _IS_CHANGED.match(use.after) or (use.depth and _CHANGES.search(use.before)):
            return False
        if use.depth and _IS_ONE_OF_SEVERAL_TARGETS.match(use.after) and "(" not in use.before:
            return False
        if use.depth > 1:
            return use.callee != "swap"
        if method := _METHOD.match(use.after):
            return only_reads(method[1], self.program, is_method=True)
        return not use.callee or only_reads(use.callee, self.program, is_method=False)

    def _only_marks(self, use: Mention) -> bool:
        """Whether it stands in a function that is named for solving, showing or a click.

        The function that writes the grid out sets it up, whatever its name. So do lots, and numbers
        that name a place.
        """
        function = self.program.function_at(use.line)
        if function is None or function == self.home or function in self.program.drawing_lots:
            return False
        is_fixed = re.search(r"\[-?[0-9]{1,9}[\],:]", use.indexes[:12])
        name = self.program.functions[function].name
        return not is_fixed and bool(_COMES_LATER.search(name) or SHOWS.search(name))

    def _makes_another_maze(self, use: Mention) -> bool:
        """Whether something is computed from the grid that then serves as the maze."""
        if is_a_size(use.before, use.after) or (use.depth > 1 and " for " not in use.statement):
            return False
        for call in _CALLED.finditer(use.statement[:_LONGEST_READ]):
            first = items_at(use.statement, call.end())[0][0]
            is_solved = SOLVER.search(call[1]) and self.name in re.findall(r"\w+(?![\w\[])", first)
            is_a_call = use.line not in self.program.functions
            if is_solved and is_a_call and not is_the_same_maze(first, self.program):
                return True
        function = self.program.function_at(use.line)
        holder = "" if function is None else self.program.functions[function].name
        if target := ASSIGNS.match(use.statement):
            targets, value = {target[1]}, use.statement[target.end() :]
        elif holder and use.statement.lstrip().startswith("return "):
            targets, value = self._getting.get(holder, set()), use.statement
        else:
            return False
        is_maze = any(map(self._serves_as_the_maze, targets)) and not SHOWS.search(holder)
        return is_maze and not is_the_same_maze(value, self.program)

    def _serves_as_the_maze(self, name: str) -> bool:
        is_named_so = _NAMES_A_GRID.search(name) or name in self._solved
        return name == self.name or bool(is_named_so and not is_named_otherwise(name))

    @cached_property
    def _solved(self) -> set[str]:
        return {items[0] for name, items, _ in self.program.calls if SOLVER.search(name)}

    @cached_property
    def _getting(self) -> dict[str, set[str]]:
        """The names that get each function's result."""
        names: dict[str, set[str]] = {}
        for binding in self.program.assignments:
            if call := re.match(r"(?:\w{1,40}\.)?(\w{1,40})\(", binding.value):
                names.setdefault(call[1], set()).add(binding.name)
        return names

    def _keeps_terrain(self, use: Mention) -> bool:
        """Whether what is written into the grid is its rows, a mark, or what is there already."""
        written = items_at(use.after, use.after.index("=") + 1, ";")[0][0]
        is_own = use.line in self.program.literal_lines
        if not written or (is_own and not _ONE_VALUE.fullmatch(value_of(written))):
            return True
        spliced = re.search(r"""\] ?\+ ?(["'].["']) ?\+""", written)
        value = self._value(spliced[1] if spliced else written)
        if not _ONE_VALUE.fullmatch(value) or (value == written and value.isalpha()):
            return bool(_A_MARK.search(written))
        fixed = re.fullmatch(r"\[([0-9]{1,9})(?:\]\[|, ?)([0-9]{1,9})\]", use.indexes)
        if fixed and int(fixed[1]) < len(self.rows):
            cells = cells_of(self.rows[int(fixed[1])].text)[int(fixed[2]) :]
            # Even a mark changes the maze there: it may open a wall, and be an end.
            return bool(cells) and self._value(cells[0]) == value
        if re.search(WORDS["wall"], written, re.IGNORECASE) or value in WALL_SYMBOLS:
            return False
        is_at_an_end = _AN_END.search(use.indexes) and not re.search("[-+:]", use.indexes)
        return value not in self.terrain or bool(is_at_an_end) or self._lifts_a_piece(use.line)

    def _lifts_a_piece(self, line: int) -> bool:
        """Whether the line clears a mark that has just been found, or that is then set down."""
        if self.program.function_at(line) in self.program.drawing_lots:
            return False
        tests = (self.program.lines[at] for at in (line, *self.program.blocks_round(line)[:1]))
        if any(self._value(each) in self.pieces for each in _FOUND.findall(" ".join(tests))):
            return True
        below = "\n".join(self.program.lines[line + 1 : line + 1 + _LINES_OF_A_MOVE])
        placed = re.findall(r"(\w{1,40})\[[^\]0-9].{1,60}\] ?= ?([^;\n]{1,30})", below)
        return any(name in self.names and self._value(each) in self.pieces for name, each in placed)

    def _value(self, written: str) -> str:
        return value_of(self.program.constant(written))
