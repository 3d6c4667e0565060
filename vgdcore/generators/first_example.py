"""What an example is, and the one that the page opens on, which needs no generator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from vgdcore.grid import Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message


@dataclass(frozen=True)
class Example:
    """A maze that makes one point, and the view to `show` it in.

    The view "rounding" uses `diagonal_cost`, and "arithmetic" sets the `rival` path against the
    shortest. "compare" uses the two `algorithms`, the second with `heuristic` and `weight`.

    >>> print(vgd.EXAMPLES[0].title, vgd.EXAMPLES[0].build().grid.width)
    A first maze 19
    """

    key: str
    title: Message
    description: Message
    build: Callable[[], Maze] = field(repr=False)
    show: Literal[
        "path", "wave", "rounding", "costs", "ties", "compare", "heat-map", "arithmetic", "guess"
    ] = "path"
    diagonal_cost: str | None = None
    algorithms: tuple[str, ...] = ()
    rival: tuple[Cell, ...] = field(default=(), repr=False)
    heuristic: str | None = None
    weight: int = 1


_COSTS = {"#": 0, ".": 1, ":": 2, "~": 5, "%": 10}


def drawn(picture: str, start: Cell, goal: Cell, diagonals: str = "always") -> Maze:
    costs = [[_COSTS[symbol] for symbol in row] for row in picture.split()]
    return Maze(Grid.from_costs(costs, diagonals), start, goal)


# Few enough columns for a phone, and each diagonal rule gives another length.
_FIRST_MAZE = """
    ..........#........
    ..........#..###...
    ..###.....#....#...
    ....#..#..#....#...
    ....#..#..#....#...
    .......#..#..###...
    .......#..#........
    ..######...#....##.
    ...........#.....#.
    .....#.....####..#.
    .....#..##.........
    .....#..##...#.....
    .....#.......#.....
"""

OPENING = Example(
    "first",
    Message("A first maze"),
    Message("A straight step costs 1 and a diagonal √2. Each rule gives another path here."),
    partial(drawn, _FIRST_MAZE, (1, 10), (17, 2)),
)
