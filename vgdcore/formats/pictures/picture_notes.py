"""A note for each thing that was decided about a picture, naming the option that changes it."""

from __future__ import annotations

from collections.abc import Iterator

from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import Lattice
from vgdcore.formats.pictures.channels import Rgb
from vgdcore.formats.pictures.interpretation import Interpretation
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.schemes import Scheme
from vgdcore.messages import Message


def notes_on(
    picture: Picture,
    prepared: Prepared,
    scheme: Scheme,
    found: Interpretation,
    options: ReadOptions,
) -> Iterator[Message]:
    yield from _notes_on_colours(prepared, scheme, found, options)
    if prepared.glyph_ink:
        yield Message(
            "Each character or dot fills its cell. To keep them as drawn, set {option:option} "
            "to 1.",
            option="cell_size",
        )
    elif prepared.field:
        yield Message(
            "The evenly ruled lines are taken for a grid. To keep them, set {option:option} to 1.",
            option="cell_size",
        )
    if prepared.labels:
        yield Message(
            "The labels of cells are rubbed out. To keep them, set {option:option} to 1.",
            option="cell_size",
        )
    if prepared.bar and options.seal:
        yield Message(
            "The window's title bar is closed. Undo that with {option:option}.", option="seal"
        )
    if found.pixels.was_mended:
        yield Message(
            "Narrow slits in the walls are closed. To keep them, set {option:option} to {shade}.",
            option="threshold",
            shade=scheme.middle_shade,
        )
    if found.has_joined_corners:
        yield Message("Walls that touch only at a corner are joined, so that no route slips by.")
    yield from notes_on_cells(found.lattice, picture, is_a_maze=found.outer is not None)
    if options.cell_size and (percent := found.lattice.percent_lost(found.pixels.lines.rows())):
        yield Message(
            "{percent}% of the pixels differ from their cell, so this cell size may not fit.",
            percent=percent,
        )
    if found.is_sealable and options.seal:
        yield Message(
            "All that lies outside the outer wall is closed, so that no route goes round it. "
            "Undo that with {option:option}.",
            option="seal",
        )
    elif found.outer is None and found.walls.has_a_margin():
        yield Message("This is read as a map, not a maze, so a route may go round the outside.")
    has_ends = (options.start or options.start_at) and (options.goal or options.goal_at)
    if (found.outer or found.pixels.markers) and not has_ends:
        yield Message("{cause}", cause=found.ends[0].words, about="ends")


def _notes_on_colours(
    prepared: Prepared, scheme: Scheme, found: Interpretation, options: ReadOptions
) -> Iterator[Message]:
    width, height = prepared.channels.width, prepared.channels.height
    if options.threshold is None:
        yield Message(
            "Read as a {width}×{height} picture with walls of {wall} on a floor of {floor}.",
            width=width,
            height=height,
            wall=_hexadecimal(scheme.wall),
            floor=_hexadecimal(scheme.floor),
        )
    else:
        yield Message(
            "Read as a {width}×{height} picture, split into dark and light at shade {threshold}.",
            width=width,
            height=height,
            threshold=options.threshold,
        )
    if prepared.was_evened and options.threshold is None:
        yield Message("Its light and its grain are evened out.")
    if scheme.has_light_walls:
        yield Message("The light parts are the walls.")
    if found.pixels.painted:
        yield Message(
            "Markers and trails of other colours are free. If one is a wall, set {option:option}.",
            option="wall_at",
        )
    if doubtful := [mask.deep_pixel() for mask in found.pixels.doubtful]:
        yield Message(
            "The colour at pixel {pixels} is taken for wall. If it is not, set {option:option}.",
            pixels=", ".join(map(str, doubtful)),
            option="floor_at",
        )
    if found.pixels.unknown and options.unknown == "wall":
        yield Message(
            "Unknown space, transparent or grey, is closed. Open it with {option:option}.",
            option="unknown",
        )


def _hexadecimal(colour: Rgb) -> str:
    return "#" + bytes((colour * 3)[:3]).hex()


def notes_on_cells(
    lattice: Lattice, picture: Picture, is_a_maze: bool = False
) -> Iterator[Message]:
    (wall, corridor), xs, ys, _ = lattice
    if wall != corridor:
        yield Message(
            "Walls are {wall} px wide and corridors {corridor} px, and each is one cell. "
            "Change that with {option:option}.",
            wall=wall,
            corridor=corridor,
            option="cell_size",
        )
    elif wall > 1 or not is_a_maze:
        yield Message(
            "A cell is {size} px wide. Change that with {option:option}.",
            size=wall,
            option="cell_size",
        )
    if (xs[0], ys[0], xs[-1], ys[-1]) != (0, 0, picture.width, picture.height):
        yield Message("The blank margin around the maze is left out.")
