"""What happens between a press and a release. One gesture is one undo step."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import product
from math import ceil, dist, floor
from typing import TypeAlias

import vgdcore as vgd
from app.editing import shapes
from app.editing.document import Document
from app.editing.setup import Role

# A place in the maze, in cells: the centre of (0, 0) is (0.5, 0.5).
MazeSpot: TypeAlias = tuple[float, float]
Paintbrush: TypeAlias = Callable[[list[shapes.Stretch]], None]


class Gesture:
    """Subclasses act on `move`; the press is the first move."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def move(self, cell: vgd.Cell) -> None:
        """The pointer is now over this cell, which may be outside the grid."""

    def glide(self, spot: MazeSpot) -> None:
        """The same, for a pointer that can tell where in the cell it is."""
        self.move((floor(spot[0]), floor(spot[1])))

    def release(self) -> None:
        self.document.commit()

    def cancel(self) -> None:
        self.document.roll_back()


class Stroke(Gesture):
    """Paint along the pointer's track. If it `toggles`, a plain click on a wall removes it."""

    def __init__(
        self, document: Document, cell: vgd.Cell, ink: Paintbrush, brush: int, toggles: bool
    ) -> None:
        super().__init__(document)
        self._last, self._ink, self._brush = cell, ink, brush
        self._toggles = toggles and brush == 1 and not document.is_free(cell)

    def move(self, cell: vgd.Cell) -> None:
        self._toggles &= cell == self._last
        self._ink(shapes.brushed(shapes.line(self._last, cell), self._brush))
        self._last = cell

    def release(self) -> None:
        if self._toggles:
            self.document.paint(shapes.brushed([self._last], 1), vgd.FREE)
        super().release()


class ShapeDrag(Gesture):
    """A line or a rectangle, drawn again from its anchor on each move."""

    def __init__(
        self,
        document: Document,
        outline: Callable[[vgd.Cell], list[shapes.Stretch]],
        ink: Paintbrush,
    ) -> None:
        super().__init__(document)
        self._outline, self._ink = outline, ink
        self._last: vgd.Cell | None = None

    def move(self, cell: vgd.Cell) -> None:
        if cell != self._last:
            self._last = cell
            self.document.roll_back()
            self._ink(self._outline(cell))


class EndpointDrag(Gesture):
    """Carry the start or the goal, which settles on the nearest free cell within `reach`."""

    def __init__(self, document: Document, role: Role, offset: vgd.Cell, reach: int) -> None:
        super().__init__(document)
        self._role, self._offset = role, offset
        span = range(-reach, reach + 1)
        around = ((dx, dy) for dx in span for dy in span)
        self._around = sorted(around, key=lambda step: step[0] ** 2 + step[1] ** 2)

    def move(self, cell: vgd.Cell) -> None:
        x, y = cell[0] + self._offset[0], cell[1] + self._offset[1]
        nearby = ((x + dx, y + dy) for dx, dy in self._around)
        if free := next(filter(partial(can_hold_end, self.document), nearby), None):
            self.document.place(self._role, free)


def can_hold_end(document: Document, cell: vgd.Cell) -> bool:
    frame = document.setup.frame
    return document.is_free(cell) and (frame is None or frame.names(cell))


def place_for_end(document: Document, spot: MazeSpot, reach: float) -> vgd.Cell | None:
    """The nearest cell that can hold an end, if there is one within `reach` cells of the spot."""

    def gap(cell: vgd.Cell) -> float:
        return dist(spot, (cell[0] + 0.5, cell[1] + 0.5)) - 0.5

    if document.setup.has_thin_walls:
        reach = max(reach, 1)  # from the gaps between its own cells
    columns, rows = (range(floor(at - reach), ceil(at + reach) + 1) for at in spot)
    around = product(columns, rows)
    nearest = min(filter(partial(can_hold_end, document), around), key=gap, default=None)
    return nearest if nearest and gap(nearest) <= reach else None
