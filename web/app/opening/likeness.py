"""How alike two versions of a maze are, and where a cell of the old one lies in the new."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple, TypeAlias

import vgdcore as vgd

Placing: TypeAlias = Callable[[vgd.Cell], vgd.Cell]

# Unrelated mazes come to about a half.
ALIKE = 0.65

_CELLS_COMPARED = 1000
# As if this many more walls and free cells agreed, so that one edit can't estrange a tiny maze.
_BENEFIT_OF_DOUBT = 4
# A less obvious way of laying one maze over the other must fit better by this much.
_CLEAR_GAIN = 0.05


class Fit(NamedTuple):
    """`likeness` is 1 if walls and free cells all agree, and near 0 if they are swapped."""

    likeness: float
    place: Placing


def best_fit(old: vgd.Maze, new: vgd.Maze) -> Fit:
    """The way of laying the old maze over the new one under which they agree best."""
    cells = _sample(old.grid)
    best, *others = (Fit(_likeness(old, new, cells, way), way) for way in _placings(old, new))
    for other in others:
        if other.likeness > best.likeness + _CLEAR_GAIN:
            best = other
    return best


def in_own_units(old: vgd.Maze, new: vgd.Maze) -> Placing | None:
    """What keeps a cell's metres or pixels, if both mazes have them."""
    before, after = old.frame, new.frame
    if before and after and before.unit == after.unit:
        return lambda cell: after.cell(before.point(cell))
    return None


def _placings(old: vgd.Maze, new: vgd.Maze) -> Iterator[Placing]:
    """The most obvious first: in place, against each corner, and stretched."""
    before, after = old.grid, new.grid
    if placing := in_own_units(old, new):
        yield placing
    for down in dict.fromkeys((0, after.height - before.height)):
        for across in dict.fromkeys((0, after.width - before.width)):
            yield _shifted(across, down)
    yield lambda cell: (
        (2 * cell[0] + 1) * after.width // (2 * before.width),
        (2 * cell[1] + 1) * after.height // (2 * before.height),
    )


def _shifted(across: int, down: int) -> Placing:
    return lambda cell: (cell[0] + across, cell[1] + down)


def _sample(grid: vgd.Grid) -> list[vgd.Cell]:
    places = Random(0).sample(range(len(grid.cells)), min(len(grid.cells), _CELLS_COMPARED))
    return [(at % grid.width, at // grid.width) for at in places]


def _likeness(old: vgd.Maze, new: vgd.Maze, cells: list[vgd.Cell], place: Placing) -> float:
    """On the worse colour of a chessboard: all lattice mazes share their rooms and their posts."""
    colours = ([cell for cell in cells if sum(cell) % 2 == colour] for colour in (0, 1))
    return min(_agreement(old, new, each, place) for each in colours)


def _agreement(old: vgd.Maze, new: vgd.Maze, cells: list[vgd.Cell], place: Placing) -> float:
    """Walls and free cells count equally, or any two maps that are mostly empty would agree."""
    pairs = Counter(
        (old.grid.is_free(cell), new.grid.is_free(moved))
        for cell in cells
        if (moved := place(cell)) in new.grid
    )
    if 8 * pairs.total() < len(cells):
        return 0
    differing = pairs[True, False] + pairs[False, True]
    agreeing = (2 * pairs[is_free, is_free] + _BENEFIT_OF_DOUBT for is_free in (True, False))
    return sum(count / (count + differing) for count in agreeing) / 2
