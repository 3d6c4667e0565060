"""The ways to tell a picture's walls from its ground, likeliest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture, seen_shades
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.colours import tints_of
from vgdcore.formats.pictures.corridors import spacing
from vgdcore.formats.pictures.lighting import evenly_lit, smoothed
from vgdcore.formats.pictures.marks import Colouring, Mark, colouring_of
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.ruling import unruled
from vgdcore.formats.pictures.tones import Tones
from vgdcore.messages.jobs import Job

_SMALLEST_MAZE = 3
_MOST_THRESHOLDS = 3
_HAIRLINES_IN_A_CORRIDOR = 8
_SHADE_SLACK = 6
_AXES_RADIUS = 2


class View(NamedTuple):
    """`ink` is what is darker than `threshold`, or with `light` what isn't.

    The threshold is None where the shades were cleaned up first. The marks are no ink, nor is
    other paint if the view is `painted`, nor are thin lines if it is `gridded`.
    """

    ink: Mask
    threshold: int | None
    light: bool
    crisp: bool
    marks: list[Mark]
    painted: bool = False
    gridded: bool = False


class Print(NamedTuple):
    """The picture's shades with the walls dark: its negative if they are `light`."""

    tones: Tones
    light: bool
    cleaned: bool = False

    def threshold(self, level: int) -> int | None:
        """A level in these shades as one in the picture's own."""
        return None if self.cleaned else min(255, 256 - level) if self.light else level


class Views:
    def __init__(self, picture: Picture, options: ReadOptions) -> None:
        self._options = options
        self.tones = Tones(seen_shades(picture), picture.width)
        bare = None if options.cell_size == 1 else unruled(picture, self.tones, options.invert)
        self.was_ruled = bare is not None
        if bare:
            picture, self.tones = bare, Tones(seen_shades(bare), bare.width)
        self._tints = tints_of(picture)
        self._colourings: dict[Tones, Colouring] = {}
        ink = self.tones.darker_than(self.tones.middle)
        wide = max(ink.width, ink.height)
        self._light_width, self._dark_width = spacing(ink) or wide, spacing(~ink) or wide

    def prints(self) -> Iterator[Print]:
        """The versions of the picture in which to look for a maze."""
        if min(self.tones.width, len(self.tones.values) // self.tones.width) < _SMALLEST_MAZE:
            return
        for light in self._polarities():
            tones = self.tones.negative if light else self.tones
            if self._options.threshold is None and not (tones.crisp or tones.is_plain):
                even = evenly_lit(tones.values, tones.width)
                levelled = Tones(even, tones.width) if even else tones
                if levelled.is_grainy:
                    yield Print(
                        Tones(smoothed(levelled.values, tones.width), tones.width), light, True
                    )
                if even:
                    yield Print(levelled, light, True)
            yield Print(tones, light)

    def of_a_maze(self, shades: Print) -> Job[Iterator[View]]:
        """Guesses, each of which must prove itself by showing a maze."""
        return self._guesses(shades, (yield from self._colouring(shades.tones)))

    def of_a_map(self) -> Job[View]:
        """The reading of a picture that is no maze: as a rule, dark is wall."""
        light = self._options.invert
        if self._options.threshold is None and not self.tones.crisp:
            light = light or self.has_light_lines
        shades = Print(self.tones.negative if light else self.tones, light)
        tones, level = shades.tones, self._given(light)
        if level is None:
            level = 256 - self.tones.middle if light and tones.crisp else tones.for_faint_lines()
        marks, marked = yield from self._two_marks(tones)
        ink = tones.darker_than(level) - marked
        return View(ink, shades.threshold(level), light, tones.crisp, marks)

    def of_a_dark_floor(self) -> Job[View | None]:
        """A map whose two marks lie deep in the only dark shade, which may then be no wall."""
        level, tones = self._options.threshold, self.tones
        if level is not None and not self._options.invert:
            return None
        marks, marked = yield from self._two_marks(tones)
        level = tones.middle if level is None else level
        dark, rim = tones.darker_than(level) - marked, marked.grown(1) - marked
        # A mark in a dead end has walls on three sides, so nothing less than all round will do.
        if 20 * (rim - dark).area >= rim.area:
            return None
        [(shade, _)] = Counter(compress(tones.values, (rim & dark).to_bytes(1))).most_common(1)
        floor = tones.darker_than(shade + _SHADE_SLACK) - tones.darker_than(shade - _SHADE_SLACK)
        # A plot's axes are dark too, but too thin to be a way round or a second kind of ground.
        thin = min(_AXES_RADIUS, *(min(mark.box.sides) // 4 for mark in marks))
        if (dark - floor).shrunk(thin):
            return None
        return View(~(dark | marked).wide_parts(thin) - marked, level, True, tones.crisp, marks)

    @property
    def has_light_lines(self) -> bool:
        """Whether all that is light is thin lines, far apart on a dark ground."""
        if self._dark_width < 4 * self._light_width:
            return False
        light = ~self.tones.darker_than(self.tones.middle)
        return 10 * light.wide_parts(self._light_width).area < light.area

    def _polarities(self) -> list[bool]:
        """Whether walls are light. They are seldom wider than corridors."""
        if self._options.invert or self._options.threshold is not None:
            return [self._options.invert]
        if 4 * self._light_width > 5 * self._dark_width:
            return [False]
        return [True, False] if 2 * self._light_width <= self._dark_width else [False, True]

    def _colouring(self, tones: Tones) -> Job[Colouring]:
        if tones not in self._colourings:
            self._colourings[tones] = yield from colouring_of(self._tints, tones)
        return self._colourings[tones]

    def _two_marks(self, tones: Tones) -> Job[tuple[list[Mark], Mask]]:
        """In a map, colours are walls or ground by their shade, but for two marks that differ."""
        marks, marked, _ = yield from self._colouring(tones)
        if len(marks) == 2 and marks[0].colour != marks[1].colour:
            return marks, marked
        return [], tones.darker_than(0)

    def _guesses(self, shades: Print, colouring: Colouring) -> Iterator[View]:
        for free in colouring.guesses:
            bare, painted = shades.tones.without(free), free != colouring.marked
            for number, level in enumerate(self._levels(bare, shades.light)):
                ink, threshold = bare.darker_than(level), shades.threshold(level)
                view = View(ink, threshold, shades.light, bare.crisp, colouring.marks, painted)
                yield view
                if number == 0 and (blocks := _without_grid(ink)):
                    yield view._replace(ink=blocks, gridded=True)

    def _levels(self, tones: Tones, light: bool) -> list[int]:
        if (given := self._given(light)) is not None:
            return [given]
        levels = [*tones.thresholds()[:_MOST_THRESHOLDS], tones.middle]
        return list(dict.fromkeys([tones.middle, *levels] if tones.is_plain else levels))

    def _given(self, light: bool) -> int | None:
        given = self._options.threshold
        return 256 - given if light and given is not None else given


def _without_grid(ink: Mask) -> Mask | None:
    """The blocks alone, if walls are blocks, with a grid or a plot's axes ruled over them."""
    corridor = spacing(ink) or 0
    if corridor <= _HAIRLINES_IN_A_CORRIDOR // 2:
        return None
    if 2 * (ink.wide_parts(corridor // 3) - ink.wide_parts(2 * corridor)).area < ink.area:
        return None
    blocks = ink.wide_parts(corridor // _HAIRLINES_IN_A_CORRIDOR or 1)
    return blocks if ink - blocks.grown(2) else None
