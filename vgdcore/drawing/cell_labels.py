"""Numbers written in the cells: a search's values with an arrow to the parent, or costs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from vgdcore.composite import Composite
from vgdcore.drawing.cost_planes import cost_text
from vgdcore.drawing.outlines import Spot
from vgdcore.drawing.pen import Font, Pen, Phrase, Placement
from vgdcore.drawing.scene import FloorPlan, Overlay, Scene
from vgdcore.drawing.theme import Ink
from vgdcore.grid import WALL, Cell
from vgdcore.messages import Message
from vgdcore.search.radical import Radical
from vgdcore.search.recording import Label

# CSS pixels a cell, from which it holds one value, and from which all three.
LABELLED_FROM, DETAILED_FROM = 32, 64

_LEADING = 1.1
_COST_LETTERS = 5
# The share of a cell's width that a value may take, and of the usual size that it may shrink to.
_ROOM, _SMALLEST = 0.84, 0.66
# A heat map's values stand on plates, which they must not outgrow in a wider font.
_ROOM_ON_PLATE = 0.74


def value_text(value: Composite | Radical, decimal: bool) -> str:
    """A value in the chosen notation. A whole number is the same in both."""
    is_whole = isinstance(value, Composite) and not value.b and isinstance(value.a, int)
    return value.decimal(2) if decimal and not is_whole else str(value)


def key_to_labels(scale: float, overlays: Sequence[Overlay]) -> list[Message]:
    """What a search's number and arrow are, while a cell has no room to say so."""
    names = "/".join(dict.fromkeys(overlay.ranked_by for overlay in overlays))
    if not names or not LABELLED_FROM <= scale < DETAILED_FROM:
        return []
    return [Message("Number: {name}", name=names), Message("Arrow: parent")]


def paint_labels(pen: Pen, scene: Scene, place: Placement) -> None:
    (plan, overlay), scale = scene, place.scale
    label_of = overlay.labels
    labels = {cell: label for cell in _cells(place) if label_of and (label := label_of(cell))}
    is_brief = scale < DETAILED_FROM or all(label.h is None for label in labels.values())
    size = min(max(scale * (0.27 if is_brief else 0.2), 10), 16)
    # In cells: the middle of the text, which leaves room below it for the arrow.
    middle = 0.5 if overlay.is_heat_map else 0.3 if is_brief else 0.39
    crossed = {cell for cell in labels if any(cell in track.cells for track in overlay.tracks)}
    if scale < DETAILED_FROM and overlay.ranked_by:
        # Too small a cell holds the path or its value, not both.
        labels, crossed = {cell: labels[cell] for cell in labels.keys() - crossed}, set()
    plates = [
        (*place.spot(x + 0.05, y + middle), *place.spot(x + 0.95, y + middle))
        for x, y in (labels if overlay.is_heat_map or plan.backdrop else crossed)
    ]
    pen.stripes(plates, Ink("floor", 0.85), size * (_LEADING * (1 if is_brief else 3) + 0.15))

    room = (_ROOM_ON_PLATE if overlay.is_heat_map else _ROOM) * scale / size
    by_size: defaultdict[float, list[Phrase]] = defaultdict(list)
    for (x, y), label in labels.items():
        values, (across, down) = _values(label, is_brief), place.spot(x + 0.5, y + middle)
        for row, (name, value) in enumerate(values):
            words, fitting = _fitted(name, value, overlay.decimal, room)
            drop = (row - (len(values) - 1) / 2) * size * _LEADING
            by_size[size * fitting].append(Phrase(words, across, down + drop))
    for fitting_size, phrases in by_size.items():
        pen.write(phrases, Font(fitting_size, 500), Ink("text"))

    drop, reach = (0.71, 0.13) if is_brief else (0.85, 0.08)
    arrows = (
        _arrow(place.spot(x + 0.5, y + drop), complex(*to) - complex(x, y), reach * scale)
        for (x, y), label in labels.items()
        if (to := label.parent) and to != (x, y)
    )
    pen.lines(arrows, Ink("text", 0.6), 1.4)


def paint_costs(pen: Pen, plan: FloorPlan, place: Placement) -> None:
    """Write each cost in a corner of its cell, where the path doesn't hide it."""
    size = min(max(place.scale * 0.26, 9), 14)
    phrases = [
        Phrase(
            cost_text(cost, _COST_LETTERS), *place.spot(x + 0.09, y + 0.09 + size / 2 / place.scale)
        )
        for x, y in _cells(place)
        if plan.cells[at := y * plan.width + x] != WALL and (cost := plan.costs[at]) != 1
    ]
    pen.write(phrases, Font(size, 500, is_centred=False), Ink("text"))


def _cells(place: Placement) -> Iterator[Cell]:
    left, top, right, bottom = place.seen
    return product(range(left, right), range(top, bottom))


def _values(label: Label, is_brief: bool) -> list[tuple[str, Composite | Radical]]:
    """Each value to write, after its name. In brief, only the one that ranks the cell."""
    if is_brief or label.h is None or label.f is None:
        return [("", label.g if label.f is None else label.f)]
    return [("g ", label.g), ("h ", label.h), ("f ", label.f)]


def _fitted(name: str, value: Composite | Radical, decimal: bool, room: float) -> tuple[str, float]:
    """A value's text, and the share of the usual size at which it fits `room` times that size.

    A font is never squashed. What would be too small to read gives way to its decimal.
    """
    words = name + value_text(value, decimal).replace(" ", "")
    if _share(words, room) < _SMALLEST and (short := value_text(value, True)) != words[len(name) :]:
        words = f"{name}≈{short}"
    return words, _share(words, room)


@lru_cache(4096)
def _share(words: str, room: float) -> float:
    """The share of the usual size at which words fit, in sixteenths to need few fonts."""
    from vgdcore.drawing.lettering import text_width

    return min(max(16 * room // text_width(words, 1), 1) / 16, 1)


def _arrow(middle: Spot, towards: complex, reach: float) -> list[Spot]:
    half = towards / abs(towards) * reach
    tip = complex(*middle) + half
    points = tip - 2 * half, tip, tip - half * (0.7 + 0.6j), tip, tip - half * (0.7 - 0.6j)
    return [(at.real, at.imag) for at in points]
