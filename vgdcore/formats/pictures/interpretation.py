"""One reading of a picture: its walls in cells, its outer wall and its ends, for one scheme."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.formats.kept import kept
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import Lattice, find_lattice
from vgdcore.formats.pictures.corridors import spacing
from vgdcore.formats.pictures.inked_markers import figures_in
from vgdcore.formats.pictures.inks import NARROWEST_DRAWN_CORRIDOR
from vgdcore.formats.pictures.markers import Marker
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.maze_walls import find_mazes, frame_of
from vgdcore.formats.pictures.outer_wall import OuterWall, sealed
from vgdcore.formats.pictures.picture_ends import ShownEnds, are_left_out, are_strewn, likely_ends
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.slants import (
    has_open_corners,
    has_slanted_lines,
    with_corners_joined,
    with_posts,
    with_sharp_blocks,
)
from vgdcore.formats.pictures.sorted_pixels import SortedPixels
from vgdcore.grid import FREE, WALL, Cell, Grid
from vgdcore.messages.jobs import Job

_MOST_SPECKS = 10_000


class Interpretation(NamedTuple):
    """All but `pixels` is in cells. Only a maze has an `outer` wall.

    If several `mazes` show their ends, `ends` has a pair for each. A map that is read by the
    pixel has the cells that it may have been `enlarged` from.
    """

    pixels: SortedPixels
    lattice: Lattice
    walls: Mask
    outer: OuterWall | None
    ends: list[ShownEnds]
    is_sealable: bool
    has_joined_corners: bool
    mazes: int = 1
    enlarged: Lattice | None = None

    @property
    def end_pixels(self) -> list[Cell]:
        """The likeliest start and goal, if it shows both."""
        start, goal, _ = self.ends[0]
        return [self.lattice.pixel(start), self.lattice.pixel(goal)] if start and goal else []

    def end_cells(self, options: ReadOptions) -> list[Cell | None]:
        """The start and the goal, as the user has pointed at them or the picture shows them."""
        pairs = zip((options.start_at, options.goal_at), self.ends[0][:2], strict=True)
        return [self.lattice.cell(pointed) if pointed else shown for pointed, shown in pairs]

    def without(self, pixels: Mask) -> Mask:
        """The walls, were these pixels floor."""
        freed = self.lattice.cells_of(pixels)
        return self.walls - (freed & self.outer.inside if self.outer else freed)


def grid_of(walls: Mask) -> Grid:
    return Grid.from_bytes(walls.width, walls.height, walls.to_bytes(WALL, FREE))


def interpreted(
    pixels: SortedPixels, options: ReadOptions, ends: list[Cell]
) -> Job[Interpretation]:
    """The maze or the map that these pixels show, given those at which the user has put ends."""
    rows, widths = (pixels.lines | pixels.closed).rows(), options.cell_widths
    lattice = find_lattice(rows, widths)
    if not all(map(lattice.covers, filter(None, (options.start_at, options.goal_at)))):
        lattice = find_lattice(rows, widths, margins=False)
    # Either reading takes the same way through a maze, so there is no need to ask.
    cells = find_lattice(rows, (1, 1)) if lattice.doubtful else lattice
    maze = yield from _as_maze(pixels, cells, options.seal, list(map(cells.cell, ends)))
    enlarged = lattice if lattice.doubtful else None
    return maze or (yield from _as_map(pixels, cells))._replace(enlarged=enlarged)


def _as_maze(
    pixels: SortedPixels, cells: Lattice, seal: bool, ends: list[Cell]
) -> Job[Interpretation | None]:
    ink, markers = cells.cells_of(pixels.lines), _markers_in(cells, pixels)
    is_blurred = cells.is_pixels and pixels.inking.is_blurred
    is_drawn = (spacing(ink) or 0) >= NARROWEST_DRAWN_CORRIDOR
    lines = yield from _joined(ink, cells, pixels, is_drawn)
    is_grain = is_blurred and ink.lone_pixels() + (~ink).lone_pixels() > _MOST_SPECKS
    given = lines, not (is_blurred and is_drawn)
    if is_grain or not (mazes := (yield from kept(pixels.inking.bold, given, find_mazes(*given)))):
        return None
    outer = _nearest(mazes, ends[0]) if ends and mazes[1:] else mazes[0]
    others = [likely_ends(markers, maze)[0] for maze in mazes if maze is not outer]
    others = [pair for pair in others if pair.goal]
    if outer.is_a_passage or are_left_out(markers, outer):
        return None
    # A marker in an open gap is an end, so no frame hides the gaps.
    if not outer.gaps[1:] and all(outer.is_far_from_gaps(marker.box) for marker in markers):
        outer = outer.with_hidden_gaps()
    shown = likely_ends(markers, outer)
    if is_drawn and cells.is_pixels and len(outer.gaps) < 2 and not shown[0].goal:
        bold = outer.walls & pixels.inking.bold
        figures = yield from figures_in(bold, outer.inside, outer.corridor)
        if figures and len(markers) + len(figures) + len(outer.gaps) == 2:
            boxes = (ink.filled(figure.box.grown(pixels.inking.soft)) for figure in figures)
            outer = outer._replace(walls=outer.walls - Mask.union(boxes))
            pixels = pixels._replace(markers=markers + figures)
            shown = likely_ends(pixels.markers, outer)
    if not (shown[0].goal or outer.is_plainly_a_maze):
        return None
    has_ends = bool(shown[0].goal or len(outer.gaps) > 1 or (ends and outer.gaps))
    is_sealable = has_ends and 2 * (~outer.inside).area >= min(ink.width, ink.height)
    walls = outer.walls
    if is_sealable:
        walls = sealed(outer, ends) if seal else walls | (ink - outer.inside)
    # A maze has no unknown parts, and no scenery shuts its gaps.
    doors = outer.doorsteps([]) - outer.inside.without_border().shrunk(outer.corridor // 3)
    walls |= cells.cells_of(pixels.closed - pixels.unknown) - doors
    shown, count = shown + others, 1 + len(others)
    return Interpretation(pixels, cells, walls, outer, shown, is_sealable, lines != ink, count)


def _nearest(mazes: list[OuterWall], end: Cell) -> OuterWall:
    return min(mazes, key=lambda maze: maze.inside.bounds().distance(PixelBox.of_pixel(end)))


def _as_map(pixels: SortedPixels, cells: Lattice) -> Job[Interpretation]:
    ink, markers = cells.cells_of(pixels.lines), _markers_in(cells, pixels)
    inking = pixels.inking
    is_enlarged = inking.has_thin_walls and ink.wide_parts(1) == ink
    is_drawn = cells.is_pixels and (inking.is_blurred or is_enlarged) and inking.corridor > 2
    lines = yield from _joined(ink, cells, pixels, is_drawn)
    if len(markers) > 2 and (frame := (yield from frame_of(lines))):
        framed = [marker for marker in markers if frame.surrounds(marker.box)]
        if len(framed) > 1 and not are_strewn(framed, [m for m in markers if m not in framed]):
            markers = framed
    walls, shown = lines | cells.cells_of(pixels.closed), likely_ends(markers, None)
    return Interpretation(pixels, cells, walls, None, shown, False, lines != ink)


def _markers_in(cells: Lattice, pixels: SortedPixels) -> list[Marker]:
    free = ~cells.cells_of(pixels.lines | pixels.closed)
    return [
        marker if cells.is_pixels else marker._replace(box=PixelBox.of_pixel(at), middle=at)
        for marker in pixels.markers
        if (at := cells.cell(marker.middle)) in free
    ]


def _joined(ink: Mask, cells: Lattice, pixels: SortedPixels, is_drawn: bool) -> Job[Mask]:
    """The ink with no way between its corners, if it is drawn with lines or has slanted ones."""
    inking = pixels.inking
    if cells.has_thin_walls:
        return with_posts(ink, inking.is_blurred)
    # Where two shrunk lines meet, the corner is paler than either.
    has_pale_corners = cells.is_pixels and inking.is_shrunk and inking.corridor > inking.thickness
    if is_drawn or has_pale_corners or has_slanted_lines(ink) or has_open_corners(ink):
        middles = [marker.middle for marker in _markers_in(cells, pixels)]
        ink = with_corners_joined(ink) - ink.with_pixels(middles)
    if cells.is_pixels:
        ink = yield from with_sharp_blocks(ink, inking.block)
    return ink
