"""The maze itself: cells, and the rule for stepping diagonally between them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import index
from typing import Any, NoReturn, TypeAlias, TypeVar

from vgdcore.errors import EndpointError, FormatError, GridError, OptionError
from vgdcore.messages import Message

Cell: TypeAlias = tuple[int, int]
Table = TypeVar("Table")

# Water is Moving AI's terrain that connects only to itself; to a walker on land it is a wall.
FREE, WALL, WATER = 0, 1, 2

# For each rule, how many of the two cells beside a diagonal step must be open.
OPEN_SIDES_NEEDED = {"always": 0, "no-squeeze": 1, "no-cut": 2, "never": 3}
DIAGONAL_RULES = tuple(OPEN_SIDES_NEEDED)

DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))

START, GOAL = Message("The start"), Message("The goal")

_SYMBOLS = b".#~"
_FROM_SYMBOLS = bytes.maketrans(b".#~SE", bytes([FREE, WALL, WATER, FREE, FREE]))
_TO_SYMBOLS = bytes.maketrans(bytes([FREE, WALL, WATER]), _SYMBOLS)


class Grid:
    """An immutable maze. `cells` has one byte a cell, row by row: FREE, WALL or WATER."""

    __slots__ = ("_tables", "cells", "diagonals", "height", "width")
    width: int
    height: int
    cells: bytes
    diagonals: str
    _tables: dict[object, Any]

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
            rows = _text_rows(rows)
        try:
            encoded = [_encode_row(row, line, is_wall) for line, row in enumerate(rows, 1)]
        except TypeError as error:
            raise GridError("A grid is made of rows, and each row of single values.") from error
        width = len(encoded[0]) if encoded else 0
        for line, row in enumerate(encoded, 1):
            if len(row) != width:
                raise GridError(
                    "Row {row} has {found} {found:cell|cells}, but the first row has {width}.",
                    row=line,
                    found=len(row),
                    width=width,
                )
        self._fill(width, len(encoded), b"".join(encoded), diagonals)

    @classmethod
    def from_text(cls, text: str, diagonals: str = "always") -> Grid:
        """Make a grid from lines of `#` and `.`. `loads` reads other alphabets, and endpoints."""
        return cls(text, diagonals)

    @classmethod
    def from_bytes(
        cls, width: int, height: int, cells: bytes | bytearray, diagonals: str = "always"
    ) -> Grid:
        """Make a grid from one byte a cell, as `cells` holds them."""
        if len(cells) != width * height or cells.translate(None, bytes([FREE, WALL, WATER])):
            raise GridError(
                "A {width}×{height} grid needs one byte a cell, each 0, 1 or 2.",
                width=width,
                height=height,
            )
        grid = cls.__new__(cls)
        grid._fill(width, height, bytes(cells), diagonals)
        return grid

    def _fill(self, width: int, height: int, cells: bytes, diagonals: str) -> None:
        if width < 1 or height < 1:
            raise GridError("A grid needs at least one cell.")
        if diagonals not in DIAGONAL_RULES:
            raise OptionError(
                "Unknown diagonal rule “{name}”. Choose one of: {names}.",
                name=diagonals,
                names=", ".join(DIAGONAL_RULES),
            )
        fields = {"width": width, "height": height, "cells": cells, "diagonals": diagonals}
        for name, value in {**fields, "_tables": {}}.items():
            object.__setattr__(self, name, value)

    def with_diagonals(self, diagonals: str) -> Grid:
        """The same cells under another rule."""
        if diagonals == self.diagonals:
            return self
        grid = Grid.__new__(Grid)
        grid._fill(self.width, self.height, self.cells, diagonals)
        return grid

    def terrain(self, cell: Cell) -> int:
        """FREE, WALL or WATER. Everything outside the grid is WALL."""
        x, y = cell
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self.cells[y * self.width + x] if inside else WALL

    def is_free(self, cell: Cell) -> bool:
        """Whether a path can stand on the cell."""
        return self.terrain(cell) != WALL

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        """The cells that one legal step from `cell` reaches."""
        x, y = cell
        terrain = self.terrain(cell)
        if terrain == WALL:
            return
        for dx, dy in DIRECTIONS:
            sides = (self.terrain((x + dx, y)), self.terrain((x, y + dy)))
            passable = not (dx and dy) or sides.count(terrain) >= OPEN_SIDES_NEEDED[self.diagonals]
            if passable and self.terrain((x + dx, y + dy)) == terrain:
                yield x + dx, y + dy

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
        return f"<Grid {self.width}×{self.height}, diagonals={self.diagonals!r}>"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Grid is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Grid is immutable")

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid.from_bytes, (self.width, self.height, self.cells, self.diagonals)


def cached_table(grid: Grid, build: Callable[..., Table], *arguments: object) -> Table:
    """`build(grid, *arguments)`, made on first use and kept for as long as the grid lives."""
    key = (build, *arguments)
    if key not in grid._tables:
        grid._tables[key] = build(grid, *arguments)
    table: Table = grid._tables[key]
    return table


def checked_endpoint(grid: Grid, cell: Cell | None, role: Message) -> Cell:
    """The cell as two plain ints, or an error that names it. `role` is START or GOAL."""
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
    if not grid.is_free((x, y)):
        raise EndpointError("{role} {cell} is on a wall.", role=role, cell=(x, y))
    return x, y


def _text_rows(text: str) -> list[str]:
    return [line.strip() for line in text.strip().splitlines()]


def _encode_row(row: Iterable[Any], line: int, is_wall: Callable[[Any], object] | None) -> bytes:
    values = row.tolist() if hasattr(row, "tolist") else list(row)
    if is_wall is not None:
        return bytes(map(bool, map(is_wall, values)))
    # Text has a truth value too, which would make "0" and "." walls.
    distinct = set(values)
    if not any(isinstance(value, str | bytes | tuple) for value in distinct):
        return bytes(map(bool, values))
    if unknown := distinct - set(".#~SE"):
        raise FormatError(
            "{symbol} is neither “#” nor “.”. Pass is_wall to say which values are walls.",
            line=line,
            symbol=repr(next(value for value in values if value in unknown)),
        )
    return "".join(values).encode().translate(_FROM_SYMBOLS)
