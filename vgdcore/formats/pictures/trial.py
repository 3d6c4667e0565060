"""The tests that a picture's likeliest reading must pass before it is given as the answer."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist

from vgdcore.errors import FormatError
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.kept import kept
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures import picture_doubts as doubts
from vgdcore.formats.pictures.blobs import blobs_of
from vgdcore.formats.pictures.channels import FLAT, distance
from vgdcore.formats.pictures.floor_signs import are_in_one_line
from vgdcore.formats.pictures.glyphs import is_text
from vgdcore.formats.pictures.interpretation import Interpretation, grid_of, interpreted
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.no_way import check_no_way
from vgdcore.formats.pictures.paint_judge import MOST_SPOTS
from vgdcore.formats.pictures.picture_ends import (
    are_green_and_red,
    cut_off_ends,
    likeliest_markers,
    no_ends,
)
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.pointing import given_cells, names_a_colour
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.route_course import (
    keeps_to_a_bar,
    keeps_to_a_corner,
    way_round,
    way_through_a_bar,
)
from vgdcore.formats.pictures.route_crossings import crossings, strips_crossed
from vgdcore.formats.pictures.route_survey import RouteSurvey
from vgdcore.formats.pictures.schemes import CLEAR_LEAD, FIRM_LEAD, Scheme
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job
from vgdcore.route import Route
from vgdcore.search.solvers import shortest_path


def _fills_the_doors(paint: Mask, bare: Interpretation) -> Job[bool]:
    """Whether it is only a bar in each of a maze's two doors, or one line from door to door."""
    if not (bare.outer and bare.outer.has_two_doors):
        return False
    doors = [bare.lattice.pixel(gap.middle) for gap in bare.outer.gaps]
    paint = paint.grown(1)
    pieces, inking = (yield from blobs_of(paint)), bare.pixels.inking
    are_bars = len(pieces) == 2 and all(each.size < 3 * inking.corridor for each in pieces)
    return (are_bars or len(pieces) == 1) and all(door in paint for door in doors)


def _is_ragged(paint: Mask) -> bool:
    """Whether it is in many shreds or full of holes, as a texture is."""
    return bool(paint) and abs(paint.without_pinches().euler_number()) > MOST_SPOTS


class Trial:
    """Puts the likeliest reading of a picture to each test in turn."""

    def __init__(
        self,
        picture: Picture,
        prepared: Prepared,
        scheme: Scheme,
        options: ReadOptions,
        ends: list[Cell],
        found: Interpretation,
    ) -> None:
        self.picture, self.prepared, self.scheme = picture, prepared, scheme
        self.options, self.ends, self.found = options, ends, found

    def verdict(self) -> Job[Interpretation]:
        """The interpretation, less any ends that it can't bear out. A failed test is a Doubt."""
        found = self.found
        yield from self._check_text(found.walls.box)
        self._check_colours()
        yield from self._check_track()
        if found.enlarged and not self.prepared.field:
            raise doubts.about_the_cells(found.enlarged)
        if len(found.ends) > 1 and not self.ends:
            raise doubts.about_the_ends(found)
        self._check_given_ends()
        if self._is_exact and not found.pixels.doubtful:
            return self.found
        route = yield from self._route(found.walls)
        if (yield from self._check_paint(route)):
            return (yield from self.verdict())
        if route is not None and route.found:
            # A window's frame and its captions hide the lines of the whole, but not those close by.
            near = found.walls.with_pixels(route.path).bounds()
            yield from self._check_text(near.grown(2 * found.pixels.inking.corridor))
            if self.options.threshold is None:
                yield from self._check_slits(route)
            self._check_route(route)
        elif route is not None and self.options.threshold is None:
            yield from self._check_no_way()
        return self.found

    @property
    def _is_exact(self) -> bool:
        """Whether all but the floor is wall, with nothing round it, so no check can fail."""
        channels, walls = self.prepared.ruled, self.found.walls
        if not (self.found.outer and self.found.lattice.is_pixels and channels.is_crisp):
            return False
        is_bare = walls == channels.contrast_with(self.scheme.floor).above(0)
        return is_bare and walls == self.scheme.wall_area and not ~self.found.outer.inside

    @property
    def _floor(self) -> Cell:
        return self.scheme.floor_pixel(self.prepared.channels)

    def _check_colours(self) -> None:
        scheme, options, channels = self.scheme, self.options, self.prepared.channels
        is_a_map = self.found.outer is None and not names_a_colour(options)
        if is_a_map and not scheme.has_plain_colours(channels):
            raise FormatError(
                "This picture shows no maze or map: it has no plain walls on a floor."
            )
        painted, ink = self.found.pixels.painted, self.found.pixels.inking.ink
        # Much paint in many shreds is the texture of bricks or hedges, and is no trail.
        is_much = not (channels.is_flat or names_a_colour(options)) and 4 * painted.area > ink.area
        if is_much and painted.without_pinches().euler_number() > MOST_SPOTS:
            raise doubts.about_texture(scheme)
        # In a mask of zeros and ones, nothing says which is the wall.
        is_a_mask = scheme.contrast < 2 * FLAT
        are_ends_off = not names_a_colour(options) and self._are_ends_off_the_floor
        if scheme.lead < CLEAR_LEAD or (is_a_map and is_a_mask) or are_ends_off:
            raise doubts.about_the_floor(scheme, channels, options)

    @property
    def _are_ends_off_the_floor(self) -> bool:
        """Whether the user has put one end on a wall, and the other on a wall or a marker."""
        pixels = self.found.pixels
        walls = pixels.lines & self.scheme.wall_area
        off_the_floor = [end for end in self.ends if end in walls | pixels.painted]
        return len(off_the_floor) == 2 and any(end in walls for end in self.ends)

    def _check_given_ends(self) -> None:
        """An end is said to be on a wall only if a wall is plainly drawn there."""
        found, options, channels = self.found, self.options, self.prepared.channels
        lines, outer = found.pixels.lines, found.outer
        for end in self.ends:
            cell, colour = found.lattice.cell(end), channels.at(end)
            if cell not in found.walls or end in found.pixels.closed or options.wall_at:
                continue
            is_unlike = 4 * distance(colour, self.scheme.wall) > self.scheme.contrast
            if end in lines and is_unlike and not names_a_colour(options):
                alike = channels.contrast_with(colour).within(FLAT) & lines
                raise doubts.about_paint([alike], self._floor, options)
            is_outside = outer and cell not in outer.inside | outer.walls
            if is_outside and options.seal and end not in lines:
                raise doubts.about_an_end_outside(end)

    def _check_track(self) -> Job[None]:
        pixels, outer, options = self.found.pixels, self.found.outer, self.options
        boxes = [marker.box for marker in likeliest_markers(pixels.markers)]
        # A marker in a gap stands in the outer wall.
        if len(boxes) != 2 or names_a_colour(options) or (outer and outer.gaps):
            return
        is_typed = self.prepared.drawn_with == "characters"
        if not is_typed and (yield from are_in_one_line(boxes, pixels.lines)):
            raise doubts.about_the_floor(self.scheme, self.prepared.channels, options)

    def _check_paint(self, route: Route | None) -> Job[bool]:
        """Doubtful paint is taken for wall. That needs no asking if the answer is the same.

        The result is whether it has been found to be floor instead.
        """
        found, pixels = self.found, self.found.pixels
        if not pixels.doubtful:
            return False
        doubtful = Mask.union(pixels.doubtful)
        other = yield from self._route(found.without(doubtful))
        matters = bool(other and other.found and not self._is_the_same_way(route, other))
        if not (matters or self.ends or len(pixels.markers) == 2):
            freed = pixels._replace(lines=pixels.lines - doubtful, painted=doubtful, doubtful=[])
            bare = yield from interpreted(freed, self.options, [])
            if not found.end_pixels and (yield from _fills_the_doors(doubtful, bare)):
                self.found = bare
                return True
            matters = self._shows_other_ends(bare)
        if matters:
            raise doubts.about_paint(pixels.doubtful, self._floor, self.options)
        return False

    def _shows_other_ends(self, other: Interpretation) -> bool:
        own, others = self.found.end_pixels, other.end_pixels
        reach = 2 * self.found.pixels.inking.corridor
        return any(all(dist(end, each) > reach for each in own) for end in others)

    def _is_the_same_way(self, route: Route | None, other: Route) -> bool:
        """Whether two routes are as long, or in a drawing, keep to the same corridors."""
        if route is None or not route.found:
            return False
        reach = self.found.pixels.inking.corridor // 2 if self.found.lattice.is_pixels else 0
        near = self.found.walls.with_pixels(route.path).grown(reach)
        # In an open field, one corridor is as wide as a whole detour.
        is_as_far = 10 * abs(len(route.path) - len(other.path)) < len(route.path)
        is_close = is_as_far and not near.with_pixels(other.path) - near
        return route.length == other.length or is_close

    def _check_text(self, box: PixelBox) -> Job[None]:
        """Characters that were not filled in have a way between any two of them."""
        found, options = self.found, self.options
        if found.outer or not found.lattice.is_pixels:
            return
        if options.cell_size or options.threshold is not None:
            return
        ink = found.pixels.lines & found.pixels.inking.bold
        if 2 * ink.area > ink.box.area:
            # The paper has been taken for the walls.
            ink = self.scheme.floor_area
        if (yield from is_text(ink & ink.filled(box))):
            raise FormatError(
                "This picture seems to be typed, but its walls can't be told from its other "
                "characters. Use the text itself, or set {option:option} to 1 to go between them.",
                option="cell_size",
            )

    def _check_slits(self, route: Route) -> Job[None]:
        """A thin line may have a break where it is faint, and that is no door."""
        found, inking = self.found, self.found.pixels.inking
        slits = inking.slits(found.pixels.lines)
        if not found.lattice.is_pixels or any(at in slits for at in self.options.floor_at):
            return
        slits -= slits.with_pixels(self._ends()).grown(inking.corridor // 2)
        if passed := slits & slits.with_pixels(route.path):
            other = yield from self._route(found.walls | slits)
            # In a sharp plan of rooms, every door may be as narrow.
            are_doors = not (inking.is_blurred or (other and other.found))
            if not (are_doors or self._is_the_same_way(other, route)):
                raise doubts.about_a_crossing([passed.deep_pixel()], self._floor, self.options)

    def _check_route(self, route: Route) -> None:
        options, found, inking = self.options, self.found, self.found.pixels.inking
        survey = RouteSurvey(self.picture, grid_of(found.walls), found.lattice.frame, route.path)
        if not self.ends and self._are_stray_ends(survey):
            self.found = found._replace(ends=[no_ends()])
            return
        markers = [marker.box for marker in found.pixels.markers]
        is_ruled = bool(self.prepared.field)
        figures = Mask.union([self.prepared.labels, *map(self.prepared.labels.filled, markers)])
        spots = crossings(survey, options.floor_at, figures, is_ruled, inking.is_shrunk)
        # A route may run along a rule, and rubbing out rules loses no wall of blocks.
        has_whole_cells = self.prepared.glyph_ink or (is_ruled and inking.block)
        if spots and options.threshold is None and not has_whole_cells:
            raise doubts.about_a_crossing(spots, self._floor, options)
        if options.threshold is None and not self.prepared.glyph_ink:
            self._check_ground(survey)
        has_two_gaps = found.outer is not None and len(found.outer.gaps) == 2
        icons = markers if inking.is_blurred and found.outer is None else []
        spot = way_round(survey, has_two_gaps, has_cells=not found.lattice.is_pixels)
        spot = spot or way_through_a_bar(survey, icons)
        if spot and options.seal:
            if self.ends or markers:
                raise doubts.about_the_outside(spot, self.scheme, self.prepared.channels, options)
            # The gaps were those of a strip beside the maze.
            self.found = found._replace(ends=[no_ends()])

    def _check_ground(self, survey: RouteSurvey) -> None:
        """The walls as read may be only the outlines or the seams of the true ones."""
        painted = self.found.pixels.painted
        # Paint that rivals the floor, or is ragged, is no trail.
        is_little = 2 * painted.area < (self.scheme.floor_area - painted).area
        is_a_trail = is_little and not _is_ragged(painted)
        trail = painted if is_a_trail else self.prepared.channels.nothing
        if strip := strips_crossed(survey, self.prepared.channels, trail, self.options.floor_at):
            raise doubts.about_strips(*strip, self.prepared.channels, self.options)

    def _are_stray_ends(self, survey: RouteSurvey) -> bool:
        """Whether the ends seem to be a title bar's icons, or chinks in the scenery."""
        found, outer = self.found, self.found.outer
        whole = outer.inside.bounds() if outer and outer.is_plainly_a_maze else found.walls.box
        markers, is_blurred = found.pixels.markers, found.pixels.inking.is_blurred
        if is_blurred and keeps_to_a_bar(survey):
            return True
        # Such markers were put there on purpose, however close.
        are_meant = are_green_and_red(markers) if is_blurred else len(markers) > 1
        return not are_meant and keeps_to_a_corner(survey, whole)

    def _check_no_way(self) -> Job[None]:
        """“No path” is an answer if the ends are sure, and so are the walls that part them."""
        found, channels = self.found, self.prepared.channels
        markers, ends = found.pixels.markers, self._ends()
        # If the walls were taken for floor, their seeming gaps would be dead ends.
        are_gaps = not any(found.lattice.cell(marker.middle) in ends for marker in markers)
        are_unsure = are_gaps and (len(markers) == 2 or self.scheme.lead <= FIRM_LEAD)
        if (found.pixels.inking.is_blurred or are_unsure) and not self.ends:
            self.found = found._replace(ends=[cut_off_ends()])
            return
        yield from check_no_way(found, channels, self.scheme, self.options, ends, self._path)

    def _path(self, walls: Mask) -> Job[Sequence[Cell]]:
        route = yield from self._route(walls)
        return route.path if route and route.found else ()

    def _ends(self) -> list[Cell]:
        """The cells between which a route will be asked for, as far as they are known."""
        ends = zip(given_cells(self.options), self.found.end_cells(self.options), strict=True)
        return [end for given, own in ends if (end := given or own)]

    def _route(self, walls: Mask) -> Job[Route | None]:
        """The route that will be asked for, or None if its ends are not known or not free."""
        ends = [end for end in self._ends() if end in ~walls]
        if len(ends) < 2:
            return None
        given = grid_of(walls), ends[0], ends[1]
        return (yield from kept(self.picture, given, shortest_path.job(*given)))
