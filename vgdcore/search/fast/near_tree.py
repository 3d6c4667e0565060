"""Shortest paths up to a limit, in a time that follows the area reached and not the board's size.

It is plain Dijkstra on dicts, and learns the board a small tile at a time.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush

from vgdcore.board import Board
from vgdcore.cells.masks import DIRECTIONS_IN
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.trails import opposite

_TILE = 16
_CELLS_BETWEEN_PAUSES = 1024


@dataclass
class NearTree:
    """The key of each node that was reached, and its step towards a root unless it is one.

    It answers what a FlatTree does.
    """

    keys: dict[int, int]
    outward: bool
    steps: dict[int, int] = field(default_factory=dict)

    def distance(self, node: int) -> int | None:
        return self.keys.get(node)

    def step_to_root(self, node: int) -> int | None:
        return self.steps.get(node)

    @property
    def count(self) -> int:
        return len(self.keys)

    def nodes(self) -> Iterable[int]:
        return sorted(self.keys)

    def items(self) -> Iterable[tuple[int, int]]:
        return self.keys.items()

    def key_range(self) -> tuple[int, int]:
        return min(self.keys.values()), max(self.keys.values())


def near_tree(
    board: Board,
    roots: Mapping[int, int],
    rates: tuple[int, int],
    last_key: int,
    outward: bool,
    max_cells: int,
) -> Job[NearTree | None]:
    """The nodes whose keys are at most `last_key`, or None if they are more than `max_cells`.

    `rates` are the keys of a straight and of a diagonal step, for each unit of cost.
    """
    tree = NearTree({node: key for node, key in roots.items() if key <= last_key}, outward)
    keys, moves, beyond = tree.keys, _Moves(board), last_key + 1
    ways = [(offset, rates[way // 4], opposite(way)) for way, offset in enumerate(board.offsets)]
    units_at = board.units_at if board.has_costs else None
    frontier = [(key, node) for node, key in keys.items()]
    heapify(frontier)
    next_pause = _CELLS_BETWEEN_PAUSES
    while frontier and len(keys) <= max_cells:
        base, node = heappop(frontier)
        if base > keys[node]:
            continue
        for way in DIRECTIONS_IN[moves[node]]:
            offset, price, back = ways[way]
            if (known := keys.get(other := node + offset, beyond)) <= base:
                continue
            if units_at:
                price *= units_at(other if outward else node)
            if (key := base + price) < known:
                keys[other], tree.steps[other] = key, back
                heappush(frontier, (key, other))
        if len(keys) >= next_pause:
            next_pause = len(keys) + _CELLS_BETWEEN_PAUSES
            yield Progress(len(keys), board.size)
    return None if frontier else tree


class _Moves(dict[int, int]):
    """`Board.moves`, for the tiles that were asked about."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __missing__(self, node: int) -> int:
        board, (x, y) = self._board, self._board.cell(node)
        # The tile has this node in its middle, so the work is the same wherever the range lies.
        columns, rows = _around(x, _TILE, board.width), _around(y, _TILE, board.height)
        # One more cell on each side decides the moves of those at the tile's edge.
        seen = _around(x, _TILE + 1, board.width), _around(y, _TILE + 1, board.height)
        window = board.crop(*seen)
        for row in rows:
            first = board.node((columns.start, row))
            at = window.node((columns.start - seen[0].start, row - seen[1].start))
            self.update(enumerate(window.moves[at : at + len(columns)], first))
        return self[node]


def _around(middle: int, reach: int, size: int) -> range:
    return range(max(middle - reach, 0), min(middle + reach + 1, size))
