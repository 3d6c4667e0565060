"""A maze from a picture's pixels, as walls or as costs."""

from __future__ import annotations

from dataclasses import replace

from vgdcore.formats.codecs.pixels import Picture, negative, seen_shades
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.lattice import Lattice, find_lattice
from vgdcore.formats.pictures.mask import rows_of
from vgdcore.formats.pictures.notes import (
    notes_on_cells,
    notes_on_ends,
    notes_on_fit,
    notes_on_margin,
    notes_on_walls,
)
from vgdcore.formats.pictures.outline import sealed
from vgdcore.formats.pictures.survey import survey
from vgdcore.formats.pictures.views import Views
from vgdcore.formats.reading import AmbiguousError, Reading
from vgdcore.grid import FREE, WALL, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

_ADJUSTABLE = ("threshold", "cell_size", "costs", "invert")
_LEAST_CONTRAST = 16
_COST_OF_SHADE = bytes(min(255, 256 - shade) for shade in range(256))


def read_walls(picture: Picture, options: ReadOptions) -> Job[Reading]:
    views = Views(picture, options)
    yield Progress(0, 1)
    found = yield from survey(views, options)
    view, lattice, ink, outline, ends, walls, _ = found
    if outline is None and options.threshold is None:
        _ask_if_too_faint(views.tones.present, options)
    if not views.was_ruled:
        _ask_if_doubtful(lattice, options)
    if outline and found.has_a_margin_to_seal:
        walls = sealed(outline) if options.seal else walls | (ink - outline.inside)
    notes = [
        *notes_on_walls(found, views, options),
        *notes_on_cells(lattice, picture, is_a_maze=outline is not None),
        *notes_on_fit(found, options),
        *notes_on_margin(found, options),
        *notes_on_ends(found),
    ]
    start, goal = (ends.start, ends.goal) if ends and not found.ends_are_in_doubt else (None, None)
    grid = Grid.from_bytes(walls.width, walls.height, walls.to_bytes(WALL, FREE))
    maze = Maze(grid, start, goal, notes=tuple(notes), frame=lattice.frame)
    # A size of 1, if given, would keep the ruled lines.
    cell_size = None if views.was_ruled and lattice.is_pixels else lattice.cell_size
    in_force = replace(options, threshold=view.threshold, invert=view.light, cell_size=cell_size)
    adjustable = (*_ADJUSTABLE, "seal") if found.has_a_margin_to_seal else _ADJUSTABLE
    return Reading(maze, "picture", in_force, adjustable, picture=picture)


def read_costs(picture: Picture, options: ReadOptions) -> Reading:
    """White costs 1, each darker shade 1 more, and black is a wall."""
    shades = seen_shades(picture)
    rows = rows_of(negative(shades) if options.invert else shades, picture.width)
    lattice = find_lattice(rows, options.cell_widths, margins=False)
    _ask_if_doubtful(lattice, options)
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
    return Reading(maze, "picture", in_force, _ADJUSTABLE, picture=picture)


def _ask_if_too_faint(shades: list[int], options: ReadOptions) -> None:
    """In a mask of zeros and ones, nothing says which is the wall."""
    if 0 < shades[-1] - shades[0] < _LEAST_CONTRAST:
        raise AmbiguousError(
            "This picture's shades run only from {darkest} to {lightest}. "
            "Say where walls end with {option:option}.",
            darkest=shades[0],
            lightest=shades[-1],
            option="threshold",
            choices=(),
            suggested=replace(options, threshold=(shades[0] + shades[-1] + 1) // 2),
        )


def _ask_if_doubtful(lattice: Lattice, options: ReadOptions) -> None:
    if lattice.doubtful:
        wall, corridor = lattice.widths
        raise AmbiguousError(
            "A cell may be one pixel, or this picture may be enlarged. "
            "Set {option:option} to 1 or to {size}.",
            size=wall if wall == corridor else f"{wall},{corridor}",
            option="cell_size",
            choices=(),
            suggested=replace(options, cell_size=lattice.cell_size),
        )
