"""What the painter needs of a pen. Lengths are CSS pixels, and `ratio` real pixels make one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, TypeAlias

from vgdcore.drawing.cell_layers import CellLayer
from vgdcore.drawing.outlines import Segment, Spot, rounded_outline
from vgdcore.drawing.scene import Backdrop, FloorPlan, Track
from vgdcore.drawing.theme import Ink, Theme
from vgdcore.drawing.wall_shapes import Area

# A digit's height, as a share of its font's size.
DIGIT_HEIGHT = 0.72

# Left, top, width and height.
Rect: TypeAlias = tuple[float, float, float, float]


class Placement(NamedTuple):
    """The maze's top left corner is at (x, y), a cell is `scale` wide, and `seen` cells show."""

    x: float
    y: float
    scale: float
    seen: Area

    def spot(self, x: float, y: float) -> Spot:
        """Where a place that is measured in cells is drawn."""
        return self.x + x * self.scale, self.y + y * self.scale


class Font(NamedTuple):
    """A text's spot is halfway up its digits, at its middle or else at its start."""

    size: float
    weight: int = 400
    is_centred: bool = True


class Phrase(NamedTuple):
    """`width` holds it to the room that a layout gave it, as the viewer's font may be wider."""

    words: str
    x: float
    y: float
    width: float | None = None


class Pen(ABC):
    def __init__(self, theme: Theme, ratio: float) -> None:
        self.theme, self.ratio = theme, ratio

    @abstractmethod
    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        """A context in which nothing is drawn outside the rectangle."""

    @abstractmethod
    def backdrop(self, backdrop: Backdrop, corner: Spot, zoom: float) -> None:
        """Draw the picture from that corner, transposed if its frame is swapped."""

    @abstractmethod
    def cells(self, layer: CellLayer, place: Placement) -> None:
        """Colour the cells that are seen."""

    @abstractmethod
    def walls(self, plan: FloorPlan, place: Placement, ink: Ink) -> None:
        """Draw the walls that are seen, with their shapes."""

    @abstractmethod
    def track(
        self, track: Track, place: Placement, ink: Ink, width: float, dashes: Sequence[float] = ()
    ) -> None:
        """Draw a path through its cells' centres. `dashes` are a dash's length and a gap's."""

    @abstractmethod
    def lines(self, lines: Iterable[Sequence[Spot]], ink: Ink, width: float) -> None:
        """Draw short lines with round ends."""

    @abstractmethod
    def stripes(self, stripes: Iterable[Segment], ink: Ink, width: float) -> None:
        """Draw level or upright lines with square ends."""

    @abstractmethod
    def box(self, rect: Rect, radius: float, ink: Ink, edge: float = 0) -> None:
        """Fill a rectangle that has round corners, or draw an `edge` of that width round it."""

    @abstractmethod
    def write(self, phrases: Iterable[Phrase], font: Font, ink: Ink) -> None:
        """Write texts of one line each."""


class OutlinePen(Pen):
    """A pen that takes SVG path data, as a canvas does too."""

    @abstractmethod
    def fill(self, outline: str, ink: Ink) -> None: ...

    @abstractmethod
    def stroke(self, outline: str, ink: Ink, width: float, ends: str = "round") -> None: ...

    def lines(self, lines: Iterable[Sequence[Spot]], ink: Ink, width: float) -> None:
        outlines = ["M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in line]) for line in lines]
        if outlines:
            self.stroke("".join(outlines), ink, width)

    def stripes(self, stripes: Iterable[Segment], ink: Ink, width: float) -> None:
        if outlines := ["M{:.6g} {:.6g}L{:.6g} {:.6g}".format(*ends) for ends in stripes]:
            self.stroke("".join(outlines), ink, width, "butt")

    def box(self, rect: Rect, radius: float, ink: Ink, edge: float = 0) -> None:
        outline = rounded_outline(*rect, radius)
        if edge:
            self.stroke(outline, ink, edge)
        else:
            self.fill(outline, ink)
