"""An answer or a verdict as a JSON object."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from vgdcore.composite import Composite
from vgdcore.formats.metres import length_in_metres
from vgdcore.frame import Frame
from vgdcore.grid import Cell
from vgdcore.question.lengths import PLACES
from vgdcore.route import Route

if TYPE_CHECKING:
    from vgdcore.analysis.check import Verdict
    from vgdcore.question.answer import Answer
    from vgdcore.question.question import Question


def fields_of(answer: Answer) -> dict[str, Any]:
    maze, route, length = answer.maze, answer.route, answer.route.length
    plain = None if answer.measure is None else answer.measure.plain
    fields: dict[str, Any] = {
        "found": route.found,
        "length": length_json(length),
        "decimal": None if length is None else length.decimal(PLACES),
        "plain_length": length_json(plain),
        "steps": _steps(route),
        "exact": answer.shortest is None,
        "start": maze.start and list(maze.start),
        "goal": maze.goal and list(maze.goal),
        "diagonals": answer.question.room.diagonals,
        "path": _pairs(route.path),
        "stats": asdict(route.stats),
        "notes": list(maze.notes),
    }
    if maze.frame:
        fields["native"] = maze.frame.describe(route.path)
    if plain is None:
        fields["connecting_rules"] = list(answer.other_rules)
    elif maze.resolution:
        fields["metres"] = length_in_metres(plain, maze.resolution, PLACES)
    if answer.shortest is not None:
        fields["excess"] = length_json(answer.excess)
        fields["shortest"] = _route(answer.shortest, maze.frame)
    if answer.question.keep_clear and route.found:
        fields["clearance"] = None if answer.clearance is None else str(answer.clearance)
    if answer.question.waypoints:
        fields["waypoints"] = [waypoint._asdict() for waypoint in answer.waypoints]
    if (four := answer.four_directions) is not None:
        fields["four_directions"] = {"length": length_json(four.length), "steps": _steps(four)}
    if answer.nearest is not None:
        fields["nearest"] = _route(answer.nearest, maze.frame)
    if answer.lee is not None:
        excess = length_json(answer.excess_of(answer.lee))
        fields["lee"] = _route(answer.lee, maze.frame) | {"excess": excess}
    return fields


def verdict_fields(question: Question, verdict: Verdict) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "legal": verdict.legal,
        "optimal": verdict.optimal,
        "length": length_json(verdict.length),
        "plain_length": length_json(verdict.plain_length),
        "excess": length_json(verdict.excess),
        "step": verdict.step,
        "summary": verdict.summary,
        "causes": list(verdict.causes),
        "notes": list(verdict.notes),
        "diagonals": question.room.diagonals,
        "path": _pairs(verdict.path),
        "shortest": None if verdict.shortest is None else _route(verdict.shortest, None),
    }
    if question.maze.frame and verdict.legal:
        fields["native"] = question.maze.frame.describe(verdict.path)
    return fields


def length_json(length: Composite | None) -> dict[str, int | str] | None:
    return None if length is None else length.to_dict()


def _route(route: Route, frame: Frame | None) -> dict[str, Any]:
    fields: dict[str, Any] = {"length": length_json(route.length), "path": _pairs(route.path)}
    if frame:
        fields["native"] = frame.describe(route.path)
    return fields


def _pairs(path: Sequence[Cell]) -> list[list[int]]:
    return list(map(list, path))


def _steps(route: Route) -> int | None:
    return len(route.path) - 1 if route.found else None
