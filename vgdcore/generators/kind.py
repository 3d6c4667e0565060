"""What a kind of maze declares: its name for people, its settings, and how to build it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import NamedTuple

from vgdcore.errors import LimitError, OptionError
from vgdcore.grid import Cell
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job

MIN_SIDE, MAX_SIDE = 5, 8192


class Floorplan(NamedTuple):
    """One byte a cell, and the endpoints if the way it was built already connects two."""

    width: int
    height: int
    cells: bytes | bytearray
    endpoints: tuple[Cell, Cell] | None = None


@dataclass(frozen=True)
class Setting:
    """A keyword of `generate`. It takes whole numbers if `step` is 1, and fractions otherwise.

    >>> width = vgd.GENERATORS["caves"].settings[0]
    >>> width.name, width.default, width.maximum
    ('width', 112, 8192)
    """

    name: str
    label: Message
    default: float
    minimum: float
    maximum: float
    step: float = 1

    def checked(self, value: object) -> float:
        if self.step == 1 and isinstance(value, Integral):
            number: float = int(value)
        elif self.step == 1:
            raise OptionError(
                "“{name}” must be a whole number, not {value}.", name=self.name, value=repr(value)
            )
        elif isinstance(value, Real):
            number = float(value)
        else:
            raise OptionError(
                "“{name}” must be a number, not {value}.", name=self.name, value=repr(value)
            )
        if self.name in ("width", "height") and number > self.maximum:
            raise LimitError(
                "A generated maze has at most {limit} cells a side.", limit=self.maximum
            )
        if not self.minimum <= number <= self.maximum:
            raise OptionError(
                "“{name}” must be from {minimum} to {maximum}.",
                name=self.name,
                minimum=self.minimum,
                maximum=self.maximum,
            )
        return number


@dataclass(frozen=True)
class MazeKind:
    """One entry of GENERATORS. Besides its `settings`, every kind takes `seed` and `diagonals`.

    >>> [setting.name for setting in vgd.GENERATORS["caves"].settings]
    ['width', 'height', 'density']
    """

    title: Message
    description: Message
    settings: tuple[Setting, ...]
    lay_out: Callable[..., Job[Floorplan]] = field(repr=False)


def size_settings(width: int, height: int) -> tuple[Setting, Setting]:
    return (
        Setting("width", Message("Width"), width, MIN_SIDE, MAX_SIDE),
        Setting("height", Message("Height"), height, MIN_SIDE, MAX_SIDE),
    )


def density_setting(default: float) -> Setting:
    return Setting("density", Message("Share of walls"), default, 0, 0.9, 0.01)
