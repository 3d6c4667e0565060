"""A file's own coordinates: a picture's pixels, a ROS map's metres, a thin-walled maze's cells.

Along each axis, grid cells have two widths in turn, counted from one corner. So the centres of
neighbouring cells are always the mean of the two widths apart, and one factor converts a length.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, groupby, pairwise
from typing import Any, TypeAlias

from vgdcore.composite import Composite, decimal_text
from vgdcore.errors import EndpointError, OptionError
from vgdcore.messages import Message

Number: TypeAlias = int | Fraction
Point: TypeAlias = tuple[Number, Number]
_Cell: TypeAlias = tuple[int, int]

UNITS = ("px", "m", "cell")

_HALF = Fraction(1, 2)
_PLACES = 9
_NUMBER = r"([+-]?(?:[0-9]{1,18}(?:[.,][0-9]{0,18})?|\.[0-9]{1,18})(?:[eE][+-]?[0-9]{1,2})?)"
_POINT = rf"[(\[]? ?{_NUMBER}(?: ?[,;] ?| ){_NUMBER} ?[)\]]? ?(?:m|px|м)?"


@dataclass(frozen=True)
class Frame:
    """Where a grid's cells lie in the file that it came from.

    `corner` is the outer corner of cell (0, 0), and `widths` are those of the even and of the odd
    columns and rows. With `y_up`, y falls from row to row. With `swapped`, columns run along y.
    """

    unit: str
    corner: Point = (0, 0)
    widths: tuple[Number, Number] = (1, 1)
    y_up: bool = False
    swapped: bool = False

    def __post_init__(self) -> None:
        if self.unit not in UNITS or min(self.widths) < 0 or self.widths[1] == 0:
            raise OptionError("A frame needs the unit px, m or cell, and cells that have a width.")
        for name in ("corner", "widths"):
            object.__setattr__(self, name, tuple(map(_exact, getattr(self, name))))

    @classmethod
    def pixels(cls, wall: Number = 1, corridor: Number = 0, corner: Point = (0, 0)) -> Frame:
        """A picture whose cells are `wall` pixels wide, or `wall` and `corridor` in turn."""
        return cls("px", corner, (wall, corridor or wall))

    @classmethod
    def thin_walls(cls) -> Frame:
        """A maze with walls between its cells: its own cell (x, y) is (2x + 1, 2y + 1)."""
        return cls("cell", widths=(0, 1))

    @classmethod
    def metres(cls, resolution: Number, origin: Point, height: int) -> Frame:
        """A map of `height` rows whose lower left corner is at `origin`."""
        x, y, size = map(_exact, (*origin, resolution))
        return cls("m", (x, y + height * size), (size, size), y_up=True)

    @property
    def scale(self) -> Fraction:
        """The length of one straight step."""
        return Fraction(sum(self.widths), 2)

    @property
    def has_thin_walls(self) -> bool:
        """Whether walls stand between the maze's own cells, and are cells only on the grid."""
        return self.unit == "cell"

    @property
    def stride(self) -> int:
        """The grid cells that one move of the maze's own crosses."""
        return 2 if self.has_thin_walls else 1

    def names(self, cell: _Cell) -> bool:
        """Whether a cell is a place in the file, and not a gap in a thin wall."""
        return not self.has_thin_walls or cell[0] % 2 == cell[1] % 2 == 1

    def transposed(self) -> Frame:
        """The frame of the same grid with rows and columns swapped."""
        return replace(self, swapped=not self.swapped)

    def box(self, cell: _Cell) -> tuple[Number, Number, Number, Number]:
        """The least x and y that a cell covers, and the x and y at which it ends."""
        column, row = cell[::-1] if self.swapped else cell
        x, y = self.corner
        near, far = self._edge(row), self._edge(row + 1)
        low, high = (y - far, y - near) if self.y_up else (y + near, y + far)
        return x + self._edge(column), low, x + self._edge(column + 1), high

    def point(self, cell: _Cell) -> Point:
        """A cell's centre: the pixel there, the place in metres, or the maze's own cell."""
        left, low, right, high = self.box(cell)
        x, y = left + right, low + high
        if self.unit == "px":
            return x // 2, y // 2
        # A maze's own cells are numbered, so a wall between two of them lies at a half.
        shift = _HALF if self.has_thin_walls else 0
        return _exact(x * _HALF - shift), _exact(y * _HALF - shift)

    def cell(self, point: Sequence[Any]) -> _Cell:
        """The cell that holds a point. It may lie outside the grid."""
        x, y = map(_exact, point)
        # A pixel or a maze's own cell is named by its corner, and meant by its middle.
        shift = 0 if self.unit == "m" else _HALF
        if self.unit == "px":
            x, y = x // 1, y // 1
        across, down = x + shift - self.corner[0], y + shift - self.corner[1]
        column = self._index(across, *self.widths)
        if self.y_up:
            row = -1 - self._index(down, *self.widths[::-1])
        else:
            row = self._index(down, *self.widths)
        return (row, column) if self.swapped else (column, row)

    def path(self, cells: Sequence[_Cell]) -> list[Point]:
        """A path's points. With thin walls, the maze's own cells that it passes through."""
        if self.has_thin_walls:
            cells = _rooms_along(cells)
        # A long path meets each column and each row many times.
        diagonal = {at: self.point((at, at)) for at in set(chain.from_iterable(cells))}
        if self.swapped:
            return [(diagonal[column][0], diagonal[row][1]) for row, column in cells]
        return [(diagonal[column][0], diagonal[row][1]) for column, row in cells]

    def cells(self, points: Iterable[Sequence[Any]]) -> list[_Cell]:
        """The reverse of `path`. Points in a row that fall in one cell count once."""
        cells = [self.cell(point) for point in points]
        if not self.has_thin_walls:
            return [cell for cell, _ in groupby(cells)]
        filled = cells[:1]
        for (x0, y0), (x1, y1) in pairwise(cells):
            if {abs(x1 - x0), abs(y1 - y0)} in ({0, 2}, {2}):
                filled.append(((x0 + x1) // 2, (y0 + y1) // 2))
            filled.append((x1, y1))
        return filled

    def measure(self, cells: Sequence[_Cell]) -> Message:
        """A path's plain length with its unit, such as “4.250 m”, “637 px” or “31 cells”."""
        if self.has_thin_walls:
            steps = max(len(_rooms_along(cells)) - 1, 0)
            return Message("{count:,} {count:cell|cells}", count=steps)
        length, scale = _length(cells) * self.scale.numerator, self.scale.denominator
        if self.unit == "m":
            return Message("{amount} m", amount=decimal_text(length, scale, 3))
        return Message("{amount} px", amount=decimal_text(length, scale, 0))

    def describe(self, cells: Sequence[_Cell]) -> dict[str, object]:
        """A path as JSON holds it: `unit`, `path` and, with thin walls, the maze's own `length`."""
        points = self.path(cells)
        plain = {n: n if isinstance(n, int) else float(n) for n in set(chain.from_iterable(points))}
        path = [[plain[x], plain[y]] for x, y in points]
        fields: dict[str, object] = {"unit": self.unit, "path": path}
        if self.has_thin_walls:
            length = _length(points)
            fields["length"] = length.to_dict() if cells else None
        return fields

    def text(self, cell: _Cell) -> str:
        """A cell's point as people type it, such as `-1.975,0.525`."""
        return ",".join(map(number_text, self.point(cell)))

    def label(self, cell: _Cell) -> Message:
        """A cell's point with its unit, such as “(-1.975, 0.525) m”."""
        x, y = map(number_text, self.point(cell))
        if self.has_thin_walls:
            return Message("maze cell ({x}, {y})", x=x, y=y)
        if self.unit == "m":
            return Message("({x}, {y}) m", x=x, y=y)
        return Message("({x}, {y}) px", x=x, y=y)

    def parse(self, text: str) -> _Cell:
        """The cell at a typed point, such as `-1.5,0.25`, `(12, 40)` or `1,5; 0,25`."""
        plain = " ".join(text.replace("−", "-").split())
        typed = re.fullmatch(_POINT, plain)
        # 1,5,2 could be split in two ways.
        if not typed or (plain.count(",") == 2 and " " not in plain and ";" not in plain):
            raise EndpointError(
                "“{text}” is not a point. Write two numbers, such as {example}.",
                text=plain[:40],
                example=self.text((1, 1)),
            )
        return self.cell([Fraction(number.replace(",", ".")) for number in typed.groups()])

    def _edge(self, index: int) -> Number:
        even, odd = self.widths
        return index // 2 * (even + odd) + index % 2 * even

    @staticmethod
    def _index(offset: Number, first: Number, second: Number) -> int:
        pairs, rest = divmod(offset, first + second)
        # A cell without a width is met only exactly.
        return 2 * pairs + (rest >= first and rest > 0)


def number_text(number: Number) -> str:
    """A decimal with no more places than it needs."""
    text = decimal_text(Composite(number.numerator), number.denominator, _PLACES)
    return text.rstrip("0").rstrip(".")


def _exact(number: Any) -> Number:
    """An int where it can be one. A float such as 0.05 means the decimal that it prints as."""
    try:
        value: Number = number if isinstance(number, int | Fraction) else Fraction(str(number))
    except (ValueError, ZeroDivisionError):
        raise EndpointError("“{text}” is not a number.", text=str(number)[:40]) from None
    return value.numerator if value.denominator == 1 else value


def _rooms_along(cells: Sequence[_Cell]) -> list[_Cell]:
    """The odd cells that a path stands on, or whose corner it cuts."""
    rooms = []
    for (x0, y0), (x1, y1) in pairwise([*cells[:1], *cells]):
        x, y = x1 if x1 % 2 else x0, y1 if y1 % 2 else y0
        if x % 2 and y % 2:
            rooms.append((x, y))
    return [room for room, _ in groupby(rooms)]


def _length(points: Sequence[Point]) -> Composite:
    diagonal = sum(a[0] != b[0] and a[1] != b[1] for a, b in pairwise(points))
    return Composite(max(len(points) - 1, 0) - diagonal, diagonal)
