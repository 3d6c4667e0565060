"""Walls that touch only at their corners, as a slanted line's pixels do, let a route slip by."""

from __future__ import annotations

from itertools import product

from vgdcore.formats.pictures.blobs import blobs_of
from vgdcore.formats.pictures.inks import WIDEST_SOFT_EDGE
from vgdcore.formats.pictures.mask import Mask
from vgdcore.messages.jobs import Job

_SHORTEST_LINE = 10
_WIDEST_LINE = 4


def has_slanted_lines(ink: Mask) -> bool:
    """Whether most pixels that touch only at a corner are parts of long, thin lines.

    In a map of one pixel a cell they are not, and the diagonal rule is there to judge them.
    """
    pinches = ink.pinches().area
    if not pinches or 3 * ink.area > ink.box.area or max(ink.box.sides) < 3 * _SHORTEST_LINE:
        return False
    # A line drawn by hand swells and bends, but so do a grid's walls, which have fewer pinches.
    widest = _WIDEST_LINE if pinches > _SHORTEST_LINE else 1
    lines = Mask(ink.width, ink.height)
    for x, y in ((1, 0), (0, 1)):
        thick = ink - _stepped(~ink, [(at * y, at * x) for at in range(widest + 1)])
        thin = ink - _stepped(thick, [(-at * y, -at * x) for at in range(widest + 1)])
        for side in (1, -1):
            aside = side * y, side * x
            lines |= _long_chains(thin, [(x, y), aside, (x + aside[0], y + aside[1])])
    return 2 * (lines.pinches() & ink.pinches()).area > pinches


def has_open_corners(ink: Mask) -> bool:
    """Whether at most pinches a level hairline meets an upright one, but for the corner's pixel."""
    pinches, run = ink.pinches(), _SHORTEST_LINE // 2
    if pinches.area <= _SHORTEST_LINE:
        return False
    level, upright = (_long_chains(ink, [step], run) for step in ((1, 0), (0, 1)))
    # Blocks have long runs both ways.
    lines = level - upright | upright - level
    return 2 * (lines.pinches() & pinches).area > pinches.area


def with_corners_joined(ink: Mask) -> Mask:
    """The ink with one pixel added at each pinch, on the side where that shuts no narrow way."""
    for x, y in product((1, -1), repeat=2):
        at_a_pinch = ink.moved(x, 0) & ink.moved(0, y) - ink.moved(x, y)
        in_a_bend = ink.moved(-x, -y) - ink.moved(-x, 0) - ink.moved(0, -y)
        ink |= at_a_pinch - in_a_bend
    return ink.without_pinches()


def with_sharp_blocks(ink: Mask, side: int) -> Job[Mask]:
    """Blocks that meet at a corner touch in just one point, which the diagonal rule then judges."""
    blur = min(side // 8, WIDEST_SOFT_EDGE)
    if not blur:
        return ink
    core = min(side // 4, _SHORTEST_LINE)
    walls, floor, far = ink.shrunk(core), (~ink).shrunk(core), core + blur + 1
    for x in (1, -1):
        meetings = walls.moved(x * far, far) & walls.moved(-x * far, -far)
        meetings &= floor.moved(-x * far, far) & floor.moved(x * far, -far)
        if meetings:
            points = ink.with_pixels(blob.box.centre for blob in (yield from blobs_of(meetings)))
            square = points.grown(blur)
            left, right = square.moved(-blur - 1, 0), square.moved(blur, 0)
            first, second = (left, right)[::x]
            ink |= first.moved(0, -blur - 1) | second.moved(0, blur)
            ink -= second.moved(0, -blur - 1) | first.moved(0, blur)
    return ink


def with_posts(ink: Mask, is_blurred: bool) -> Mask:
    """Thin walls, one cell each, with a post added where two meet, or where blur paled a tip."""
    blank, posts = b"0" * ink.width, (b"10" * ink.width)[: ink.width]
    places = Mask.from_rows(([posts, blank] * ink.height)[: ink.height])
    left, right, up, down = (ink.moved(*step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    if is_blurred:
        return ink | places & (left | right | up | down)
    return ink | places & (left & right | up & down | (left | right) & (up | down))


def _long_chains(pixels: Mask, steps: list[tuple[int, int]], length: int = _SHORTEST_LINE) -> Mask:
    """The pixels that lie on a long chain, in which one of these steps leads to each next pixel."""
    chains, back = pixels, [(-x, -y) for x, y in steps]
    for _ in range(length - 1):
        chains = pixels & _stepped(chains, steps)
    for _ in range(length - 1):
        chains |= pixels & _stepped(chains, back)
    return chains


def _stepped(pixels: Mask, steps: list[tuple[int, int]]) -> Mask:
    """Wherever one of these steps leads from one of these pixels."""
    return Mask.union(pixels.moved(*step) for step in steps)
