"""A Python solver in this process, called by its Convention."""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout
from copy import copy
from functools import cached_property
from time import process_time
from types import CodeType
from typing import Any, Protocol

from vgdcore.grading.calling.aids import AIDS
from vgdcore.grading.calling.bytecode import script_behind
from vgdcore.grading.calling.convention import GIVEN, Convention
from vgdcore.grading.calling.limits import OUR_CALL, Allowance, Limiter, Tracer, tracing
from vgdcore.grading.calling.noting import CellRead, noting_maze
from vgdcore.grading.calling.responses import Breakdown, Response, TimedResponse, missing_modules
from vgdcore.grading.calling.returns import read_outcome
from vgdcore.grading.calling.script import Script, SourcePlace
from vgdcore.grading.calling.top_level import TopLevel
from vgdcore.grading.suite.case import Case
from vgdcore.messages.jobs import Result

_MOST_PRINTED = 16_000_000


class Examinee(Protocol):
    """Any solver that can be graded: one here, one in another process, or a program."""

    @property
    def convention(self) -> Convention | None:
        """None for a program."""

    @property
    def others(self) -> tuple[str, ...]: ...

    @property
    def seconds_elsewhere(self) -> float:
        """The CPU time that it has cost so far in other processes than this one."""

    def respond(self, case: Case, allowance: Allowance) -> TimedResponse: ...

    def studied(self, study: Callable[..., Result], *arguments: Any) -> Result | None:
        """What `study(pathfinder, *arguments)` gives, or None if we can't see inside it."""


class Namespace:
    """The names in which a call is made: a script's globals, or those of a function's module."""

    def __init__(
        self, names: dict[str, Any], limiter: Limiter, top_level: TopLevel | None = None
    ) -> None:
        self.names, self.limiter, self.top_level = names, limiter, top_level
        # The function that was passed to us may have no name in its module.
        self.added: dict[str, Any] = {}
        self._compiled: dict[str, CodeType] = {}

    def limited_by(self, limiter: Limiter) -> Namespace:
        other = copy(self)
        other.limiter = limiter
        return other

    @cached_property
    def script(self) -> Script:
        """Its file's statements, or else those that define the function that was passed to us."""
        return self.top_level.script if self.top_level else script_behind(self.added.values())

    def with_numbers(self, numbers: Mapping[SourcePlace, int]) -> Namespace:
        """Its script run anew, with other numbers written at these places."""
        script = self.script.with_numbers(numbers)
        if self.top_level:
            top_level = TopLevel(script, self.top_level.wanted, self.limiter)
        else:
            top_level = TopLevel(script, "", self.limiter, inherited=self.names | self.added)
        return Namespace(top_level.names, self.limiter, top_level)

    def value(self, text: str, given: Mapping[str, Any]) -> Any:
        if text not in self._compiled:
            self._compiled[text] = compile(text, OUR_CALL, "eval")
        return eval(self._compiled[text], {**AIDS, **self.names, **self.added, **given})

    @contextmanager
    def sharing(self, shared: Mapping[str, Any]) -> Iterator[None]:
        """Set globals for one call."""
        before = {name: self.names[name] for name in shared if name in self.names}
        self.names.update(shared)
        try:
            yield
        finally:
            for name in shared:
                self.names.pop(name, None)
            self.names.update(before)


class Pathfinder:
    """An Examinee. `others` names the other solvers that its file seems to hold.

    If the file is not Python, its `breakdown` is the response to every maze.
    """

    seconds_elsewhere = 0.0

    def __init__(
        self,
        namespace: Namespace,
        convention: Convention,
        others: tuple[str, ...] = (),
        breakdown: Breakdown | None = None,
    ) -> None:
        self.namespace, self.convention, self.others = namespace, convention, others
        self._breakdown = breakdown
        if convention.enlargement:
            rewritten = namespace.with_numbers(dict(convention.enlargement.numbers))
            self._enlarged: Pathfinder = Pathfinder(rewritten, convention.enlarged)

    @property
    def missing(self) -> tuple[str, ...]:
        """The modules that its script imports in vain."""
        top_level = self.namespace.top_level
        return missing_modules(top_level.failures if top_level else [])

    def respond(
        self,
        case: Case,
        allowance: Allowance,
        reads: list[CellRead] | None = None,
        tracer: Tracer | None = None,
    ) -> TimedResponse:
        """The cells that it reads are added to `reads`, and `tracer` follows its code."""

        def work() -> Response:
            outcome = self.outcome(case, reads, tracer)
            return read_outcome(self.convention.returned, outcome, case.start)

        began, no_path = process_time(), self.convention.returned.no_path
        if self._breakdown:
            return TimedResponse(self._breakdown, 0)
        response: Response = self.namespace.limiter(work, allowance)
        if isinstance(response, Breakdown) and self.convention.takes_our_grid:
            response = response._replace(is_deliberate=False)
        elif isinstance(response, Breakdown) and response.raising == no_path:
            response = response._replace(is_deliberate=True)
        return TimedResponse(response, process_time() - began)

    def studied(self, study: Callable[..., Result], *arguments: Any) -> Result | None:
        return study(self, *arguments)

    def outcome(
        self, case: Case, reads: list[CellRead] | None = None, tracer: Tracer | None = None
    ) -> dict[str, Any]:
        """Call it, with no limit, and give all that an answer could be in."""
        if self.convention.is_enlarged_for(case):
            return self._enlarged.outcome(case, reads, tracer)
        call, value = self.convention.call, self.namespace.value
        given = self._given(self.convention.shaped(case))
        printed = PrintedText()
        with ExitStack() as stack:
            if "printed" in self.convention.returned.place:
                stack.enter_context(redirect_stdout(printed))
            if call.rebuilt:
                given["maze"] = self._rebuilt(given)
            if reads is not None:
                given["maze"] = noting_maze(given["maze"], reads)
            shared = {name: value(text, given) for name, text in call.shared}
            stack.enter_context(self.namespace.sharing(shared))
            if self.namespace.top_level and not self.convention.takes_our_grid:
                self.namespace.top_level.start_again(call.names.difference(given), shared)
            if tracer:
                stack.enter_context(tracing(tracer))
            finder = value(call.maker, given) if call.maker else None
            result = value(call.expression, {**given, "finder": finder})
            result = list(result) if isinstance(result, Iterator) else result
        return {**given, "finder": finder, "result": result, "printed": printed.getvalue()}

    def _rebuilt(self, given: Mapping[str, Any]) -> Any:
        """Its nodes may need the globals that hold the size."""
        call, value = self.convention.call, self.namespace.value
        sizes = {name: given[text] for name, text in call.shared if text in ("rows", "columns")}
        with self.namespace.sharing(sizes):
            return value(call.rebuilt, given)

    def _given(self, case: Case) -> dict[str, Any]:
        convention, grid = self.convention, case.grid
        wall, free = (self.namespace.value(text, {}) for text in (convention.wall, convention.free))
        start, goal = convention.their(case.start), convention.their(case.goal)
        values = (self._maze(case, wall, free), start, goal, grid.height, grid.width)
        return dict(zip(GIVEN, values, strict=True), wall=wall, free=free)

    def _maze(self, case: Case, wall: Any, free: Any) -> Any:
        """A copy of its own, as solvers write in their mazes."""
        convention, grid = self.convention, case.grid
        if convention.takes_our_grid:
            return pickle.loads(pickle.dumps(grid))
        rows: list[list[Any]] = grid.cost_rows()
        if convention.container == "walls":
            cells = ((x, y) for y, row in enumerate(rows) for x, cost in enumerate(row) if not cost)
            return set(map(convention.their, cells))
        values = {0: wall, 1: free}
        rows = [[values.get(cost, cost) for cost in row] for row in rows]
        for (x, y), mark in zip((case.start, case.goal), convention.marks, strict=False):
            rows[y][x] = self.namespace.value(mark, {"free": free})
        if convention.container == "numpy":
            import numpy

            return numpy.array(rows)
        if convention.container == "lists":
            return rows
        if convention.container == "dict":
            their = convention.their
            return {their((x, y)): each for y, row in enumerate(rows) for x, each in enumerate(row)}
        lines = ["".join(row) for row in rows]
        return lines if convention.container == "strings" else "\n".join(lines)


class PrintedText(io.StringIO):
    """It keeps only so much, as a loop may print for ever."""

    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < _MOST_PRINTED else len(text)
