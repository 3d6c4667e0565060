"""The maze being edited, and its undo history."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import vgdcore as vgd
from app.editing import reshaping
from app.editing.cells import Box, union
from app.editing.history import Steps
from app.editing.origin import Origin
from app.editing.planes import EVERYTHING, NOTHING, Planes, Strip, simplest
from app.editing.setup import ROLES, Role, Setup, grid_of, maze_of, setup_of
from app.editing.shapes import Stretch
from app.signal import Signal
from vgdcore.cells.cost_table import CostTable
from vgdcore.drawing.cost_planes import CostPlane, PlaneCost, plane_of, tinted_costs
from vgdcore.grid import GOAL, START, checked_endpoint


class Document:
    """Changes show at once, and `commit` makes those since the last commit one undo step.

    `settings` are the fields of `Setup` that a `Maze` doesn't hold.
    """

    def __init__(
        self, maze: vgd.Maze, name: str, is_only_copy: bool = False, **settings: Any
    ) -> None:
        self.planes, self._kept = Planes(), Planes()
        self.cells = self.planes.cells
        # The costs other than 1 that some cell has. An erased one stays until the next commit.
        self.used_costs: list[PlaneCost] = []
        # `replaced` comes first, and only when another maze takes this one's place.
        self.replaced, self.changed, self.committed = Signal(), Signal(), Signal()
        self.on_cells_changed: list[Callable[[Box], None]] = []
        self.open(maze, name, is_only_copy, **settings)

    def open(self, maze: vgd.Maze, name: str, is_only_copy: bool = False, **settings: Any) -> None:
        """Another maze has a history of its own: undo never leads back to the one before."""
        setup = replace(setup_of(maze, name, is_only_copy), **settings)
        whole = Strip(EVERYTHING, maze.grid.cells, plane_of(maze.grid.costs))
        self._turn_to(setup, whole, Steps(), Steps())

    def set_aside(self) -> Callable[[], None]:
        """What brings this maze back after others, with its serial and its history."""
        self.commit()
        whole = self.planes.cut(EVERYTHING)
        return partial(self._turn_to, self.setup, whole, self._undo, self._redo)

    def _turn_to(self, setup: Setup, whole: Strip, undo: Steps, redo: Steps) -> None:
        if self.cells:
            self.commit()
        self.setup = self._kept_setup = setup
        for planes in (self.planes, self._kept):
            planes.paste(whole)
        self._undo, self._redo = undo, redo
        self._touched: Box | None = None
        self._count_costs()
        self.replaced.emit()
        self._announce(self.bounds)
        self.committed.emit()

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
    def costs(self) -> CostPlane:
        return self.planes.costs

    @property
    def has_costs(self) -> bool:
        return bool(self.used_costs)

    @property
    def missing_role(self) -> Role | None:
        return next((role for role in ROLES if getattr(self.setup, role) is None), None)

    def maze(self) -> vgd.Maze:
        return maze_of(self.setup, grid_of(self.setup, self.planes))

    def __contains__(self, cell: vgd.Cell) -> bool:
        return 0 <= cell[0] < self.setup.width and 0 <= cell[1] < self.setup.height

    def is_free(self, cell: vgd.Cell) -> bool:
        return cell in self and self.cells[cell[1] * self.setup.width + cell[0]] != vgd.WALL

    def cost(self, cell: vgd.Cell) -> PlaneCost:
        return self.costs[cell[1] * self.setup.width + cell[0]] if self.costs else 1

    def dearest_in_units(self) -> int:
        """The highest cost, once all are multiplied to make them whole."""
        if isinstance(self.costs, list) and (costs := self.maze().grid.costs):
            return CostTable.of(costs).compacted().greatest
        return int(max(self.used_costs, default=1))

    def paint(self, runs: Iterable[Stretch], terrain: int) -> None:
        """Set cells and clear their costs. The ends stay free, and thin walls keep their posts."""
        width, ink = self.setup.width, bytearray([terrain])
        ends = (self.setup.start, self.setup.goal) if terrain == vgd.WALL else ()
        spared = [end[1] * width + end[0] for end in ends if end and self.is_free(end)]
        # Without its posts a path could run along a wall's line, through none of the maze's cells.
        keeps_posts = self.setup.has_thin_walls and terrain != vgd.WALL

        def painted(old: Strip) -> Strip:
            cells = ink * len(old.cells)
            costs: list[PlaneCost] = [1] * len(old.costs)
            y, left = divmod(old.span.start, width)
            if keeps_posts and y % 2 == 0:
                cells[left % 2 :: 2] = old.cells[left % 2 :: 2]
            for at in (end - old.span.start for end in spared):
                if 0 <= at < len(cells):
                    cells[at], costs[at : at + 1] = old.cells[at], old.costs[at : at + 1]
            return Strip(old.span, cells, simplest(costs))

        self._rewrite(runs, painted)

    def paint_cost(self, runs: Iterable[Stretch], cost: PlaneCost) -> None:
        """Give a cost to the cells that are not walls."""
        by_terrain = [1 if code == vgd.WALL else cost for code in range(256)]
        as_bytes = simplest(by_terrain)

        def painted(old: Strip) -> Strip:
            if isinstance(as_bytes, list):
                return old._replace(costs=simplest([*map(by_terrain.__getitem__, old.cells)]))
            return old._replace(costs=as_bytes and simplest(old.cells.translate(as_bytes)))

        self.used_costs = tinted_costs([*self.used_costs, cost])
        self._rewrite(runs, painted)

    def place(self, role: Role, cell: vgd.Cell) -> None:
        """Move an endpoint, or raise an error that names the cell."""
        if not self.is_free(cell):
            checked_endpoint(self.maze().grid, cell, START if role == "start" else GOAL)
        self.configure(**{role: cell})

    def configure(self, **fields: Any) -> None:
        if "diagonals" in fields:
            fields.setdefault("rule_is_default", False)
        if "goal" in fields:
            fields.setdefault("goals", ())
        if (setup := replace(self.setup, **fields)) != self.setup:
            self.setup = setup
            self.changed.emit()

    def rename(self, name: str) -> None:
        """A name is no part of the history."""
        self._kept_setup = replace(self._kept_setup, name=name)
        self.configure(name=name)

    def choose_algorithm(self, algorithm: str) -> None:
        """Nor is the algorithm: it changes the way to the answer, and not the question."""
        self.commit()
        self._kept_setup = replace(self._kept_setup, algorithm=algorithm)
        if algorithm != self.setup.algorithm:
            self.configure(algorithm=algorithm)
            self.committed.emit()

    def take_reading(self, grid: vgd.Grid, origin: Origin) -> None:
        """Nor is another reading of the same file, which has cells in the same places."""
        self.setup = replace(self.setup, origin=origin)
        self._kept_setup = replace(self._kept_setup, origin=origin)
        if grid.cells != self.cells:
            for planes in (self.planes, self._kept):
                planes.paste(Strip(EVERYTHING, grid.cells, plane_of(grid.costs)))
            self._announce(self.bounds)
        self.committed.emit()

    def head_for(self, goal: vgd.Cell) -> None:
        """Take another of the file's goals, as part of the change that made it the nearest."""
        if was_kept := self._touched is None and self.setup == self._kept_setup:
            self._kept_setup = replace(self.setup, goal=goal)
        self.configure(goal=goal, goals=self.setup.goals)
        if was_kept:
            self.committed.emit()

    def clear_walls(self) -> None:
        self._replace(*reshaping.without_walls(self.setup, self.planes))

    def clear_terrain(self) -> None:
        self._replace(*reshaping.without_terrain(self.setup, self.planes))

    def invert(self) -> None:
        self._replace(*reshaping.inverted(self.setup, self.planes))

    def resize(self, width: int, height: int) -> None:
        self._replace(*reshaping.resized(self.setup, self.planes, width, height))

    def commit(self) -> None:
        if self._keep(self._undo):
            self._redo = Steps()
            self.committed.emit()

    def roll_back(self) -> None:
        """Drop the changes since the last commit."""
        if self._touched is not None or self.setup != self._kept_setup:
            self._put(self._kept_setup, self._kept.cut(self._touched_span()))
            self._touched = None

    def undo(self) -> None:
        self.commit()
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self.commit()
        self._travel(self._redo, self._undo)

    def _travel(self, source: Steps, destination: Steps) -> None:
        if source:
            setup, strip = source.pop()
            now = self.setup
            setup = replace(setup, name=now.name, algorithm=now.algorithm, origin=now.origin)
            self._put(setup, strip)
            self._keep(destination)
            self.committed.emit()

    def _keep(self, steps: Steps) -> bool:
        """Make the present state the kept one. If they differed, add the way back to `steps`."""
        span = self._touched_span()
        self._touched = None
        self._count_costs()
        before, after = self._kept.cut(span), self.planes.cut(span)
        if before == after and self.setup == self._kept_setup:
            return False
        steps.push(self._kept_setup, before)
        self._kept_setup = self.setup
        self._kept.paste(after)
        return True

    def _count_costs(self) -> None:
        self.used_costs = tinted_costs(self.costs)

    def _touched_span(self) -> slice:
        if self._touched is None:
            return NOTHING
        if self._touched == self.bounds:
            return EVERYTHING
        return slice(self._touched.top * self.setup.width, self._touched.bottom * self.setup.width)

    def _rewrite(self, runs: Iterable[Stretch], change: Callable[[Strip], Strip]) -> None:
        width, height, box = self.setup.width, self.setup.height, None
        for y, left, right in runs:
            left, right = max(left, 0), min(right, width)
            if 0 <= y < height and left < right:
                old = self.planes.cut(slice(y * width + left, y * width + right))
                if (new := change(old)) != old:
                    self.planes.paste(new)
                    box = union(box, Box(left, y, right, y + 1))
        if box:
            self._cells_changed(box)

    def _put(self, setup: Setup, strip: Strip) -> None:
        self.setup = setup
        self.planes.paste(strip)
        if strip.costs:
            self.used_costs = tinted_costs([*self.used_costs, *tinted_costs(strip.costs)])
        if strip.span == EVERYTHING:
            self._cells_changed(self.bounds)
        elif strip.cells:
            top, bottom = strip.span.start // setup.width, strip.span.stop // setup.width
            self._cells_changed(Box(0, top, setup.width, bottom))
        else:
            self.changed.emit()

    def _replace(self, setup: Setup, strip: Strip) -> None:
        self.commit()
        self._put(setup, strip)
        self.commit()

    def _cells_changed(self, box: Box) -> None:
        self._touched = union(self._touched, box)
        self._announce(box)

    def _announce(self, box: Box) -> None:
        for listener in self.on_cells_changed:
            listener(box)
        self.changed.emit()
