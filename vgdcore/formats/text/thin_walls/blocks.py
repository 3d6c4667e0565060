"""A maze with walls between its cells, as a grid of blocks.

Its own cell (x, y) is the block (2x + 1, 2y + 1). Between two such blocks stands one for their
shared side, and at the corners stand posts, which are always walls.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import product

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.formats.text.start_and_goal import StartAndGoal, choices_of, nearest_goal, with_doors
from vgdcore.frame import Frame
from vgdcore.grid import FREE, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message

MICROMOUSE_SIDES = (16, 32)


@dataclass
class ThinWalls:
    """`start` and `goals` are blocks of the `grid`."""

    grid: Grid
    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def take_micromouse_ends(self) -> None:
        """By custom, from the bottom left to the cells at the centre."""
        width, height = self.grid.width // 2, self.grid.height // 2
        if not self.start:
            self.start = block_of((0, height - 1))
            self.notes.append(Message("The start is taken to be the bottom left cell."))
        if not self.goals:
            xs, ys = (sorted({(size - 1) // 2, size // 2}) for size in (width, height))
            self.goals = [block_of((x, y)) for y in ys for x in xs]
            self.notes.append(Message("The goal is taken to be at the centre."))

    def has_micromouse_centre(self) -> bool:
        """Whether the maze has a contest's size, and one room of four cells in the middle."""
        grid, middle = self.grid, self.grid.width // 2
        sides = [(middle + dx, middle + dy) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))]
        is_sized = grid.width == grid.height and middle in MICROMOUSE_SIDES
        return is_sized and all(map(grid.is_free, sides))

    def take_doors(self) -> None:
        """The cells inside gaps in the outer wall stand in for ends that aren't marked."""
        ends = self.start, self.goals[0] if self.goals else None
        # A corner cell that is open on both sides is one gap.
        corners = product((0, self.grid.width - 1), (0, self.grid.height - 1))
        opened = self.grid.with_cells({each: FREE for each in corners if self._is_bare(each)})
        start, goal = (end and self.room_at(end) for end in with_doors(opened, ends, self.notes))
        self.start, self.goals = start, self.goals or ([goal] if goal else [])

    def take_stated_ends(self, groups: list[list[StartAndGoal]]) -> None:
        """The ends that a file gives as its own cells, unless in two ways. Failing those, gaps."""
        for readings in groups:
            blocks = {tuple(end and block_of(end) for end in ends) for ends in readings}
            fitting = [ends for ends in blocks if all(end in self.grid for end in ends if end)]
            if len(fitting) > 1:
                return
            if fitting:
                self.start, goal = fitting[0]
                self.goals = [goal] if goal else []
                break
        self.take_doors()

    def _is_bare(self, corner: Cell) -> bool:
        x, y = self.room_at(corner)
        return self.grid.is_free((x, corner[1])) and self.grid.is_free((corner[0], y))

    def room_at(self, block: Cell) -> Cell:
        """The maze's own cell at a block, or just inside it if that is in the outer wall."""
        x, y = block
        return min(x | 1, self.grid.width - 2), min(y | 1, self.grid.height - 2)

    def reading(self, options: ReadOptions, adjustable: tuple[str, ...] = ()) -> Reading:
        grid = self.grid.with_diagonals("never")
        size = Message(
            "Read as {width}×{height} cells with walls between them, and moves in four directions.",
            width=grid.width // 2,
            height=grid.height // 2,
        )
        goal = nearest_goal(grid, self.start, self.goals, options, self.notes)
        maze = Maze(grid, self.start, goal, notes=(size, *self.notes), frame=Frame.thin_walls())
        goals = choices_of(self.goals, options)
        return Reading(maze, "walls", options, adjustable, {"goal": goals} if goals else {})


def block_of(cell: Cell) -> Cell:
    return 2 * cell[0] + 1, 2 * cell[1] + 1
