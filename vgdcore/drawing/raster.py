"""An RGB bitmap with smooth round-ended lines."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot

from vgdcore.drawing.lettering import Point
from vgdcore.drawing.palette import mix, rgb


class Raster:
    def __init__(self, width: int, height: int, colour: str) -> None:
        self.width, self.height = width, height
        self.pixels = bytearray(rgb(colour)) * (width * height)

    def put(self, x: int, y: int, pixels: bytes | bytearray) -> None:
        """Overwrite pixels from (x, y) to the right."""
        at = 3 * (y * self.width + x)
        self.pixels[at : at + len(pixels)] = pixels

    def stamp(self, x: int, y: int, mask: Sequence[bytes], ink: bytes) -> None:
        """Lay ink from (x, y), through rows of coverage from 0 to 255."""
        for line, coverage in enumerate(mask, y):
            at = 3 * (line * self.width + x)
            span = slice(at, at + 3 * len(coverage))
            self.pixels[span] = _inked(bytes(self.pixels[span]), coverage, ink)

    def stroke(self, lines: Iterable[Sequence[Point]], width: float, colour: str) -> None:
        """Draw lines through their points. A line of one point is a disc."""
        coverage: dict[int, float] = {}
        for line in lines:
            for start, end in pairwise(line) if len(line) > 1 else [(line[0], line[0])]:
                self._cover(coverage, start, end, width / 2 + 0.5)
        ink = rgb(colour)
        for pixel, share in coverage.items():
            span = slice(3 * pixel, 3 * pixel + 3)
            self.pixels[span] = ink if share >= 1 else mix(self.pixels[span], ink, share)

    def _cover(self, coverage: dict[int, float], start: Point, end: Point, reach: float) -> None:
        """Give each pixel near the segment the share of it that the line covers."""
        (x0, y0), (x1, y1) = sorted((start, end), key=lambda point: point[1])
        dx, dy = x1 - x0, y1 - y0
        length_squared = dx * dx + dy * dy or 1
        for y in range(max(0, floor(y0 - reach)), min(self.height, ceil(y1 + reach))):
            py = y + 0.5 - y0
            # Only the part of the segment within reach of this row can touch it.
            ends = [min(1, max(0, (py + side) / dy)) for side in (-reach, reach)] if dy else [0, 1]
            low, high = sorted(x0 + dx * along for along in ends)
            for x in range(max(0, floor(low - reach)), min(self.width, ceil(high + reach))):
                px = x + 0.5 - x0
                along = (px * dx + py * dy) / length_squared
                along = 0 if along < 0 else 1 if along > 1 else along
                share = reach - hypot(px - along * dx, py - along * dy)
                if share > coverage.get(pixel := y * self.width + x, 0):
                    coverage[pixel] = share


@lru_cache(4096)
def _inked(under: bytes, coverage: bytes, ink: bytes) -> bytes:
    """The same few rows come up at every corner of every wall."""
    return b"".join(
        mix(under[3 * at : 3 * at + 3], ink, share / 255) for at, share in enumerate(coverage)
    )
