"""Rubbing out a grid that is ruled over a picture, whose lines would shut every way.

A maze's inner walls have doors. Rules have none: they are thin, evenly spaced lines that cut the
floor from side to side, both across and down. Each is covered by the cells beside it.
"""

from __future__ import annotations

from itertools import groupby, pairwise
from statistics import median, median_low
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.formats.pictures.channels import FLAT, Channels, Rgb, brightness, median_colour
from vgdcore.formats.pictures.mask import rows_of
from vgdcore.formats.pictures.pixel_box import PixelBox

CellMarks: TypeAlias = Literal["rules", "characters", "dots"]

_FEWEST_RULES = 3
_RULES_IN_A_CELL = 3
_SHORTEST_RULES_ACROSS = 6
# A piece of a rule with this many times the ink of its palest piece is a wall that stands on it.
_HEAVY = 1.7


class Redrawn(NamedTuple):
    """A picture in plain cells, the `field` that they cover, and what it was `drawn_with`.

    Characters or dots have an `ink`.
    """

    channels: Channels
    field: PixelBox
    drawn_with: CellMarks
    ink: Rgb | None = None


class _Rules(NamedTuple):
    """Along one axis: the lines of each rule, and the stretch that they cover."""

    bands: list[range]
    pitch: float
    field: range

    @property
    def middles(self) -> list[int]:
        return [(before.stop + after.start) // 2 for before, after in pairwise(self.bands)]


def unruled(channels: Channels, colours: list[Rgb]) -> Redrawn | None:
    """The picture without its grid, or None if no grid cuts any of these colours."""
    for colour in colours:
        own = channels.contrast_with(colour).within(FLAT)
        rows, columns = own.rows(), own.columns()
        if not (xs := _usual_stretch(rows)) or not (ys := _usual_stretch(columns)):
            continue
        across, down = _rules_among(columns, xs, ys), _rules_among(rows, ys, xs)
        if not (across and down):
            continue
        if not _are_streets(channels, own.bounds(), across, down):
            field = PixelBox(
                across.field.start, down.field.start, across.field.stop, down.field.stop
            )
            bare = _covered(channels, across, down)
            # The rules must be rules to each colour that they part, and not walls to one.
            for floor in colours:
                if depth := _depth_of_walls(channels, floor, across, down):
                    bare = bare.overlaid(channels, channels.contrast_with(floor).above(depth))
                    break
            return Redrawn(bare, field, "rules")
    return None


def _usual_stretch(lines: list[bytes]) -> range | None:
    """Where the long runs without floor usually begin and end."""
    shortest = b"0" * (len(lines[0]) // _SHORTEST_RULES_ACROSS + 1)
    runs = [max(line.split(b"1")) if shortest in line else b"" for line in lines]

    def one_of_each_band(least: int) -> list[int]:
        bands = groupby(range(len(runs)), lambda at: len(runs[at]) >= least)
        return [max(band, key=runs.__getitem__) for is_long, band in bands if is_long]

    lengths = range(len(shortest), len(lines[0]), len(shortest) // 3 + 1)
    least = max(lengths, key=lambda least: least**2 * len(one_of_each_band(least)), default=1)
    spans = [
        (start := lines[at].find(runs[at]), start + len(runs[at])) for at in one_of_each_band(least)
    ]
    return (
        range(*map(median_low, zip(*spans, strict=True))) if len(spans) >= _FEWEST_RULES else None
    )


def _rules_among(lines: list[bytes], field: range, stretch: range) -> _Rules | None:
    """The rules among the lines in the field, if there are any that run the whole stretch."""
    spare = len(stretch) // 30
    full = {
        at for at in field if b"1" not in lines[at][stretch.start + spare : stretch.stop - spare]
    }
    runs = [list(run) for is_full, run in groupby(field, full.__contains__) if is_full]
    inner = [
        range(run[0], run[-1] + 1) for run in runs if field[0] < run[0] and run[-1] < field[-1]
    ]
    if len(inner) < _FEWEST_RULES - 1:
        return None
    width = sorted(map(len, inner))[len(inner) // 3]
    seen = [band for band in inner if len(band) <= width + 2]
    if not (fit := even_steps([(band.start + band.stop) / 2 for band in seen])):
        return None
    first, pitch = fit
    if pitch < _RULES_IN_A_CELL * width + 2:
        return None
    bands, broken = [], 0
    for step in range(
        -int((first - field.start + 2) / pitch), int((field.stop + 2 - first) / pitch) + 1
    ):
        middle = first + step * pitch
        # A rule that runs along a wall shows as no band of its own.
        slack = 0 if pitch.is_integer() else 1
        start = round(middle - width / 2)
        hidden = range(max(start - slack, 0), min(start + width + slack, len(lines)))
        band = next((each for each in seen if abs(each.start - start) <= _play(pitch)), hidden)
        if full.intersection(band):
            bands.append(band)
        elif field.start + width < middle < field.stop - width:
            broken += 1
    if len(bands) < max(_FEWEST_RULES, 6 * broken):
        return None
    # Ticks stand out from the outermost lines.
    start = min(full) if min(full) - field.start < pitch / 3 else field.start
    stop = max(full) + 1 if field.stop - max(full) < pitch / 3 else field.stop
    return _Rules(bands, pitch, range(start, stop))


def even_steps(places: list[float]) -> tuple[float, float] | None:
    """The first of these places and the step between them, if most of them keep one step."""
    steps = sorted(after - before for before, after in pairwise(places))
    if not steps:
        return None
    usual = steps[len(steps) // 3]
    pitch = median(step for step in steps if abs(step - usual) <= 1.5)
    even = [
        (before, after)
        for before, after in pairwise(places)
        if abs(after - before - max(round((after - before) / pitch), 1) * pitch) <= _play(pitch)
    ]
    if 3 * len(even) < 2 * len(steps):
        return None
    count = sum(max(round((after - before) / pitch), 1) for before, after in even)
    return even[0][0], sum(after - before for before, after in even) / count


def _play(pitch: float) -> float:
    """How far a line may stand from its place, in a grid that was scaled or ruled by hand."""
    return max(2.5, pitch / 10)


def _are_streets(channels: Channels, box: PixelBox, across: _Rules, down: _Rules) -> bool:
    """Whether the lines are light, and within this box run between nothing but darker blocks."""
    xs = [x for x in across.middles if box.left <= x < box.right]
    ys = [y for y in down.middles if box.top <= y < box.bottom]
    if not (cells := [channels.at((x, y)) for x in xs for y in ys]):
        return False
    band, block = across.bands[len(across.bands) // 2], median_colour(cells)
    line = channels.at((band[len(band) // 2], ys[0]))
    return cells.count(block) >= len(cells) - 2 and brightness(line) > brightness(block) + 128


def _depth_of_walls(channels: Channels, colour: Rgb, across: _Rules, down: _Rules) -> int:
    """The contrast above which a rule is a thin wall, or 0 if the rules are all alike."""
    values, width = channels.contrast_with(colour).values, channels.width
    light, heavy = list[int](), list[int]()
    for rules, others, step, stride in ((across, down, 1, width), (down, across, width, 1)):
        # A wall may be wider than the rule that it stands on.
        reach = max(1, int(rules.pitch) // 4)
        for band in rules.bands[1:-1]:
            seams, sides = [], (band[0] - reach, band[-1] + reach)
            for at in others.middles[:: len(others.middles) // 20 + 1]:
                first, last = (at * stride + line * step for line in sides)
                seam = values[first : last + 1 : step]
                if max(seam[0], seam[-1]) <= FLAT:
                    seams.append(seam)
            # Shrinking leaves some rules darker than others, but only a wall has doors.
            most = _HEAVY * min(map(sum, seams), default=0) + FLAT
            for seam in seams:
                (heavy if sum(seam) > most else light).append(max(seam))
    if 8 * len(heavy) <= max(len(light) + len(heavy), 8 * _FEWEST_RULES):
        return 0
    # A wall that is spread over two rows is paler than the rest.
    return (median_low(light) + sorted(heavy)[len(heavy) // 10]) // 2


def _covered(channels: Channels, across: _Rules, down: _Rules) -> Channels:
    width, height = channels.width, channels.height
    xs, ys, planes = _covers(across, width), _covers(down, height), []
    first, last = down.field.start * width, down.field.stop * width
    for plane in channels.planes:
        lines = rows_of(plane, width)
        covered = bytearray().join(lines[ys.get(y, y)] for y in range(height))
        for x, source in xs.items():
            covered[first + x : last : width] = covered[first + source : last : width]
        planes.append(bytes(covered))
    return Channels(planes, width)


def _covers(rules: _Rules, size: int) -> dict[int, int]:
    """For each line of a rule, the line that takes its place."""
    covers = {}
    # Rules that don't keep to whole pixels have a pale fringe.
    fringe = 0 if rules.pitch.is_integer() or rules.pitch < 4 * _RULES_IN_A_CELL else 1
    for rule in rules.bands:
        band = range(
            rule.start - fringe if rule.start - fringe in rules.field else rule.start,
            rule.stop + fringe if rule.stop in rules.field else rule.stop,
        )
        before, after = band.start - 1, band.stop
        if before not in rules.field:
            before = after
        if after not in rules.field:
            after = before
        # Cells are as a rule counted from the picture's corner.
        border = round(band.start / rules.pitch) * rules.pitch
        if not before < border <= after:
            border = (before + after) / 2
        covers.update({at: min(before if at < border else after, size - 1) for at in band})
    return covers
