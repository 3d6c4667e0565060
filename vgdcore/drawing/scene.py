"""What a picture shows, with no word of sizes, colours or a file format."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from vgdcore.composite import ZERO, Composite
from vgdcore.drawing.cost_planes import CostPlane, PlaneCost, plane_of, tinted_costs
from vgdcore.drawing.outlines import Spot, path_outline, spots_of
from vgdcore.drawing.wall_shapes import wall_style
from vgdcore.frame import Frame
from vgdcore.grid import WATER, Cell
from vgdcore.maze import Maze
from vgdcore.question.body import Body
from vgdcore.search.recording import Label

if TYPE_CHECKING:
    from vgdcore.formats.codecs.pixels import Picture


class Backdrop(NamedTuple):
    """The user's own picture, where its cells lie, and the cells that were read from it.

    It is cut to the grid, unless it `is_whole`.
    """

    picture: Picture
    frame: Frame
    cells: bytes
    is_whole: bool = False


@dataclass(frozen=True, kw_only=True)
class FloorPlan:
    """A maze, its ends and who moves in it. The page lends its own bytes, which it goes on editing.

    `used_costs` are as `tinted_costs` gives them, and `room` is the cells as the
    `body` finds them.
    """

    width: int
    height: int
    cells: bytes | bytearray
    wall_style: str
    has_water: bool = False
    costs: CostPlane = b""
    used_costs: Sequence[PlaneCost] = ()
    cost_names: Mapping[int, str] = field(default_factory=dict)
    start: Cell | None = None
    goal: Cell | None = None
    goals: Sequence[Cell] = ()
    body: Body = field(default_factory=Body)
    room: bytes | None = None
    backdrop: Backdrop | None = None

    @staticmethod
    def of(maze: Maze) -> FloorPlan:
        grid = maze.grid
        start, goal = (end if end and end in grid else None for end in (maze.start, maze.goal))
        return FloorPlan(
            width=grid.width,
            height=grid.height,
            cells=grid.cells,
            wall_style=wall_style(grid.diagonals, maze.frame),
            has_water=WATER in grid.cells,
            costs=(costs := plane_of(grid.costs)),
            used_costs=tinted_costs(costs),
            start=start,
            goal=goal,
        )


@dataclass(eq=False)
class Track:
    """A path's outline. The "shortest" `style` is solid, and the others are dashed."""

    outline: str
    style: str = "shortest"
    path: Sequence[Cell] = ()

    @staticmethod
    def through(path: Sequence[Cell], style: str = "shortest") -> Track:
        return Track(path_outline(path), style, path)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset(self.path)

    @cached_property
    def corners(self) -> list[Spot]:
        return spots_of(self.outline)


class Shade(NamedTuple):
    """One byte a cell, and the name of the palette that colours them. Heat has a `farthest`."""

    values: bytes
    palette: Literal["reach", "search", "ties", "heat", "route", "walls"]
    farthest: Composite | None = None
    nearest: Composite = ZERO


class Highlight(NamedTuple):
    cell: Cell
    style: Literal["current", "fault"]


@dataclass(frozen=True)
class Overlay:
    """What is drawn over a maze, and what is said of it.

    `legend` pairs a swatch's name with its meaning, and `labels` gives a cell's values, if any.
    """

    tracks: Sequence[Track] = ()
    shade: Shade | None = None
    highlights: Sequence[Highlight] = ()
    labels: Callable[[Cell], Label | None] | None = None
    legend: Sequence[tuple[str, str]] = ()
    title: str = ""
    # An excess, a count or a verdict: what the page says beside the canvas.
    remarks: Sequence[str] = ()
    # The search that is shown, and "g" or "f" if the labels are its values.
    name: str = ""
    ranked_by: str = ""
    # Whether values are written as decimals.
    decimal: bool = False
    # Whether a click in the page only points at a cell.
    points: bool = False

    @property
    def is_heat_map(self) -> bool:
        return self.shade is not None and self.shade.palette == "heat"


class Scene(NamedTuple):
    plan: FloorPlan
    overlay: Overlay = Overlay()
