"""Which part of the maze a pane shows. Screen lengths are CSS pixels."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, floor

from vgdcore import Cell
from vgdcore.drawing.pen import Placement
from vgdcore.drawing.wall_shapes import Area

MAX_SCALE = 160.0
MAX_FITTED_SCALE = 72.0
_ALWAYS_VISIBLE = 40


@dataclass
class Viewport:
    """The maze's top left corner is at (x, y), and a cell is `scale` pixels wide."""

    width: float = 1
    height: float = 1
    columns: int = 1
    rows: int = 1
    x: float = 0
    y: float = 0
    scale: float = 1
    fitted: bool = True
    # What a fitted view shows, if not the whole maze.
    focus: Area | None = None

    def resize(self, width: float, height: float) -> None:
        self.x += (width - self.width) / 2
        self.y += (height - self.height) / 2
        self.width, self.height = width, height
        if self.fitted:
            self.fit(self.focus)

    def show(self, columns: int, rows: int, focus: Area | None = None) -> None:
        self.columns, self.rows = columns, rows
        self.fit(focus)

    def fit(self, focus: Area | None = None) -> None:
        left, top, right, bottom = focus or (0, 0, self.columns, self.rows)
        self.scale = self._scale_for(right - left, bottom - top)
        self.x = (self.width - (left + right) * self.scale) / 2
        self.y = (self.height - (top + bottom) * self.scale) / 2
        self.fitted, self.focus = True, focus

    def zoom(self, factor: float, x: float, y: float) -> None:
        """Scale about the point (x, y), which stays over the same spot of the maze."""
        least = self._scale_for(self.columns, self.rows) / 4
        scale = min(max(self.scale * factor, least), MAX_SCALE)
        growth, self.scale = scale / self.scale, scale
        self.pan((x - self.x) * (1 - growth), (y - self.y) * (1 - growth))

    def pan(self, dx: float, dy: float) -> None:
        """Move the maze, but never wholly out of sight."""
        self.x = _clamp(self.x + dx, self.columns * self.scale, self.width)
        self.y = _clamp(self.y + dy, self.rows * self.scale, self.height)
        self.fitted = False

    def reveal(self, cell: Cell) -> None:
        """Pan just enough to bring a cell into view."""
        x, y = self.centre_of(cell)
        edge = self.scale / 2
        dx = min(max(x, edge), self.width - edge) - x
        dy = min(max(y, edge), self.height - edge) - y
        if dx or dy:
            self.pan(dx, dy)

    def spot_at(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x) / self.scale, (y - self.y) / self.scale

    def cell_at(self, x: float, y: float) -> Cell:
        across, down = self.spot_at(x, y)
        return floor(across), floor(down)

    def centre_of(self, cell: Cell) -> tuple[float, float]:
        return self.x + (cell[0] + 0.5) * self.scale, self.y + (cell[1] + 0.5) * self.scale

    def visible(self) -> Area:
        left, top = self.cell_at(0, 0)
        right = ceil((self.width - self.x) / self.scale)
        bottom = ceil((self.height - self.y) / self.scale)
        return max(left, 0), max(top, 0), min(right, self.columns), min(bottom, self.rows)

    def placement(self, left: float = 0, top: float = 0) -> Placement:
        """Where the painter is to put the maze, in a pane that has this top left corner."""
        return Placement(left + self.x, top + self.y, self.scale, self.visible())

    def _scale_for(self, columns: int, rows: int) -> float:
        # The same share as the picture that stands in for the canvas while Python loads.
        return min(0.96 * min(self.width / columns, self.height / rows), MAX_FITTED_SCALE)


def _clamp(position: float, maze_extent: float, pane_extent: float) -> float:
    margin = min(_ALWAYS_VISIBLE, maze_extent)
    return min(max(position, margin - maze_extent), pane_extent - margin)
