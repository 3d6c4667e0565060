"""The cheapest path over costs, or to the nearest of many goals: a wave from each end.

Costs make A*'s estimate weak, and what is left of it comes free. Each step is made cheaper by most
of its progress along the line to the goal. That changes every path between two cells by the same
amount, and stretches the waves towards each other.
"""

from __future__ import annotations

from itertools import chain
from math import isqrt
from operator import add

from vgdcore.board import Board
from vgdcore.keys import Keys
from vgdcore.messages.jobs import Job, Progress
from vgdcore.route import Route, Statistics
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.fast.patches import find_kinds
from vgdcore.search.fast.wave import CELLS_BETWEEN_PAUSES, Wave, ceiling_of
from vgdcore.search.query import route_by_trail
from vgdcore.search.trails import backwards

# Python is faster on ints below 2³⁰, so these are tried first. They order all shorter lengths.
_SMALL_KEYS, _SMALL_CEILING = Keys(10_000), (1 << 30) - 1
_SMALL_LENGTH = _SMALL_KEYS.diagonal


def two_waves(board: Board, source: int, targets: list[int]) -> Job[Route]:
    if not targets:
        return Route(None, [], Statistics("two-waves"))
    yield from board.table(find_kinds)
    route = yield from _meet(board, source, targets, _SMALL_KEYS, _SMALL_CEILING)
    if route is None or (route.length is not None and route.length >= _SMALL_LENGTH):
        route = yield from _meet(board, source, targets, board.keys, 4 * ceiling_of(board))
    assert route is not None
    return route


def _meet(
    board: Board, source: int, targets: list[int], scale: Keys, ceiling: int
) -> Job[Route | None]:
    """The path of least key, or None if the keys come near their ceiling."""
    x, y = _tilt(*board.apart(source, targets[0]), scale) if len(targets) == 1 else (0, 0)
    out = Wave(FlatTree.empty(board, scale, ceiling, True, (x, y)), [source])
    back = Wave(FlatTree.empty(board, scale, ceiling, False, (-x, -y)), targets)
    there, from_there = out.tree.keys.__getitem__, back.tree.keys.__getitem__
    bound, next_pause = ceiling, CELLS_BETWEEN_PAUSES
    while out.radius + back.radius <= bound and out.buckets and back.buckets:
        if max(out.radius, back.radius) > ceiling // 4:
            return None
        wave = back if back.expanded < out.expanded else out
        front = wave.spread(min(8 + wave.expanded // 8, CELLS_BETWEEN_PAUSES // 2), ceiling // 4)
        bound = min(bound, *map(add, map(there, front), map(from_there, front)))
        if (expanded := out.expanded + back.expanded) >= next_pause:
            next_pause = expanded + CELLS_BETWEEN_PAUSES
            yield Progress(min(expanded, board.free_count), board.free_count)
    # On a cheapest path, the first node that `out` has yet to expand has both its keys final.
    waiting = [*chain(targets, *out.buckets.values())]
    total, meeting = min(
        zip(map(add, map(there, waiting), map(from_there, waiting)), waiting, strict=True)
    )
    expanded = out.expanded + back.expanded
    reached = expanded + sum(
        len(bucket) for wave in (out, back) for bucket in wave.buckets.values()
    )
    stats = Statistics("two-waves", expanded, reached)
    if total >= ceiling:
        return Route(None, [], stats)
    trail = backwards(out.tree.trail_to_root(meeting)[0]) + back.tree.trail_to_root(meeting)[0]
    return route_by_trail(board, source, trail, stats)


def _tilt(dx: int, dy: int, scale: Keys) -> tuple[int, int]:
    """A vector towards the target, shorter than a step so that every step still has a cost."""
    most, distance = scale.straight * 15 // 16, isqrt(dx * dx + dy * dy) + 1
    return dx * most // distance, dy * most // distance
