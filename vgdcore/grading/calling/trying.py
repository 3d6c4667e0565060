"""Trying the ways to call one function on tiny mazes, until one of them works."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from time import process_time
from typing import Any, TypeAlias

from vgdcore.grading.calling.convention import Call, Convention, MazeShape, Returned
from vgdcore.grading.calling.limits import Allowance, guarded
from vgdcore.grading.calling.noting import CellRead
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.grading.calling.parameters import FEW_CALLS
from vgdcore.grading.calling.pathfinder import Namespace, Pathfinder
from vgdcore.grading.calling.probes import crosses, merit, opened, probes_for, stops_short
from vgdcore.grading.calling.responses import Breakdown, Response, is_hang
from vgdcore.grading.calling.returns import possible_readings, read_outcome, said_for_no_path
from vgdcore.grading.calling.symbols import CellValues
from vgdcore.grading.calling.ways import MazeForm, forms_of
from vgdcore.grading.suite.case import Case

# What a call gave, by the names that `Returned.place` may use.
Outcome: TypeAlias = dict[str, Any] | Breakdown

# For one function, and for all of a file's.
_SECONDS_TO_SEARCH, _SECONDS_IN_ALL = 3, 5
# For each call after one has hung.
_IMPATIENT = Allowance(0.15, 0.25)
# Sums of merits over the probes, of which each has up to 2.
_CONVINCING, _PLAUSIBLE = 9, 6
_MARGIN, _MOST_HANGS = 10, 12
_LIKELIEST_PAIRS, _FEW_PAIRS, _ALL_PAIRS = 4, 12, 200
# Such an error comes from the kind of thing that it was given, whatever the walls' value.
_WRONG_KIND = ("TypeError", "AttributeError", "NameError", "ModuleNotFoundError")


class WayFinder:
    """`tried` has each way that was tried, and how it broke down or what it returned.

    One call may take `seconds` at first.
    """

    def __init__(self, namespace: Namespace, overrides: Overrides, seconds: float) -> None:
        self.tried: list[tuple[Convention, Outcome]] = []
        self.namespace, self._overrides = namespace, overrides
        self._allowance = Allowance(seconds, seconds)
        self._waited = self._last_seconds = 0.0
        self._last_deadline = self._clock() + _SECONDS_IN_ALL

    def search(
        self, calls: Sequence[Call], symbols: CellValues, shapes: Sequence[MazeShape]
    ) -> Convention | None:
        """The first way that passes every gate, or else the one with most paths through probes."""
        deadline = min(self._clock() + _SECONDS_TO_SEARCH, self._last_deadline)
        hopeless: set[MazeForm] = set()
        taken: set[MazeForm] = set()
        partly: dict[Convention, int] = {}
        for form, way, gate in self._guesses(calls, symbols, shapes, hopeless):
            latest = [outcome for _, outcome in self.tried[-_MOST_HANGS:]]
            if self._clock() > deadline or sum(map(is_hang, latest)) == _MOST_HANGS:
                break
            if (case := way.fitted(probes_for(way).gates[gate])) is None:
                continue
            outcome = self._outcome(way, case)
            self.tried.append((way, outcome))
            if isinstance(outcome, Breakdown):
                if _is_of_wrong_kind(outcome) and form not in taken:
                    hopeless.add(form)
                continue
            taken.add(form)
            if found := self._read(way, case, outcome):
                gates, _, finer = probes_for(way)
                at_gates = [self.score(found, [each]) for each in gates]
                score = sum(at_gates) + self.score(found, finer)
                if all(at_gates) and score >= _CONVINCING:
                    return _consistent(found)
                if score >= _PLAUSIBLE and not self._may_fit_by_chance(found):
                    partly[_consistent(found)] = score
        return max(partly, key=partly.__getitem__, default=None)

    def respond(self, way: Convention, case: Case, reads: list[CellRead] | None = None) -> Response:
        return _response(way.returned, self._outcome(way, case, reads), case)

    def score(self, way: Convention, cases: Sequence[Case]) -> int:
        """The sum of its merits on the mazes."""
        fitted = filter(None, map(way.fitted, cases))
        return sum(merit(self.respond(way, case), case) for case in fitted)

    def _may_fit_by_chance(self, way: Convention) -> bool:
        """Whether its answer is one of many things to read, or its nodes or ends may be wrong."""
        returned = way.returned
        if returned.kind == "length" or "printed" in returned.place or returned.is_drawn:
            return True
        if way.call.rebuilt:
            return True
        gates = filter(None, map(way.fitted, probes_for(way).gates))
        return bool(way.marks) and any(stops_short(self.respond(way, each), each) for each in gates)

    def _guesses(
        self,
        calls: Sequence[Call],
        symbols: CellValues,
        shapes: Sequence[MazeShape],
        hopeless: set[MazeForm],
    ) -> Iterator[tuple[MazeForm, Convention, int]]:
        """Each way once for each gate, as a solver that lacks a direction fails some."""
        usual, *fixed = shapes
        rounds = [
            (calls[:FEW_CALLS], _FEW_PAIRS, usual, 0),
            (calls, _LIKELIEST_PAIRS, usual, 0),
            (calls, _FEW_PAIRS, usual, 0),
            (calls[:FEW_CALLS], _ALL_PAIRS, usual, 0),
            *((calls, _FEW_PAIRS, shape, 0) for shape in fixed),
            (calls, _FEW_PAIRS, usual, 1),
            (calls, _FEW_PAIRS, usual, 2),
            *((calls, _ALL_PAIRS, shape, 0) for shape in shapes),
        ]
        seen = set()
        for some_calls, most_pairs, shape, gate in rounds:
            for form in forms_of(some_calls, symbols, self._overrides):
                # Our Grid may stand in for a class of its own, so every call is tried before it.
                if form.container == "grid" and some_calls is not calls:
                    continue
                ways = () if form in hopeless else form.ways(symbols, self._overrides, most_pairs)
                for way in ways:
                    if form in hopeless:
                        break
                    if (way, shape, gate) not in seen:
                        seen.add((way, shape, gate))
                        yield form, way._replace(shape=shape), gate

    def _read(self, way: Convention, gate: Case, outcome: dict[str, Any]) -> Convention | None:
        """The way with the best reading of its answers, if one gets through the gate."""
        every = guarded(
            lambda: list(possible_readings(outcome, self._overrides.returns)), _IMPATIENT
        )
        if isinstance(every, Breakdown):
            return None
        readings = [each for each in every if crosses(_response(each, outcome, gate), gate)]
        if not readings:
            return None
        # It works, so what keeps it long on a tiny maze from here on is a hang.
        seconds = max(_IMPATIENT.idle, _MARGIN * self._last_seconds)
        self._allowance = min(self._allowance, Allowance(seconds, seconds))
        probes = probes_for(way)
        sealed = way.fitted(probes.sealed) or probes.sealed
        when_sealed = self._outcome(way, sealed)
        readings = [
            reading
            for reading in readings
            if not crosses(_response(reading, when_sealed, sealed), opened(sealed))
        ]
        if not readings:
            return None
        cases = filter(None, map(way.fitted, (*probes.gates, *probes.finer)))
        outcomes = {case: self._outcome(way, case) for case in cases}
        readings = [each for each in readings if not each.is_drawn] or [
            each for each in readings if _is_path_alone(each, {**outcomes, sealed: when_sealed})
        ]
        if not readings:
            return None

        def rank(reading: Returned) -> tuple[bool, int, bool]:
            score = sum(merit(_response(reading, outcomes[case], case), case) for case in outcomes)
            # A path that crosses tells more than a length, even if it is too long.
            is_path = reading.kind != "length" and score > 4
            return is_path, score, is_path and not _response(reading, when_sealed, sealed)

        best = max(readings, key=rank)
        no_path = self._overrides.no_path or said_for_no_path(best, when_sealed, sealed.start)
        return way._replace(returned=best._replace(no_path=no_path))

    def _outcome(self, way: Convention, case: Case, reads: list[CellRead] | None = None) -> Outcome:
        listening = Pathfinder(self.namespace, way._replace(returned=Returned(place="printed")))
        if way.container == "numpy":
            import_module("numpy")  # its loading is no time of the solver's
        began = process_time()
        outcome = self.namespace.limiter(partial(listening.outcome, case, reads), self._allowance)
        self._last_seconds = process_time() - began
        if is_hang(outcome):
            self._waited += max(self._allowance.idle - self._last_seconds, 0)
            if self._allowance > _IMPATIENT:
                # Only the first hang is long, and it must leave time for the right way.
                self._waited -= max(self._allowance.idle, self._last_seconds)
            self._allowance = min(self._allowance, _IMPATIENT)
        return outcome

    def _clock(self) -> float:
        return process_time() + self._waited


def _response(reading: Returned, outcome: Outcome, case: Case) -> Response:
    if isinstance(outcome, Breakdown):
        return outcome
    return guarded(partial(read_outcome, reading, outcome, case.start), _IMPATIENT)


def _is_path_alone(drawn: Returned, outcomes: dict[Case, Outcome]) -> bool:
    """Whether its marks make a short path or none, and so are not the cells that it searched."""
    responses = {case: _response(drawn, outcome, case) for case, outcome in outcomes.items()}
    paths = {case: each for case, each in responses.items() if each and isinstance(each, list)}
    return all(case.solved() and merit(path, case) == 2 for case, path in paths.items())


def _is_of_wrong_kind(failure: Breakdown) -> bool:
    """Whether the error is not just that of a solver which found no path, or no mark."""
    error = failure.error
    return error.startswith(_WRONG_KIND) and "NoneType" not in error and "'bool'" not in error


def _consistent(way: Convention) -> Convention:
    """Plain pairs must come back in the order in which they went in. If they don't, it is a bug."""
    returned = way.returned
    if returned.kind != "cells" or returned.each.startswith("(") or "zip" in returned.place:
        return way
    if not way.call.uses("start"):
        return way._replace(axes=returned.axes)
    return way._replace(returned=returned._replace(axes=way.axes))
