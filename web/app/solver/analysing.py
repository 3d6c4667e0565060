"""Tasks that look further than one path: distances, ties, rounding and the referee."""

from __future__ import annotations

from math import gcd
from typing import NamedTuple

import vgdcore as vgd
from app.model.bitmap import HEAT_BANDS
from app.solver.solving import shortest_route
from app.solver.workspace import Workspace


class Ties(NamedTuple):
    total: int
    digits: str
    corridor: bytes
    path: list[vgd.Cell]


class Rival(NamedTuple):
    """A path that an inexact method chooses, and what that costs."""

    path: list[vgd.Cell]
    summary: vgd.Message
    is_longer: bool


def heat_map(workspace: Workspace) -> vgd.Job[tuple[bytes, vgd.Composite]]:
    distances = yield from _distances(workspace)
    return distances.bands(HEAT_BANDS), distances.greatest()


def distance_to(workspace: Workspace, cell: vgd.Cell) -> vgd.Job[vgd.Composite | None]:
    return (yield from _distances(workspace)).get(cell)


def _distances(workspace: Workspace) -> vgd.Job[vgd.Distances]:
    kept = workspace.kept
    if "distances" not in kept:
        kept["distances"] = yield from vgd.distances.job(workspace.grid, workspace.setup.start)
    distances: vgd.Distances = kept["distances"]
    return distances


def ties(workspace: Workspace, number: int | None) -> vgd.Job[Ties]:
    """The tied paths, with the one of this number or, for None, the one with the fewest turns."""
    query, kept = workspace.query, workspace.kept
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


def rounded(workspace: Workspace, cost: str) -> vgd.Job[Rival]:
    rounding = yield from vgd.rounding_cost.job(*workspace.query, cost)
    return Rival(rounding.route.path, rounding.summary, bool(rounding.excess))


def wave(workspace: Workspace) -> vgd.Job[Rival]:
    route = yield from vgd.lee_wave.job(*workspace.query)
    best = yield from shortest_route(workspace)
    if route.length is None or best.length is None:
        return Rival([], vgd.Message("No path"), False)
    if not (excess := route.length - best.length):
        return Rival(
            route.path, vgd.Message("Here the wave happens to find a shortest path."), False
        )
    summary = vgd.Message(
        "The wave’s path has {steps:,} {steps:step|steps} against {best:,}, and its length is "
        "{length}: longer by {excess} ≈ {decimal}.",
        steps=len(route.path) - 1,
        best=len(best.path) - 1,
        length=route.length,
        excess=excess,
        decimal=excess.decimal(4),
    )
    return Rival(route.path, summary, True)


def check(workspace: Workspace, text: str, joins_endpoints: bool) -> vgd.Job[vgd.Verdict]:
    grid, start, goal = workspace.query
    ends = (start, goal) if joins_endpoints else (None, None)
    return (yield from vgd.check_path.job(grid, text, *ends))
