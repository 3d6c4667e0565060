"""Trying the ways to call one function on tiny mazes, until one of them works."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice, product
from time import process_time
from typing import Any

from vgdcore.grading.calling.convention import AXES, Call, Convention, Overrides, Returned
from vgdcore.grading.calling.limits import Allowance, guarded
from vgdcore.grading.calling.pathfinder import Namespace, Pathfinder
from vgdcore.grading.calling.probes import crosses, merit, probes_for
from vgdcore.grading.calling.responses import Breakdown, Response, is_hang
from vgdcore.grading.calling.returns import possible_readings, read_outcome, said_for_no_path
from vgdcore.grading.calling.symbols import are_alike, marks_among, walls_and_floors
from vgdcore.grading.suite.case import Case, drawn_case, turned, walled_in

# For one function, and for each call after one has hung.
_SECONDS_TO_SEARCH = 2.5
_IMPATIENT = Allowance(0.15, 0.15)
_MOST_MARKED_WAYS, _MARGIN = 150, 10
# Such an error comes from the kind of thing that it was given, whatever the walls' value.
_WRONG_KIND = ("TypeError", "AttributeError", "NameError", "ModuleNotFoundError")

_Outcome = dict[str, Any] | Breakdown


class WayFinder:
    """`tried` has each way that was tried, and how it broke down or what it returned."""

    def __init__(
        self, namespace: Namespace, overrides: Overrides, allowance: Allowance, costs: bool
    ) -> None:
        self.tried: list[tuple[Convention, _Outcome]] = []
        self._namespace, self._overrides, self._costs = namespace, overrides, costs
        self._allowance = allowance
        self._waited = self._last_seconds = 0.0

    def search(
        self, calls: list[Call], symbols: list[str], demo_shapes: list[tuple[int, int]]
    ) -> Convention | None:
        deadline = process_time() + self._waited + _SECONDS_TO_SEARCH
        hopeless: set[object] = set()
        # A solver with a missing direction fails one gate, and one with a fixed size all of them.
        for gate, shape in [(0, "any"), (1, "any"), (-1, "any"), *product([0], demo_shapes)]:
            for way in self._ways(calls, symbols):
                kind = way.call, way.container, are_alike(way.wall, "0")
                if kind in hopeless or process_time() + self._waited > deadline:
                    continue
                way = way._replace(shape=shape)  # type: ignore[arg-type]
                case = probes_for(way).gates[gate]
                outcome = self._outcome(way, case)
                self.tried.append((way, outcome))
                if isinstance(outcome, Breakdown):
                    if outcome.error.startswith(_WRONG_KIND) and self._fails_alike(way, outcome):
                        hopeless.add(kind)
                elif found := self._read(way, case, outcome):
                    return self._refined(found, demo_shapes)
        return None

    def respond(self, way: Convention, case: Case) -> Response:
        outcome = self._outcome(way, case)
        return self._response(way.returned, outcome, case)

    def _ways(self, calls: list[Call], symbols: list[str]) -> Iterator[Convention]:
        given = self._overrides
        pairs = [
            (given.wall or wall, given.free or free) for wall, free in walls_and_floors(symbols)
        ]
        pairs = [pair for pair in dict.fromkeys(pairs) if pair[0] != pair[1]]
        pairs.sort(key=lambda pair: not are_alike(*pair))
        for call in calls:
            marks: list[Any] = [given.marks]
            if call.ends == "marks" and not given.marks:
                marks = marks_among(symbols)
            for container in [given.container] if given.container else _containers(call):
                ways = (
                    Convention(call, container, axes, wall, free, mark)
                    for wall, free in pairs[: 1 if container in ("walls", "grid") else None]
                    for mark in marks
                    for axes in ([given.axes] if given.axes else AXES)
                    if (container not in ("strings", "text") or wall.startswith("'"))
                    and (container != "grid" or axes == "x-y")
                    and (not mark or (are_alike(wall, *mark) and not {wall, free} & {*mark}))
                )
                yield from islice(ways, _MOST_MARKED_WAYS if call.ends == "marks" else None)

    def _fails_alike(self, way: Convention, failure: Breakdown) -> bool:
        """Whether the error is not just that of a solver which found no path, or no mark."""
        if way.marks:
            return False
        return "NoneType" not in failure.error and "'bool'" not in failure.error

    def _read(self, way: Convention, gate: Case, outcome: dict[str, Any]) -> Convention | None:
        """The way with the best reading of its answers, if one gets through the gate."""
        readings = guarded(
            lambda: list(possible_readings(outcome, self._overrides.returns)), _IMPATIENT
        )
        if isinstance(readings, Breakdown):
            return None
        readings = [each for each in readings if crosses(self._response(each, outcome, gate), gate)]
        if not readings:
            return None
        # It works, so what keeps it long on a tiny maze from here on is a hang.
        seconds = max(_IMPATIENT.cpu, _MARGIN * self._last_seconds)
        self._allowance = min(self._allowance, Allowance(seconds, seconds))
        probes = probes_for(way)
        sealed = self._outcome(way, probes.sealed)
        outcomes = [(case, self._outcome(way, case)) for case in (*probes.gates, *probes.finer)]

        def score(reading: Returned) -> int:
            return sum(merit(self._response(reading, each, case), case) for case, each in outcomes)

        readings = [
            reading
            for reading in readings
            if not crosses(self._response(reading, sealed, probes.sealed), _opened(probes.sealed))
            and (reading.kind != "length" or self._measures(reading, *outcomes[len(probes.gates)]))
        ]
        # A path that crosses tells more than a length, even if it is too long.
        paths = [each for each in readings if each.kind != "length" and score(each) > 4]
        if not readings:
            return None
        best = max(paths or readings, key=score)
        no_path = self._overrides.no_path
        if isinstance(sealed, Breakdown):
            no_path = no_path or ("raise" if sealed.is_deliberate else "")
        return _consistent(way, best._replace(no_path=no_path or _said(best, sealed)))

    def _measures(self, reading: Returned, case: Case, outcome: _Outcome) -> bool:
        return crosses(self._response(reading, outcome, case), case)

    def _refined(self, way: Convention, demo_shapes: list[tuple[int, int]]) -> Convention:
        """The way with the details that square, walled corridors leave open."""
        call, probes = way.call, probes_for(way)
        others = []
        if not self._overrides.free and way.free in ("0", "1") and way.wall not in ("0", "1"):
            others.append(way._replace(free="1" if way.free == "0" else "0"))
            if self._costs and way.free == "0":
                way, others = others[0], [way]
        if call.uses("rows") and call.uses("columns"):
            others.append(
                way._replace(call=call.with_names({"rows": "columns", "columns": "rows"}))
            )
        elif way.shape == "any" and (call.uses("rows") or call.ends == "corners"):
            others.append(way._replace(shape="square"))
        if others:
            way = max([way, *others], key=partial(self._score, probes.gates + probes.finer))
        for shape in demo_shapes if way.shape == "any" and call.ends != "corners" else ():
            if self._is_made_for(way, shape):
                return way._replace(shape=shape)
        return way

    def _is_made_for(self, way: Convention, shape: tuple[int, int]) -> bool:
        """Whether the size of its demo's maze is written into it."""
        room = drawn_case("S../.../..E")
        if self._score([room, turned(room, 3)], way._replace(shape=shape)) < 2:
            return False

        def is_crossed(length: int) -> bool:
            corridor = walled_in(drawn_case("S" + "." * (length - 3) + "E"))
            return all(self._score([each], way) for each in (corridor, turned(corridor, 4)))

        return is_crossed(min(shape) - 1) and not is_crossed(max(shape) + 1)

    def _score(self, cases: list[Case], way: Convention) -> int:
        fitted = filter(None, map(way.fitted, cases))
        return sum(merit(self.respond(way, case), case) for case in fitted)

    def _outcome(self, way: Convention, case: Case) -> _Outcome:
        listening = Pathfinder(self._namespace, way._replace(returned=Returned(place="printed")))
        began = process_time()
        outcome = self._namespace.limiter(partial(listening.outcome, case), self._allowance)
        self._last_seconds = process_time() - began
        if is_hang(outcome):
            self._waited += max(self._allowance.idle - self._last_seconds, 0)
            self._allowance = _IMPATIENT
        return outcome

    def _response(self, reading: Returned, outcome: _Outcome, case: Case) -> Response:
        if isinstance(outcome, Breakdown):
            return outcome
        return guarded(partial(read_outcome, reading, outcome, case.start), _IMPATIENT)


def _containers(call: Call) -> list[str]:
    if call.ends in ("marks", "corners"):
        return ["lists", "numpy", "strings", "text"]
    return ["lists", "numpy", "strings", "grid", *(["walls"] if call.uses("rows") else [])]


def _opened(case: Case) -> Case:
    """The maze without its walls."""
    grid = case.grid
    return case._replace(grid=grid.from_bytes(grid.width, grid.height, bytes(case.area)))


def _said(reading: Returned, sealed: _Outcome) -> str:
    return "" if isinstance(sealed, Breakdown) else said_for_no_path(reading, sealed)


def _consistent(way: Convention, returned: Returned) -> Convention:
    """Plain pairs must come back in the order in which they went in. If they don't, it is a bug."""
    if returned.kind != "cells" or returned.each.startswith("(") or "zip" in returned.place:
        return way._replace(returned=returned)
    if not way.call.uses("start"):
        return way._replace(returned=returned, axes=returned.axes)
    return way._replace(returned=returned._replace(axes=way.axes))
