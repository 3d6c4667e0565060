"""Points as people give and get them: grid cells, or the file's own coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from operator import index
from typing import Any, TypeAlias

from vgdcore.errors import EndpointError
from vgdcore.formats.paths.typed_cell import parse_cell
from vgdcore.frame import Frame, number_text
from vgdcore.grid import Cell
from vgdcore.messages import Message

# Two numbers, or text such as "3,4".
GivenPoint: TypeAlias = Sequence[Any] | str

UNIT_NAMES = {
    "m": Message("metres"),
    "px": Message("pixels"),
    "cell": Message("the maze's own cells"),
}


def own_frame(frame: Frame | None) -> Frame | None:
    """The file's coordinates, unless they are just the grid's."""
    return None if frame == Frame.pixels() else frame


def cell_at(point: GivenPoint, frame: Frame | None) -> Cell:
    """The cell at a point, which is in that frame's coordinates or else in the grid's."""
    if isinstance(point, str):
        return frame.parse(point) if frame else parse_cell(point)
    numbers: Any = point
    try:
        x, y = numbers
        return frame.cell((x, y)) if frame else (index(x), index(y))
    except (TypeError, ValueError):
        raise EndpointError("“{text}” is not a cell.", text=repr(point)[:40]) from None


def shows_own_units(text: str, frame: Frame | None) -> bool:
    """Whether a typed point can only be in the file's coordinates.

    A unit after the numbers says so, and so does a fraction or a minus on a map in metres.
    """
    if frame is None:
        return False
    is_metric = frame.unit == "m" and any(sign in text for sign in ".-−м")
    return is_metric or text.rstrip().endswith(frame.unit)


def check_inside(cell: Cell, width: int, height: int, frame: Frame) -> None:
    """Raise an error in the file's coordinates, for a point that was given in them."""
    if not (0 <= cell[0] < width and 0 <= cell[1] < height):
        edge = frame.stride - 1
        corners = sorted(
            product((edge, width - 1 - edge), (edge, height - 1 - edge)), key=frame.point
        )
        raise EndpointError(
            "That point is outside the maze, which runs from {first} to {last}.",
            first=frame.label(corners[0]),
            last=frame.label(corners[-1]),
        )


def placed(complaint: Message, frame: Frame | None) -> Message:
    """The same complaint about a cell, with the cell's place in the file's coordinates."""
    frame, cell = own_frame(frame), complaint.values.get("cell")
    if frame is None or not isinstance(cell, tuple):
        return complaint
    template = complaint.template
    both = Message("{cell}, at {place},", cell=cell, place=frame.label(cell))
    return Message(template, **complaint.values | {"cell": both})


def with_native_advice(complaint: Message, frame: Frame | None) -> Message:
    """The same complaint about points, with a word that the file has coordinates of its own."""
    if frame is None:
        return complaint
    return Message("{cause} {advice}", cause=complaint, advice=native_advice(frame))


def native_advice(frame: Frame) -> Message:
    return Message(
        "Points are grid cells; with {option:option} they are {unit}.",
        option="native",
        unit=UNIT_NAMES[frame.unit],
    )


def spelled(path: Sequence[Cell], frame: Frame | None) -> str:
    """Points as they are typed, such as `0,0 1,1`."""
    points = frame.path(path) if frame else path
    return " ".join(f"{number_text(x)},{number_text(y)}" for x, y in points)
