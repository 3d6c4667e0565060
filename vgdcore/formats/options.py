"""The settings that say how to read a file."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from numbers import Integral
from typing import Any, cast

from vgdcore.errors import EndpointError, GridError, LimitError, OptionError
from vgdcore.grid import GOAL, START, Cell

MAX_CELLS = 100_000_000

SEPARATORS = {"none": "", "space": " ", "comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}

NAMED_VALUES: dict[str, tuple[str, ...]] = {
    "separator": tuple(SEPARATORS),
    "pad": ("wall", "free"),
    "blank_lines": ("skip", "free"),
    "margins": ("skip", "free"),
    "unknown": ("wall", "free"),
}


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """How to read a file. None leaves the decision to the reader, which says what it chose.

    walls          the symbols, values or tile ids that are walls; all others are then free
    invert         swap walls and free cells
    transpose      swap rows and columns
    costs          read numbers, shades or a tile property as the costs of cells
    start, goal    endpoints in the finished maze, in place of the file's marks
    separator      what stands between the cells of a row: a name in SEPARATORS
    first_line     the line on which the grid starts, counted from 1
    last_line      the line on which it ends
    pad            fill short rows with "wall" or "free" cells
    blank_lines    "skip" blank lines inside a maze drawn with spaces, or read them as "free" rows
    margins        "skip" the blanks around such a maze, or read them as "free" cells
    threshold      a pixel darker than this, from 0 to 255, is a wall
    cell_size      pixels a cell, or (wall, corridor) where their widths differ
    seal           close the margin round a maze, so that no route goes outside
    wall_at        pixels (x, y) of a picture that show a wall; so does all of their colour
    floor_at       pixels that show the floor, likewise
    start_at       the start as a pixel of a picture, which also tells where the floor is
    goal_at        the goal, likewise
    unknown        whether a map's unknown cells are "wall" or "free"
    layer          the layers that hold the walls, or one of a file's levels, grids or sheets
    tile_property  the Tiled tile property that marks walls, or that holds the costs
    max_cells      the most cells or pixels that a file may hold
    """

    walls: str | Collection[str | int] | None = None
    invert: bool = False
    transpose: bool = False
    costs: bool = False
    start: Cell | None = None
    goal: Cell | None = None
    separator: str | None = None
    first_line: int | None = None
    last_line: int | None = None
    pad: str | None = None
    blank_lines: str | None = None
    margins: str | None = None
    threshold: int | None = None
    cell_size: int | tuple[int, int] | None = None
    seal: bool = True
    wall_at: tuple[Cell, ...] = ()
    floor_at: tuple[Cell, ...] = ()
    start_at: Cell | None = None
    goal_at: Cell | None = None
    unknown: str = "wall"
    layer: str | None = None
    tile_property: str | None = None
    max_cells: int = MAX_CELLS

    def __post_init__(self) -> None:
        if self.walls is not None and not isinstance(self.walls, str):
            walls = self.walls if isinstance(self.walls, Collection) else [self.walls]
            object.__setattr__(self, "walls", tuple(map(str, walls)))
        for option in ("start", "goal", "start_at", "goal_at", "cell_size"):
            if isinstance(value := getattr(self, option), list):
                object.__setattr__(self, option, tuple(value))
        for option in ("wall_at", "floor_at"):
            object.__setattr__(self, option, _pixels(option, getattr(self, option)))
        ends = (self.start, self.goal, self.start_at, self.goal_at)
        for cell, role in zip(ends, (START, GOAL, START, GOAL), strict=True):
            if cell is not None and not _is_pair(cell):
                raise EndpointError(
                    "{role} must be two whole numbers (x, y), not {cell}.",
                    role=role,
                    cell=repr(cell),
                )
        for option, names in NAMED_VALUES.items():
            if getattr(self, option) not in (None, *names):
                raise OptionError(
                    "Set {option:option} to one of: {names}.",
                    option=option,
                    names=", ".join(names),
                )
        if self.threshold is not None:
            _check_range("threshold", self.threshold, 0, 255)
        _check_range("max_cells", self.max_cells, 1, 10**15)
        for option in ("first_line", "last_line"):
            if (line := getattr(self, option)) is not None:
                _check_range(option, line, 1, 10**9)
        for size in self.cell_widths or ():
            _check_range("cell_size", size, 1, 10**6)

    @property
    def wall_words(self) -> list[str]:
        """`walls` as separate values, for a file whose cells are numbers or names."""
        if isinstance(self.walls, str):
            return self.walls.replace(",", " ").split()
        return list(map(str, self.walls or ()))

    @property
    def cell_widths(self) -> tuple[int, int] | None:
        """`cell_size` as (wall, corridor)."""
        size = self.cell_size
        if size is None or (isinstance(size, tuple) and len(size) == 2):
            return size
        return size, size


def _is_pair(value: object) -> bool:
    is_two = isinstance(value, tuple | list) and len(value) == 2
    return is_two and all(isinstance(n, Integral) for n in cast("Cell", value))


def _pixels(option: str, value: Any) -> tuple[Cell, ...]:
    """One pixel or several, as several."""
    pixels = [value] if _is_pair(value) else value or ()
    if not isinstance(pixels, Collection) or not all(map(_is_pair, pixels)):
        raise OptionError("Set {option:option} to pixels (x, y), in whole numbers.", option=option)
    return tuple((int(x), int(y)) for x, y in pixels)


def _check_range(option: str, value: object, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise OptionError(
            "Set {option:option} to a whole number from {low:,} to {high:,}.",
            option=option,
            low=low,
            high=high,
        )


def check_size(width: int, height: int, max_cells: int) -> None:
    """Refuse a claimed size before anything that large is made."""
    if width < 1 or height < 1:
        raise GridError("A grid needs at least one cell.")
    if width * height > max_cells:
        raise LimitError(
            "{width:,}×{height:,} is more than the limit of {limit:,} cells, "
            "which {option:option} sets.",
            option="max_cells",
            width=width,
            height=height,
            limit=max_cells,
        )
