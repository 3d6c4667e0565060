"""The connected pieces of a mask, all found in one pass over its runs of pixels."""

from __future__ import annotations

import re
from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from operator import itemgetter
from typing import TypeAlias

from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job, Progress

# Left, top, right and bottom: rows that are alike share their runs.
RowRun: TypeAlias = tuple[int, int, int, int]

_RUN = re.compile(rb"11*")
_RUNS_BETWEEN_PAUSES = 10_000


class Blob:
    """Pixels that join along their sides."""

    def __init__(self, runs: list[RowRun]) -> None:
        self.runs = runs
        lefts, tops, rights, bottoms = zip(*runs, strict=True)
        self.box = PixelBox(min(lefts), tops[0], max(rights), bottoms[-1])
        self.size = max(self.box.sides)
        # How much line it took to draw: its upright strokes, less most of a mere frame's two.
        strokes, height = sum(bottoms) - sum(tops), self.box.sides[1]
        self.intricacy = max(strokes - height * 7 // 4, (strokes - height) // 4)

    @cached_property
    def area(self) -> int:
        return sum((right - left) * (bottom - top) for left, top, right, bottom in self.runs)

    @property
    def thickness(self) -> float:
        """Its area for each pixel of its outline, which for lines is about half their width."""
        upright = sum(bottom - top for _, top, _, bottom in self.runs)
        return self.area / (2 * upright + 2 * self.box.sides[0])

    @cached_property
    def width(self) -> int:
        """The width of its strokes, for a line, and its side, for a square."""
        upright = sum(bottom - top for _, top, _, bottom in self.runs)
        runs = sorted((right - left, bottom - top) for left, top, right, bottom in self.runs)
        lengths = accumulate(height for _, height in runs)
        usual = next(run for run, seen in zip(runs, lengths, strict=True) if 2 * seen >= upright)
        return min(usual[0], self.box.sides[1])

    @cached_property
    def holes(self) -> int:
        """How many places it encloses: each joint between its runs beyond a tree's makes one."""
        joints = 0
        bands = [list(band) for _, band in groupby(self.runs, itemgetter(1))]
        for above, below in pairwise(bands):
            lefts, rights = [run[0] for run in above], [run[2] for run in above]
            joints += sum(bisect_left(lefts, run[2]) - bisect(rights, run[0]) for run in below)
        return joints - len(self.runs) + 1

    @property
    def middle(self) -> Cell:
        """Its pixel that is nearest to the centre of its box."""
        x, y = self.box.centre
        nearest = (
            (min(max(x, left), right - 1), min(max(y, top), bottom - 1))
            for left, top, right, bottom in self.runs
        )
        return min(nearest, key=lambda pixel: (pixel[0] - x) ** 2 + (pixel[1] - y) ** 2)

    def __contains__(self, pixel: Cell) -> bool:
        x, y = pixel
        return any(
            left <= x < right and top <= y < bottom for left, top, right, bottom in self.runs
        )

    def count_in(self, rows: list[bytes]) -> int:
        """How many pixels it shares with the mask that has these rows."""
        return sum(
            row.count(b"1", left, right)
            for left, top, right, bottom in self.runs
            for row in rows[top:bottom]
        )

    def touches(self, rows: list[bytes]) -> bool:
        """Whether it shares a pixel with the mask that has these rows."""
        return any(
            b"1" in rows[y][left:right]
            for left, top, right, bottom in self.runs
            for y in (top, bottom - 1)
        )


def blobs_of(mask: Mask) -> Job[list[Blob]]:
    """In the order of their first pixels."""
    runs: list[RowRun] = []
    parents: list[int] = []
    above = top = paused_at = 0
    for row, alike in groupby(mask.rows()):
        bottom, first = top + len(list(alike)), len(runs)
        for match in _RUN.finditer(row):
            left, right = match.span()
            root = len(runs)
            parents.append(root)
            while above < first and runs[above][0] < right:
                if runs[above][2] > left:
                    other = above
                    while parents[other] != other:
                        parents[other] = parents[parents[other]]
                        other = parents[other]
                    if other > root:
                        root, other = other, root
                    parents[root], root = other, other
                    if runs[above][2] > right:
                        break
                above += 1
            runs.append((left, top, right, bottom))
        above, top = first, bottom
        if len(runs) > paused_at + _RUNS_BETWEEN_PAUSES:
            paused_at = len(runs)
            yield Progress(top, mask.height)
    groups: dict[int, list[RowRun]] = {}
    for number, run in enumerate(runs):
        # A parent always comes before its child, so it already points to the root.
        parents[number] = root = parents[parents[number]]
        groups.setdefault(root, []).append(run)
    yield Progress(1, 1)
    return [Blob(group) for group in groups.values()]


def mask_of(pieces: Sequence[Blob], like: Mask) -> Mask:
    """Some of the pieces that one call of `blobs_of` found, put together."""
    bands: defaultdict[tuple[int, int], int] = defaultdict(int)
    for piece in pieces:
        for left, top, right, bottom in piece.runs:
            bands[top, bottom] |= (1 << right - left) - 1 << left
    rows = [0] * like.height
    for (top, bottom), row in bands.items():
        rows[top:bottom] = [row] * (bottom - top)
    return Mask.from_numbers(like.width, rows)
