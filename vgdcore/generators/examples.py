"""Mazes that each make one point."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from vgdcore.generators.catalogue import generate
from vgdcore.maze import Maze
from vgdcore.messages import Message


@dataclass(frozen=True)
class Example:
    """`show` is the view that makes the point.

    The view "rounding" uses `diagonal_cost`, and "compare" the two `algorithms`.
    """

    key: str
    title: Message
    description: Message
    build: Callable[[], Maze] = field(repr=False)
    show: Literal["path", "wave", "rounding", "ties", "compare", "heat-map"] = "path"
    diagonal_cost: str | None = None
    algorithms: tuple[str, ...] = ()


EXAMPLES = (
    Example(
        "classic",
        Message("The classic maze"),
        Message("Half of the cells are walls, and only squeezing between them gets through."),
        partial(generate, "classic", seed=1),
    ),
    Example(
        "wave",
        Message("Why the wave fails"),
        Message("Lee's wave finds a path with fewer steps, and that path is longer."),
        partial(generate, "noise", width=24, height=14, density=0.25, seed=88),
        "wave",
    ),
    Example(
        "rounding",
        Message("Why 1.41 is not √2"),
        Message("At 1.41 each, 17 diagonal steps seem shorter than 24 straight ones. They aren't."),
        partial(generate, "near-tie", width=20),
        "rounding",
        diagonal_cost="1.41",
    ),
    Example(
        "near-tie",
        Message("A photo finish"),
        Message("140 straight steps beat 99 diagonal ones by less than a hundredth of a cell."),
        partial(generate, "near-tie", width=102),
    ),
    Example(
        "ties",
        Message("Billions of shortest paths"),
        Message("Every shaded cell lies on a path of exactly the same length."),
        partial(generate, "noise", width=56, height=32, density=0.08, seed=1),
        "ties",
    ),
    Example(
        "estimate",
        Message("What an estimate saves"),
        Message("A* heads for the goal, and expands under half as many cells as Dijkstra."),
        partial(generate, "caves", width=80, height=45, seed=1),
        "compare",
        algorithms=("dijkstra", "astar"),
    ),
    Example(
        "jumps",
        Message("Jumping across rooms"),
        Message("Jump point search stops only near doors, where A* fills whole rooms."),
        partial(generate, "rooms", width=73, height=49, room=11, seed=1, diagonals="no-cut"),
        "compare",
        algorithms=("astar", "jps"),
    ),
    Example(
        "detours",
        Message("Near is not close"),
        Message("Two cells on either side of a thin wall can be over a hundred steps apart."),
        partial(generate, "perfect", width=85, height=49, corridor=2, seed=1),
        "heat-map",
    ),
)
