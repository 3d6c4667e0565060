"""Raising a size that is written into a solver, so that it can be asked about a 40×40 maze."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import combinations
from time import process_time

from vgdcore.grading.calling.convention import Convention, Enlargement
from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.calling.pathfinder import Namespace, Pathfinder
from vgdcore.grading.calling.probes import crosses, probes_for
from vgdcore.grading.calling.script import Script, SourcePlace
from vgdcore.grading.suite.case import REQUIRED_SIDE, Case, padded, turned, walled_in

_FOR_A_PROBE, _SECONDS_IN_ALL = Allowance(0.25, 0.25), 1
# So many of the numbers may be equal to its size by chance, as 4 is in `range(4)`.
_MOST_BY_CHANCE = 3


def with_enlargement(way: Convention, namespace: Namespace) -> Convention:
    """The way with new numbers for its size, if some make it reach further and change no answer."""
    side = REQUIRED_SIDE + 2 if way.is_walled else REQUIRED_SIDE
    if not isinstance(way.shape, tuple) or min(way.shape) >= side:
        return way
    more = side - min(way.shape)
    shape = way.shape[0] + more, way.shape[1] + more
    numbers = list(_sizes_in(namespace.script, way.shape, more))
    deadline, original = process_time() + _SECONDS_IN_ALL, Pathfinder(namespace, way)
    for by_chance in range(min(_MOST_BY_CHANCE, len(numbers)) + 1):
        for raised in combinations(numbers, len(numbers) - by_chance):
            if process_time() > deadline:
                return way
            enlarged = Pathfinder(namespace.with_numbers(dict(raised)), way._replace(shape=shape))
            if _is_alike(enlarged, original) and _reaches(enlarged, shape):
                return way._replace(enlargement=Enlargement(shape, raised))
    return way


def _sizes_in(
    script: Script, shape: tuple[int, int], more: int
) -> Iterator[tuple[SourcePlace, int]]:
    """Each number that may be a side, a last row or the area, as it would be with `more` cells."""
    width, height = shape
    raised = {width * height: (width + more) * (height + more)}
    raised |= {each: each + more for side in shape for each in range(max(side - 2, 3), side + 2)}
    for file, statement in script.statements:
        nodes = list(ast.walk(statement))
        indexes = [node.slice for node in nodes if isinstance(node, ast.Subscript)]
        for node in nodes:
            match node:
                case ast.Constant(int(number)) if number in raised and node not in indexes:
                    yield (file, node.lineno, node.col_offset), raised[number]


def _is_alike(enlarged: Pathfinder, original: Pathfinder) -> bool:
    """Whether it answers as before. If its ends are corners they move, so it need only cross."""
    way = original.convention
    gates, _, finer = probes_for(way)
    if way.call.ends == "corners":
        return _crosses(enlarged, gates[0])
    return all(
        enlarged.respond(case, _FOR_A_PROBE).response
        == original.respond(case, _FOR_A_PROBE).response
        for case in filter(None, map(way.fitted, (*gates, *finer)))
        if _crosses(original, case)
    )


def _reaches(enlarged: Pathfinder, shape: tuple[int, int]) -> bool:
    """Whether it finds its way in the far corner."""
    way = enlarged.convention
    if way.call.ends == "corners":
        return True
    gates = (walled_in(gate) for gate in probes_for(way).gates)
    return any(_crosses(enlarged, turned(padded(gate, *shape), 3)) for gate in gates)


def _crosses(solver: Pathfinder, maze: Case) -> bool:
    case = solver.convention.fitted(maze)
    return case is not None and crosses(solver.respond(case, _FOR_A_PROBE).response, case)
