"""The maze itself: its cells, what they cost, and the rule for stepping diagonally."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from functools import partial
from operator import index
from typing import Any, NoReturn, TypeAlias

from vgdcore.cells.clearance import centre_reach, dilated, square_fits
from vgdcore.cells.cost_rows import (
    costs_in_rows,
    flat_costs,
    is_flat,
    no_cost,
    stands_for_wall,
    written_ratio,
)
from vgdcore.cells.cost_table import GridCosts, with_changes
from vgdcore.cells.dearest import dearest_in_square
from vgdcore.cells.masks import replaced, with_ones
from vgdcore.cells.moves import DIAGONAL_RULES as DIAGONAL_RULES
from vgdcore.cells.moves import DIRECTIONS, allows_diagonal, path_length
from vgdcore.cells.rows import as_terrain, flattened, in_rows
from vgdcore.composite import Composite, Rational
from vgdcore.errors import EndpointError, GridError, OptionError
from vgdcore.messages import Message
from vgdcore.messages.digits import exact_number
from vgdcore.messages.notebook import Drawable

Cell: TypeAlias = tuple[int, int]


class NamedTerrain(IntEnum):
    """A terrain that is taken only by its name, as its number would pass for a cost."""

    WATER = 2

    __repr__ = int.__repr__


# Water is Moving AI's terrain that connects only to itself; to a walker on land it is a wall.
FREE, WALL = 0, 1
WATER: int = NamedTerrain.WATER
TERRAINS = FREE, WALL, WATER

START, GOAL = Message("The start"), Message("The goal")
_CHANGED_CELL = Message("The place")

_TO_SYMBOLS = bytes.maketrans(bytes([FREE, WALL, WATER]), b".#~")
# For each terrain, 1 for its own code and 0 for any other.
IS_TERRAIN = [bytes(terrain) + b"\1" + bytes(255 - terrain) for terrain in (FREE, WALL, WATER)]


class Grid(Drawable):
    """An immutable maze. `cells` has one byte a cell, row by row: FREE, WALL or WATER.

    `costs` has a number for each cell, and is None if all are 1. Whole ones up to 255 are bytes.

    >>> grid = vgd.Grid(["..#.", "...."])
    >>> grid
    <Grid 4×2, diagonals='always'>
    >>> grid.is_free((2, 0)), list(grid.neighbours((3, 0)))
    (False, [(3, 1), (2, 1)])
    """

    __slots__ = ("_boards", "cells", "costs", "diagonals", "height", "width")
    width: int
    height: int
    cells: bytes
    costs: GridCosts
    diagonals: str
    # By terrain, the Board on which solvers keep their tables.
    _boards: dict[int, Any]

    def __init__(
        self,
        rows: Iterable[Iterable[Any]],
        diagonals: str = "always",
        *,
        is_wall: Callable[[Any], object] | None = None,
    ) -> None:
        """Make a grid from rows of values, such as lists or a NumPy array.

        A non-zero number or `#` is a wall, unless `is_wall` decides instead.
        """
        if isinstance(rows, str):
            rows = [line.strip() for line in rows.strip().splitlines()]
        self._fill(*flattened(rows, partial(as_terrain, is_wall=is_wall)), diagonals, None)

    @classmethod
    def from_text(cls, text: str, diagonals: str = "always") -> Grid:
        """Make a grid from lines of `#` and `.`. `loads` reads other alphabets, and endpoints."""
        return cls(text, diagonals)

    @classmethod
    def from_costs(cls, rows: Iterable[Iterable[Any]], diagonals: str = "always") -> Grid:
        """Make a grid from rows of costs, each as written. 0 or less is a wall, and so is `inf`.

        >>> vgd.Grid.from_costs([[1, 0.1, 0]]).cost((1, 0))
        Fraction(1, 10)
        """
        width, height, walls, costs = costs_in_rows(rows)
        return cls.from_bytes(width, height, walls, diagonals, costs)

    @classmethod
    def from_bytes(
        cls,
        width: int,
        height: int,
        cells: bytes | bytearray,
        diagonals: str = "always",
        costs: Sequence[Any] | None = None,
    ) -> Grid:
        """Make a grid from one value a cell, as `cells` and `costs` hold them."""
        if len(cells) != width * height or cells.translate(None, bytes([FREE, WALL, WATER])):
            raise GridError(
                "A {width}×{height} grid needs one byte a cell, each 0, 1 or 2.",
                width=width,
                height=height,
            )
        grid = cls.__new__(cls)
        checked = None if costs is None else flat_costs(costs, width, height)
        grid._fill(width, height, bytes(cells), diagonals, checked)
        return grid

    def _fill(
        self, width: int, height: int, cells: bytes, diagonals: str, costs: GridCosts
    ) -> None:
        if width < 1 or height < 1:
            raise GridError("A grid needs at least one cell.")
        if diagonals not in DIAGONAL_RULES:
            raise OptionError(
                "Unknown diagonal rule “{name}”. Choose one of: {names}.",
                name=diagonals,
                names=", ".join(DIAGONAL_RULES),
            )
        put = object.__setattr__
        put(self, "width", width)
        put(self, "height", height)
        put(self, "cells", cells)
        put(self, "diagonals", diagonals)
        put(self, "costs", costs)
        put(self, "_boards", {})

    def with_diagonals(self, diagonals: str) -> Grid:
        """The same cells under another rule."""
        return self if diagonals == self.diagonals else self._with(self.cells, diagonals)

    def with_costs(self, costs: Mapping[Cell, Any] | Iterable[Any] | None) -> Grid:
        """A grid at other costs: of some cells, or of all as rows, an array or like `costs`.

        With None, each costs 1. What `from_costs` takes for a wall makes one, and a wall stays one.

        >>> vgd.Grid(["..."]).with_costs({(1, 0): 300, (2, 0): 0}).cost_rows()
        [[1, 300, 0]]
        """
        if isinstance(costs, Mapping):
            return _with_some_costs(self, costs)
        size = self.width, self.height
        if costs is None or is_flat(costs):
            return Grid.from_bytes(*size, self.cells, self.diagonals, costs)
        width, height, walls, found = costs_in_rows(costs)
        if (width, height) != size:
            raise GridError(
                "These costs are {columns}×{rows}, and the grid is {width}×{height}.",
                columns=width,
                rows=height,
                width=self.width,
                height=self.height,
            )
        return Grid.from_bytes(*size, with_ones(self.cells, walls), self.diagonals, found)

    def with_cells(self, changes: Mapping[Cell, int]) -> Grid:
        """A grid with some cells set to FREE, WALL or WATER. It starts with this one's tables.

        >>> print(vgd.Grid(["..."]).with_cells({(1, 0): vgd.WALL}))
        .#.
        """
        changed: dict[int, int] = {}
        for cell, terrain in changes.items():
            x, y = checked_cell(self, cell, _CHANGED_CELL)
            if terrain is not WATER and terrain not in (FREE, WALL):
                raise GridError(
                    "Set {cell} to vgd.FREE, vgd.WALL or vgd.WATER, not to {value}. "
                    "To give it a cost, use with_costs.",
                    cell=(x, y),
                    value=repr(terrain)[:40],
                )
            if self.cells[y * self.width + x] != terrain:
                changed[y * self.width + x] = int(terrain)
        if not changed:
            return self
        grid = self._with(replaced(self.cells, changed), self.diagonals)
        for terrain, board in [*self._boards.items()]:
            grid._boards[terrain] = board.edited(grid.cells, [*changed])
        return grid

    def for_agent(self, size: int) -> Grid:
        """A grid that is free only where the top left cell of a `size`×`size` body can be.

        A cell there costs the most of any under the body.

        >>> vgd.Grid(["...", "..#"]).for_agent(2).rows()
        [[0, 1, 1], [1, 1, 1]]
        """
        if not hasattr(size, "__index__") or size < 1:
            raise OptionError(
                "A body's size is a whole number of cells from 1, not “{text}”.",
                text=str(size)[:40],
            )
        cells = int.from_bytes(bytes([WALL]) * len(self.cells), "little")
        for terrain in (terrain for terrain in (FREE, WATER) if terrain in self.cells):
            fits = square_fits(self.cells.translate(IS_TERRAIN[terrain]), self.width, index(size))
            cells += (terrain - WALL) * int.from_bytes(fits, "little")
        room = self._with(cells.to_bytes(len(self.cells), "little"), self.diagonals)
        if self.costs is None:
            return room
        return room.with_costs(dearest_in_square(self.costs, self.width, index(size)))

    def inflated(self, radius: str | int | Fraction | Decimal) -> Grid:
        """A grid with a wall wherever a wall's centre is within `radius` cells, as in Nav2.

        A robot on it can overlap a wall by half a cell. `solve(..., radius=...)` measures to the
        wall's edge, and in the map's own metres.

        >>> print(vgd.Grid(["#...."]).inflated("2.5"))
        ###..
        """
        return walls_grown(self, centre_reach(checked_radius(radius), self.height))

    def _with(self, cells: bytes, diagonals: str) -> Grid:
        grid = Grid.__new__(Grid)
        grid._fill(self.width, self.height, cells, diagonals, self.costs)
        return grid

    def terrain(self, cell: Cell) -> int:
        """FREE, WALL or WATER. Everything outside the grid is WALL."""
        x, y = cell
        inside = 0 <= x < self.width and 0 <= y < self.height
        return TERRAINS[self.cells[y * self.width + x]] if inside else WALL

    def is_free(self, cell: Cell) -> bool:
        """Whether a path can stand on the cell."""
        return self.terrain(cell) != WALL

    def cost(self, cell: Cell) -> Rational:
        """What a straight step into the cell costs, as an int or a Fraction, or 0 for a wall."""
        if not self.is_free(cell):
            return 0
        return 1 if self.costs is None else self.costs[cell[1] * self.width + cell[0]]

    def open_sides(self, cell: Cell, other: Cell) -> int:
        """How many of the two cells beside a diagonal step are open to a walker on `cell`."""
        sides = self.terrain((other[0], cell[1])), self.terrain((cell[0], other[1]))
        return sides.count(self.terrain(cell))

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        """The cells that one legal step from `cell` reaches."""
        x, y = cell
        terrain = self.terrain(cell)
        for dx, dy in DIRECTIONS if terrain != WALL else ():
            other = x + dx, y + dy
            if self.terrain(other) == terrain and (
                not (dx and dy) or allows_diagonal(self.diagonals, self.open_sides(cell, other))
            ):
                yield other

    def beside(self, cell: Cell) -> list[Cell]:
        """The free cells from which one step would reach `cell`, were it free.

        As goals, they lead up to something solid, such as a chest or an enemy.

        >>> vgd.Grid([".#.", "##."], "no-cut").beside((1, 0))
        [(0, 0), (2, 0)]
        """
        x, y = cell = checked_cell(self, cell, _CHANGED_CELL)
        terrain = self.terrain(cell) if self.is_free(cell) else FREE
        others = sorted((x + dx, y + dy) for dx, dy in DIRECTIONS)
        return [
            other
            for other in others
            if self.terrain(other) == terrain
            and (
                x == other[0]
                or y == other[1]
                or allows_diagonal(self.diagonals, self.open_sides(other, cell))
            )
        ]

    def path_cost(self, path: Sequence[Cell]) -> Composite:
        """The total cost of a path of adjacent cells. Walked backwards, it may cost otherwise."""
        return path_length(path, None if self.costs is None else [*map(self.cost, path[1:])])

    def rows(self) -> list[list[int]]:
        """A matrix by [y][x], in which 0 is a free cell, 1 a wall and 2 water."""
        return in_rows(self.cells, self.width)

    def cost_rows(self) -> list[list[Rational]]:
        """A matrix of costs by [y][x], in which 0 is a wall, as `from_costs` takes it."""
        pairs = zip(self.cells, self.costs or b"\1" * len(self.cells), strict=True)
        return in_rows([0 if cell == WALL else cost for cell, cost in pairs], self.width)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.width, self.cells, self.diagonals))

    def __str__(self) -> str:
        text = self.cells.translate(_TO_SYMBOLS).decode()
        return "\n".join(text[at : at + self.width] for at in range(0, len(text), self.width))

    def __repr__(self) -> str:
        costs = "" if self.costs is None else ", with costs"
        return f"<Grid {self.width}×{self.height}, diagonals={self.diagonals!r}{costs}>"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Grid is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Grid is immutable")

    def __reduce__(self) -> tuple[Any, ...]:
        fields = self.width, self.height, self.cells, self.diagonals
        return Grid.from_bytes, fields if self.costs is None else (*fields, self.costs)


def _with_some_costs(grid: Grid, changes: Mapping[Cell, Any]) -> Grid:
    """The grid with those cells at other costs. It starts with the tables that still hold."""
    walls, changed = {}, {}
    for cell, value in changes.items():
        x, y = checked_cell(grid, cell, _CHANGED_CELL)
        if (ratio := written_ratio(value)) is None:
            raise no_cost((x, y), value)
        at = y * grid.width + x
        if stands_for_wall(ratio):
            walls[x, y] = WALL
        elif (cost := Fraction(*ratio)) != (1 if grid.costs is None else grid.costs[at]):
            changed[at] = cost
    grid = grid.with_cells(walls) if walls else grid
    if not changed:
        return grid
    costs = with_changes(grid.costs, len(grid.cells), changed)
    priced = Grid.__new__(Grid)
    priced._fill(grid.width, grid.height, grid.cells, grid.diagonals, costs)
    for terrain, board in [*grid._boards.items()]:
        priced._boards[terrain] = board.with_costs_of(priced, [*changed])
    return priced


def walls_grown(grid: Grid, reach: Sequence[int]) -> Grid:
    """The grid with a wall wherever one is within `reach`, which is as `dilated` takes it."""
    has_water = WATER in grid.cells
    walls = grid.cells.translate(IS_TERRAIN[WALL]) if has_water else grid.cells
    cells = dilated(walls, grid.width, reach)
    return grid._with(with_ones(grid.cells, cells) if has_water else cells, grid.diagonals)


def checked_endpoint(grid: Grid, cell: Cell | None, role: Message) -> Cell:
    """A free cell as two plain ints, or an error that names it. `role` is START or GOAL."""
    x, y = cell = checked_cell(grid, cell, role)
    if grid.cells[y * grid.width + x] == WALL:
        raise EndpointError("{role} {cell} is on a wall.", role=role, cell=cell)
    return cell


def checked_cell(grid: Grid, cell: Cell | None, role: Message) -> Cell:
    """Any cell of the grid as two plain ints, or an error that names it."""
    if cell is None:
        raise EndpointError("{role} is not set.", role=role)
    try:
        x, y = map(index, cell)
    except (TypeError, ValueError):
        raise EndpointError(
            "{role} must be two whole numbers (x, y), not {cell}.", role=role, cell=repr(cell)
        ) from None
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        raise EndpointError(
            "{role} {cell} is outside the {width}×{height} grid.",
            role=role,
            cell=(x, y),
            width=grid.width,
            height=grid.height,
        )
    return x, y


def checked_radius(radius: object) -> Fraction:
    if (exact := exact_number(radius)) is None:
        raise OptionError(
            "A radius is a number from 0, such as 1.5, not “{text}”.", text=str(radius)[:40]
        )
    return exact
