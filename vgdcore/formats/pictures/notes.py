"""A note for each thing that was decided about a picture, naming the option that changes it."""

from __future__ import annotations

from collections.abc import Iterator

from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.lattice import Lattice
from vgdcore.formats.pictures.survey import Survey
from vgdcore.formats.pictures.views import Views
from vgdcore.messages import Message


def notes_on_walls(found: Survey, views: Views, options: ReadOptions) -> Iterator[Message]:
    view = found.view
    width, height = view.ink.width, view.ink.height
    if view.threshold is None:
        yield Message(
            "Read as a {width}×{height} picture, with its light and its grain evened out. Check "
            "that no faint wall is lost. For one fixed shade, set {option:option}.",
            width=width,
            height=height,
            option="threshold",
        )
    else:
        yield Message(
            "Read as a {width}×{height} picture, split into dark and light at shade {threshold}.",
            width=width,
            height=height,
            threshold=view.threshold,
        )
    if not view.ink or not ~view.ink:
        yield Message("Every pixel is on the same side of that shade.")
    if view.light and options.invert:
        yield Message("The light parts are the walls.")
    elif view.light:
        yield Message(
            "The light lines are the walls. For dark walls, set {option:option}.",
            option="threshold",
        )
    elif found.outline is None and views.has_light_lines:
        yield Message(
            "The dark parts are the walls. If the light lines are, set {option:option}.",
            option="invert",
        )
    if view.painted:
        yield Message("What is drawn in another colour than the walls is free.")
    if views.was_ruled:
        yield Message(
            "The evenly ruled lines are taken for a grid. To keep them, set {option:option} to 1.",
            option="cell_size",
        )
    if view.gridded:
        yield Message("The thin lines are taken for a grid, and only the thick ones for walls.")
    if found.walls - found.ink:
        yield Message("Walls that touch only at a corner are joined, so that no route slips by.")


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


def notes_on_fit(found: Survey, options: ReadOptions) -> Iterator[Message]:
    if options.cell_size and (percent := found.lattice.percent_lost(found.view.ink.rows())):
        yield Message(
            "{percent}% of the pixels differ from their cell, so this cell size may not fit.",
            percent=percent,
        )


def notes_on_margin(found: Survey, options: ReadOptions) -> Iterator[Message]:
    if found.has_a_margin_to_seal and options.seal:
        yield Message(
            "All that lies outside the outer wall is closed, so that no route goes round it. "
            "Undo that with {option:option}.",
            option="seal",
        )
    elif found.outline is None and found.ink.has_a_margin():
        yield Message("This is read as a map, not a maze, so a route may go round the outside.")


def notes_on_ends(found: Survey) -> Iterator[Message]:
    if found.is_cut_off:
        yield Message(
            "No way joins the likely ends. If there is one, the walls are misread: "
            "try {option:option}.",
            option="invert" if found.may_be_inverted else "threshold",
        )
    if found.ends and not found.ends_are_in_doubt:
        yield found.ends.note
