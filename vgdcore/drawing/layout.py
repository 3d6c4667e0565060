"""Where everything goes in an exported picture, in pixels. Every file format shares it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from vgdcore.cells.moves import turns
from vgdcore.drawing.ground import quartered
from vgdcore.drawing.lettering import Point, text_width
from vgdcore.drawing.outlines import grid_lines
from vgdcore.drawing.palette import GOAL, INK, PAPER, START
from vgdcore.drawing.scene import Key, Line, Scene
from vgdcore.drawing.walls import SHAPED_FROM, wall_style
from vgdcore.grid import Cell

_SMALLEST_CLEAR_CELL, _SMALLEST_LETTERED_END = 8, 6
_THIN_LINE, _KEY_TEXT = 0.45, 0.72


class Size(NamedTuple):
    """The room for the maze, its largest cell, and the height of a caption's digits in that room.

    With `whole_pixels`, a cell takes at least one, even if the maze then outgrows the room.
    A `ruled` picture is one to count steps on: like the page, it has grid lines, and S and G.
    """

    width: int
    height: int
    cell: int
    text: int
    whole_pixels: bool = True
    ruled: bool = False


SLIDE = Size(1800, 1200, 120, 50)


class Disc(NamedTuple):
    centre: Point
    radius: float
    colour: str


class Text(NamedTuple):
    """`place` is the middle or the start of its baseline, and `size` the height of a digit."""

    words: str
    place: Point
    size: float
    is_centred: bool = True
    colour: str = INK


class Layout:
    """From the top: the title, the maze, the caption, and the keys."""

    def __init__(self, scene: Scene, size: Size = SLIDE) -> None:
        self.scene, self.grid = scene, scene.maze.grid
        columns, rows = self.grid.width, self.grid.height
        scale = min(size.width / columns, size.height / rows, size.cell)
        self.scale = scale = max(1, int(scale)) if size.whole_pixels else scale
        # A strip of a maze gets the margins of a small one, or they would dwarf it.
        span = min(max(columns, rows) * scale, max(size.width, 2 * min(columns, rows) * scale))
        # Where cells are too small to follow one by one, the path must show from the back row.
        self._pen = max(scale * 0.3, span / (320 if scale >= _SMALLEST_CLEAR_CELL else 200))
        self._marker_radius = max(scale * 0.36, span / 90)
        # None where cells are too small for walls to have a shape.
        self.wall_style = wall_style(scene.maze) if scale >= SHAPED_FROM else None
        self.ruled = size.ruled and scale >= _SMALLEST_CLEAR_CELL
        self._has_letters = size.ruled and self._marker_radius >= _SMALLEST_LETTERED_END

        text = max(min(size.text, 24), int(span * size.text / size.width))
        margin, small = max(text * 5 // 6, int(span) // 40), text * _KEY_TEXT
        widths = [text_width(words, text) for words in (scene.title, scene.caption)]
        widths += [_key_width(key, small) for key in (*scene.shade_keys, *scene.line_keys)]
        inner = ceil(max(columns * scale, *widths))
        self.width = inner + 2 * margin
        self.left = int(self.width - columns * scale) // 2
        self.top = margin + (text + margin) * bool(scene.title)
        middle, bottom = self.width / 2, self.top + ceil(rows * scale)
        self.texts = [Text(scene.title, (middle, margin + text), text)] * bool(scene.title)
        if scene.caption:
            bottom += margin + text
            self.texts.append(Text(scene.caption, (middle, bottom), text))
        self.swatches: list[Disc] = []
        for keys in (scene.shade_keys, scene.line_keys):
            for row in _wrapped(keys, inner, small):
                bottom += ceil(2.1 * small)
                self._add_keys(row, bottom, small)
        self.height = bottom + margin

    def _add_keys(self, row: list[Key], baseline: int, size: float) -> None:
        x, radius = (self.width - sum(_key_width(key, size) for key in row)) / 2, 0.7 * size
        for key in row:
            self.swatches.append(Disc((x + size + radius, baseline - size / 2), radius, key.colour))
            self.texts.append(Text(key.meaning, (x + 3 * size, baseline), size, is_centred=False))
            x += _key_width(key, size)

    def in_parts(self, values: bytes) -> tuple[bytes, int]:
        """Cells' values as they are painted, and how many of those lie along a cell's side."""
        if self.wall_style is None:
            return values, 1
        return quartered(values, self.grid.cells, self.grid.width), 2

    def centre(self, cell: Cell) -> Point:
        return self.left + (cell[0] + 0.5) * self.scale, self.top + (cell[1] + 0.5) * self.scale

    def points(self, line: Line) -> list[Point]:
        """Its ends and turns."""
        return [self.centre(cell) for cell in turns(line.path)]

    def line_width(self, line: Line) -> float:
        return self._pen * (_THIN_LINE if line.thin else 1)

    def markers(self) -> Iterator[Disc]:
        """Without letters the start is a dot and the goal a ring, so no colour is needed."""
        radius = self._marker_radius
        for centre, colour, _ in self._ends():
            yield Disc(centre, radius * 1.25, PAPER)
            yield Disc(centre, radius, colour)
            if colour == GOAL and not self._has_letters:
                yield Disc(centre, radius * 0.42, PAPER)

    def letters(self) -> list[Text]:
        size, ends = self._marker_radius, self._ends() if self._has_letters else ()
        return [Text(letter, (x, y + size / 2), size, colour=PAPER) for (x, y), _, letter in ends]

    def _ends(self) -> Iterator[tuple[Point, str, str]]:
        maze = self.scene.maze
        for cell, colour, letter in ((maze.start, START, "S"), (maze.goal, GOAL, "G")):
            if cell is not None and cell in self.grid:
                yield self.centre(cell), colour, letter

    def grid_lines(self) -> list[tuple[float, float, float, float]]:
        """In cells."""
        area = 0, 0, self.grid.width, self.grid.height
        return grid_lines(area, self.wall_style == "thin") if self.ruled else []


def _key_width(key: Key, size: float) -> float:
    """With its swatch, and a space on either side."""
    return text_width(key.meaning, size) + 4 * size


def _wrapped(keys: Sequence[Key], room: float, size: float) -> list[list[Key]]:
    rows: list[list[Key]] = []
    for key in keys:
        if not rows or sum(_key_width(each, size) for each in (*rows[-1], key)) > room:
            rows.append([])
        rows[-1].append(key)
    return rows
