"""What a picture's colours are for: marks of the ends, a solution drawn in, or walls."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import NamedTuple

from vgdcore.formats.pictures.colours import Paint, paints_in
from vgdcore.formats.pictures.mask import Box, Mask
from vgdcore.formats.pictures.pieces import pieces_of
from vgdcore.formats.pictures.tones import Tones
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job, Progress

_MARKS_ACROSS = 5
_LONGEST_MARK = 3
_MOST_MARKS = 200
_MOST_EDGE = 100_000


class Mark(NamedTuple):
    colour: str
    box: Box
    middle: Cell


class Colouring(NamedTuple):
    """`marked` is the marks' pixels. The `guesses` at what is free come likeliest first."""

    marks: list[Mark]
    marked: Mask
    guesses: list[Mask]


def colouring_of(tints: bytes, tones: Tones) -> Job[Colouring]:
    nothing = tones.darker_than(0)
    paints = yield from paints_in(tints, tones)
    painted = reduce(or_, (paint.whole for paint in paints), nothing)
    are_walls = bool(painted) and _is_walls(painted, tones.darker_than(tones.middle))
    marks: list[Mark] = []
    marked = nothing
    for paint in paints:
        yield Progress(0, 1)
        found = yield from _marks_in(paint, tones.crisp)
        boxes = reduce(or_, (nothing.filled(mark.box) for mark in found), nothing)
        # A short wall looks like a mark, but it is thin, or there are longer ones of its colour.
        if not (are_walls and (paint.core - boxes or 2 * paint.whole.area < boxes.area)):
            marks, marked = marks + found, marked | paint.whole & boxes
    marks = [mark for mark in marks if not any(_is_fringe(mark.box, big.box) for big in marks)]
    guesses = [marked, painted] if are_walls else [painted, marked]
    return Colouring(marks, marked, list(dict.fromkeys(guesses)))


def _is_fringe(speck: Box, mark: Box) -> bool:
    """JPEG leaves specks of other colours round a mark."""
    size = max(speck.sides)
    return 2 * size < max(mark.sides) and speck.distance(mark) <= size


def _is_walls(painted: Mask, dark: Mask) -> bool:
    """Whether paint is most of the lines, or the rest fall apart without it."""
    if painted.edge_length() > (dark - painted).edge_length():
        return True
    apart = (dark - painted).without_pinches().euler_number()
    together = (dark | painted).without_pinches().euler_number()
    return apart > 1.5 * abs(together)


def _marks_in(paint: Paint, crisp: bool) -> Job[list[Mark]]:
    """The small, compact patches that stand alone. A line or a field of colour is none."""
    name, core, whole, kin = paint
    if core.edge_length() > _MOST_EDGE:
        return []
    largest = max(core.width, core.height) // _MARKS_ACROSS + 1
    # A letter written on a mark may cut it up.
    patches = yield from pieces_of((whole if crisp else whole.grown(2).shrunk(2)).without_pinches())
    if len(patches) > _MOST_MARKS:
        return []
    # Specks of a larger patch's colour are its fringe.
    least = min(max((patch.size for patch in patches), default=0) // 4, largest // 12)
    # A patch that runs on into a like colour is part of something larger, such as a gradient.
    core_rows, running_on = core.rows(), kin.grown(1).rows()
    boxes = [
        patch.box
        for patch in patches
        if least < patch.size <= min(largest, _LONGEST_MARK * min(patch.box.sides))
        and patch.touches(core_rows)
        and not patch.touches(running_on)
    ]
    parts = sorted((yield from pieces_of(whole)), key=lambda part: -part.area) if boxes else []
    return [
        Mark(name, box, next(part.middle for part in parts if box.distance(part.box) < 0))
        for box in boxes
    ]
