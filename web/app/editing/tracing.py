"""A path that is drawn by hand for checking, with an undo history of its own."""

from __future__ import annotations

from collections.abc import Iterable
from math import dist, floor

import vgdcore as vgd
from app.editing import shapes
from app.editing.document import Document
from app.editing.gestures import Gesture, MazeSpot
from app.signal import Signal
from vgdcore.cells.moves import allows_diagonal

# A pointer that comes this near a cell's centre means the cell; one that doesn't may be passing by.
_AIMED_WITHIN = 0.27


class DrawnPath:
    """Like the document: changes to `cells` show at once, and `commit` makes them one step."""

    def __init__(self) -> None:
        self.cells: list[vgd.Cell] = []
        self.changed = Signal()
        self.reset()

    def reset(self, cells: Iterable[vgd.Cell] = ()) -> None:
        self.cells[:] = cells
        self._versions, self._at = [self.cells.copy()], 0

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._versions) - 1

    def commit(self) -> None:
        if self.cells != self._versions[self._at]:
            self._at += 1
            self._versions[self._at :] = [self.cells.copy()]
            self.changed.emit()

    def roll_back(self) -> None:
        self._go(0)

    def undo(self) -> None:
        if self.can_undo:
            self._go(-1)

    def redo(self) -> None:
        if self.can_redo:
            self._go(1)

    def _go(self, steps: int) -> None:
        self._at += steps
        if self.cells != self._versions[self._at]:
            self.cells[:] = self._versions[self._at]
            self.changed.emit()


class Trace(Gesture):
    """Extend the drawn path. Going back over its end takes steps away.

    No hand goes exactly through a corner, so a diagonal drag clips a cell beside each step. Such a
    cell is left out, unless the pointer went through its middle or the rule needs the turn.

    A guess, which `stops_at_walls`, is given its first cell. A drag from the other end replaces it.
    """

    def __init__(self, document: Document, path: DrawnPath, stops_at_walls: bool) -> None:
        super().__init__(document)
        self._path, self._stops_at_walls = path, stops_at_walls
        self._spot: MazeSpot | None = None
        self._end_was_aimed = True
        self._replaced: list[vgd.Cell] = []

    def move(self, cell: vgd.Cell) -> None:
        self.glide((cell[0] + 0.5, cell[1] + 0.5))

    def glide(self, spot: MazeSpot) -> None:
        cells, cell = self._path.cells, (floor(spot[0]), floor(spot[1]))
        if cell not in self.document:
            return
        if self._spot is None and self._begins_at_other_end(cell):
            self._replaced, cells[:] = cells.copy(), [cell]
        before, self._spot = self._spot or spot, spot
        if cells:
            self._end_was_aimed |= _passes_through(cells[-1], before, spot)
        if cells[-1:] == [cell]:
            return
        sealed = self.document.setup.diagonals == "never"
        for step in shapes.line(cells[-1] if cells else cell, cell, sealed=sealed):
            if self._stops_at_walls and cells and not self._is_open(cells[-1], step):
                break
            if cells[-1:] != [step]:
                self._step_to(step)
                self._end_was_aimed = len(cells) == 1 or _passes_through(step, before, spot)
        self._path.changed.emit()

    def release(self) -> None:
        cells = self._path.cells
        if self._replaced and len(cells) == 1:
            # It was only a click, which leads the path there as it does to any cell.
            clicked, cells[:] = cells[0], self._replaced
            self.move(clicked)
        self._path.commit()

    def cancel(self) -> None:
        self._path.roll_back()

    def _begins_at_other_end(self, cell: vgd.Cell) -> bool:
        cells, setup = self._path.cells, self.document.setup
        is_an_end = cell in (setup.start, setup.goal, *setup.goals)
        return self._stops_at_walls and is_an_end and len(cells) == 1 and cells[0] != cell

    def _step_to(self, cell: vgd.Cell) -> None:
        cells = self._path.cells
        was_clipped = len(cells) > 1 and not self._end_was_aimed
        if was_clipped and self._may_skip(cells[-2], cells[-1], cell):
            cells.pop()
        if cells[-2:-1] == [cell]:
            cells.pop()
        else:
            cells.append(cell)

    def _may_skip(self, origin: vgd.Cell, passed: vgd.Cell, cell: vgd.Cell) -> bool:
        (x0, y0), (x1, y1) = origin, cell
        if max(abs(x1 - x0), abs(y1 - y0)) != 1:
            return False
        return not self.document.is_free(passed) or self._rule_allows(origin, cell)

    def _is_open(self, origin: vgd.Cell, cell: vgd.Cell) -> bool:
        return self.document.is_free(cell) and self._rule_allows(origin, cell)

    def _rule_allows(self, origin: vgd.Cell, cell: vgd.Cell) -> bool:
        (x0, y0), (x1, y1) = origin, cell
        open_sides = sum(map(self.document.is_free, ((x0, y1), (x1, y0))))
        return x0 == x1 or y0 == y1 or allows_diagonal(self.document.setup.diagonals, open_sides)


def _passes_through(cell: vgd.Cell, start: MazeSpot, end: MazeSpot) -> bool:
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    centre = cell[0] + 0.5, cell[1] + 0.5
    along = ((centre[0] - x) * dx + (centre[1] - y) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return dist(centre, (x + along * dx, y + along * dy)) <= _AIMED_WITHIN
