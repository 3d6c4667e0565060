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
from vgdcore.search.fast.patches import find_cheapest, find_kinds
from vgdcore.search.fast.wave import CELLS_BETWEEN_PAUSES, ceiling_of, wave_from
from vgdcore.search.query import route_by_trail
from vgdcore.search.trails import backwards, trail_to_root

# Python is faster on ints below 2³⁰, so these are tried first. They order all shorter lengths.
_SMALL_KEYS, _SMALL_CEILING = Keys(10_000), (1 << 30) - 1
_SMALL_LENGTH = _SMALL_KEYS.diagonal
# With dearer cells, few paths are that short.
_SMALL_UNITS = 1024


def two_waves(board: Board, source: int, targets: list[int]) -> Job[Route]:
    if not targets:
        return Route(None, [], Statistics("two-waves"))
    yield from board.table(find_kinds)
    tariff, route = board.tariff, None
    least = board.units_at((yield from board.table(find_cheapest))) if board.has_fine_costs else 1
    if tariff.greatest <= _SMALL_UNITS:
        route = yield from _meet(board, source, targets, least, _SMALL_KEYS, _SMALL_CEILING)
    if route is None or (
        route.length is not None and route.length * tariff.denominator >= _SMALL_LENGTH
    ):
        route = yield from _meet(board, source, targets, least, board.keys, 4 * ceiling_of(board))
    assert route is not None
    return route


def _meet(
    board: Board, source: int, targets: list[int], least: int, scale: Keys, ceiling: int
) -> Job[Route | None]:
    """The path of least key, or None if the keys come near their ceiling.

    No free cell costs fewer units than `least`.
    """
    x, y = (
        _tilt(*board.apart(source, targets[0]), scale.straight * least)
        if len(targets) == 1
        else (0, 0)
    )
    out = wave_from(FlatTree.empty(board, scale, ceiling, True, (x, y)), {source: 0})
    back = wave_from(
        FlatTree.empty(board, scale, ceiling, False, (-x, -y)), dict.fromkeys(targets, 0)
    )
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
    (first, _), (second, _) = (
        trail_to_root(board, wave.tree.step_to_root, meeting) for wave in (out, back)
    )
    return route_by_trail(board, source, backwards(first) + second, stats)


def _tilt(dx: int, dy: int, step: int) -> tuple[int, int]:
    """A vector towards the target, shorter than a step so that every step still has a cost."""
    most, distance = step * 15 // 16, isqrt(dx * dx + dy * dy) + 1
    return dx * most // distance, dy * most // distance
