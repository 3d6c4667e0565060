"""A walker that has a width: a square unit, or a round robot."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, isqrt

from vgdcore.cells.clearance import edge_reach
from vgdcore.cells.dearest import dearest_in_disc
from vgdcore.errors import EndpointError, OptionError
from vgdcore.grid import WALL, Cell, Grid, checked_endpoint, checked_radius, walls_grown
from vgdcore.messages import Message
from vgdcore.messages.digits import exact_number


@dataclass(frozen=True)
class Body:
    """`size` is a square's side and `radius` a disc's, both in cells. The default is a point."""

    size: int = 1
    radius: Fraction = Fraction(0)

    @staticmethod
    def round(radius: object, resolution: Fraction | None = None) -> Body:
        """A disc whose radius is written in metres if a cell's size is known, and else in cells."""
        return Body(radius=checked_radius(radius) / Fraction(str(resolution or 1)))

    def __bool__(self) -> bool:
        return self != Body()

    @property
    def sets_the_rule(self) -> bool:
        """Whether it must keep to `no-cut`, as it could touch a corner in mid-step."""
        return _can_graze(spacing_for(self.radius))

    def room_in(self, grid: Grid) -> Grid:
        """The grid on which a point goes just where this body can: it may touch a wall, no more."""
        return self.spaced_in(grid, spacing_for(self.radius))

    def spaced_in(self, grid: Grid, spacing: int) -> Grid:
        """The same for this body's size and any `spacing` from the walls.

        A cell costs the most of any that the body covers there.
        """
        if grid.costs and self.radius > Fraction(1, 2):
            covered = edge_reach(spacing_for(self.radius), grid.height)
            grid = grid.with_costs(dearest_in_disc(grid.costs, grid.width, covered))
        if spacing:
            grid = walls_grown(grid, edge_reach(spacing, grid.height))
        if _can_graze(spacing) and grid.diagonals != "never":
            grid = grid.with_diagonals("no-cut")
        return grid if self.size == 1 else grid.for_agent(self.size)

    def checked_end(self, grid: Grid, room: Grid, cell: Cell | None, role: Message) -> Cell:
        """`checked_endpoint`, which here tells a real wall from want of room beside one."""
        cell = checked_endpoint(grid, cell, role)
        if room.is_free(cell):
            return cell
        if room.cells.count(WALL) == len(room.cells):
            raise EndpointError("A body of this size fits nowhere in this maze.")
        if self.size == 1:
            raise EndpointError(
                "{role} {cell} is too near a wall for a body of this radius.", role=role, cell=cell
            )
        raise EndpointError(
            "{role} {cell} is too near a wall or the edge for a {size}×{size} body, "
            "which is placed by its top left cell.",
            role=role,
            cell=cell,
            size=self.size,
        )

    def beside(self, room: Grid, solid: Cell) -> list[Cell]:
        """The cells of its room from which one step would bring it onto a solid cell."""
        reach = edge_reach(spacing_for(self.radius), room.height) or [0]
        x, y = solid
        touching = {
            (column, y + dy - below)
            for dy in range(1 - len(reach), len(reach))
            for below in range(min(self.size, room.height))
            for column in range(
                max(x - reach[abs(dy)] - self.size + 1, 0), min(x + reach[abs(dy)] + 1, room.width)
            )
        }
        places = (place for cell in touching if cell in room for place in room.beside(cell))
        return sorted({*places} - touching)


def gap_in_cells(gap: object, resolution: Fraction | None) -> Fraction:
    """A gap to keep from the walls, which is written in the unit of a radius."""
    if exact_number(gap) is None:
        raise OptionError(
            "The gap to keep clear is a number from 0, such as 0.25, not “{text}”.",
            text=str(gap)[:40],
        )
    return Body.round(gap, resolution).radius


def spacing_for(distance: Fraction) -> int:
    """The least spacing that is at least this many cells.

    A spacing is the square of a distance in half cells. From a cell's centre to a wall's edge it is
    a whole number, so distances compare with no rounding.
    """
    return ceil(4 * distance * distance)


def _can_graze(spacing: int) -> bool:
    """Whether a diagonal step can be too near a corner although both its ends have room.

    Such a corner is at a spacing of 8k² from the step's middle, and of 8k² + 2 from its ends.
    """
    k = isqrt(spacing // 8)
    return spacing == 1 or (k > 0 and spacing - 8 * k * k in (1, 2))
