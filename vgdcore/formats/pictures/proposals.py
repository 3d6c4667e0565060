"""A picture's maze, or the rival readings of it for `decide` to weigh."""

from __future__ import annotations

from dataclasses import replace

from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.decide import Doubt
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures import picture_doubts as doubts
from vgdcore.formats.pictures.corridors import FEWEST_ACROSS
from vgdcore.formats.pictures.interpretation import Interpretation, grid_of, interpreted
from vgdcore.formats.pictures.picture_notes import notes_on
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.pointing import as_told, check_pixels, given_ends, names_a_colour
from vgdcore.formats.pictures.prepared import Prepared, prepare
from vgdcore.formats.pictures.schemes import CLEAR_LEAD, FIRM_LEAD, Scheme, likeliest_scheme
from vgdcore.formats.pictures.shade_costs import ADJUSTABLE
from vgdcore.formats.pictures.sorted_pixels import sorted_pixels, with_odd_cells
from vgdcore.formats.pictures.trial import Trial
from vgdcore.formats.reading import Reading
from vgdcore.grid import Cell
from vgdcore.maze import Maze
from vgdcore.messages.jobs import Job, Progress

_POINTED = ("wall_at", "floor_at", "start_at", "goal_at")


def read_walls(picture: Picture, options: ReadOptions) -> Job[Reading]:
    """The likeliest reading, or a Doubt if a plausible one would give another answer."""
    check_pixels(picture, options)
    prepared = yield from prepare(picture, as_drawn=options.cell_size == 1)
    ends = given_ends(prepared, options)
    if prepared.field and _are_beside(ends, prepared.field):
        # The grid is some other figure on the page.
        prepared = yield from prepare(picture, as_drawn=True)
        ends = given_ends(prepared, options)
    scheme, found = yield from _likeliest(picture, prepared, options, ends)
    if (placed := given_ends(prepared, options, found.lattice)) != ends:
        # Dark markers or pale walls have misled the guess at where the given cells lie.
        ends = placed
        scheme, found = yield from _likeliest(picture, prepared, options, ends)
    if not (ends or found.ends[0].goal or names_a_colour(options)) and prepared.channels.is_flat:
        marked = yield from with_odd_cells(found.pixels, scheme.plain(prepared.channels))
        found = found if marked is found.pixels else (yield from interpreted(marked, options, []))
    try:
        found = yield from Trial(picture, prepared, scheme, options, ends, found).verdict()
    except Doubt as doubt:
        # In a photo or a busy screenshot, every proposal may be wrong.
        is_either = prepared.channels.is_flat and scheme.lead < CLEAR_LEAD
        doubt.advice = doubts.HOW_TO_POINT
        doubt.are_guesses = not (is_either or scheme.explains(prepared.channels))
        raise
    return _reading(picture, prepared, scheme, options, found)


def _are_beside(ends: list[Cell], field: PixelBox) -> bool:
    """Whether two ends lie clear of the field, and both to one side of it."""
    if len(ends) < 2:
        return False
    first, second = map(PixelBox.of_pixel, ends[:2])
    return field.distance(first.joined(second)) > min(field.sides) / FEWEST_ACROSS


def _likeliest(
    picture: Picture, prepared: Prepared, options: ReadOptions, ends: list[Cell]
) -> Job[tuple[Scheme, Interpretation]]:
    """The scheme that leads, or of two that nearly balance, one that shows a maze with two doors.

    The floor of a maze, if taken for its walls, would leave far more gaps than that.
    """
    first = yield from likeliest_scheme(prepared, options, ends)
    tried, is_either = [], first.lead < CLEAR_LEAD and first.has_plain_colours(prepared.channels)
    for scheme in [first, first.reversed()] if is_either else [first]:
        yield Progress(0, 1)
        pixels = yield from sorted_pixels(picture, prepared, scheme, options, ends)
        told = as_told(pixels, prepared, scheme, options, ends)
        found = yield from interpreted(told, options, ends)
        if found.outer and found.outer.has_two_doors and found.outer.is_plainly_a_maze:
            return scheme._replace(lead=max(scheme.lead, FIRM_LEAD)), found
        tried.append(found)
    return first, tried[0]


def _reading(
    picture: Picture,
    prepared: Prepared,
    scheme: Scheme,
    options: ReadOptions,
    found: Interpretation,
) -> Reading:
    lattice, field, (start, goal) = found.lattice, prepared.field, found.end_cells(options)
    notes = tuple(notes_on(picture, prepared, scheme, found, options))
    maze = Maze(grid_of(found.walls), start, goal, notes=notes, frame=lattice.frame)
    # A size of 1, if given, would keep all as it is drawn.
    was_redrawn = field or prepared.bar or prepared.labels
    cell_size = None if was_redrawn and lattice.is_pixels else lattice.cell_size
    in_force = replace(options, invert=scheme.has_light_walls, cell_size=cell_size)
    adjustable = [*ADJUSTABLE, *_POINTED]
    if found.is_sealable or field or prepared.bar or not options.seal:
        adjustable.append("seal")
    if found.pixels.unknown:
        adjustable.append("unknown")
    return Reading(maze, "picture", in_force, tuple(adjustable), picture=picture)
