"""The maze being edited, and its undo history."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import vgdcore as vgd
from app.model.cells import Box, union
from app.model.setup import ROLES, Role, Setup, check_size, grid_of, maze_of, setup_of
from app.model.shapes import Run
from app.model.signal import Signal

MAX_UNDO_STEPS = 500
MAX_UNDO_BYTES = 64 << 20


_INVERTED = bytes.maketrans(
    bytes([vgd.FREE, vgd.WALL, vgd.WATER]), bytes([vgd.WALL, vgd.FREE, vgd.WALL])
)


class _Memento(NamedTuple):
    """What to put back: a setup, and the compressed cells that replace `cells[span]`."""

    setup: Setup
    span: slice
    packed: bytes


class Document:
    """Changes show at once, and `commit` makes those since the last commit one undo step."""

    def __init__(self, maze: vgd.Maze, name: str, is_only_copy: bool = False) -> None:
        self.setup = setup_of(maze, name, is_only_copy)
        self.cells = bytearray(maze.grid.cells)
        # `replaced` comes first, and only when another maze takes this one's place.
        self.replaced, self.changed, self.committed = Signal(), Signal(), Signal()
        self.on_cells_changed: list[Callable[[Box], None]] = []
        self._kept_setup, self._kept_cells = self.setup, bytearray(self.cells)
        self._touched: Box | None = None
        self._undo: list[_Memento] = []
        self._redo: list[_Memento] = []

    @property
    def bounds(self) -> Box:
        return Box(0, 0, self.setup.width, self.setup.height)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def missing_role(self) -> Role | None:
        return next((role for role in ROLES if getattr(self.setup, role) is None), None)

    def maze(self) -> vgd.Maze:
        return maze_of(self.setup, grid_of(self.setup, self.cells))

    def __contains__(self, cell: vgd.Cell) -> bool:
        return 0 <= cell[0] < self.setup.width and 0 <= cell[1] < self.setup.height

    def is_free(self, cell: vgd.Cell) -> bool:
        return cell in self and self.cells[cell[1] * self.setup.width + cell[0]] != vgd.WALL

    def paint(self, runs: Iterable[Run], terrain: int) -> None:
        """Set cells, leaving the start and the goal free."""
        width, height = self.setup.width, self.setup.height
        spared = self._free_endpoints() if terrain == vgd.WALL else {}
        box = None
        for y, left, right in runs:
            left, right = max(left, 0), min(right, width)
            if not 0 <= y < height or left >= right:
                continue
            span = slice(y * width + left, y * width + right)
            before = self.cells[span]
            self.cells[span] = bytes([terrain]) * (right - left)
            for at, kind in spared.items():
                self.cells[at] = kind
            if self.cells[span] != before:
                box = union(box, Box(left, y, right, y + 1))
        if box:
            self._cells_changed(box)

    def place(self, role: Role, cell: vgd.Cell) -> None:
        """Move an endpoint, or raise an error that names the cell."""
        who = vgd.Message("The start") if role == "start" else vgd.Message("The goal")
        if cell not in self:
            raise vgd.EndpointError(
                "{role} {cell} is outside the {width}×{height} grid.",
                role=who,
                cell=cell,
                width=self.setup.width,
                height=self.setup.height,
            )
        if not self.is_free(cell):
            raise vgd.EndpointError("{role} {cell} is on a wall.", role=who, cell=cell)
        self.configure(**{role: cell})

    def configure(self, **fields: Any) -> None:
        if (setup := replace(self.setup, **fields)) != self.setup:
            self.setup = setup
            self.changed.emit()

    def open(self, maze: vgd.Maze, name: str, is_only_copy: bool = False) -> None:
        self._replace(setup_of(maze, name, is_only_copy), maze.grid.cells)

    def clear(self) -> None:
        self._replace(self.setup, bytes(len(self.cells)))

    def invert(self) -> None:
        self._replace(self.setup, _with_endpoints_free(self.setup, self.cells.translate(_INVERTED)))

    def resize(self, width: int, height: int) -> None:
        """Crop or extend at the right and the bottom, keeping the endpoints inside."""
        check_size(width, height)
        old = self.setup
        kept = min(width, old.width)
        rows = (
            self.cells[y * old.width : y * old.width + kept] for y in range(old.height)[:height]
        )
        cells = bytearray().join(row.ljust(width, b"\0") for row in rows)
        start, goal = (
            cell and (min(cell[0], width - 1), min(cell[1], height - 1))
            for cell in (old.start, old.goal)
        )
        setup = replace(old, width=width, height=height, start=start, goal=goal)
        self._replace(setup, _with_endpoints_free(setup, cells.ljust(width * height, b"\0")))

    def commit(self) -> None:
        if (memento := self._keep()) is None:
            return
        self._undo.append(memento)
        self._redo.clear()
        del self._undo[:-MAX_UNDO_STEPS]
        while len(self._undo) > 1 and sum(len(step.packed) for step in self._undo) > MAX_UNDO_BYTES:
            del self._undo[0]
        self.committed.emit()

    def roll_back(self) -> None:
        """Drop the changes since the last commit."""
        if self._touched is not None or self.setup != self._kept_setup:
            span = self._touched_span()
            self._put(self._kept_setup, span, self._kept_cells[span])
            self._touched = None

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, source: list[_Memento], destination: list[_Memento]) -> None:
        self.commit()
        if source:
            setup, span, packed = source.pop()
            self._put(setup, span, zlib.decompress(packed))
            if (inverse := self._keep()) is not None:
                destination.append(inverse)
            self.committed.emit()

    def _keep(self) -> _Memento | None:
        """Make the present state the kept one, and return the way back if they differed."""
        span = self._touched_span()
        self._touched = None
        before, after = self._kept_cells[span], self.cells[span]
        if before == after and self.setup == self._kept_setup:
            return None
        memento = _Memento(self._kept_setup, span, zlib.compress(before, 1))
        self._kept_setup, self._kept_cells[span] = self.setup, after
        return memento

    def _touched_span(self) -> slice:
        if self._touched is None:
            return slice(0, 0)
        if self._touched == self.bounds:
            return slice(0, None)
        return slice(self._touched.top * self.setup.width, self._touched.bottom * self.setup.width)

    def _put(self, setup: Setup, span: slice, cells: bytes | bytearray) -> None:
        is_another = setup.serial != self.setup.serial
        self.setup, self.cells[span] = setup, cells
        if is_another:
            self.replaced.emit()
        if span.stop is None:
            self._cells_changed(self.bounds)
        elif cells:
            width = setup.width
            self._cells_changed(Box(0, span.start // width, width, span.stop // width))
        else:
            self.changed.emit()

    def _replace(self, setup: Setup, cells: bytes | bytearray) -> None:
        self.commit()
        self._put(setup, slice(0, None), cells)
        self.commit()

    def _cells_changed(self, box: Box) -> None:
        self._touched = union(self._touched, box)
        for listener in self.on_cells_changed:
            listener(box)
        self.changed.emit()

    def _free_endpoints(self) -> dict[int, int]:
        ends = (cell for cell in (self.setup.start, self.setup.goal) if cell and self.is_free(cell))
        return {(at := y * self.setup.width + x): self.cells[at] for x, y in ends}


def _with_endpoints_free(setup: Setup, cells: bytearray) -> bytearray:
    for x, y in filter(None, (setup.start, setup.goal)):
        if x < setup.width and y < setup.height and cells[y * setup.width + x] == vgd.WALL:
            cells[y * setup.width + x] = vgd.FREE
    return cells
