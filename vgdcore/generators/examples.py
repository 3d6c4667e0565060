"""Mazes that each make one point."""

from __future__ import annotations

from functools import partial

from vgdcore.generators.catalogue import generate
from vgdcore.generators.first_example import OPENING, Example, drawn
from vgdcore.grid import Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message

_ZIGZAG = tuple((x, abs(x % 20 - 10)) for x in range(102))


def _photo_finish() -> Maze:
    """A zigzag of 101 diagonal steps, and a way round below it that has two of them."""
    width, bottom = len(_ZIGZAG), 31
    start, goal = _ZIGZAG[0], _ZIGZAG[-1]
    sides = ((x, y) for x, top in (start, goal) for y in range(top, bottom))
    free = {*_ZIGZAG, *sides, *((x, bottom) for x in range(width))}
    walls = {(x + dx, y + dy) for x, y in free for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - free
    rows = [[int((x, y) in walls) for x in range(width)] for y in range(bottom + 1)]
    return Maze(Grid(rows), start, goal)


def _detours() -> Maze:
    maze = generate("perfect", width=85, height=49, corridor=2, seed=1)
    return Maze(maze.grid, (38, 19), (40, 19))


_TRAP = """
    .....................
    .....................
    ....##############...
    ....#............#...
    ....#..########..#...
    ..............#..#...
    ..............#..#...
    ..............#..#...
    ....###########..#...
    ....#............#...
    ....#..###########...
    .....................
    .....................
"""

_MARSH = """
    .........::::........
    ........::::::...##..
    ..##....::~~::...##..
    ..##...::~~~~~:......
    ......::~~%%~~::.....
    ......:~~%%%%~~:.....
    .....::~%%%%%%~::....
    .....:~~%%%%%%~~:....
    .....:~~%%%%%%~~:....
    ......:~~%%%%%~::....
    ..#...::~~%%%~~:..#..
    ..#....::~~~~~::..#..
    ..#.....::~~~::...#..
"""

EXAMPLES = (
    OPENING,
    Example(
        "classic",
        Message("The classic maze"),
        Message("Half of the cells are walls, and only squeezing between them gets through."),
        partial(generate, "classic", seed=1),
    ),
    Example(
        "marsh",
        Message("The long way is cheaper"),
        Message("A step costs the cell that it enters, so it pays to go round the marsh."),
        partial(drawn, _MARSH, (1, 7), (19, 7)),
        "costs",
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
        _photo_finish,
        "arithmetic",
        rival=_ZIGZAG,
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
        partial(generate, "caves", width=44, height=50, seed=4),
        "compare",
        algorithms=("dijkstra", "astar"),
    ),
    Example(
        "manhattan",
        Message("Manhattan overshoots"),
        Message("It counts a diagonal step as 2, not √2, so A* settles for a longer path."),
        partial(generate, "noise", width=21, height=14, density=0.2, seed=93),
        "compare",
        algorithms=("astar", "astar"),
        heuristic="manhattan",
    ),
    Example(
        "trap",
        Message("Greedy walks into a trap"),
        Message("It follows whatever seems nearest to the goal, and goes nearly twice as far."),
        partial(drawn, _TRAP, (1, 6), (19, 6), "no-cut"),
        "compare",
        algorithms=("astar", "greedy"),
    ),
    Example(
        "weight",
        Message("Weight buys speed"),
        Message("With its estimate doubled, A* does a sixth of the work, and goes 4% further."),
        partial(generate, "noise", width=44, height=28, density=0.25, seed=3, diagonals="no-cut"),
        "compare",
        algorithms=("astar", "astar"),
        weight=2,
    ),
    Example(
        "jumps",
        Message("Jumping across rooms"),
        Message("Jump point search stops only near doors, where A* fills whole rooms."),
        partial(generate, "rooms", width=49, height=61, room=11, seed=4, diagonals="no-cut"),
        "compare",
        algorithms=("astar", "jps"),
    ),
    Example(
        "detours",
        Message("Near is not close"),
        Message("One thin wall parts the start from the goal, and they are over 100 steps apart."),
        _detours,
        "heat-map",
    ),
    Example(
        "guess",
        Message("Guess the path"),
        Message("The answer is hidden. Draw the path that you think is shortest, then reveal it."),
        partial(generate, "noise", width=19, height=13, density=0.27, seed=5, diagonals="no-cut"),
        "guess",
    ),
)
