"""The options that apply to every format, once its reader has made a maze."""

from __future__ import annotations

from dataclasses import fields, replace

from vgdcore.cells.cost_table import rearranged
from vgdcore.formats.reading import Reading
from vgdcore.grid import FREE, WALL, Grid
from vgdcore.messages import Message

_SWAP = bytes.maketrans(bytes([FREE, WALL]), bytes([WALL, FREE]))
_FOR_EVERY_FORMAT = ("invert", "transpose", "start", "goal", "max_cells")


def adjusted(reading: Reading) -> Reading:
    maze, options = reading.maze, reading.options
    grid, ends, notes = maze.grid, [maze.start, maze.goal], list(maze.notes)
    width, height, cells = grid.width, grid.height, grid.cells
    costs, frame = grid.costs, maze.frame
    for field in fields(options):
        applies = field.name in (*reading.adjustable, *_FOR_EVERY_FORMAT)
        if not applies and getattr(options, field.name) != field.default:
            notes.append(Message("This file has no use for {option:option}.", option=field.name))
    # The readers of symbols invert for themselves, as a marked endpoint stays free.
    if options.invert and "invert" not in reading.adjustable:
        cells = cells.translate(_SWAP)
        values = (str(choice.value) for choice in reading.choices.get("walls", ()))
        walls = set(reading.walls)
        reading = replace(reading, walls=tuple(value for value in values if value not in walls))
        notes.append(Message("Walls and free cells are swapped."))
    if options.transpose:
        columns = [slice(x, None, width) for x in range(width)]
        cells, costs = b"".join(cells[column] for column in columns), rearranged(costs, columns)
        width, height = height, width
        ends = [cell and (cell[1], cell[0]) for cell in ends]
        frame = frame and frame.transposed()
        notes.append(Message("Rows and columns are swapped."))
    if options.invert or options.transpose:
        grid = Grid.from_bytes(width, height, cells, grid.diagonals, costs)
    start, goal = options.start or ends[0], options.goal or ends[1]
    return replace(
        reading,
        maze=replace(maze, grid=grid, start=start, goal=goal, notes=tuple(notes), frame=frame),
        adjustable=tuple(dict.fromkeys((*reading.adjustable, "invert", "transpose"))),
    )
