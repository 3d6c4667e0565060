"""A picture's shades as the costs of its cells."""

from __future__ import annotations

from dataclasses import replace

from vgdcore.formats.codecs.pixels import Picture, negative, seen_shades
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import find_lattice
from vgdcore.formats.pictures.mask import rows_of
from vgdcore.formats.pictures.picture_doubts import about_the_cells
from vgdcore.formats.pictures.picture_notes import notes_on_cells
from vgdcore.formats.reading import Reading
from vgdcore.grid import FREE, WALL, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message

ADJUSTABLE = ("threshold", "cell_size", "costs", "invert")
_COST_OF_SHADE = bytes(min(255, 256 - shade) for shade in range(256))


def read_costs(picture: Picture, options: ReadOptions) -> Reading:
    """White costs 1, each darker shade 1 more, and black is a wall."""
    shades = seen_shades(picture)
    rows = rows_of(negative(shades) if options.invert else shades, picture.width)
    lattice = find_lattice(rows, options.cell_widths, margins=False)
    if lattice.doubtful:
        raise about_the_cells(lattice)
    rows = lattice.sample(rows)
    shades, threshold = b"".join(rows), options.threshold
    if threshold is None:
        threshold = 255 if options.invert else 1
    limit = 256 - threshold if options.invert else threshold
    cells = shades.translate(bytes(WALL if shade < limit else FREE for shade in range(256)))
    costs = shades.translate(b"\1" * limit + _COST_OF_SHADE[limit:])
    grid = Grid.from_bytes(len(rows[0]), len(rows), cells, costs=costs)
    if options.invert:
        note = Message(
            "Read as costs: black costs 1, each lighter shade 1 more, "
            "and shade {threshold} or lighter is a wall.",
            threshold=threshold,
        )
    else:
        note = Message(
            "Read as costs: white costs 1, each darker shade 1 more, "
            "and what is darker than shade {threshold} is a wall.",
            threshold=threshold,
        )
    maze = Maze(grid, notes=(note, *notes_on_cells(lattice, picture)), frame=lattice.frame)
    in_force = replace(options, threshold=threshold, cell_size=lattice.cell_size)
    return Reading(maze, "picture", in_force, ADJUSTABLE, picture=picture)
