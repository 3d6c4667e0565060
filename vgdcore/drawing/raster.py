"""A bitmap, and the smooth shapes that can be laid on it. Lengths are real pixels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot

from vgdcore.drawing.outlines import Spot
from vgdcore.drawing.theme import mix


class Raster:
    """A pixel has as many bytes as the `paper`, RGB or RGBA, and so must every colour.

    Nothing is drawn outside the `bounds`: the left, top, right and bottom.
    """

    def __init__(self, width: int, height: int, paper: bytes) -> None:
        self.width, self.depth = width, len(paper)
        self.pixels = bytearray(paper) * (width * height)
        self.bounds = 0, 0, width, height

    def span(self, x: int, y: int, count: int) -> tuple[slice, slice]:
        """Where the visible part of a row of pixels is: in the bitmap's bytes, and in that row."""
        left, top, right, bottom = self.bounds
        first, end = max(x, left), min(x + count, right)
        if first >= end or not top <= y < bottom:
            return slice(0, 0), slice(0, 0)
        row = y * self.width
        return slice((row + first) * self.depth, (row + end) * self.depth), slice(
            first - x, end - x
        )

    def fill(self, edges: tuple[int, int, int, int], colour: bytes, opacity: float = 1) -> None:
        """Lay a colour on the rectangle that has this left, top, right and bottom."""
        (left, top), (right, bottom) = map(max, edges[:2], self.bounds), edges[2:]
        right, bottom = min(right, self.bounds[2]), min(bottom, self.bounds[3])
        if left >= right or top >= bottom:
            return
        pixels, depth, stride = self.pixels, self.depth, self.width * self.depth
        first, length = top * stride + left * depth, (right - left) * depth
        starts = range(first, first + (bottom - top) * stride, stride)
        if opacity == 1:
            row = colour * (right - left)
            for at in starts:
                pixels[at : at + length] = row
            return
        if right - left > bottom - top:
            runs = [(at, at + length, depth) for at in starts]
        else:
            runs = [(at, starts[-1] + length, stride) for at in range(first, first + length, depth)]
        for channel, level in enumerate(colour):
            for begin, end, step in runs:
                run = slice(begin + channel, end, step)
                pixels[run] = pixels[run].translate(_towards(level, opacity))

    def stamp(self, x: int, y: int, mask: Sequence[bytes], colour: bytes, opacity: float) -> None:
        """Lay a colour from (x, y), through rows of coverage from 0 to 255."""
        for line, coverage in enumerate(mask, y):
            span, part = self.span(x, line, len(coverage))
            self.pixels[span] = _inked(bytes(self.pixels[span]), coverage[part], colour, opacity)

    def spray(self, coverage: dict[tuple[int, int], float], colour: bytes, opacity: float) -> None:
        """Lay a colour on single pixels, each of which it covers by its own share."""
        (left, top, right, bottom), pixels, depth = self.bounds, self.pixels, self.depth
        for (x, y), share in coverage.items():
            if left <= x < right and top <= y < bottom:
                at = (y * self.width + x) * depth
                if share >= 1 and opacity == 1:
                    pixels[at : at + depth] = colour
                else:
                    under, level = bytes(pixels[at : at + depth]), int(255 * min(share, 1))
                    pixels[at : at + depth] = _inked(under, bytes([level]), colour, opacity)


def covered_by(lines: Iterable[Sequence[Spot]], width: float) -> dict[tuple[int, int], float]:
    """The pixels under lines with round ends, each with the share that is covered, or more."""
    coverage: dict[tuple[int, int], float] = {}
    reach = width / 2 + 0.5
    for start, end in (pair for line in lines for pair in pairwise(line)):
        (x0, y0), (x1, y1) = sorted((start, end), key=lambda spot: spot[1])
        dx, dy = x1 - x0, y1 - y0
        length_squared = dx * dx + dy * dy or 1
        for y in range(floor(y0 - reach), ceil(y1 + reach)):
            py = y + 0.5 - y0
            # Only the part of the segment within reach of this row can touch it.
            ends = [min(1, max(0, (py + side) / dy)) for side in (-reach, reach)] if dy else [0, 1]
            low, high = sorted(x0 + dx * along for along in ends)
            for x in range(floor(low - reach), ceil(high + reach)):
                px = x + 0.5 - x0
                along = (px * dx + py * dy) / length_squared
                along = 0 if along < 0 else 1 if along > 1 else along
                share = reach - hypot(px - along * dx, py - along * dy)
                if share > coverage.get((x, y), 0):
                    coverage[x, y] = share
    return coverage


@lru_cache(64)
def quarter(outer: int, inner: int, dx: int, dy: int, is_hollow: bool = False) -> list[bytes]:
    """The mask of the quarter of a ring that lies towards (dx, dy), or the rest of its square."""

    def coverage(distance: float) -> int:
        share = min(1, max(0, outer + 0.5 - distance))
        if inner:
            share -= min(1, max(0, inner + 0.5 - distance))
        return round(255 * (1 - share if is_hollow else share))

    outwards = [step + 0.5 for step in range(outer)]
    return [bytes(coverage(hypot(x, y)) for x in outwards[::dx]) for y in outwards[::dy]]


@lru_cache(256)
def _towards(level: int, share: float) -> bytes:
    return mix(bytes(range(256)), bytes([level]) * 256, share)


@lru_cache(8192)
def _inked(under: bytes, coverage: bytes, colour: bytes, opacity: float) -> bytes:
    """A row of pixels with a colour laid on. The same few come up at every corner and letter."""
    depth = len(colour)
    return b"".join(
        mix(under[depth * at : depth * (at + 1)], colour, opacity * share / 255)
        for at, share in enumerate(coverage)
    )
