"""Rubbing out a grid ruled over a picture: dark lines shut every way, and pale ones slit walls."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.pictures.mask import rows_of
from vgdcore.formats.pictures.tones import Tones

_FEWEST_RULES = 4
_RULES_IN_A_CELL = 5
_SHORTEST_RULES_ACROSS = 8
_SOFT_EDGE_SLACK = 40
_MARKS = 2


class _Run(NamedTuple):
    shade: int
    start: int
    end: int


class _Rules(NamedTuple):
    """Lines that are alike and evenly spaced, and where the first and the last seen begin."""

    run: _Run
    width: int
    first: int
    last: int
    pitch: float

    def places(self, across: _Run) -> list[int]:
        """Where each rule should begin, given the run of those that cross them."""
        low, high = (round((at - self.first) / self.pitch) for at in (across.start, across.end))
        return [round(self.first + step * self.pitch) for step in range(low, high + 1)]

    def middles(self) -> list[int]:
        count = round((self.last - self.first) / self.pitch)
        return [int(self.first + (step + 0.5) * self.pitch) for step in range(count)]


def unruled(picture: Picture, tones: Tones, invert: bool) -> Picture | None:
    """The picture with each rule covered by the cells beside it, or None if it has no grid."""
    # A rule that lets the cells show through has no one shade, but is dark or light all along.
    for shades in (tones.values, tones.darker_than(tones.middle).to_bytes(0, 255)):
        rows = rows_of(shades, tones.width)
        if not (level := _rules_among(rows)):
            continue
        columns = [shades[x :: tones.width] for x in range(tones.width)]
        if not (upright := _rules_among(columns)) or upright.run.shade != level.run.shade:
            continue
        xs, ys = _covers(columns, upright, level.run), _covers(rows, level, upright.run)
        if xs and ys:
            are_streets = _are_streets(level, upright, tones.negative if invert else tones)
            return None if are_streets else _covered(picture, xs, ys)
    return None


def _rules_among(lines: list[bytes]) -> _Rules | None:
    """The most numerous family of thin bands that keep one shade over the same long stretch."""
    starts: defaultdict[tuple[_Run, int], list[int]] = defaultdict(list)
    at = 0
    for run, band in groupby(map(_middle_run, lines)):
        width = len(list(band))
        if _SHORTEST_RULES_ACROSS * (run.end - run.start) >= len(lines[0]):
            starts[run, width].append(at)
        at += width
    for (run, width), found in sorted(starts.items(), key=lambda family: -len(family[1])):
        if len(found) < _FEWEST_RULES:
            break
        gaps = [after - before for before, after in pairwise(found)]
        least = min(gaps)
        single = [gap for gap in gaps if gap <= least + 1]
        pitch = sum(gaps) / sum(round(gap * len(single) / sum(single)) for gap in gaps)
        is_even = all(abs(gap - round(gap / pitch) * pitch) <= 1.5 for gap in gaps)
        if is_even and _RULES_IN_A_CELL * width <= pitch <= (run.end - run.start) / 3:
            return _Rules(run, width, found[0], found[-1], pitch)
    return None


def _middle_run(line: bytes) -> _Run:
    middle = len(line) // 2
    shade = line[middle : middle + 1]
    before, after = line[:middle].rstrip(shade), line[middle:].lstrip(shade)
    return _Run(shade[0], len(before), len(line) - len(after))


def _covers(lines: list[bytes], rules: _Rules, across: _Run) -> dict[int, int]:
    """For each line of a rule, the line that takes its place. Empty if these are walls."""
    shade, start, end = rules.run
    alike = bytes(other for other in range(256) if abs(other - shade) <= _SOFT_EDGE_SLACK)
    covers: dict[int, int] = {}
    broken, places = 0, rules.places(across)
    for place in places:
        # Unless it is the picture's edge, the outermost line is a frame.
        is_inner = across.start + rules.pitch / 4 < place < across.end - rules.pitch / 4
        if not (is_inner or place <= 0 or place + rules.width >= len(lines)):
            continue
        # A soft edge or rounding may put a rule a pixel off, and a mark may lie on it.
        near = range(max(place - 1, 0), min(place + rules.width + 1, len(lines)))
        others = {at: len(lines[at][start:end].translate(None, alike)) for at in near}
        broken += is_inner and 0 not in others.values()
        if band := [at for at, count in others.items() if 5 * count <= end - start]:
            covers.update(_split(band, round(place / rules.pitch) * rules.pitch, len(lines)))
    return covers if 3 * broken <= len(places) - 2 else {}


def _split(band: list[int], border: float, count: int) -> Iterator[tuple[int, int]]:
    """Share a band between its neighbours, at the `border` between cells if that lies in it."""
    before, after = band[0] - 1, band[-1] + 1
    if not before < border <= after:
        border = (before + after) / 2
    for at in band:
        yield at, before if after == count or 0 <= before < at < border else after


def _are_streets(level: _Rules, upright: _Rules, tones: Tones) -> bool:
    """Whether the lines are the picture's only kind of ground, and run mostly between blocks."""
    rows, lightest = rows_of(tones.values, tones.width), tones.present[-1]
    cells = [rows[y][x] for y in level.middles() for x in upright.middles()]
    free = [shade for shade in cells if shade >= tones.middle]
    rule = rows[level.first][level.run.start : level.run.end]
    is_ground = min(rule) >= lightest - _SOFT_EDGE_SLACK
    return is_ground and len(free) - free.count(lightest) <= _MARKS and 3 * len(free) < len(cells)


def _covered(picture: Picture, xs: dict[int, int], ys: dict[int, int]) -> Picture:
    rows = rows_of(picture.rgba, 4 * picture.width)
    rgba = bytearray().join(rows[ys.get(y, y)] for y in range(picture.height))
    pixels = memoryview(rgba).cast("I")
    for x, source in xs.items():
        pixels[x :: picture.width] = pixels[source :: picture.width]
    return Picture(picture.width, picture.height, bytes(rgba))
