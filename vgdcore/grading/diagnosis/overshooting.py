"""Catching the solver's own estimate above the true distance, with the two cells that prove it."""

from __future__ import annotations

import ast
import linecache
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from numbers import Integral, Real
from types import FrameType
from typing import Any, NamedTuple

from vgdcore.grading.assignment import StepRules
from vgdcore.grading.calling.naming_habits import ESTIMATE_NAME
from vgdcore.grading.calling.observing import pair_in, sums_of, traced
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.responses import UNIT
from vgdcore.grading.diagnosis.faulty_lines import Clue, line_at
from vgdcore.grading.diagnosis.flaws import KNOWN_OVERSHOOTS, OVERSHOOTS
from vgdcore.grading.diagnosis.models import ESTIMATES
from vgdcore.grading.suite.case import Case
from vgdcore.grid import Cell
from vgdcore.messages import Message

_TOLERANCE = 1e-6


class _Sample(NamedTuple):
    """A number that a line made of a cell and an end of the search, both in the solver's order."""

    line: int
    cell: Cell
    end: Cell
    value: float

    @property
    def apart(self) -> tuple[int, int]:
        near, far = sorted(abs(a - b) for a, b in zip(self.cell, self.end, strict=True))
        return far, near


def overshooting_estimate(pathfinder: Pathfinder, case: Case, rules: StepRules) -> list[Clue]:
    """The function or the assignment whose estimate is too high for a cell of a shortest path."""
    their, named = pathfinder.convention.their, pathfinder.convention.named
    on_path = set(map(their, rules.shortest(case).path))
    unit = sums_of(pathfinder, "never").unit
    for (file, name), samples in _samples(pathfinder, case).items():
        if not _is_estimate(name, samples):
            continue
        for sample in sorted(set(samples), key=lambda each: each.apart):
            if sample.cell not in on_path:
                continue
            way = rules.shortest(Case(case.grid, their(sample.cell), their(sample.end)))
            if not way.length:
                continue
            true = rules.in_units(way.length) * unit / UNIT
            if sample.value > true + rules.leeway(way.length.b) * unit / UNIT + _TOLERANCE:
                seen = Message(
                    "From {cell} to {end} it estimates {value}, but the way costs only {true}.",
                    cell=named(their(sample.cell)),
                    end=named(their(sample.end)),
                    value=f"{sample.value:.7g}",
                    true=f"{true:.7g}",
                )
                return [Clue(line_at(file, sample.line), seen, _cause(samples, unit))]
    return []


def _samples(pathfinder: Pathfinder, case: Case) -> dict[tuple[str, str], list[_Sample]]:
    """By file and name, the numbers that its functions return and that its lines assign."""
    ends = [pathfinder.convention.their(end) for end in (case.goal, case.start)]
    samples: dict[tuple[str, str], list[_Sample]] = defaultdict(list)
    arguments: dict[FrameType, list[Any]] = {}
    last_lines: dict[FrameType, int] = {}

    def add(frame: FrameType, name: str, line: int, inputs: Iterable[Any], value: Any) -> None:
        is_number = isinstance(value, Real) and not isinstance(value, bool)
        if is_number and (cells := _cells_among(inputs, ends)):
            samples[frame.f_code.co_filename, name].append(_Sample(line, *cells, float(value)))

    def note(frame: FrameType, event: str, value: Any) -> None:
        code, names = frame.f_code, frame.f_locals
        if event == "call":
            arguments[frame] = [names.get(name) for name in code.co_varnames[: code.co_argcount]]
            return
        line = last_lines.pop(frame, 0)
        if (assignment := _assignments(code.co_filename).get(line)) and not assignment.holds(frame):
            with suppress(Exception):
                made = eval(assignment.target, frame.f_globals, names)
                inputs = [names.get(name) for name in assignment.inputs]
                add(frame, assignment.target.rpartition(".")[2], assignment.line, inputs, made)
        if event == "return":
            add(frame, code.co_name, frame.f_lineno, arguments.pop(frame, ()), value)
        else:
            last_lines[frame] = frame.f_lineno

    traced(pathfinder, case, note)
    return samples


class _Assignment(NamedTuple):
    """A statement such as `child.h = abs(...)`: its lines, and the variables that it reads."""

    line: int
    last_line: int
    target: str
    inputs: list[str]

    def holds(self, frame: FrameType) -> bool:
        """Whether the frame is still inside it."""
        return self.line < self.last_line and self.line <= frame.f_lineno <= self.last_line


def _assignments(file: str) -> dict[int, _Assignment]:
    return _assignments_in(tuple(linecache.getlines(file)))


@cache
def _assignments_in(lines: tuple[str, ...]) -> dict[int, _Assignment]:
    """By each of their lines, the assignments to a name that an estimate would have."""
    found = {}
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse("".join(lines))):
            if isinstance(node, ast.Assign) and isinstance(
                node.targets[0], ast.Name | ast.Attribute
            ):
                target, last = ast.unparse(node.targets[0]), node.end_lineno or node.lineno
                names = [each for each in ast.walk(node.value) if isinstance(each, ast.Name)]
                names.sort(key=lambda name: (name.lineno, name.col_offset))
                if ESTIMATE_NAME.search(target.rpartition(".")[2]):
                    inputs = list(dict.fromkeys(name.id for name in names))
                    assignment = _Assignment(node.lineno, last, target, inputs)
                    found.update(dict.fromkeys(range(node.lineno, last + 1), assignment))
    return found


def _cells_among(inputs: Iterable[Any], ends: list[Cell]) -> tuple[Cell, Cell] | None:
    """A cell and the end that it is measured to. With one cell alone, that is the goal."""
    values = list(inputs)
    pairs = list(filter(None, map(pair_in, values)))
    numbers = [int(each) for each in values if isinstance(each, Integral)]
    readings = [pairs] if len(pairs) == 2 else []
    if len(numbers) == 2 and len(pairs) < 2:
        readings.append([(numbers[0], numbers[1]), *pairs])
    elif len(numbers) == 4:
        a, b, c, d = numbers
        readings += [[(a, b), (c, d)], [(a, c), (b, d)]]
    elif len(pairs) == 1:
        readings.append(pairs)
    for end in ends:
        for cells in readings:
            if len(cells) == 1:
                return cells[0], ends[0]
            if end in cells:
                return cells[0] if cells[1] == end else cells[1], end
    return None


def _is_estimate(name: str, samples: Sequence[_Sample]) -> bool:
    """Whether it is a distance: 0 only at the end, and the same for the same two cells."""
    values = {(sample.cell, sample.end): sample.value for sample in samples}
    if any(values[each.cell, each.end] != each.value for each in samples):
        return False
    # One that says what it is may also be wrong in its sign, for want of abs().
    if "heur" in name.lower():
        return all(each.value == 0 for each in samples if each.cell == each.end)
    if any(each.value < 0 or (each.value == 0) != (each.cell == each.end) for each in samples):
        return False
    is_named = ESTIMATE_NAME.search(name) is not None
    reaches_the_end = any(sample.cell == sample.end for sample in samples)
    is_far = any(sample.apart[0] > 1 for sample in samples)
    return (is_named and ("dist" not in name or reaches_the_end)) or (reaches_the_end and is_far)


def _cause(samples: Sequence[_Sample], unit: int) -> Message:
    for name, cause in KNOWN_OVERSHOOTS.items():
        known = (ESTIMATES[name](*each.apart, 0) * unit / UNIT - each.value for each in samples)
        if all(abs(difference) < _TOLERANCE for difference in known):
            return cause
    return OVERSHOOTS
