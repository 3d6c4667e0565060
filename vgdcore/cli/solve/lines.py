"""An answer in words."""

from __future__ import annotations

from collections.abc import Iterator

from vgdcore.cells.moves import path_length
from vgdcore.cli.input.problem import UNIT_NAMES, Problem
from vgdcore.cli.output.measures import counts_own_cells, measure, own_length, spelled, with_decimal
from vgdcore.cli.solve.answer import Answer
from vgdcore.composite import Composite
from vgdcore.drawing.outlines import turns
from vgdcore.frame import number_text
from vgdcore.grid import Cell
from vgdcore.messages import Message
from vgdcore.route import Route


def lines_of(answer: Answer) -> Iterator[str]:
    yield from _about_path(answer) if answer.route.found else _about_no_path(answer)
    if answer.shortest:
        yield about_inexact(answer)
    if lee := answer.lee:
        yield f"Lee's wave finds {_total(answer.problem, lee)}, which is {_excess(answer, lee)}"
    if (four := answer.in_four_directions) and four != (answer.shortest or answer.route):
        yield f"In four directions (--diagonals never): {_in_four_directions(answer.problem, four)}"
    if (frame := answer.problem.typed_frame) and (path := answer.shown_path):
        yield f"Waypoints in {UNIT_NAMES[frame.unit]}: {spelled(turns(path), frame)}"


def about_inexact(answer: Answer) -> str:
    label, shortest = f"Inexact search, {answer.search}", answer.shortest
    if shortest is None or not answer.route.found:
        return f"{label}: an exact one finds no path either"
    best = "cheapest" if answer.problem.room.costs else "shortest"
    if not answer.excess_of(answer.route):
        return f"{label}: its path happens to be a {best} one"
    least = _total(answer.problem, shortest)
    return f"{label}: {_excess(answer, answer.route)} than the {best}, {least}"


def _about_path(answer: Answer) -> Iterator[str]:
    problem, route = answer.problem, answer.route
    maze, plain = problem.maze, path_length(route.path)
    if counts_own_cells(maze):
        own = own_length(maze, route.path)
        yield f"Length {with_decimal(own)}, in {_steps(own)} {_own_ends(problem)}"
        yield f"On the grid, where walls are cells too: {with_decimal(plain)} {_question(problem)}"
        return
    if maze.grid.costs:
        yield f"Cost {_total(problem, route)}"
    name = "Plain length" if maze.grid.costs else "Length"
    yield f"{name} {measure(maze, route.path)}, in {_steps(plain)}"
    yield f"{plain.a} straight and {plain.b} diagonal steps {_question(problem)}"
    if problem.own_frame:
        yield f"That is {_own_ends(problem)}"


def _about_no_path(answer: Answer) -> Iterator[str]:
    problem = answer.problem
    yield f"No path {_question(problem)}"
    if problem.own_frame:
        yield f"That is {_own_ends(problem)}"
    if answer.is_too_wide:
        yield "The body is too wide: a path exists without it"
    if answer.other_rules:
        yield f"A path exists with --diagonals {' or '.join(answer.other_rules)}"
    if nearest := answer.nearest:
        place, distance = _place(problem, nearest.path[-1]), _total(problem, nearest)
        yield f"The nearest reachable cell is {place}, by a route of {distance}"


def _question(problem: Problem) -> str:
    maze, body = problem.maze, problem.body
    parts = [f"from {maze.start} to {maze.goal}"]
    if len(problem.goals) > 1:
        parts.append(f"the nearest of {len(problem.goals)} goals")
    if body.size > 1:
        parts.append(f"for a {body.size}×{body.size} body")
    if body.radius:
        radius = number_text(body.radius * (maze.resolution or 1))
        parts.append(f"for a radius of {radius}{' m' * bool(maze.resolution)}")
    return ", ".join([*parts, f"with diagonals: {maze.grid.diagonals}"])


def _own_ends(problem: Problem) -> str:
    return f"from {_place(problem, problem.maze.start)} to {_place(problem, problem.maze.goal)}"


def _place(problem: Problem, cell: Cell | None) -> str:
    return problem.own_frame.label(cell) if problem.own_frame and cell else str(cell)


def _total(problem: Problem, route: Route) -> str:
    if counts_own_cells(problem.maze) or problem.room.costs:
        return with_decimal(own_length(problem.maze, route.path))
    return measure(problem.maze, route.path)


def _excess(answer: Answer, route: Route) -> str:
    maze, best = answer.problem.maze, answer.shortest or answer.route
    if not answer.excess_of(route):
        return "as cheap" if maze.grid.costs else "as short"
    excess = own_length(maze, route.path) - own_length(maze, best.path)
    return f"{'costlier' if maze.grid.costs else 'longer'} by {with_decimal(excess)}"


def _in_four_directions(problem: Problem, route: Route) -> str:
    if not route.found:
        return "no path"
    steps = _steps(path_length(route.path))
    return f"cost {route.length}, in {steps}" if problem.room.costs else steps


def _steps(plain: Composite) -> str:
    return Message("{count} {count:step|steps}", count=plain.a + plain.b)
