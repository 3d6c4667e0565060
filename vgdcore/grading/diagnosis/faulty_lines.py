"""Lines of the solver's own that a run on the failing maze points to, and what was seen there."""

from __future__ import annotations

import ast
import linecache
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from types import FrameType
from typing import NamedTuple

from vgdcore.grading.calling.limits import is_own
from vgdcore.grading.calling.naming_habits import role_of
from vgdcore.grading.calling.noting import CellRead
from vgdcore.grading.calling.observing import FOR_A_STUDY, noting_held_cells, traced
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.responses import Breakdown, SourceLine, is_hang
from vgdcore.grading.pacing import TINY
from vgdcore.grading.suite.case import Case
from vgdcore.grid import Cell
from vgdcore.messages import Message

REVISITS = Message("It visits the same cells again and again.")

# A search that ends reads a cell once from each neighbour, and a few times more for the corners.
_MOST_READS_OF_A_CELL, _MOST_READS_FROM_A_CELL = 60, 6
_LINES_OF_A_TIGHT_LOOP, _FEWEST_STEPS = 8, 200
_OVER_INDEXES = re.compile(r"for (\w+) in range\((?:\w+, )?len\(([\w.]+)\)\):")


class Clue(NamedTuple):
    """`seen` is what happened at that line. If that explains the failure, it has a `cause`."""

    line: SourceLine
    seen: Message
    cause: Message | None = None

    @property
    def heading(self) -> Message:
        file, number, _ = self.line
        return Message("{file}, line {number}: {seen}", file=file, number=number, seen=self.seen)


def line_at(file: str, number: int) -> SourceLine:
    return SourceLine(file, number, linecache.getline(file, number).strip())


def wrapping_read(pathfinder: Pathfinder, case: Case) -> list[Clue]:
    """The first read by a negative index that finds a free cell on the far side."""
    reads: list[CellRead] = []
    response, _ = pathfinder.respond(case, FOR_A_STUDY, reads)
    width, height = case.grid.width, case.grid.height
    wrapped = [
        read
        for read in reads
        if min(read.cell) < 0
        and case.grid.is_free((read.cell[0] % width, read.cell[1] % height))
        and is_own(read.file)
    ]
    walked = [read for read in wrapped if isinstance(response, list) and read.cell in response]
    for (x, y), file, number, _ in (walked or wrapped)[:1]:
        if y < 0:
            seen = Message("It reads row {row}, which Python counts from the far side.", row=y)
        else:
            seen = Message("It reads column {x}, which Python counts from the far side.", x=x)
        return [Clue(line_at(file, number), seen)]
    return []


def swapped_sides(pathfinder: Pathfinder, case: Case) -> list[Clue]:
    """The line that gives the height to a variable named for the width, or the reverse."""
    width, height = case.grid.width, case.grid.height
    wrong = {"columns": height, "rows": width}
    clues: list[Clue] = []
    last_lines: dict[FrameType, int] = {}

    def note(frame: FrameType, event: str, _: object) -> None:
        names = {**frame.f_locals, **getattr(frame.f_locals.get("self"), "__dict__", {})}
        for name, value in names.items():
            if not clues and frame in last_lines and type(value) is int and len(name) > 3:
                line = line_at(frame.f_code.co_filename, last_lines[frame])
                if value == wrong.get(role_of(name)) and name != "column" and name in line.text:
                    values = {"name": name, "value": value, "width": width, "height": height}
                    seen = Message(
                        "It sets {name} to {value}, in a maze {width} wide and {height} high.",
                        **values,
                    )
                    clues.append(Clue(line, seen))
        if event == "line":
            last_lines[frame] = frame.f_lineno

    traced(pathfinder, case, note)
    return clues


def endless_loop(pathfinder: Pathfinder, case: Case) -> list[Clue]:
    """The loop that it doesn't leave, and any `continue` in it that runs but skips nothing."""
    reads: list[CellRead] = []
    held: list[Cell] = []
    steps: list[tuple[FrameType, int, int]] = []
    note_held = noting_held_cells(held)

    def note(frame: FrameType, event: str, _: object) -> None:
        # A finished comprehension no longer tells who called it.
        if event == "line" and not frame.f_code.co_name.startswith("<"):
            # In a maze whose reads we can't see, the cells in its variables stand for them.
            if not reads:
                note_held(frame, event, None)
            steps.append((frame, frame.f_lineno, len(reads or held)))

    if not is_hang(traced(pathfinder, case, note, reads)) or len(steps) < _FEWEST_STEPS:
        return []
    late = steps[len(steps) // 2 :]
    # Of the calls that last through the second half, the innermost has the loop.
    lasting = [frame for frame in _callers(late[0][0]) if frame in _callers(late[-1][0])]
    ran = {number for frame, number, _ in late if frame in lasting[:1]}
    file = lasting[0].f_code.co_filename if lasting else ""
    if not ran or (loop := _loop_around(file, ran)) is None:
        return []
    cells = [read.cell for read in reads] or list(map(pathfinder.convention.their, held))
    counts = Counter(filter(case.grid.is_free, cells))
    cell, times = counts.most_common()[0] if counts else (case.start, 0)
    is_tight = len(ran) <= _LINES_OF_A_TIGHT_LOOP
    most = min(_MOST_READS_OF_A_CELL, _MOST_READS_FROM_A_CELL * case.size)
    if times > most and len(cells) > late[0][2]:
        values = {"cell": pathfinder.convention.named(cell), "times": times}
        seen = Message(
            "This loop had come to {cell} {times:,} times when it was stopped.", **values
        )
        cause = REVISITS
    elif len(cells) == late[0][2] and (is_tight or (reads and case.size <= TINY)):
        seen = Message("It stays in this loop, and no longer looks at the maze.")
        cause = Message("One of its loops never ends.")
    else:
        return []
    idle = Message("This continue only goes on with the inner loop, so it skips nothing.")
    clues = [Clue(line_at(file, number), idle) for number in _idle_continues(loop) if number in ran]
    return [*clues, Clue(line_at(file, loop.lineno), seen, cause)]


def shrinks_its_list(pathfinder: Pathfinder, crash: Breakdown) -> bool:
    """Whether it read past a list's end, in a loop over its indexes that also removes from it."""
    if crash.line is None or not crash.error.startswith("IndexError"):
        return False
    file, number, text = crash.line
    for loop in _loops_around(file, {number}):
        code = ast.unparse(loop)
        if head := _OVER_INDEXES.match(code):
            index, items = head.groups()
            removals = (f"{items}.remove(", f"{items}.pop(", f"del {items}[")
            if f"{items}[{index}]" in text and any(each in code for each in removals):
                return True
    return False


def _callers(frame: FrameType | None) -> list[FrameType]:
    frames = []
    while frame is not None:
        frames.append(frame)
        frame = frame.f_back
    return frames


def _loop_around(file: str, numbers: set[int]) -> ast.While | ast.For | None:
    """The innermost loop that holds all of these lines."""
    loops = _loops_around(file, numbers)
    whiles = [loop for loop in loops if isinstance(loop, ast.While)]
    return max(whiles or loops, key=lambda loop: loop.lineno, default=None)


def _loops_around(file: str, numbers: set[int]) -> list[ast.While | ast.For]:
    with suppress(SyntaxError):
        return [
            node
            for node in ast.walk(ast.parse("".join(linecache.getlines(file))))
            if isinstance(node, ast.While | ast.For)
            and node.lineno <= min(numbers)
            and max(numbers) <= (node.end_lineno or 0)
        ]
    return []


def _idle_continues(loop: ast.AST) -> Iterator[int]:
    for node in ast.walk(loop):
        match node:
            case ast.For(body=[ast.If(body=[ast.Continue(lineno=number)], orelse=[])]):
                yield number
