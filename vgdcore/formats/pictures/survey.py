"""Trying the views of a picture in turn, until one shows a maze whose ends are joined."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.corridors import spacing
from vgdcore.formats.pictures.ends import Ends, ends_of_maze, marked_ends
from vgdcore.formats.pictures.finding import find_maze
from vgdcore.formats.pictures.lattice import Lattice, find_lattice
from vgdcore.formats.pictures.marks import Mark
from vgdcore.formats.pictures.mask import Box, Mask
from vgdcore.formats.pictures.outline import Outline, is_too_fine
from vgdcore.formats.pictures.pieces import pieces_of
from vgdcore.formats.pictures.slants import has_slanted_lines, with_posts
from vgdcore.formats.pictures.views import View, Views
from vgdcore.messages.jobs import Job, Progress

# With corridors narrower than this, pixels are cells, and two that touch at a corner are no line.
_NARROWEST_DRAWN_CORRIDOR = 4
_FEWEST_CORRIDORS_ACROSS_IN_DOUBT = 6
_MOST_GAPS = 4
# Views cost work for each pixel and more for each edge, so a large or busy picture gets fewer.
_FEWEST_VIEWS = 3
_MOST_WORK = 15_000_000
_WORK_AN_EDGE = 20


class Survey(NamedTuple):
    """What one view shows. All but `view` is in cells. Only a maze has an `outline`."""

    view: View
    lattice: Lattice
    ink: Mask
    outline: Outline | None
    ends: Ends | None
    walls: Mask
    is_solvable: bool

    @property
    def has_both_ends(self) -> bool:
        return self.ends is not None and self.ends.goal is not None

    @property
    def is_cut_off(self) -> bool:
        return self.has_both_ends and not self.is_solvable

    @property
    def may_be_inverted(self) -> bool:
        """Whether this is a map that is mostly wall."""
        return self.outline is None and self.walls.area > (~self.walls).area

    @property
    def ends_are_in_doubt(self) -> bool:
        """Only where the walls are beyond doubt is “no path” an answer."""
        return self.is_cut_off and (self.may_be_inverted or not self.view.crisp)

    @property
    def has_a_margin_to_seal(self) -> bool:
        """A closed drawing with no ends is left as it is: no route can leave it and come back."""
        if self.outline is None or not (self.has_both_ends or len(self.outline.gaps) > 1):
            return False
        return 2 * (~self.outline.inside).area >= min(self.walls.width, self.walls.height)


def survey(views: Views, options: ReadOptions) -> Job[Survey]:
    maze = yield from _best_maze(views, options)
    found = maze or (yield from _as_map((yield from views.of_a_map()), options))
    if not found.is_solvable and (view := (yield from views.of_a_dark_floor())):
        inverted = yield from _as_map(view, options)
        return inverted if inverted.is_solvable else found
    return found


def _best_maze(views: Views, options: ReadOptions) -> Job[Survey | None]:
    """The first view that can be solved, or else the first that is a maze at all."""
    maze: Survey | None = None
    tried = work = 0
    for shades in views.prints():
        # In the negative of a maze with no way through, its own walls would be one.
        if maze and maze.is_cut_off and maze.view.crisp and shades.light != maze.view.light:
            break
        for view in (yield from views.of_a_maze(shades)):
            yield Progress(0, 1)
            found = yield from _as_maze(view, options)
            if found and (options.invert or not view.light or _has_light_walls(found)):
                if found.is_solvable:
                    return found
                if not view.gridded and (found.has_both_ends or _is_a_maze_without_ends(found)):
                    maze = maze or found
            tried += 1
            work += view.ink.width * view.ink.height + _WORK_AN_EDGE * view.ink.edge_length()
            if tried >= _FEWEST_VIEWS and work > _MOST_WORK:
                return maze
    return maze


def _as_maze(view: View, options: ReadOptions) -> Job[Survey | None]:
    lattice, ink, marks = _in_cells(view, options)
    if lattice.doubtful:
        # Either reading takes the same way through a maze, so there is no need to ask.
        lattice, ink, marks = _in_cells(view, replace(options, cell_size=1))
    drawn = (spacing(ink) or 0) >= _NARROWEST_DRAWN_CORRIDOR
    walls = with_posts(ink) if lattice.has_thin_walls else _joined(ink, marks, drawn)
    marked = Mask(ink.width, ink.height)
    for mark in marks if drawn else ():
        marked |= ink.filled(mark.box)
    outline = yield from find_maze(walls, marked, view.crisp or not lattice.is_pixels)
    if outline is None:
        return None
    ends = ends_of_maze(outline, marks)
    # A gap that a loose block fills is none, so this is no outer wall.
    if any(end in outline.walls for end in (ends.start, ends.goal) if end):
        return None
    joined = bool(ends.start and ends.goal and outline.joins(ends.start, ends.goal))
    return Survey(view, lattice, ink, outline, ends, outline.walls, joined)


def _as_map(view: View, options: ReadOptions) -> Job[Survey]:
    lattice, ink, marks = _in_cells(view, options)
    scanned = not view.crisp and (spacing(ink) or ink.width) > 2 * _NARROWEST_DRAWN_CORRIDOR
    walls = ink if lattice.has_thin_walls else _joined(ink, marks, lattice.is_pixels and scanned)
    ends = marked_ends(marks)
    joined = ends is not None and (yield from _may_be_joined(marks, ~walls))
    return Survey(view, lattice, ink, None, ends, walls, joined)


def _may_be_joined(marks: list[Mark], ground: Mask) -> Job[bool]:
    """False only if no diagonal rule leads from one to the other."""
    if is_too_fine(ground):
        return True
    parts = yield from pieces_of(ground.without_pinches())
    return any(all(mark.middle in part for mark in marks) for part in parts)


def _joined(ink: Mask, marks: list[Mark], drawn: bool) -> Mask:
    """The ink with no way between its corners, if it is `drawn` with lines or has slanted ones."""
    if not (drawn or has_slanted_lines(ink)):
        return ink
    walls = ink.without_pinches()
    for _, _, (x, y) in marks:
        walls -= walls.filled(Box(x, y, x + 1, y + 1))
    return walls


def _in_cells(view: View, options: ReadOptions) -> tuple[Lattice, Mask, list[Mark]]:
    rows = view.ink.rows()
    lattice = find_lattice(rows, options.cell_widths)
    if lattice.is_pixels:
        return lattice, view.ink, [mark for mark in view.marks if mark.middle not in view.ink]
    ink, marks = Mask.from_rows(lattice.sample(rows)), []
    free = ~ink
    for colour, _, middle in view.marks:
        x, y = lattice.cell(middle)
        if (x, y) in free:
            marks.append(Mark(colour, Box(x, y, x + 1, y + 1), (x, y)))
    return lattice, ink, marks


def _is_a_maze_without_ends(found: Survey) -> bool:
    """With no ends to confirm it, more is asked: caves and small plans also have corridors."""
    assert found.outline is not None
    walls, corridor = found.outline.walls, found.outline.corridor
    is_lines = 10 * walls.wide_parts(corridor).area < walls.area
    return is_lines and len(found.outline.gaps) <= _MOST_GAPS and _is_large(found.outline)


def _has_light_walls(found: Survey) -> bool:
    """Light walls are the exception: the corridors of a small maze can pass for them."""
    assert found.outline is not None
    gaps = len(found.outline.gaps)
    if 2 * (spacing(~found.view.ink) or 0) <= (spacing(found.view.ink) or 0):
        return gaps <= 2 or not found.view.crisp
    return gaps <= 2 and found.is_solvable and _is_large(found.outline)


def _is_large(outline: Outline) -> bool:
    return outline.inside.area > (_FEWEST_CORRIDORS_ACROSS_IN_DOUBT * outline.corridor) ** 2
