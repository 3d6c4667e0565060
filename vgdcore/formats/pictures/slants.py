"""Walls that touch only at their corners, as a slanted line's pixels do, let a route slip by."""

from __future__ import annotations

from vgdcore.formats.pictures.mask import Mask

_SHORTEST_LINE = 8


def has_slanted_lines(ink: Mask) -> bool:
    """Whether most pixels that touch only at a corner are parts of long, thin lines.

    In a map of one pixel a cell they are not, and the diagonal rule is there to judge them.
    """
    pinches = ink.pinches().area
    if not pinches or 3 * ink.area > ink.box.area:
        return False
    lines = Mask(ink.width, ink.height)
    for x, y in ((1, 0), (0, 1)):
        thin = ink - ink.moved(y, x) - ink.moved(-y, -x)
        for side in (1, -1):
            lines |= _long_chains(thin, [(x, y), (x + side * y, y + side * x)])
    return 2 * (lines.pinches() & ink.pinches()).area > pinches


def with_posts(ink: Mask) -> Mask:
    """Thin walls, one cell each, with a post added wherever two meet without one."""
    blank, posts = b"0" * ink.width, (b"10" * ink.width)[: ink.width]
    places = Mask.from_rows(([posts, blank] * ink.height)[: ink.height])
    left, right, up, down = (ink.moved(*step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return ink | places & (left & right | up & down | (left | right) & (up | down))


def _long_chains(pixels: Mask, steps: list[tuple[int, int]]) -> Mask:
    """The pixels that lie on a long chain, in which one of two steps leads to each next pixel."""
    (x0, y0), (x1, y1) = steps
    chains = pixels
    for _ in range(_SHORTEST_LINE - 1):
        chains = pixels & (chains.moved(x0, y0) | chains.moved(x1, y1))
    for _ in range(_SHORTEST_LINE - 1):
        chains |= pixels & (chains.moved(-x0, -y0) | chains.moved(-x1, -y1))
    return chains
