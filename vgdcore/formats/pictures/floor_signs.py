"""The signs that a picture's dark parts are its walls, or its light parts. Each casts votes.

Votes for the dark parts are positive. That a way joins the ends is no sign, as the walls of a maze
with no way through would be one.
"""

from __future__ import annotations

from itertools import product
from math import log2
from typing import NamedTuple

from vgdcore.formats.pictures.blobs import Blob, blobs_of, mask_of
from vgdcore.formats.pictures.corridors import MOST_GAPS, usual_width
from vgdcore.formats.pictures.mask import NEARLY_ALL, Mask
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

WEAK_SIGN = 1.5
_FAIR_SIGN = 2
_STRONG_SIGN = 3
_SURE_SIGN = 7
_MOST = 0.8


class _Shape(NamedTuple):
    """The pixels of one colour, the `width` of its lines, and how it fills its own outline."""

    pixels: Mask
    width: int
    closure: float = 0
    breaks: int = 0

    @property
    def goes_round(self) -> bool:
        """A maze's outermost corridor nearly does too, but many walls break it."""
        return self.closure >= NEARLY_ALL and self.breaks <= MOST_GAPS


def votes_of_shapes(dark_pixels: Mask, light_pixels: Mask, paint: Mask, cell: int) -> float:
    """Where the picture shows how wide a `cell` is, light lines of about that are not thin."""
    widths = usual_width(dark_pixels), usual_width(light_pixels)
    dark, light = _shape(dark_pixels, *widths), _shape(light_pixels, *reversed(widths))
    # Light lines that enclose nothing are as often paths.
    most = _STRONG_SIGN if light.closure > _MOST else _FAIR_SIGN
    if _MOST * cell < light.width <= 2 * cell:
        most = 0
    for_dark = min(_for_being_thin(dark, light), _STRONG_SIGN)
    for_light = min(_for_being_thin(light, dark), most)
    for_dark += _for_going_round(dark, light) + _for_being_islands(dark, light, paint)
    for_light += _for_going_round(light, dark) + _for_being_islands(light, dark, paint)
    return for_dark + _for_two_doors(dark, light) - for_light


def _for_two_doors(dark: _Shape, light: _Shape) -> float:
    """Dark all along the picture's edge, but for two short breaks, is wall, however thick."""
    edge = dark.pixels.outlined(dark.pixels.box)
    doors = edge - dark.pixels
    has_two = doors.euler_number() == 2 and doors.area < (1 - _MOST) * edge.area
    return _FAIR_SIGN if has_two and dark.width <= 3 * light.width else 0


def _for_being_thin(own: _Shape, other: _Shape) -> float:
    is_all_lines = 10 * own.pixels.wide_parts(own.width + 1).area < own.pixels.area
    return max(1.2 * log2(other.width / own.width), 0) if is_all_lines else 0


def _for_being_islands(own: _Shape, other: _Shape, paint: Mask) -> float:
    # A trail cuts the floor that it lies on into islands.
    pixels = own.pixels | paint
    if _for_being_thin(own, other) or 2 * own.width < other.width or pixels.euler_number() <= 3:
        return 0
    between = other.pixels & pixels.filled(own.pixels.bounds())
    return _STRONG_SIGN if 2 * pixels.area < between.area else 0


def _for_going_round(own: _Shape, other: _Shape) -> float:
    """An outer wall goes round the rest. So does a margin, but outside it, and with no gap."""
    if not own.goes_round or other.goes_round or 2 * own.width >= 3 * other.width:
        return 0
    edge = own.pixels.outlined((own.pixels | other.pixels).bounds())
    has_gaps = NEARLY_ALL * edge.area < (edge & own.pixels).area < edge.area
    return _STRONG_SIGN if has_gaps else _FAIR_SIGN


def _shape(pixels: Mask, width: int, other_width: int) -> _Shape:
    """Only lines like its others close its outline. A blot or a wide margin closes none."""
    radius = min(other_width, max(pixels.width, pixels.height) // 4) + 1
    # A plot's labels, or a hairline along the picture's edge, are no part of thick walls.
    own = pixels.wide_parts(width // 4).padded(radius + 1)
    hull = own.grown_round(radius).shrunk_round(radius)
    rim = hull - hull.shrunk(1)
    is_a_margin = 2 * (own.wide_parts(width + 1) & rim).area > rim.area
    if is_a_margin or 4 * hull.area <= 5 * own.area:
        return _Shape(pixels, width)
    broken = rim - own.grown(max(width, other_width) // 4)
    return _Shape(pixels, width, 1 - broken.area / rim.area, broken.grown(1).euler_number())


def cell_width(paint: Mask) -> Job[int]:
    """The side of two equal square markers, if those are all the paint there is, or else 0."""
    if not paint or is_too_fine(paint):
        return 0
    blobs = yield from blobs_of(paint)
    sides = [blob.size for blob in blobs if blob.area > _MOST * blob.size**2]
    return max(sides) if len(sides) == len(blobs) == 2 and min(sides) > _MOST * max(sides) else 0


def votes_of_markers(dark: Mask, light: Mask, paint: Mask) -> Job[float]:
    """Markers lie on the floor. One in a dead end has walls on three sides, so it takes four."""
    if not paint or is_too_fine(paint):
        return 0
    blobs = yield from blobs_of(paint.without_pinches())
    # Beyond the bulk of either colour, paint is a title bar's icon or a caption.
    both = _bulk(dark).within(_bulk(light)).grown(1)
    blobs = [blob for blob in blobs if both.distance(blob.box) <= 0]
    paint &= mask_of(blobs, paint)
    least = paint.area / 20
    trails = [blob.width for blob in blobs if blob.area > least and _is_a_trail(blob)]
    # A thin line lies on the floor too, but a broad trail runs between walls.
    if not blobs or (trails and 3 * max(trails) > min(usual_width(dark), usual_width(light))):
        return 0
    rim = paint.grown(min(3, (max(blob.size for blob in blobs) + 2) // 3)) - paint
    boxes = [blob.box for blob in blobs]
    for sign, track, beside in ((-1, dark, light), (1, light, dark)) if len(boxes) == 2 else ():
        is_on_it = any(_is_at_a_tip_or_fork(box, beside) for box in boxes)
        # A straight bar between them may be there to be gone round.
        is_bent = min(track.bounds().sides) > 2 * blobs[0].size
        if is_on_it and is_bent and (yield from are_in_one_line(boxes, track)):
            return sign * _SURE_SIGN
    # Soft edges don't count, but a trail in a third colour may be the fourth side.
    rim -= (known := dark | light | paint).closed(2) - known
    on_light, on_dark = (rim & light).area, (rim & dark).area
    if max(on_light, on_dark) <= NEARLY_ALL * rim.area:
        return 0
    return _STRONG_SIGN if on_light > on_dark else -_STRONG_SIGN


def _is_at_a_tip_or_fork(box: PixelBox, beside: Mask) -> bool:
    """Whether one line leaves a marker, or three or four do. With two, it may be a wall's door."""
    (x, y), (width, height) = box.centre, box.sides
    around = product((x - width, x, x + width), (y - height, y, y + height))
    others = [(u, v) for u, v in around if (u, v) not in beside]
    return len(others) in (2, 4, 5) and all(u == x or v == y for u, v in others)


def _bulk(pixels: Mask) -> PixelBox:
    return pixels.wide_parts(usual_width(pixels) // 4).bounds()


def are_in_one_line(boxes: list[PixelBox], walls: Mask) -> Job[bool]:
    """Whether these markers stand in a line of their own width, as they would in a track.

    Beside a wall, a marker has that wall at two of its corners.
    """
    side = min(min(box.sides) for box in boxes)
    thick = walls.wide_parts(side // 4)
    for left, top, right, bottom in (box.grown((side + 1) // 2) for box in boxes):
        corners = product((left, right - 1), (top, bottom - 1))
        if len([corner for corner in corners if corner in thick]) > 1:
            return False
    marked = Mask.union([thick, *(walls.filled(box.grown(side // 6)) for box in boxes)])
    pieces = yield from blobs_of(marked)
    return any(all(box.centre in piece for box in boxes) for piece in pieces)


def looks_like_floor(own: Mask, other: Mask, paint: Mask) -> Job[bool]:
    """Whether this colour is far commoner or wider, all but walled in, or more of one piece.

    That is too little to choose the floor by, but bears out a narrow lead.
    """
    width, other_width = usual_width(own), usual_width(other)
    if 2 * own.area > 3 * other.area or width > 3 * other_width:
        return True
    box = _bulk(own)
    if own.box.surrounds(box) and not own.outlined(box.grown(-(width // 4))) - own - paint:
        # It runs unbroken all round the rest, as an outer wall within a margin would.
        return False
    if _shape(other, other_width, width).closure >= NEARLY_ALL:
        return True
    if is_too_fine(own):
        return (own | paint).euler_number() < other.euler_number()
    shares = []
    for pixels in (own | paint, other | paint):
        pieces = yield from blobs_of(pixels)
        shares.append(max(piece.area for piece in pieces) / pixels.area)
    return shares[0] > shares[1]


def is_on_a_spot(pixel: Cell, colour: Mask) -> Job[bool]:
    """Whether the patch of this colour that has the pixel ends close round it on every side."""
    window = PixelBox.of_pixel(pixel).grown(max(colour.box.sides) // 10).within(colour.box)
    inner, at = PixelBox(0, 0, *window.sides), (pixel[0] - window.left, pixel[1] - window.top)
    patches = yield from blobs_of(colour.cropped(window).without_pinches())
    return any(inner.surrounds(patch.box) and at in patch for patch in patches)


def _is_a_trail(blob: Blob) -> bool:
    return blob.size > 2 * min(blob.box.sides) or 3 * blob.area < blob.box.area
