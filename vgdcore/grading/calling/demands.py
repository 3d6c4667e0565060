"""The details that square, walled corridors leave open, such as which mazes it is written for.

A solver is excused a kind of maze only if its own code shows that it was never meant for it.
"""

from __future__ import annotations

import linecache
import re
from bisect import bisect_left
from functools import partial

from vgdcore.grading.calling.bytecode import functions_behind, nested
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.demo import Demo
from vgdcore.grading.calling.noting import CellRead
from vgdcore.grading.calling.probes import probes_for
from vgdcore.grading.calling.responses import Breakdown, is_hang
from vgdcore.grading.calling.symbols import CellValues
from vgdcore.grading.calling.targets import Target
from vgdcore.grading.calling.trying import WayFinder
from vgdcore.grading.suite.case import Case, drawn_case, padded, turned

# A maze's size that is written into a solver is looked for up to this.
LONGEST_FIXED_SIDE = 128

_USUAL_PAIRS = 4
_ROOM = drawn_case("S../.../..E")
_MEASURES_A_ROW = re.compile(r"len\(([\w.]+\[|row|line)|shape(?!\[0\])")


def with_plainest_values(way: Convention, finder: WayFinder, symbols: CellValues) -> Convention:
    """Text among zeros suits many solvers by chance, so usual values replace it if they can."""
    if (way.wall, way.free) not in symbols.mixed_pairs:
        return way
    gates, _, finer = probes_for(way)
    merits = {case: finder.score(way, [case]) for case in gates + finer}
    for wall, free in [*symbols.walls_and_floors[:_USUAL_PAIRS], (way.wall, "'.'")]:
        plain = way._replace(wall=wall, free=free)
        if all(finder.score(plain, [case]) >= merit for case, merit in merits.items()):
            return plain
    return way


def with_best_floor(way: Convention, finder: WayFinder, costs: bool) -> Convention:
    """Beside an odd wall, a free cell may be 0 or 1. With `costs`, 1 is preferred."""
    if way.free not in ("0", "1") or way.wall in ("0", "1"):
        return way
    floors = ("1", "0") if costs else (way.free, "0", "1")
    return _best([way._replace(free=free) for free in dict.fromkeys(floors)], finder)


def with_sides_in_order(way: Convention, finder: WayFinder) -> Convention:
    """Names such as n and m don't say which is the width."""
    if not (way.call.uses("rows") and way.call.uses("columns")):
        return way
    swapped = way.call.with_names({"rows": "columns", "columns": "rows"})
    return _best([way, way._replace(call=swapped)], finder)


def with_shape(way: Convention, finder: WayFinder, target: Target, side: int) -> Convention:
    """The way with a size that is written into it, which is below `side`, or for squares only."""
    sides = [] if way.call.ends == "corners" else [side]
    # A size may also be worked out, as from pixels. Then it runs off the end of a small maze.
    room = way.fitted(turned(_ROOM, 3))
    if sides and room and isinstance(finder.respond(way, room), Breakdown):
        sides.append(LONGEST_FIXED_SIDE)
    for each in sides:
        if size := _size_written_in(way, finder, each):
            return _best([way._replace(shape=size), way], finder)
    if way.shape == "any" and not way.call.uses("columns") and not _measures_rows(target):
        return _best([way, way._replace(shape="square")], finder)
    return way


def with_border(way: Convention, finder: WayFinder, demo: Demo) -> Convention:
    """The way with a wall all round, if its demo has one and it looks for no edge at all."""
    if way.call.ends == "corners" or not demo.is_walled_by(way.wall):
        return way

    def steps_off(case: Case) -> bool:
        reads: list[CellRead] = []
        response = finder.respond(way, case, reads)
        is_crash = isinstance(response, Breakdown) and response.kind == "crash"
        return is_crash or any(min(read.cell) < 0 for read in reads)

    is_fixed = isinstance(way.shape, tuple)
    rooms = [_ROOM] if is_fixed else [_ROOM, turned(_ROOM, 3)]
    return way._replace(is_walled=all(map(steps_off, rooms)))


def _best(ways: list[Convention], finder: WayFinder) -> Convention:
    """The first of those that do best."""
    probes = probes_for(ways[0])
    return max(ways, key=partial(finder.score, cases=probes.gates + probes.finer))


def _size_written_in(way: Convention, finder: WayFinder, side: int) -> tuple[int, int] | None:
    """The width and height beyond which it can't take even two steps, if there are such."""
    large = way._replace(shape=(side, side))

    def fails_at(place: int, turn: int) -> bool:
        steps = drawn_case("/".join("#" * place + mark for mark in "#S.E#"))
        case = turned(padded(steps, place + 2, 5), turn)
        response = finder.respond(large, case)
        return not is_hang(response) and not finder.score(large, [case])

    places, turns = range(1, side - 1), (0, 4)
    if not any(fails_at(places[-1], turn) for turn in turns) or fails_at(1, 0):
        return None
    width, height = (1 + bisect_left(places, True, key=partial(fails_at, turn=t)) for t in turns)
    return width, height


def _measures_rows(target: Target) -> bool:
    """Whether its code takes the length of a row. Without its source, we must think so."""
    lines = _lines_of(target)
    return not any(lines) or any(map(_MEASURES_A_ROW.search, lines))


def _lines_of(target: Target) -> list[str]:
    return [
        linecache.getline(code.co_filename, number or 0)
        for function in functions_behind(target.function, target.owner)
        for code in nested(function.__code__)
        for _, _, number in code.co_lines()
    ]
