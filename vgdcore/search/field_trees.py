"""The tree behind a field: from roots that may have values, and perhaps only up to a limit."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from math import lcm
from typing import TypeAlias

from vgdcore.board import Board
from vgdcore.composite import Composite
from vgdcore.grid import Cell, Grid
from vgdcore.keys import Keys, Ruler
from vgdcore.messages.jobs import Job
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.fast.near_tree import NearTree, near_tree
from vgdcore.search.fast.wave import whole_wave
from vgdcore.search.fast.whole_tree import whole_tree

FieldTree: TypeAlias = FlatTree | NearTree
# For each terrain's board, the key with which each of its roots begins.
_Roots: TypeAlias = Mapping[Board, Mapping[int, int]]

# A whole field takes about as long as a near tree does for this fraction of the board.
_WHOLE_SPEED_UP = 16
_ALWAYS_NEAR_CELLS = 2048


def field_tree(
    grid: Grid, values: Mapping[Cell, Composite], outward: bool, limit: Composite | None
) -> Job[tuple[FieldTree, Ruler]]:
    """The tree from some free cells, each with its value, and what turns its keys into lengths."""
    distinct = set(values.values())
    ruler = _ruler_for(Board.around(grid, next(iter(values))), distinct)
    keys = {value: ruler.key(value) for value in distinct}
    roots: dict[Board, dict[int, int]] = {}
    for cell, value in values.items():
        board = Board.around(grid, cell)
        roots.setdefault(board, {})[board.node(cell)] = keys[value]
    if limit is None:
        return (yield from _whole(roots, ruler, outward)), ruler
    last_key = ruler.last_key_within(limit)
    if near := (yield from _near(roots, ruler, outward, last_key)):
        return near, ruler
    tree = yield from _whole(roots, ruler, outward)
    first = tree.reached.start
    return replace(
        tree, reached=range(first, min(first + max(last_key + 1, 0), tree.reached.stop))
    ), ruler


def _ruler_for(board: Board, values: set[Composite]) -> Ruler:
    """One that is fine enough for the costs and the values, and counts from below them all."""
    zero = Composite(min(value.a for value in values), min(value.b for value in values))
    own = board.tariff.denominator
    denominator = lcm(own, *{value.whole_parts()[2] for value in values})
    if len(values) == 1 and denominator == own:
        return board.ruler._replace(zero=zero)
    most_diagonals = int((max(value.b for value in values) - zero.b) * denominator)
    keys = Keys(board.keys.straight * (denominator // own) + most_diagonals)
    return Ruler(keys, denominator, zero)


def _near(roots: _Roots, ruler: Ruler, outward: bool, last_key: int) -> Job[NearTree | None]:
    """None if the limit takes in so much that the whole field is the quicker."""
    tree = NearTree({}, outward)
    for board, keys in roots.items():
        stretch = ruler.denominator // board.tariff.denominator
        rates = ruler.keys.straight * stretch, ruler.keys.diagonal * stretch
        max_cells = max(board.size // _WHOLE_SPEED_UP, _ALWAYS_NEAR_CELLS)
        part = yield from near_tree(board, keys, rates, last_key, outward, max_cells)
        if part is None:
            return None
        tree.keys |= part.keys
        tree.steps |= part.steps
    return tree


def _whole(roots: _Roots, ruler: Ruler, outward: bool) -> Job[FlatTree]:
    valued = {node: key for keys in roots.values() for node, key in keys.items()}
    trees, highest = [], max(valued.values())
    are_alike = not highest and ruler.denominator == next(iter(roots)).tariff.denominator
    for board, keys in roots.items():
        if are_alike:
            trees.append((yield from whole_tree(board, sorted(keys), outward)))
            continue
        stretch = ruler.denominator // board.tariff.denominator
        ceiling = highest + board.size * board.tariff.greatest * stretch * ruler.keys.diagonal
        empty = FlatTree.empty(board, ruler.keys, ceiling, outward)
        tree = replace(empty, stretch=stretch, valued_roots=valued)
        trees.append((yield from whole_wave(tree, keys)))
    # No path joins land and water, so their fields lie side by side.
    for other in trees[1:]:
        for node, key in enumerate(other.keys):
            if key in other.reached:
                trees[0].keys[node] = key
    return trees[0]
