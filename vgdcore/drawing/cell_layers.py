"""The layers of coloured cells in a scene, made by whole rows: a step a cell would be too slow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from vgdcore.drawing.cost_planes import CostPlane, PlaneCost, picked
from vgdcore.drawing.scene import Scene
from vgdcore.drawing.theme import Ink, Theme, heat_colours
from vgdcore.drawing.tints import every_tint, tint
from vgdcore.drawing.wall_shapes import Area
from vgdcore.grid import FREE, WALL, WATER
from vgdcore.search.recording import FRONTIER, SETTLED

CLOSED = Ink("closed", 0.35)

# What lies under a shade should still show.
_SHEER = 0.68
_WALL_MASK = bytes(255 if code == WALL else 0 for code in range(256))
_CHANGED = bytes(0 if both >> 2 == both & 3 else (both & 3) + 1 for both in range(256))


class Palette:
    """Inks for some of a layer's values. `codes` turns a value into 1 + its ink's place, or 0."""

    def __init__(self, inks: Mapping[int, Ink]) -> None:
        self.inks = list(dict.fromkeys(inks.values()))
        self.codes = bytes(self.inks.index(inks[n]) + 1 if n in inks else 0 for n in range(256))

    def coded(self, values: CostPlane) -> bytes:
        assert not isinstance(values, list)
        return bytes(values).translate(self.codes)

    def rgba(self, codes: bytes, theme: Theme) -> bytearray:
        """A pixel for each code. 0 is transparent."""
        pixels, colours = bytearray(4 * len(codes)), [ink.rgba(theme) for ink in self.inks]
        for channel, levels in enumerate(zip(bytes(4), *colours, strict=True)):
            pixels[channel::4] = codes.translate(bytes(levels).ljust(256))
        return pixels


class _FineTints(Palette):
    """The tints of any costs between two, and not only of those that are bytes."""

    def __init__(self, cheapest: PlaneCost, dearest: PlaneCost) -> None:
        self.inks = every_tint()
        code_of = {ink: code for code, ink in enumerate(self.inks, 1)}
        self._code = cache(lambda cost: code_of.get(tint(cost, cheapest, dearest), 0))

    def coded(self, values: CostPlane) -> bytes:
        return bytes(map(self._code, values))


class CellLayer(NamedTuple):
    """One value a cell, in rows of `width`. A pen may keep what it made of a layer by its `name`.

    With `unless`, only the cells that differ from those are drawn, as their value + 1. Given the
    cells whose `walls` will be drawn with a shape, the layer goes on behind them.
    """

    name: str
    values: CostPlane
    width: int
    palette: Palette
    walls: bytes | bytearray | None = None
    unless: bytes | None = None

    def codes(self, area: Area, step: int = 1) -> tuple[bytes, int]:
        """The palette's codes for an area, and how many are in a row. It takes each `step`-th cell.

        Behind walls, a cell has two codes each way.
        """
        values = picked(self.values, sample_spans(self.width, area, step))
        columns = len(range(area[0], area[2], step))
        if self.unless and not isinstance(values, list):
            values = _differences(bytes(values), sample(self.unless, self.width, area, step))
        codes = self.palette.coded(values)
        if self.walls:
            return quartered(
                codes, sample(self.walls, self.width, area, step), columns
            ), 2 * columns
        return codes, columns


_CLOSED, _WATER = Palette({WALL: CLOSED}), Palette({WATER: Ink("water")})
_WALLS = Palette({WALL: Ink("wall")})
_EDITS = Palette({FREE + 1: Ink("floor"), WALL + 1: Ink("wall"), WATER + 1: Ink("water")})
_SHADES = {
    "reach": {1: "reach"},
    "search": {FRONTIER: "frontier", SETTLED: "settled"},
    "ties": {1: "some", 2: "every"},
    "heat": dict(enumerate(heat_colours(), 1)),
    "route": {1: "path", 2: "start", 3: "goal"},
    # Over the user's own picture, so a colour that few mazes are drawn in.
    "walls": {WALL: "#e648bb"},
}
# A yellow frontier over terrain would pass for another terrain.
_NEVER_SHEER = ("frontier", "path", "start", "goal")


def cell_layers(scene: Scene, has_shaped_walls: bool) -> Iterator[CellLayer]:
    """The scene's layers, from the bottom up."""
    plan, shade = scene.plan, scene.overlay.shade
    walls = plan.cells if has_shaped_walls else None
    if plan.backdrop:
        yield CellLayer("edits", plan.cells, plan.width, _EDITS, unless=plan.backdrop.cells)
    elif plan.has_water:
        yield CellLayer("water", plan.cells, plan.width, _WATER, walls)
    if plan.used_costs and plan.costs:
        tints = _tints(
            min(plan.used_costs[0], 1), plan.used_costs[-1], isinstance(plan.costs, list)
        )
        yield CellLayer("terrain", plan.costs, plan.width, tints, walls)
    if plan.room:
        yield CellLayer("closed", plan.room, plan.width, _CLOSED, walls)
    if not (has_shaped_walls or plan.backdrop):
        yield CellLayer("walls", plan.cells, plan.width, _WALLS)
    if shade:
        is_sheer = bool(plan.backdrop or (plan.used_costs and shade.palette != "heat"))
        palette = _shade_palette(shade.palette, is_sheer)
        yield CellLayer("shade", shade.values, plan.width, palette, walls)


@lru_cache(4)
def _tints(cheapest: PlaneCost, dearest: PlaneCost, are_fine: bool) -> Palette:
    if are_fine:
        return _FineTints(cheapest, dearest)
    return Palette({cost: tint(cost, 1, dearest) for cost in range(2, min(int(dearest), 255) + 1)})


@lru_cache
def _shade_palette(name: str, is_sheer: bool) -> Palette:
    return Palette(
        {
            value: Ink(colour, _SHEER if is_sheer and colour not in _NEVER_SHEER else 1)
            for value, colour in _SHADES[name].items()
        }
    )


def sample(cells: bytes | bytearray, width: int, area: Area, step: int) -> bytes:
    """Every `step`-th cell of every `step`-th row of the area."""
    return b"".join([cells[span] for span in sample_spans(width, area, step)])


def sample_spans(width: int, area: Area, step: int) -> list[slice]:
    left, top, right, bottom = area
    starts = range(top * width, bottom * width, step * width)
    return [slice(start + left, start + right, step) for start in starts]


def _differences(cells: bytes, original: bytes) -> bytes:
    """0 where a cell is as it was, and elsewhere 1 more than what it is."""
    both = int.from_bytes(original, "big") << 2 | int.from_bytes(cells, "big")
    return both.to_bytes(len(cells), "big").translate(_CHANGED)


def quartered(values: bytes, cells: bytes, width: int) -> bytes:
    """Values at twice the width and height, with each quarter of a wall like the free cell by it.

    A wall that has a shape leaves part of its cell bare, and there the ground around it goes on.
    """
    hidden = cells.translate(_WALL_MASK)

    def halves(plane: bytes, before: bytes, after: bytes) -> tuple[bytes, bytes]:
        own, mask = int.from_bytes(plane, "big"), int.from_bytes(hidden, "big")
        a, b = (own & ~mask | int.from_bytes(side, "big") & mask for side in (before, after))
        return a.to_bytes(len(plane), "big"), b.to_bytes(len(plane), "big")

    def widened(plane: bytes) -> bytes:
        left, right = bytearray(b"\0" + plane[:-1]), bytearray(plane[1:] + b"\0")
        left[::width], right[width - 1 :: width] = plane[::width], plane[width - 1 :: width]
        wide = bytearray(2 * len(plane))
        wide[::2], wide[1::2] = halves(plane, bytes(left), bytes(right))
        return bytes(wide)

    values, hidden, row = widened(values), widened(hidden), 2 * width
    upper, lower = halves(values, values[:row] + values[:-row], values[row:] + values[-row:])
    return b"".join(upper[at : at + row] + lower[at : at + row] for at in range(0, len(upper), row))
