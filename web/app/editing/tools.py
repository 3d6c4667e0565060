"""The tool in hand, and the gesture that a press of it begins."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

import vgdcore as vgd
from app.editing import shapes
from app.editing.document import Document
from app.editing.gestures import Gesture, Paintbrush, ShapeDrag, Stroke
from app.editing.tracing import DrawnPath, Trace
from app.signal import Signal
from vgdcore.drawing.cost_planes import PlaneCost, plane_cost
from vgdcore.messages.digits import exact_number

MAX_BRUSH = 25
NAMED_COSTS = {
    1: vgd.Message("Plain"),
    2: vgd.Message("Sand"),
    5: vgd.Message("Mud"),
    10: vgd.Message("Swamp"),
}


def typed_cost(text: str) -> PlaneCost:
    """The very cost that was typed, or an error that says what a cost is."""
    if not (cost := exact_number(text)):
        raise vgd.OptionError(
            "A cost is a number above 0, such as 300 or 2.5, not “{text}”.", text=text[:40]
        )
    return plane_cost(*cost.as_integer_ratio())


class Toolbox:
    """`tool` is draw, terrain, erase, line, rectangle, fill, pan or trace.

    Line, rectangle and fill lay walls or terrain, whichever of the two brushes was held last.
    """

    def __init__(self, document: Document, tool: str = "draw", brush: int = 1) -> None:
        self.document, self.tool, self.brush = document, tool, brush
        self.cost: PlaneCost = 5
        self._terrain_was_last = False
        self._path, self._trace_stops_at_walls = DrawnPath(), False
        self.trace, self.traced = self._path.cells, self._path.changed
        self.changed = Signal()
        document.replaced.connect(self._path.reset)

    @property
    def lays_terrain(self) -> bool:
        return self._terrain_was_last and self.tool in ("terrain", "line", "rectangle", "fill")

    @property
    def history(self) -> Document | DrawnPath:
        """What undo and redo act on: whatever is being drawn."""
        return self._path if self.tool == "trace" else self.document

    def choose(self, tool: str) -> None:
        self.tool = tool
        if tool in ("draw", "terrain"):
            self._terrain_was_last = tool == "terrain"
        self.changed.emit()

    def set_brush(self, size: int) -> None:
        self.brush = min(max(size, 1), MAX_BRUSH)
        self.changed.emit()

    def set_cost(self, cost: PlaneCost) -> None:
        self.cost = cost
        self.changed.emit()

    def set_trace(self, cells: Iterable[vgd.Cell], stops_at_walls: bool = False) -> None:
        """Drawing goes on from this path, and undo stops at it."""
        self._path.reset(cells)
        self._trace_stops_at_walls = stops_at_walls
        self.changed.emit()

    def press(self, cell: vgd.Cell, erasing: bool = False) -> Gesture:
        gesture = self._gesture(cell, erasing or self.tool == "erase")
        gesture.move(cell)
        return gesture

    def _gesture(self, cell: vgd.Cell, erasing: bool) -> Gesture:
        document, brush, ink = self.document, self.brush, self._ink(erasing)
        match self.tool:
            case "draw" | "terrain" | "erase":
                return Stroke(document, cell, ink, brush, toggles=self.tool == "draw")
            case "line":
                return ShapeDrag(
                    document, lambda end: shapes.brushed(shapes.line(cell, end), brush), ink
                )
            case "rectangle":
                return ShapeDrag(document, lambda end: shapes.rectangle(cell, end, brush), ink)
            case "trace":
                return Trace(document, self._path, self._trace_stops_at_walls)
            case "fill" if cell in document:
                removes_wall = not document.is_free(cell) and not self.lays_terrain
                region = shapes.region(document.planes, document.setup.width, cell)
                self._ink(erasing or removes_wall)(region)
        return Gesture(document)

    def _ink(self, erasing: bool) -> Paintbrush:
        if self.lays_terrain and not erasing:
            return partial(self.document.paint_cost, cost=self.cost)
        return partial(self.document.paint, terrain=vgd.FREE if erasing else vgd.WALL)
