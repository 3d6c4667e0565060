"""The maze itself: its cells, what they cost, and the rule for stepping diagonally."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from operator import index
from typing import Any, NoReturn, TypeAlias

from vgdcore.cells.clearance import centre_reach, dilated, square_fits
from vgdcore.cells.masks import replaced
from vgdcore.cells.moves import DIAGONAL_RULES as DIAGONAL_RULES
from vgdcore.cells.moves import DIRECTIONS, allows_diagonal, path_length
from vgdcore.cells.rows import as_costs, as_terrain, flattened
from vgdcore.composite import Composite
from vgdcore.errors import EndpointError, GridError, OptionError
from vgdcore.messages import Message
from vgdcore.messages.digits import exact_number
from vgdcore.messages.notebook import Drawable

Cell: TypeAlias = tuple[int, int]

# Water is Moving AI's terrain that connects only to itself; to a walker on land it is a wall.
FREE, WALL, WATER = 0, 1, 2

START, GOAL = Message("The start"), Message("The goal")
_CHANGED_CELL = Message("The place")

_TO_SYMBOLS = bytes.maketrans(bytes([FREE, WALL, WATER]), b".#~")
# For each terrain, 1 for its own code and 0 for any other.
IS_TERRAIN = [bytes(terrain) + b"\1" + bytes(255 - terrain) for terrain in (FREE, WALL, WATER)]


class Grid(Drawable):
    """An immutable maze. `cells` has one byte a cell, row by row: FREE, WALL or WATER.

    `costs` has one byte a cell too, from 1 to 255, and is None if every cell costs 1.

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
    costs: bytes | None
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
        """Make a grid from rows of whole costs up to 255, in which 0 or less is a wall.

        >>> vgd.Grid.from_costs([[1, 5, 0]]).cost((1, 0))
        5
        """
        width, height, costs = flattened(rows, as_costs)
        walls = costs.translate(IS_TERRAIN[0])
        return cls.from_bytes(width, height, walls, diagonals, costs.replace(b"\0", b"\1"))

    @classmethod
    def from_bytes(
        cls,
        width: int,
        height: int,
        cells: bytes | bytearray,
        diagonals: str = "always",
        costs: bytes | bytearray | None = None,
    ) -> Grid:
        """Make a grid from one byte a cell, as `cells` and `costs` hold them."""
        if len(cells) != width * height or cells.translate(None, bytes([FREE, WALL, WATER])):
            raise GridError(
                "A {width}×{height} grid needs one byte a cell, each 0, 1 or 2.",
                width=width,
                height=height,
            )
        if costs is not None and (len(costs) != len(cells) or 0 in costs):
            raise GridError(
                "A {width}×{height} grid needs one cost a cell, each from 1 to 255.",
                width=width,
                height=height,
            )
        grid = cls.__new__(cls)
        varied = None if costs is None or costs.count(1) == len(costs) else bytes(costs)
        grid._fill(width, height, bytes(cells), diagonals, varied)
        return grid

    def _fill(
        self, width: int, height: int, cells: bytes, diagonals: str, costs: bytes | None
    ) -> None:
        if width < 1 or height < 1:
            raise GridError("A grid needs at least one cell.")
        if diagonals not in DIAGONAL_RULES:
            raise OptionError(
                "Unknown diagonal rule “{name}”. Choose one of: {names}.",
                name=diagonals,
                names=", ".join(DIAGONAL_RULES),
            )
        fields = {"width": width, "height": height, "cells": cells, "diagonals": diagonals}
        for name, value in {**fields, "costs": costs, "_boards": {}}.items():
            object.__setattr__(self, name, value)

    def with_diagonals(self, diagonals: str) -> Grid:
        """The same cells under another rule."""
        return self if diagonals == self.diagonals else self._with(self.cells, diagonals)

    def with_costs(self, costs: bytes | bytearray | None) -> Grid:
        """The same cells at other costs, one byte a cell. With None, each costs 1."""
        return Grid.from_bytes(self.width, self.height, self.cells, self.diagonals, costs)

    def with_cells(self, changes: Mapping[Cell, int]) -> Grid:
        """A grid with some cells set to FREE, WALL or WATER. It starts with this one's tables.

        >>> print(vgd.Grid(["..."]).with_cells({(1, 0): vgd.WALL}))
        .#.
        """
        changed: dict[int, int] = {}
        for cell, terrain in changes.items():
            x, y = checked_cell(self, cell, _CHANGED_CELL)
            if terrain not in (FREE, WALL, WATER):
                raise GridError("Set {cell} to FREE, WALL or WATER.", cell=(x, y))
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
        return self._with(cells.to_bytes(len(self.cells), "little"), self.diagonals)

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
        return self.cells[y * self.width + x] if inside else WALL

    def is_free(self, cell: Cell) -> bool:
        """Whether a path can stand on the cell."""
        return self.terrain(cell) != WALL

    def cost(self, cell: Cell) -> int:
        """What a straight step into the cell costs: 1 to 255, or 0 for a wall."""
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
        return path_length(path, self.costs and bytes(map(self.cost, path[1:])))

    def rows(self) -> list[list[int]]:
        """A matrix by [y][x], in which 0 is a free cell, 1 a wall and 2 water."""
        return self._by_row(self.cells)

    def cost_rows(self) -> list[list[int]]:
        """A matrix of costs by [y][x], in which 0 is a wall, as `from_costs` takes it."""
        pairs = zip(self.cells, self.costs or b"\1" * len(self.cells), strict=True)
        return self._by_row(bytes([0 if cell == WALL else cost for cell, cost in pairs]))

    def _by_row(self, flat: bytes) -> list[list[int]]:
        return [list(flat[at : at + self.width]) for at in range(0, len(flat), self.width)]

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


def walls_grown(grid: Grid, reach: Sequence[int]) -> Grid:
    """The grid with a wall wherever one is within `reach`, which is as `dilated` takes it."""
    has_water = WATER in grid.cells
    walls = grid.cells.translate(IS_TERRAIN[WALL]) if has_water else grid.cells
    cells = dilated(walls, grid.width, reach)
    if has_water:
        cells = bytes([closed or cell for closed, cell in zip(cells, grid.cells, strict=True)])
    return grid._with(cells, grid.diagonals)


def checked_endpoint(grid: Grid, cell: Cell | None, role: Message) -> Cell:
    """A free cell as two plain ints, or an error that names it. `role` is START or GOAL."""
    cell = checked_cell(grid, cell, role)
    if not grid.is_free(cell):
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
    if (x, y) not in grid:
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
