"""One maze that a solver is asked about, and the ways to mirror and enlarge it."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.grid import WALL, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.route import Route
from vgdcore.search.solvers import shortest_path

Purpose: TypeAlias = Literal[
    "", "edge", "trap", "race", "lure", "winding", "field", "40×40", "teacher's"
]

# Every solver must finish a square of this side.
REQUIRED_SIDE = 40

# A maze is often solved twice in a row: to see what kind it is, and to judge an answer.
_last_solved = lru_cache(maxsize=1)(shortest_path)


class Case(NamedTuple):
    """`purpose` says what a maze was built to test. A random one has none."""

    grid: Grid
    start: Cell
    goal: Cell
    purpose: Purpose = ""

    @property
    def maze(self) -> Maze:
        return Maze(self.grid, self.start, self.goal)

    @property
    def sides(self) -> tuple[int, int]:
        return self.grid.width, self.grid.height

    @property
    def area(self) -> int:
        return len(self.grid.cells)

    @property
    def size(self) -> int:
        """Its free cells, which are what a solver's time depends on."""
        return self.area - self.grid.cells.count(WALL)

    @property
    def is_corridors(self) -> bool:
        """Whether it leaves no ties that matter."""
        return self.purpose in ("race", "lure", "winding")

    def solved(self) -> Route:
        return _last_solved(self.grid, self.start, self.goal)


def drawn_case(text: str, rule: str = "always", purpose: Purpose = "") -> Case:
    """The maze in one line of text. `/` ends a row, and `B` is both start and goal."""
    rows = text.split("/")
    marks = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    grid = Grid([[symbol == "#" for symbol in row] for row in rows], rule)
    return Case(grid, marks.get("B") or marks["S"], marks.get("B") or marks["E"], purpose)


def turned(case: Case, turn: int) -> Case:
    """One of a maze's eight mirror images: bit 1 mirrors x, bit 2 mirrors y, and 4 swaps them."""
    grid = case.grid
    rows = [row[:: -1 if turn & 1 else 1] for row in grid.cost_rows()][:: -1 if turn & 2 else 1]

    def moved(cell: Cell) -> Cell:
        x = grid.width - 1 - cell[0] if turn & 1 else cell[0]
        y = grid.height - 1 - cell[1] if turn & 2 else cell[1]
        return (y, x) if turn & 4 else (x, y)

    image = Grid.from_costs(zip(*rows, strict=True) if turn & 4 else rows, grid.diagonals)
    return Case(image, moved(case.start), moved(case.goal), case.purpose)


def padded(case: Case, width: int, height: int, margin: int = 0) -> Case:
    """The maze in a larger one of solid wall, `margin` cells from its top and its left."""
    rows: list[list[object]] = [[0] * width for _ in range(height)]
    for y, row in enumerate(case.grid.cost_rows(), margin):
        rows[y][margin : margin + len(row)] = row
    start, goal = ((x + margin, y + margin) for x, y in (case.start, case.goal))
    return Case(Grid.from_costs(rows, case.grid.diagonals), start, goal, case.purpose)


def squared(case: Case) -> Case:
    side = max(case.sides)
    return padded(case, side, side)


def walled_in(case: Case) -> Case:
    return padded(case, case.grid.width + 2, case.grid.height + 2, margin=1)


def unwalled(case: Case) -> Case:
    """The maze without the wall that goes all round it, if one does."""
    rows = case.grid.cost_rows()
    if any((*rows[0], *rows[-1])) or any(row[0] or row[-1] for row in rows):
        return case
    grid = Grid.from_costs([row[1:-1] for row in rows[1:-1]], case.grid.diagonals)
    start, goal = ((x - 1, y - 1) for x, y in (case.start, case.goal))
    return Case(grid, start, goal, case.purpose)


def between_corners(case: Case, width: int, height: int) -> Case:
    """The maze cut or extended to that size, with its ends at the top left and the bottom right.

    Where it is extended, one corridor leads on from its old corner.
    """
    rows = [row[:width] for row in case.grid.cost_rows()[:height]]
    rows[0][0], rows[-1][-1] = rows[0][0] or 1, rows[-1][-1] or 1
    last_x, last_y = len(rows[0]) - 1, len(rows) - 1
    rows = [row + [1 if y == last_y else 0] * (width - 1 - last_x) for y, row in enumerate(rows)]
    rows.extend([*[0] * (width - 1), 1] for _ in range(height - 1 - last_y))
    grid = Grid.from_costs(rows, case.grid.diagonals)
    return Case(grid, (0, 0), (width - 1, height - 1), case.purpose)
