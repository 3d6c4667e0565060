"""Scenes laid out with their words, as every saved picture has them. Lengths are CSS pixels."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, Protocol

from vgdcore.drawing.cell_labels import key_to_labels
from vgdcore.drawing.colour_keys import ColourKey, colour_keys
from vgdcore.drawing.framing import inhabited_part, widened
from vgdcore.drawing.lettering import text_width
from vgdcore.drawing.outlines import Spot
from vgdcore.drawing.painter import DASHES, HIGHLIGHT_COLOURS, OVERHANG, paint
from vgdcore.drawing.pen import Font, Pen, Phrase, Placement
from vgdcore.drawing.scene import FloorPlan, Scene
from vgdcore.drawing.theme import Ink
from vgdcore.drawing.wall_shapes import Area
from vgdcore.messages import Message

_TEXT = Ink("text")
_SMALLEST_TITLE = 16
# The size of the remarks and the legend, as a share of the title's.
_SMALL = 0.8
# The height of a line of remarks and of a row of keys, in sizes of their text.
_LINE, _KEY_ROW = 1.5, 1.8
# A line may break at any space that is not inside a number such as 5 + 4√2 ≈ 10.66 or (3, 4).
_BREAK = re.compile(r"(?<![-+≈])(?<!\d,) (?![-+≈])")


class Paper(NamedTuple):
    """The room for a whole maze, its largest cell, and the size of a title over one that fills it.

    With `whole_pixels`, a cell takes at least one real pixel, even if it then outgrows the room.
    """

    width: int
    height: int
    cell: int
    title: int
    ratio: int = 1
    whole_pixels: bool = True


SLIDE = Paper(900, 600, 60, 28, ratio=2)


class Pane(NamedTuple):
    """The part of a poster that one scene gets, and where in it the maze lies."""

    width: float
    height: float
    place: Placement
    ratio: float
    title_size: float = _SMALLEST_TITLE

    @staticmethod
    def for_whole(plan: FloorPlan, paper: Paper) -> Pane:
        """A pane for all of the maze but a wide margin of solid wall."""
        part = inhabited_part(plan.cells, plan.width) or (0, 0, plan.width, plan.height)
        left, top, right, bottom = part
        columns, rows = right - left, bottom - top
        scale = min(paper.width / columns, paper.height / rows, paper.cell)
        ratio: float = paper.ratio
        if paper.whole_pixels:
            pixels = max(1, int(scale * ratio))
            # Where a maze outgrows its room, lines and words grow too, but less beside a strip.
            ratio = max(ratio, min(max(columns, rows), 2 * min(columns, rows)) / paper.width)
            scale = pixels / ratio
        span = min(max(columns / paper.width, rows / paper.height) * scale, 1)
        seen = widened(part, ceil(OVERHANG / scale), plan.width, plan.height)
        place = Placement(OVERHANG - left * scale, OVERHANG - top * scale, scale, seen)
        size = columns * scale + 2 * OVERHANG, rows * scale + 2 * OVERHANG
        return Pane(*size, place, ratio, max(paper.title * span, _SMALLEST_TITLE))


class Aside(Protocol):
    """Something more to draw, to the right of the scenes."""

    width: float
    height: float

    def draw(self, pen: Pen, left: float, top: float) -> None: ...


class Poster:
    """Each scene has its title above it and its remarks below, and they share one legend."""

    def __init__(
        self,
        scenes: Sequence[Scene],
        pane: Pane,
        write: Callable[[Message], str] = str,
        *,
        is_stacked: bool = False,
        aside: Aside | None = None,
        has_words: bool = True,
    ) -> None:
        self.scenes, self.pane, self._write, self._aside = scenes, pane, write, aside
        self._small = small = pane.title_size * _SMALL
        self._has_words = has_words
        titles, keys = [self._words(scene.overlay.title) for scene in scenes], self._keys(scenes)
        widths = [text_width(title, pane.title_size) for title in titles if title]
        widths += map(self._key_width, keys)
        if any(scene.overlay.remarks for scene in scenes):
            widths.append(22 * small)
        self._column = max([pane.width, *(width + small for width in widths)])
        self._heading = 1.5 * pane.title_size if any(titles) else 0
        remarks = _LINE * small * max(len(self._remarks(scene)) for scene in scenes)
        margin = small / 2 if keys or remarks or self._heading else 0
        self._depth = self._heading + pane.height + remarks
        across, down = self._column + margin, self._depth + margin
        self._corners = [
            (margin, margin + n * down) if is_stacked else (margin + n * across, margin)
            for n in range(len(scenes))
        ]
        self._right, bottom = self._corners[-1][0] + across, self._corners[-1][1] + down
        self._legend_top = bottom
        width, height = self._right, bottom + _KEY_ROW * small * len(self._key_rows(keys))
        if aside:
            width += aside.width + 2 * margin
            height = max(height, self._heading + OVERHANG + aside.height + 2 * margin)
        # In real pixels.
        self.size = ceil(round(width * pane.ratio, 3)), ceil(round(height * pane.ratio, 3))

    @property
    def title(self) -> str:
        return self._words(self.scenes[0].overlay.title)

    def column(self, index: int) -> Area:
        """The real pixels that one of the scenes and its own words take."""
        x, y = self._corners[index]
        edges = x, y, x + self._column, y + self._depth
        left, top, right, bottom = (int(edge * self.pane.ratio) for edge in edges)
        return left, top, right, bottom

    def placement(self, index: int) -> Placement:
        """Where the maze of one of the scenes lies."""
        (x, y), place = self._pane_corner(index), self.pane.place
        return place._replace(x=place.x + x, y=place.y + y)

    def draw(self, pen: Pen, scenes: Sequence[Scene] = ()) -> None:
        """Draw it all, or else `scenes` that say less in the places of its own, as a film does."""
        scenes, pane, small = scenes or self.scenes, self.pane, self._small
        for index, scene in enumerate(scenes):
            x, y = self._pane_corner(index)
            with pen.clipped((x, y, pane.width, pane.height)):
                paint(pen, scene, self.placement(index), self._write)
            middle, size = x + pane.width / 2, pane.title_size
            if title := self._words(scene.overlay.title):
                pen.write([_held(title, middle, y - size * 0.6, size)], Font(size, 600), _TEXT)
            for row, line in enumerate(self._remarks(scene)):
                down = y + pane.height + (_LINE * row + 0.6) * small
                pen.write([_held(line, middle, down, small)], Font(small), _TEXT)
        for row, keys in enumerate(self._key_rows(self._keys(scenes))):
            x = (self._right - sum(map(self._key_width, keys))) / 2
            for key in keys:
                self._draw_key(pen, key, x, self._legend_top + (_KEY_ROW * row + 0.5) * small)
                x += self._key_width(key)
        if self._aside:
            self._aside.draw(pen, self._right, self._pane_corner(0)[1] + OVERHANG)

    def _pane_corner(self, index: int) -> Spot:
        (x, y), ratio = self._corners[index], self.pane.ratio
        x, y = x + (self._column - self.pane.width) / 2, y + self._heading
        return round(x * ratio) / ratio, round(y * ratio) / ratio

    def _words(self, text: str) -> str:
        if not self._has_words:
            return ""
        return self._write(text) if isinstance(text, Message) else text

    def _remarks(self, scene: Scene) -> list[str]:
        """A scene's remarks, in lines that fit its column."""
        lines: list[str] = []
        for remark in scene.overlay.remarks:
            first, *words = _BREAK.split(self._words(remark))
            lines.append(first)
            for word in words:
                if text_width(longer := f"{lines[-1]} {word}", self._small) <= self._column:
                    lines[-1] = longer
                else:
                    lines.append(word)
        return lines

    def _keys(self, scenes: Sequence[Scene]) -> list[ColourKey]:
        if not self._has_words:
            return []
        overlays = [scene.overlay for scene in scenes]
        notes = key_to_labels(self.pane.place.scale, overlays)
        return [*colour_keys(scenes[0].plan, overlays), *(ColourKey("", note) for note in notes)]

    def _key_width(self, key: ColourKey) -> float:
        """The width of a key, with its swatch and a space on either side."""
        words = text_width(self._words(key.meaning), self._small)
        return words + (_swatch_width(key) + 2) * self._small

    def _key_rows(self, keys: Sequence[ColourKey]) -> list[list[ColourKey]]:
        rows: list[list[ColourKey]] = []
        for key in keys:
            if not rows or sum(map(self._key_width, [*rows[-1], key])) > self._right:
                rows.append([])
            rows[-1].append(key)
        return rows

    def _draw_key(self, pen: Pen, key: ColourKey, x: float, y: float) -> None:
        size, swatch = self._small, key.swatch
        x += 0.8 * size
        square, wide = (x, y - size / 2, size, size), _swatch_width(key) * size
        if swatch == "shortest":
            pen.lines([[(x, y), (x + wide, y)]], Ink("path"), size / 4)
        elif swatch in DASHES:
            dash, gap = (length * size / 4 for length in DASHES[swatch])
            starts = [x + n * (dash + gap) for n in range(ceil(wide / (dash + gap)))]
            dashes = [[(start, y), (min(start + dash, x + wide), y)] for start in starts]
            pen.lines(dashes, Ink(swatch), size / 4.5)
        elif swatch in HIGHLIGHT_COLOURS:
            radius = size / 2 if swatch == "fault" else size / 5
            pen.box(square, radius, Ink(HIGHLIGHT_COLOURS[swatch]), edge=size / 7)
        elif swatch:
            pen.box(square, size / 5, Ink("floor"))
            pen.box(square, size / 5, Ink(swatch, key.opacity))
            pen.box(square, size / 5, Ink("edge", 0.5), edge=size / 16)
        words = _held(self._words(key.meaning), x + wide + size / 2, y, size)
        pen.write([words], Font(size, is_centred=False), _TEXT)


def _swatch_width(key: ColourKey) -> float:
    """The width of a key's swatch, in sizes of its text."""
    if key.swatch == "shortest" or key.swatch in DASHES:
        return 2
    return 1 if key.swatch else 0


def _held(words: str, x: float, y: float, size: float) -> Phrase:
    """Words with the width that the layout gave them. A real font has some room beside its ink."""
    return Phrase(words, x, y, text_width(words, size) + size / 6)
