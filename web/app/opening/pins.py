"""What the user has said about single pixels of a picture, and the walls as read, in its pixels."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import vgdcore as vgd
from vgdcore.frame import Frame
from vgdcore.grid import GOAL, START

COLOUR_PINS = ("wall_at", "floor_at")
PIN_OPTIONS = (*COLOUR_PINS, "start_at", "goal_at")


class Pin(NamedTuple):
    """One pixel in one of `PIN_OPTIONS`."""

    option: str
    pixel: vgd.Cell


def pins_in(options: vgd.ReadOptions) -> list[Pin]:
    pixels = {
        "wall_at": options.wall_at,
        "floor_at": options.floor_at,
        "start_at": [options.start_at],
        "goal_at": [options.goal_at],
    }
    return [Pin(option, pixel) for option in pixels for pixel in pixels[option] if pixel]


def with_pin(options: vgd.ReadOptions, pin: Pin, picture: vgd.Picture) -> vgd.ReadOptions:
    """A pin speaks for all of its colour, so it replaces any other on that colour."""
    changes: dict[str, Any]
    if pin.option in COLOUR_PINS:
        colour = colour_at(picture, pin.pixel)
        changes = {
            option: [at for at in getattr(options, option) if colour_at(picture, at) != colour]
            for option in COLOUR_PINS
        }
        changes[pin.option].append(pin.pixel)
        # Either of these would overrule it.
        changes |= {"invert": False, "threshold": None}
    else:
        changes = {pin.option: pin.pixel, pin.option.removesuffix("_at"): None}
    return replace(options, **changes)


def without_pin(options: vgd.ReadOptions, pin: Pin) -> vgd.ReadOptions:
    changes: dict[str, Any] = {pin.option: None}
    if pin.option in COLOUR_PINS:
        changes[pin.option] = [at for at in getattr(options, pin.option) if at != pin.pixel]
    return replace(options, **changes)


def has_ends(options: vgd.ReadOptions) -> bool:
    return any((options.start, options.goal, options.start_at, options.goal_at))


def with_ends(
    options: vgd.ReadOptions, read: vgd.Maze, start: vgd.Cell | None, goal: vgd.Cell | None
) -> vgd.ReadOptions:
    """An end that has left the place where it was `read` loses its pin."""
    return replace(
        options,
        start=start,
        goal=goal,
        start_at=options.start_at if start == read.start else None,
        goal_at=options.goal_at if goal == read.goal else None,
    )


def about_ends_on_walls(options: vgd.ReadOptions, maze: vgd.Maze) -> list[vgd.Message]:
    """What to say of each end that the user has placed on what is read as a wall."""
    ends = (START, options.start_at, maze.start), (GOAL, options.goal_at, maze.goal)
    return [
        vgd.Message("{role} is on a wall. Move it, or mark that place as floor.", role=role)
        for role, pixel, cell in ends
        if pixel and cell and not maze.grid.is_free(cell)
    ]


def pin_asked_for(question: vgd.Message | None) -> str:
    """The kind of pin that a question names, or else a wall."""
    cause = question.values.get("cause") if question else None
    named = cause.values.get("option") if isinstance(cause, vgd.Message) else None
    return str(named) if named in PIN_OPTIONS else "wall_at"


def pixel_asked_about(question: vgd.Message | None) -> vgd.Cell | None:
    values = question.values if question else {}
    x, y, cause = values.get("x"), values.get("y"), values.get("cause")
    if isinstance(cause, vgd.Message):
        return pixel_asked_about(cause)
    return (x, y) if isinstance(x, int) and isinstance(y, int) else None


def colour_at(picture: vgd.Picture, pixel: vgd.Cell) -> bytes:
    """Red, green, blue and opacity."""
    at = 4 * (pixel[1] * picture.width + pixel[0])
    return picture.rgba[at : at + 4]


def cells_by_pixel(grid: vgd.Grid, frame: Frame, picture: vgd.Picture) -> bytes:
    """For each pixel of the picture, the cell that it lies in. Outside the grid, a free one."""
    upright, side = replace(frame, swapped=False), max(picture.width, picture.height)
    columns, rows = zip(*(upright.cell((at, at)) for at in range(side)), strict=True)
    cells, width, height = grid.cells, grid.width, grid.height
    if frame.swapped:
        cells, width, height = _turned(cells, width, range(width)), height, width
    by_pixel_column = _turned(cells, width, columns[: picture.width])
    return _turned(by_pixel_column, height, rows[: picture.height])


def _turned(cells: bytes, width: int, columns: Iterable[int]) -> bytes:
    """These columns as rows."""
    outside = bytes([vgd.FREE]) * (len(cells) // width)
    return b"".join(cells[x::width] if 0 <= x < width else outside for x in columns)
