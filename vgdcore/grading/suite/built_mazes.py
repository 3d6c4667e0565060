"""Mazes built to show one fault each, which random mazes almost never do."""

from __future__ import annotations

from collections.abc import Iterable

from vgdcore.composite import Composite
from vgdcore.grading.suite.case import Case
from vgdcore.grid import FREE, WALL, Cell, Grid

_CORNERS_CUT = {"always": 2, "no-squeeze": 2, "no-cut": 0}
_RUN = 6


def race(straight: int, diagonal: int, rule: str, tail: int = 0) -> Case:
    """Two corridors, alike but for so many straight steps in one and diagonal steps in the other.

    A solver that prices a diagonal step below straight/diagonal takes the zigzag, and any other
    takes the way round. `straight` is even, as a diagonal step keeps a chessboard's colour.
    `tail` adds as many straight steps to both.
    """
    steps = diagonal + _CORNERS_CUT[rule]
    # Where corners count, a diagonal needs the cells beside it, and a turn needs room.
    run, flat = (1, 0) if rule == "always" else (_RUN, 2)
    x, y = (1, 0) if rule == "always" else (2, 0)
    cells = {(column, 0) for column in range(x + 1)}
    for step in range(steps):
        if step and step % run == 0:
            cells |= {(x + column, y) for column in range(1, flat + 1)}
            x += flat
        dy = 1 if step // run % 2 else -1
        cells |= {(x + 1, y), (x, y + dy)} if flat else set()
        x, y = x + 1, y + dy
        cells.add((x, y))
    last = x + max(flat, 1) + tail
    cells |= {(column, y) for column in range(x, last + 1)}
    depth = (straight - diagonal + _CORNERS_CUT[rule] + y) // 2
    if depth < 2:
        return race(2 * straight, 2 * diagonal, rule, tail)
    cells |= {(0, row) for row in range(depth)} | {(last, row) for row in range(y, depth)}
    cells |= {(column, depth) for column in range(last + 1)}
    return _carved(cells, (0, 0), (last, y), rule)._replace(purpose="race")


def lure(length: int, rule: str) -> Case:
    """The short way ends in a straight run to the goal; the other goes just past it and turns back.

    An estimate that is too high by a share of 2/length or more takes the other.
    """
    rows = ["." * (length + 2), "." + "#" * length + ".", "." * (length + 2)]
    return Case(Grid(rows, rule), (0, 0), (length, 2), "lure")


def slope(straight: int, diagonal: int, rule: str) -> Case:
    """The short way ends in a diagonal run to the goal; the other stays level with the goal.

    They differ as a race's corridors do. Here an estimate that overprices diagonals takes the long
    way, and a search that underprices them does not, which tells the two apart.
    """

    def ways(side: int, reach: int) -> tuple[set[Cell], set[Cell]]:
        short = {(side, y) for y in range(side)} | {(i, i) for i in range(side + 1)}
        if rule != "always":
            short |= {cell for i in range(side) for cell in ((i + 1, i), (i, i + 1))}
        last = side + reach
        level = {(x, 0) for x in (0, *range(side, last + 1))} | {(0, -1), (last, -1)}
        return short, level | {(x, -2) for x in range(last + 1)}

    def lead(side: int) -> Composite:
        short, level = (_carved(way, (side, 0), (0, 0), rule).solved() for way in ways(side, 2))
        assert short.length is not None and level.length is not None
        return level.length - short.length

    side = 2 * diagonal + int(lead(diagonal).b)
    short, level = ways(side, 2 + (straight - lead(side).a) // 2)
    return _carved(short | level, (side, 0), (0, 0), rule)._replace(purpose="lure")


def winding(side: int, rule: str) -> Case:
    """One corridor that fills a square, back and forth. `side` is odd."""
    gates = ("#" * (side - 1) + ".", "." + "#" * (side - 1))
    rows = [gates[y // 2 % 2] if y % 2 else "." * side for y in range(side)]
    return Case(Grid(rows, rule), (0, 0), (0 if side // 2 % 2 else side - 1, side - 1), "winding")


def field(width: int, height: int, rule: str, has_gap: bool = True) -> Case:
    """An open field with a wall before the goal, so that nearly every cell must be searched."""
    cells = bytearray(width * height)
    cells[width - 3 :: width] = bytes([WALL] * (height - 1) + [FREE if has_gap else WALL])
    return Case(Grid.from_bytes(width, height, cells, rule), (1, 1), (width - 1, 0), "field")


def _carved(free: Iterable[Cell], start: Cell, goal: Cell, rule: str) -> Case:
    columns, rows = zip(*free, strict=True)
    top, width = min(rows), max(columns) + 1
    cells = bytearray([WALL]) * (width * (max(rows) - top + 1))
    for x, y in zip(columns, rows, strict=True):
        cells[(y - top) * width + x] = FREE
    grid = Grid.from_bytes(width, len(cells) // width, cells, rule)
    return Case(grid, (start[0], start[1] - top), (goal[0], goal[1] - top))
