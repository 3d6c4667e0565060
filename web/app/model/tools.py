"""Gestures: what happens between a press and a release, for each tool. One is one undo step."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import vgdcore as vgd
from app.model import shapes
from app.model.document import Document
from app.model.setup import Role
from app.model.signal import Signal

MAX_BRUSH = 25


class Gesture:
    """Subclasses act on `move`; the press is the first move."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def move(self, cell: vgd.Cell) -> None:
        """The pointer is now over this cell, which may be outside the grid."""

    def release(self) -> None:
        self.document.commit()

    def cancel(self) -> None:
        self.document.roll_back()


class Stroke(Gesture):
    """Paint along the pointer's track. A plain click of the pencil on a wall removes it."""

    def __init__(self, document: Document, cell: vgd.Cell, terrain: int, brush: int) -> None:
        super().__init__(document)
        self._last, self._terrain, self._brush = cell, terrain, brush
        self._toggles = brush == 1 and not document.is_free(cell)

    def move(self, cell: vgd.Cell) -> None:
        self._toggles &= cell == self._last
        track = shapes.line(self._last, cell)
        self.document.paint(shapes.brushed(track, self._brush), self._terrain)
        self._last = cell

    def release(self) -> None:
        if self._toggles:
            self.document.paint(shapes.brushed([self._last], 1), vgd.FREE)
        super().release()


class Figure(Gesture):
    """A line or a rectangle, drawn again from its anchor on each move."""

    def __init__(
        self, document: Document, outline: Callable[[vgd.Cell], list[shapes.Run]], terrain: int
    ) -> None:
        super().__init__(document)
        self._outline, self._terrain = outline, terrain
        self._last: vgd.Cell | None = None

    def move(self, cell: vgd.Cell) -> None:
        if cell != self._last:
            self._last = cell
            self.document.roll_back()
            self.document.paint(self._outline(cell), self._terrain)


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
        if free := next(filter(self.document.is_free, nearby), None):
            self.document.place(self._role, free)


class Trace(Gesture):
    """Extend a path that is drawn for checking. Going back over its end takes steps away."""

    def __init__(self, document: Document, path: list[vgd.Cell], changed: Signal) -> None:
        super().__init__(document)
        self._path, self._changed = path, changed

    def move(self, cell: vgd.Cell) -> None:
        path = self._path
        if cell not in self.document or path[-1:] == [cell]:
            return
        sealed = self.document.setup.diagonals == "never"
        for step in shapes.line(path[-1] if path else cell, cell, sealed=sealed):
            if path[-2:-1] == [step]:
                path.pop()
            elif path[-1:] != [step]:
                path.append(step)
        self._changed.emit()


@dataclass
class Toolbox:
    """The tool in hand: draw, erase, line, rectangle, fill, pan or trace."""

    document: Document
    tool: str = "draw"
    brush: int = 1
    trace: list[vgd.Cell] = field(default_factory=list)
    changed: Signal = field(default_factory=Signal)
    traced: Signal = field(default_factory=Signal)

    def choose(self, tool: str) -> None:
        self.tool = tool
        self.changed.emit()

    def set_brush(self, size: int) -> None:
        self.brush = min(max(size, 1), MAX_BRUSH)
        self.changed.emit()

    def press(self, cell: vgd.Cell, erasing: bool = False) -> Gesture:
        gesture = self._gesture(cell, vgd.FREE if erasing or self.tool == "erase" else vgd.WALL)
        gesture.move(cell)
        return gesture

    def _gesture(self, cell: vgd.Cell, terrain: int) -> Gesture:
        document, brush = self.document, self.brush
        match self.tool:
            case "draw" | "erase":
                return Stroke(document, cell, terrain, brush)
            case "line":
                return Figure(
                    document, lambda end: shapes.brushed(shapes.line(cell, end), brush), terrain
                )
            case "rectangle":
                return Figure(document, lambda end: shapes.rectangle(cell, end, brush), terrain)
            case "trace":
                return Trace(document, self.trace, self.traced)
            case "fill" if cell in document:
                opposite = terrain if document.is_free(cell) else vgd.FREE
                document.paint(shapes.region(document.cells, document.setup.width, cell), opposite)
        return Gesture(document)
