"""Tasks that look further than one path: distances, ties, rounding and the referee."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from math import gcd
from typing import NamedTuple

import vgdcore as vgd
from app.solver.solving import answer_on_show
from app.solver.workspace import Workspace
from vgdcore.analysis.wording import with_decimal
from vgdcore.drawing.theme import HEAT_BANDS
from vgdcore.question.lengths import distance_shown, grid_steps_to_one
from vgdcore.question.verdict import cells_given, judge

_TABLED_CELLS = 2500


class Heat(NamedTuple):
    """`table` has every distance of a small maze, and none of a large one."""

    bands: bytes
    farthest: vgd.Composite
    table: dict[vgd.Cell, vgd.Composite]


class Ties(NamedTuple):
    total: int
    digits: str
    corridor: bytes
    path: list[vgd.Cell]


class OtherPath(NamedTuple):
    """A path that an inexact method chooses, and what that costs."""

    path: list[vgd.Cell]
    summary: vgd.Message
    is_longer: bool


_NO_PATH = OtherPath([], vgd.Message("No path"), False)


class Checked(NamedTuple):
    """`ends` are as they were given: the verdict's path may have had the start added."""

    verdict: vgd.Verdict
    ends: tuple[vgd.Cell, ...]


def heat_map(workspace: Workspace, limit: Fraction | None = None) -> vgd.Job[Heat]:
    """The distances from the start, up to a limit in what the maze is answered in."""
    distances = yield from _distances(workspace, limit)
    cells = (
        distances
        if len(distances if limit is not None else workspace.grid.cells) <= _TABLED_CELLS
        else ()
    )
    maze = workspace.maze
    shown = ((cell, distance_shown(maze, cell, distances[cell])) for cell in cells)
    table = {cell: distance for cell, distance in shown if distance is not None}
    farthest = distance_shown(maze, None, distances.greatest()) or vgd.ZERO
    return Heat(distances.bands(HEAT_BANDS), farthest, table)


def distance_to(
    workspace: Workspace, cell: vgd.Cell, limit: Fraction | None = None
) -> vgd.Job[vgd.Composite | None]:
    distance = (yield from _distances(workspace, limit)).get(cell)
    return None if distance is None else distance_shown(workspace.maze, cell, distance)


def _distances(workspace: Workspace, limit: Fraction | None) -> vgd.Job[vgd.Distances]:
    kept = workspace.kept
    if "distances" not in kept or kept["limit"] != limit:
        on_grid = limit and limit * grid_steps_to_one(workspace.maze)
        found = yield from vgd.distances.job(workspace.grid, workspace.setup.start, on_grid)
        kept["distances"], kept["limit"] = found, limit
    distances: vgd.Distances = kept["distances"]
    return distances


def ties(workspace: Workspace, number: int | None) -> vgd.Job[Ties]:
    """The tied paths, with the one of this number or, for None, the one with the fewest turns."""
    query, kept = workspace.question.query(), workspace.kept
    if "ties" not in kept:
        kept["ties"] = yield from vgd.tied_paths.job(*query)
    tied: vgd.TiedPaths = kept["ties"]
    if number is None or not tied.count:
        path = (yield from vgd.fewest_turns.job(*query)).path
    else:
        path = yield from tied.path_job(_scattered(number, tied.count))
    return Ties(tied.count, vgd.int_to_text(tied.count), tied.corridor, path)


def _scattered(number: int, count: int) -> int:
    """A reordering of the paths in which neighbours look different, as close numbers don't."""
    stride = count * 382 // 1000
    while gcd(stride, count) != 1:
        stride += 1
    return number * stride % count


def rounded(workspace: Workspace, cost: str) -> vgd.Job[OtherPath]:
    rounding = yield from vgd.rounding_cost.job(*workspace.question.query(), cost)
    return OtherPath(rounding.route.path, rounding.summary, bool(rounding.excess))


def wave(workspace: Workspace) -> vgd.Job[OtherPath]:
    answer = yield from answer_on_show(workspace)
    best, route = answer.best, (yield from vgd.lee_wave.job(*answer.question.query()))
    if (excess := answer.excess_of(route)) is None:
        return _NO_PATH
    if not excess:
        return OtherPath(
            route.path, vgd.Message("Here the wave happens to find a shortest path."), False
        )
    summary = vgd.Message(
        "The wave’s path has {steps:,} {steps:step|steps} against {best:,}, and comes to "
        "{length}: longer by {excess}.",
        steps=len(route.path) - 1,
        best=len(best.path) - 1,
        length=route.length,
        excess=with_decimal(excess),
    )
    return OtherPath(route.path, summary, True)


def ignoring_costs(workspace: Workspace) -> vgd.Job[OtherPath]:
    grid, start, goal = workspace.question.query()
    route = yield from vgd.shortest_path.job(grid.with_costs(None), start, goal)
    best = (yield from answer_on_show(workspace)).best
    if best.length is None:
        return _NO_PATH
    cost = grid.path_cost(route.path)
    if cost == best.length:
        return OtherPath(route.path, vgd.Message("Here the terrain makes no difference."), False)
    summary = vgd.Message(
        "The short way is only {length} long, but it costs {cost}: more by {excess}.",
        length=route.length,
        cost=cost,
        excess=with_decimal(cost - best.length),
    )
    return OtherPath(route.path, summary, True)


def check(
    workspace: Workspace, text: str, joins_endpoints: bool, is_native: bool
) -> vgd.Job[Checked]:
    question = replace(workspace.question, native=is_native)
    cells = cells_given(question, text)
    if not joins_endpoints:
        question = replace(question, maze=replace(question.maze, start=None, goal=None), goals=())
    return Checked((yield from judge(question, cells)), (cells[0], cells[-1]) if cells else ())


def check_cells(workspace: Workspace, cells: list[vgd.Cell]) -> vgd.Job[vgd.Verdict]:
    return judge(workspace.question, cells)
