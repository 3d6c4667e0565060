"""Draws a scene with any pen, so that no saved picture can differ from the screen."""

from __future__ import annotations

from collections.abc import Callable

from vgdcore.drawing.cell_labels import DETAILED_FROM, LABELLED_FROM, paint_costs, paint_labels
from vgdcore.drawing.cell_layers import cell_layers
from vgdcore.drawing.outlines import Spot, grid_lines
from vgdcore.drawing.pen import Font, Pen, Phrase, Placement, Rect
from vgdcore.drawing.scene import Backdrop, FloorPlan, Highlight, Overlay, Scene, Track
from vgdcore.drawing.theme import Ink
from vgdcore.grid import WALL
from vgdcore.messages import Message

# CSS pixels a cell, from which walls have a shape, cells have lines round them, and costs show.
SHAPED_FROM, LINED_FROM, COSTS_FROM = 6.5, 10, 24

# How far the marker of an end may reach beyond the maze.
OVERHANG = 12

# For each style of track after the solid one, the lengths of a dash and a gap, in widths.
DASHES = {"other": (1.3, 1.9), "third": (0.1, 2.1), "fourth": (3.4, 2.2), "fifth": (2.1, 3.4)}
HIGHLIGHT_COLOURS = {"current": "text", "fault": "bad"}

_FLOOR = Ink("floor")
# Black and white lines on a transparent picture both show on this, whatever the theme.
_BEHIND_PICTURES = Ink("#d3d7de")
# A wide line would hide the windings of a path whose outline is longer than this.
_WINDING_OUTLINE = 16_000
# Real pixels.
_SMALLEST_LETTERED_END = 6


def paint(pen: Pen, scene: Scene, place: Placement, write: Callable[[Message], str] = str) -> None:
    """Draw the scene. `write` may translate the letters on its ends."""
    (plan, overlay), scale = scene, place.scale
    place = place._replace(x=_whole(pen, place.x), y=_whole(pen, place.y))
    _paint_ground(pen, scene, place)
    is_labelled = bool(overlay.labels) and scale >= LABELLED_FROM
    if plan.used_costs and scale >= COSTS_FROM and not is_labelled:
        paint_costs(pen, plan, place)
    if plan.body:
        _paint_bodies(pen, plan, place)
    # A search's values fill every cell that the path crosses. A heat map's are in just one.
    makes_way = is_labelled and not overlay.is_heat_map and scale >= DETAILED_FROM
    for track in overlay.tracks:
        _paint_track(pen, track, place, 0.6 if makes_way else 1)
    if is_labelled:
        paint_labels(pen, scene, place)
    _paint_other_goals(pen, plan, place)
    for highlight in overlay.highlights:
        _paint_highlight(pen, highlight, place)
    if not (overlay.shade and overlay.shade.palette == "route"):  # which has its own ends
        _paint_ends(pen, plan, place, overlay if makes_way else Overlay(), write)


def _whole(pen: Pen, length: float) -> float:
    """The nearest length that is a whole number of real pixels."""
    return round(length * pen.ratio) / pen.ratio


def _paint_ground(pen: Pen, scene: Scene, place: Placement) -> None:
    plan, scale = scene.plan, place.scale
    floor = place.x, place.y, _whole(pen, plan.width * scale), _whole(pen, plan.height * scale)
    if plan.backdrop and plan.backdrop.is_whole:
        _paint_backdrop(pen, plan.backdrop, place)
    else:
        pen.box(floor, 0, Ink("edge", 0.4), edge=2 / pen.ratio)
        pen.box(floor, 0, _BEHIND_PICTURES if plan.backdrop else _FLOOR)
        if plan.backdrop:
            with pen.clipped(floor):
                _paint_backdrop(pen, plan.backdrop, place)
    has_shaped_walls = scale >= SHAPED_FROM and not plan.backdrop
    for layer in cell_layers(scene, has_shaped_walls):
        pen.cells(layer, place)
    if has_shaped_walls and scale >= LINED_FROM:
        _paint_grid_lines(pen, plan, place)
    if has_shaped_walls:
        pen.walls(plan, place, Ink("wall"))


def first_centre(backdrop: Backdrop) -> Spot:
    """The middle of cell (0, 0) in the picture. Cells may have two widths, so centres line up."""
    left, top, right, bottom = map(float, backdrop.frame.box((0, 0)))
    return (left + right) / 2, (top + bottom) / 2


def _paint_backdrop(pen: Pen, backdrop: Backdrop, place: Placement) -> None:
    (x, y), zoom = place.spot(0.5, 0.5), place.scale / float(backdrop.frame.scale)
    across, down = first_centre(backdrop)
    if backdrop.frame.swapped:
        across, down = down, across
    pen.backdrop(backdrop, (x - across * zoom, y - down * zoom), zoom)


def _paint_grid_lines(pen: Pen, plan: FloorPlan, place: Placement) -> None:
    ratio, pixels = pen.ratio, max(1, round(pen.ratio * 0.5))
    x, y, zoom = place.x, place.y, place.scale * ratio

    def sharp(cells: float) -> float:
        return (round(cells * zoom) + pixels % 2 / 2) / ratio

    stripes = [
        (x + sharp(left), y + sharp(top), x + sharp(right), y + sharp(bottom))
        for left, top, right, bottom in grid_lines(place.seen, plan.wall_style)
    ]
    pen.stripes(stripes, Ink("edge", 0.3), pixels / ratio)


def _square(centre: Spot, half: float) -> Rect:
    return centre[0] - half, centre[1] - half, 2 * half, 2 * half


def _paint_bodies(pen: Pen, plan: FloorPlan, place: Placement) -> None:
    radius, side = float(plan.body.radius) * place.scale, plan.body.size * place.scale
    for cell, name in ((plan.goal, "goal"), (plan.start, "start")):
        if cell is None:
            continue
        rect, roundness = (*place.spot(*cell), side, side), place.scale / 6
        if radius:
            rect, roundness = _square(place.spot(cell[0] + 0.5, cell[1] + 0.5), radius), radius
        pen.box(rect, roundness, Ink(name, 0.2))
        pen.box(rect, roundness, Ink(name), edge=2)


def _paint_track(pen: Pen, track: Track, place: Placement, boldness: float) -> None:
    if not track.outline:
        return
    scale = place.scale
    width = boldness * max(2.6, min(scale * 0.36, 2 + scale * 0.17))
    if is_winding := len(track.outline) > _WINDING_OUTLINE and scale < width:
        width = max(scale, 1)
    if track.style in DASHES:
        dashes = () if is_winding else [width * length for length in DASHES[track.style]]
        pen.track(track, place, Ink(track.style), width * 0.85, dashes)
        return
    if not is_winding:
        pen.track(track, place, _FLOOR, width + 2)
    pen.track(track, place, Ink("path"), width)


def _paint_other_goals(pen: Pen, plan: FloorPlan, place: Placement) -> None:
    (left, top, right, bottom), half = place.seen, min(max(place.scale / 4, 3), 15)
    centres = (
        place.spot(x + 0.5, y + 0.5)
        for x, y in plan.goals
        if left <= x < right and top <= y < bottom and plan.cells[y * plan.width + x] != WALL
    )
    corners = ((-half, -half), (half, -half), (half, half), (-half, half), (-half, -half))
    pen.lines(([(x + dx, y + dy) for dx, dy in corners] for x, y in centres), Ink("goal"), 2)


def _paint_highlight(pen: Pen, highlight: Highlight, place: Placement) -> None:
    (x, y), style = highlight
    half, radius = max(place.scale / 2, 5), 3.0
    if style == "fault":
        half = radius = max(place.scale * 0.6, 13)
    rect = _square(place.spot(x + 0.5, y + 0.5), half)
    pen.box(rect, radius, _FLOOR, edge=5.5)
    pen.box(rect, radius, Ink(HIGHLIGHT_COLOURS[style]), edge=2.5)


def _paint_ends(
    pen: Pen,
    plan: FloorPlan,
    place: Placement,
    makes_way_for: Overlay,
    write: Callable[[Message], str],
) -> None:
    """Draw a disc and a square with letters, so that colour is not what tells them apart."""
    for cell, name, letter, roundness in (
        (plan.goal, "goal", Message("G"), 0.35),
        (plan.start, "start", Message("S"), 1),
    ):
        if cell is None:
            continue
        radius, inset = min(max(place.scale * 0.42, 9), 26), place.scale / 2
        if makes_way_for.labels and makes_way_for.labels(cell):
            radius, inset = 9, 4.5
        x, y = (edge + inset for edge in place.spot(*cell))
        pen.box(_square((x, y), radius + 1.75), radius * roundness + 1.75, _FLOOR)
        pen.box(_square((x, y), radius), radius * roundness, Ink(name))
        if radius * pen.ratio >= _SMALLEST_LETTERED_END:
            pen.write([Phrase(write(letter), x, y)], Font(radius * 1.25, 700), _FLOOR)
