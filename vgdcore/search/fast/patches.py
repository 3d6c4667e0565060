"""Where costs allow pruning: inside a patch of one cost, paths behave as if there were no costs."""

from __future__ import annotations

from functools import cache
from itertools import compress

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.moves import DIRECTIONS, legal_moves
from vgdcore.cells.tables import patched_by
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.fast.canonical import NO_ARRIVAL, corner_test, onward_steps
from vgdcore.search.fast.flat_tree import fence_spacing

# A node's kind. It is MIXED if a free neighbour has another cost. Otherwise a straight run passes
# through a CLEAR one, and waits at a STOP: a corner, a wall or a fence.
CLEAR, STOP, MIXED = range(3)

_BAND_NODES = 1 << 18
_MIXED_IF_ANY = bytes([CLEAR, *[MIXED] * 255])
_HIGHEST = bytes([CLEAR, STOP, *[MIXED] * 254])
_FENCED = bytes([STOP]) + _HIGHEST[1:]


@cache
def onward_masks(rule: str) -> list[list[bytes]]:
    """For each arrival, kind and mask of surroundings, the steps that are worth taking."""
    legal, tables = legal_moves(rule), []
    for arrival, by_surroundings in enumerate(onward_steps(rule)):
        canonical = bytes(sum(1 << step for step in steps) for steps in by_surroundings)
        beaten = 0 if arrival == NO_ARRIVAL else _beside_parent(*DIRECTIONS[arrival])
        tables.append([canonical, canonical, bytes(moves & ~beaten for moves in legal)])
    return tables


def _beside_parent(dx: int, dy: int) -> int:
    """The parent and the cells a straight step from it, which no costs make worth a detour."""
    return sum(1 << step for step, (x, y) in enumerate(DIRECTIONS) if abs(x + dx) + abs(y + dy) < 2)


def _stops(rule: str) -> bytes:
    return bytes([STOP]) + corner_test(rule)[1:]


def _patch_kinds(board: Board, before: bytes, changed: list[int]) -> bytearray:
    kinds, surroundings, cost = bytearray(before), board.built(find_surroundings), board.units_at
    stops, spacing = _stops(board.diagonals), fence_spacing(board)
    for node in board.around_nodes(changed):
        around = surroundings[node]
        if any(cost(node + offset) != cost(node) for offset, _ in board.steps[around]):
            kinds[node] = MIXED
        else:
            kinds[node] = stops[around] if node % spacing else STOP
    return kinds


@patched_by(_patch_kinds)
def find_kinds(board: Board) -> Job[bytes | bytearray]:
    surroundings = yield from board.table(find_surroundings)
    stops, margin = _stops(board.diagonals), board.stride + 1
    kinds = bytearray()
    for first in range(0, board.size, _BAND_NODES + 4 * margin):
        if first:
            yield Progress(first, board.size)
        begin, end = max(first - margin, 0), first + _BAND_NODES + 4 * margin
        band = surroundings[begin : end + margin]
        codes = bytes(board.costs[begin : end + margin])
        both, size = int.from_bytes(band.translate(stops), "little"), len(codes) // len(band)
        # Codes differ where any of their bytes do.
        for byte in range(size):
            both |= int.from_bytes(_mixed(band, codes[byte::size], board.stride), "little")
        kinds += both.to_bytes(len(band), "little")[first - begin : end - begin].translate(_HIGHEST)
    fences = slice(None, None, fence_spacing(board))
    kinds[fences] = kinds[fences].translate(_FENCED)
    return kinds


def _mixed(surroundings: bytes, costs: bytes, stride: int) -> bytes:
    """MIXED where costs differ: where some bit is 1 in one of nine cells and 0 in another."""

    def in_nine(bits: int) -> int:
        bits |= bits << 8 | bits >> 8
        return bits | bits << 8 * stride | bits >> 8 * stride

    free = int.from_bytes(surroundings.translate(b"\0" + b"\xff" * 255), "little")
    ones = int.from_bytes(costs, "little") & free
    differing = in_nine(ones) & in_nine(ones ^ free) & free
    return differing.to_bytes(len(costs), "little").translate(_MIXED_IF_ANY)


def _patch_cheapest(board: Board, before: int, changed: list[int]) -> int | None:
    if before in changed:
        return None
    return min([before, *filter(board.is_free, changed)], key=board.units_at)


@patched_by(_patch_cheapest)
def find_cheapest(board: Board) -> Job[int]:
    """A free node that no other undercuts. The tariff's `least` may lie under a wall."""
    codes, free, units = board.costs, board.free, board.tariff.units
    used: set[int] = set()
    for first in range(0, board.size, _BAND_NODES):
        if first:
            yield Progress(first, board.size)
        used.update(compress(codes[first : first + _BAND_NODES], free[first : first + _BAND_NODES]))
    code = min(used, key=units.__getitem__)
    node = codes.index(code)
    while not free[node]:
        node = codes.index(code, node + 1)
    return node
