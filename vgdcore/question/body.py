"""A walker that has a width: a square unit, or a round robot."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from vgdcore.errors import EndpointError
from vgdcore.grid import WALL, Cell, Grid, checked_endpoint, checked_radius
from vgdcore.messages import Message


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

    def room_in(self, grid: Grid) -> Grid:
        """The grid on which a point goes just where this body can."""
        if self.radius:
            grid = grid.inflated(self.radius)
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
