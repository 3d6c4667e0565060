"""The stages that make a Hierarchy."""

from __future__ import annotations

from math import isqrt

from vgdcore.board import Board
from vgdcore.index.contraction import Contraction, Graph
from vgdcore.index.cores import Edges, LandmarkCore, TableCore
from vgdcore.index.corners import Corners
from vgdcore.index.hierarchy import EdgeList, Hierarchy
from vgdcore.jobs import Job, Progress, Result
from vgdcore.search.trails import backwards, direct_trail

# Progress is counted in these, of which each stage has a fixed share.
PARTS = 1000

# A table of this many corners takes 18 MB.
MAX_TABLE_CORNERS = 1500
_WORK_BETWEEN_PAUSES = 4096


def build_hierarchy(board: Board) -> Job[Hierarchy]:
    corners = yield from stage(Corners.find(board), 0, 30)
    contraction = Contraction((yield from stage(_link(corners), 30, 120)))
    # A core of this size has a table that grows in step with the graph.
    wanted = min(6 * isqrt(len(corners.nodes)), MAX_TABLE_CORNERS * 2 // 3)
    removed = yield from stage(_contract(contraction, wanted), 120, 700)
    core_size = len(corners.nodes) - len(removed)
    order, edges = yield from stage(_flatten(corners, contraction, removed), 700, 800)
    yield from stage(corners.renumber(order), 800, 800)
    core = yield from stage(_build_core(corners, edges, core_size), 800, PARTS)
    return Hierarchy(corners, edges, core, core_size)


def stage(job: Job[Result], begin: int, end: int) -> Job[Result]:
    """The same job, with its progress scaled to run from `begin` to `end` of PARTS."""
    while True:
        try:
            done, total = next(job)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield Progress(begin + (end - begin) * done // total, PARTS)


def _link(corners: Corners) -> Job[Graph]:
    graph: Graph = []
    for node in corners.nodes:
        graph.append(corners.links(node))
        if len(graph) % 128 == 0:
            yield Progress(len(graph), len(corners.nodes))
    # A parallelogram is clear from either end, and a scan from one end also finds a few that aren't.
    for number, edges in enumerate(graph):
        for end in [end for end in edges if number not in graph[end]]:
            del edges[end]
        if number % 2048 == 0:
            yield Progress(1, 1)
    return graph


def _contract(contraction: Contraction, keep: int) -> Job[list[int]]:
    graph = contraction.graph
    removed, work = [], 0
    for node in contraction.remove_nodes(keep):
        removed.append(node)
        work += 4 + len(graph[node]) ** 2
        if work > _WORK_BETWEEN_PAUSES:
            work = 0
            yield Progress(len(removed), len(graph))
    return removed


def _flatten(
    corners: Corners, contraction: Contraction, removed: list[int]
) -> Job[tuple[list[int], EdgeList]]:
    graph, board, nodes = contraction.graph, corners.board, corners.nodes
    gone = set(removed)
    core = [node for node in range(len(graph)) if node not in gone]
    for node in core:
        contraction.drop_detours(node)
    order = core + removed[::-1]
    numbers = [0] * len(order)
    for number, node in enumerate(order):
        numbers[node] = number
    trails = [{} for _ in order]
    for node in removed + core:
        for end in graph[node]:
            if node in trails[end]:
                trails[node][end] = backwards(trails[end][node])
            elif (middle := contraction.take_middle(node, end)) is None:
                trails[node][end] = direct_trail(board, nodes[node], nodes[end])
            else:
                trails[node][end] = backwards(trails[middle][node]) + trails[middle][end]
    edges = EdgeList()
    for node in order:
        for end, cost in graph[node].items():
            edges.ends.append(numbers[end])
            edges.costs.append(cost)
            edges._trails += trails[node][end]
            edges._trail_starts.append(len(edges._trails))
        edges.first.append(len(edges.ends))
    yield Progress(1, 1)
    return order, edges


def _build_core(corners: Corners, edges: EdgeList, size: int) -> Job[TableCore | LandmarkCore]:
    core_edges: Edges = []
    for corner in range(size):
        own = slice(edges.first[corner], edges.first[corner + 1])
        core_edges.append(list(zip(edges.ends[own], edges.costs[own], strict=True)))
        if corner % 1024 == 0:
            yield Progress(0, 1)
    if size <= MAX_TABLE_CORNERS:
        return (yield from TableCore.build(core_edges))
    return (yield from LandmarkCore.build(core_edges, corners.board.cells(corners.nodes[:size])))
