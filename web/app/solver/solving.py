"""Tasks that answer the page's main question, and run an algorithm for a panel."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter
from typing import NamedTuple, TypeVar

import vgdcore as vgd
from app.editing.setup import Setup
from app.editing.units import steps_along
from app.playback.searches import Recorded, excess_of
from app.solver.workspace import Workspace
from vgdcore.drawing.outlines import path_outline
from vgdcore.search.chosen import ChosenSearch

Result = TypeVar("Result")

# The most cells at which a second search, in four directions, doesn't slow a drag.
_ASSIGNMENT = 100_000
_TRIES, _ENOUGH_SECONDS = 3, 0.1


class Answer(NamedTuple):
    """The path travels as an outline, which is far smaller than its cells."""

    length: vgd.Composite | None
    outline: str
    stats: vgd.Statistics
    reached: bytes = b""
    other_rules: tuple[str, ...] = ()
    plain_length: vgd.Composite | None = None
    # The plain length in the file's own units.
    measure: vgd.Message | None = None
    # Without its cells, and only where the rule was no one's choice.
    in_four_directions: vgd.Route | None = None
    # Another of the file's goals, which is nearer and should be asked about instead.
    nearer_goal: vgd.Cell | None = None
    # There is no path, though a single cell would get through.
    is_too_wide: bool = False


class Trial(NamedTuple):
    """`excess` is None if there is no path."""

    is_exact: bool
    excess: vgd.Composite | None
    expanded: int
    seconds: float


def solve(workspace: Workspace) -> vgd.Job[Answer]:
    grid, start, goal = workspace.query
    route = yield from shortest_route(workspace, workspace.setup.algorithm)
    if nearer := (yield from _nearer_goal(workspace, route)):
        return Answer(None, "", route.stats, nearer_goal=nearer)
    if route.found:
        return Answer(
            route.length,
            path_outline(route.path),
            route.stats,
            plain_length=route.plain_length,
            measure=_measure(workspace.setup, route),
            in_four_directions=(yield from _in_four_directions(workspace, route)),
        )
    assert start is not None
    reached = yield from vgd.reachable.job(grid, start)
    other_rules = yield from vgd.connecting_rules.job(grid, start, goal)
    if workspace.setup.body:
        as_point = yield from vgd.shortest_path.job(workspace.maze.grid, start, goal)
        return Answer(None, "", route.stats, reached, other_rules, is_too_wide=as_point.found)
    return Answer(None, "", route.stats, reached, other_rules)


def _nearer_goal(workspace: Workspace, route: vgd.Route) -> vgd.Job[vgd.Cell | None]:
    grid, start, _ = workspace.query
    if not (goals := list(filter(grid.is_free, workspace.setup.goals))):
        return None
    best = yield from vgd.nearest_goal.job(grid, start, goals)
    is_nearer = best.length is not None and (route.length is None or best.length < route.length)
    return best.path[-1] if is_nearer else None


def _measure(setup: Setup, route: vgd.Route) -> vgd.Message | None:
    if setup.has_thin_walls:
        return vgd.Message("{count:,} {count:step|steps}", count=steps_along(route.path, setup))
    if setup.frame:
        return setup.frame.measure(route.path)
    if setup.resolution and route.plain_length is not None:
        metres = vgd.length_in_metres(route.plain_length, setup.resolution)
        return vgd.Message("{amount} m", amount=metres)
    return None


def _in_four_directions(workspace: Workspace, route: vgd.Route) -> vgd.Job[vgd.Route | None]:
    """Assignments usually mean four directions, and their files don't say so."""
    grid, start, goal = workspace.query
    has_diagonals = route.length is not None and route.length.b > 0
    if not (workspace.setup.rule_is_default and has_diagonals and len(grid.cells) <= _ASSIGNMENT):
        return None
    assert goal is not None
    goals = [goal, *filter(grid.is_free, workspace.setup.goals)]
    other = yield from vgd.nearest_goal.job(grid.with_diagonals("never"), start, goals)
    return replace(other, path=[])


def shortest_route(workspace: Workspace, algorithm: str | None = None) -> vgd.Job[vgd.Route]:
    """With no algorithm named: the route on show, so that a tie can't make an export differ."""
    (grid, start, goal), kept = workspace.query, workspace.kept
    if algorithm is not None or "route" not in kept:
        if workspace.index and algorithm in ("auto", None) and start and goal:
            kept["route"] = workspace.index.shortest_path(start, goal)
        else:
            job = vgd.shortest_path.job(grid, start, goal, algorithm or "auto")
            kept["route"] = yield from _within_limits(job, grid, algorithm)
    route: vgd.Route = kept["route"]
    return route


def _within_limits(job: vgd.Job[Result], grid: vgd.Grid, algorithm: str | None) -> vgd.Job[Result]:
    """The core's refusals advise a programmer, so they are given again in the page's words."""
    try:
        return (yield from job)
    except vgd.LimitError:
        free, limit = len(grid.cells) - grid.cells.count(vgd.WALL), vgd.FLOYD_WARSHALL_MAX_CELLS
        if algorithm == "floyd-warshall" and free > limit:
            raise vgd.LimitError(
                "Floyd–Warshall suits mazes of up to {limit:,} free cells. This one has {free:,}.",
                limit=limit,
                free=free,
            ) from None
        raise vgd.LimitError("This search is too long to show step by step.") from None


def build_index(workspace: Workspace) -> vgd.Job[None]:
    grid = workspace.grid
    index = yield from vgd.Index.job(grid)
    if grid is workspace.grid:
        workspace.index = index


def nearest(workspace: Workspace) -> vgd.Job[vgd.Route]:
    return (yield from vgd.nearest_reachable.job(*workspace.query))


def record(workspace: Workspace, searches: list[ChosenSearch]) -> vgd.Job[list[Recorded]]:
    query, runs = workspace.query, []
    shortest = yield from shortest_route(workspace)
    for search in searches:
        recording = yield from _within_limits(search.record(*query), query[0], search.algorithm)
        runs.append(Recorded(search, recording, shortest))
    return runs


def try_search(workspace: Workspace, search: ChosenSearch) -> vgd.Job[Trial]:
    """On a fresh grid, so that none gains from another's tables. A quick one gets more tries."""
    grid, start, goal = workspace.query
    times: list[float] = []
    while len(times) < _TRIES and sum(times) < _ENOUGH_SECONDS:
        grid = vgd.Grid.from_bytes(grid.width, grid.height, grid.cells, grid.diagonals, grid.costs)
        route, seconds = yield from _timed(search.find(grid, start, goal))
        times.append(seconds)
    excess = excess_of(route, (yield from shortest_route(workspace)))
    return Trial(search.is_exact(grid), excess, route.stats.expanded, min(times))


def _timed(job: vgd.Job[Result]) -> vgd.Job[tuple[Result, float]]:
    """Its result, and the seconds that it took between its pauses."""
    seconds = 0.0
    while True:
        resumed = perf_counter()
        try:
            progress = next(job)
        except StopIteration as stop:
            return stop.value, seconds + perf_counter() - resumed
        seconds += perf_counter() - resumed
        yield progress
