"""The stages that make a Hierarchy."""

from __future__ import annotations

from math import isqrt

from vgdcore.board import Board, find_surroundings
from vgdcore.index.contraction import Contraction
from vgdcore.index.corners import Corners
from vgdcore.index.edges import Costs
from vgdcore.index.hierarchy import Hierarchy
from vgdcore.index.landmark_core import LandmarkCore
from vgdcore.index.table_core import TableCore
from vgdcore.messages.jobs import Job, Progress, Result, reported_as

# Progress is counted in these, of which each stage has a fixed share.
PARTS = 1000

# A table of this many corners takes 34 MB.
_MAX_TABLE_CORNERS = 2048


def build_hierarchy(board: Board) -> Job[Hierarchy]:
    yield from stage(board.table(find_surroundings), 0, 0)
    corners = yield from stage(Corners.find(board), 0, 30)
    contraction = Contraction(corners, (yield from stage(_link(corners), 30, 100)))
    # The table grows no faster than the grid.
    table_size = min(len(corners.nodes), 3 * isqrt(board.size), _MAX_TABLE_CORNERS)
    yield from stage(contraction.run(few=table_size * 3 // 2), 100, 680)
    edges, left = contraction.edges, len(contraction.remaining)
    order = contraction.remaining + contraction.removed[::-1]
    del contraction
    yield from stage(corners.renumber(order), 680, 690)
    yield from stage(edges.renumber(order), 690, 700)
    core: TableCore | LandmarkCore
    if left:
        core = yield from stage(LandmarkCore.build(edges, left, corners), 700, PARTS)
    else:
        core = yield from stage(TableCore.build(edges, table_size), 700, PARTS)
    return Hierarchy(corners, edges, core)


def stage(job: Job[Result], begin: int, end: int) -> Job[Result]:
    """The same job, with its progress scaled to run from `begin` to `end` of PARTS."""
    share = end - begin
    return reported_as(job, lambda at: Progress(begin + share * at.done // at.total, PARTS))


def _link(corners: Corners) -> Job[list[Costs]]:
    graph: list[Costs] = []
    for node in corners.nodes:
        graph.append(corners.links(node))
        if len(graph) % 128 == 0:
            yield Progress(len(graph), len(corners.nodes))
    # A link is found from both of its ends. A scan also finds a few paths that are not links.
    for number, edges in enumerate(graph):
        for end in [end for end in edges if number not in graph[end]]:
            del edges[end]
        if number % 2048 == 0:
            yield Progress(1, 1)
    return graph
