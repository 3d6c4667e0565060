"""Routes that stay away from walls, for robots and for drawing on a picture.

Cells nearer to a wall than is needed are closed, and of the rest the near ones are made dear. The
ordinary search then does the work.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import count, pairwise, product
from math import isqrt

from vgdcore.cells.clearance import dilated, edge_reach
from vgdcore.cells.cost_table import multiplied
from vgdcore.grid import IS_TERRAIN, WALL, Cell, Grid
from vgdcore.messages.jobs import Job, Progress
from vgdcore.question.body import Body, spacing_for
from vgdcore.route import Route
from vgdcore.search.reach import reachable
from vgdcore.search.solvers import shortest_path

# What a cell costs that is just short of the gap wanted, and one that is as near as need be.
_LEAST_PENALTY, _MOST_PENALTY = 16, 255
_MAX_LEVELS = 24
_PLACES = 6
_SAMPLES = 64


def clear_route(grid: Grid, body: Body, gap: Fraction, start: Cell, goal: Cell) -> Job[Route]:
    """A route with `gap` cells between the body and the walls, for ends that the body can join.

    If one keeps the whole gap, it is the cheapest such. If none does, its least clearance is the
    most that any route has, and it takes the middle of narrow places.
    """
    # No wall is further away than this, however wide a gap is asked for.
    wanted = spacing_for(min(body.radius + gap, Fraction(grid.width + grid.height)))
    walls = grid.with_costs(None)
    widest = yield from _widest_spacing(walls, body, wanted, start, goal)
    room = body.spaced_in(grid, widest)
    priced = room if widest >= wanted else (yield from _priced(walls, room, body, widest, wanted))
    route = yield from shortest_path.job(priced, start, goal)
    return replace(route, length=body.room_in(grid).path_cost(route.path))


def down_the_middle(grid: Grid, path: Sequence[Cell]) -> Job[list[Cell]]:
    """The same way as `path`, along the middle of its corridors, as a person would draw it."""
    if len(path) < 3 or (half_width := (_corridor_width(grid, path) - 1) // 2) < 1:
        return list(path)
    on_path = bytearray(len(grid.cells))
    for x, y in path:
        on_path[y * grid.width + x] = 1
    # Only cells near the path are open, so that it can't turn into another way through the maze.
    near = dilated(
        on_path, grid.width, edge_reach(spacing_for(Fraction(2 * half_width + 1)), grid.height)
    )
    far = int.from_bytes(near.translate(IS_TERRAIN[0]), "little")
    walls = int.from_bytes(grid.cells.translate(IS_TERRAIN[WALL]), "little") | far
    cells, rule = walls.to_bytes(len(near), "little"), grid.diagonals
    band = Grid.from_bytes(grid.width, grid.height, cells, rule if rule == "never" else "no-cut")
    priced = yield from _priced(grid, band, Body(), 1, spacing_for(half_width + Fraction(1, 2)))
    # There is none if the path squeezes between two walls.
    return (yield from shortest_path.job(priced, path[0], path[-1])).path or list(path)


def least_clearance(
    grid: Grid, body: Body, path: Sequence[Cell], unit: Fraction | None
) -> Decimal | None:
    """The least gap between the body and a wall along a path, in cells or in `unit`s of length.

    It is rounded down to six places, and None if there are no walls.
    """
    if (spacing := _least_spacing(grid, body.size, path)) is None:
        return None
    scale = 10**_PLACES * Fraction(str(unit or 1))
    radius = body.radius * scale
    # The floor of √spacing / 2 · scale − radius, over one denominator.
    over = 2 * scale.denominator * radius.denominator
    root = isqrt(spacing * (scale.numerator * radius.denominator) ** 2)
    return Decimal((root - int(radius * over)) // over).scaleb(-_PLACES)


def _widest_spacing(grid: Grid, body: Body, wanted: int, start: Cell, goal: Cell) -> Job[int]:
    """The greatest spacing up to `wanted` at which the ends are still joined."""
    joined, parted, spacing = spacing_for(body.radius), wanted + 1, wanted
    while parted - joined > 1:
        room = body.spaced_in(grid, spacing)
        reached = (yield from reachable.job(room, start)) if room.is_free(start) else None
        if reached and reached[goal[1] * grid.width + goal[0]]:
            joined = spacing
        else:
            parted = spacing
        spacing = (joined + parted) // 2
        yield Progress(0, 0)
    return joined


def _priced(grid: Grid, room: Grid, body: Body, least: int, wanted: int) -> Job[Grid]:
    """`room`, with each cost multiplied the more, the further its cell falls short of `wanted`."""
    nearest, farthest = isqrt(least), isqrt(wanted)
    step = (farthest - nearest) // _MAX_LEVELS + 1
    spacings = sorted({wanted, *(k * k for k in range(nearest + 1, farthest + 1, step))})
    shortfalls = levels = 0
    for spacing in spacings:
        closed = body.spaced_in(grid, spacing).cells.translate(IS_TERRAIN[WALL])
        shortfalls += int.from_bytes(closed, "little")
        levels += 1
        yield Progress(levels, len(spacings))
        if 0 not in closed:
            break
    spread = _MOST_PENALTY - _LEAST_PENALTY - levels
    penalties = [
        1,
        *(_LEAST_PENALTY + n + spread * n * n // levels**2 for n in range(1, levels + 1)),
    ]
    factors = shortfalls.to_bytes(len(grid.cells), "little").translate(bytes(penalties).ljust(256))
    return room.with_costs(multiplied(room.costs, factors))


def _corridor_width(grid: Grid, path: Sequence[Cell]) -> int:
    """The usual width of the floor along a path: the median of the narrower way across."""
    widths = []
    for x, y in path[:: len(path) // _SAMPLES + 1]:
        row, column = grid.cells[y * grid.width : (y + 1) * grid.width], grid.cells[x :: grid.width]
        widths.append(min(_run_length(row, x), _run_length(column, y)))
    return sorted(widths)[len(widths) // 2]


def _run_length(line: bytes, at: int) -> int:
    return (line + bytes([WALL])).index(WALL, at) - line.rfind(WALL, 0, at) - 1


def _least_spacing(grid: Grid, size: int, path: Sequence[Cell]) -> int | None:
    """The least spacing from a wall, at the path's cells and in the middle of its steps."""
    if WALL not in grid.cells:
        return None
    # In half cells, so that the middle of a step is a whole point too.
    points = {(2 * x, 2 * y) for x, y in path}
    points |= {(x + u, y + v) for (x, y), (u, v) in pairwise(path)}
    corners = list(product(range(0, 2 * size, 2), repeat=2))
    least = 4 * (grid.width + grid.height) ** 2
    for x, y in {(x + dx, y + dy) for x, y in points for dx, dy in corners}:
        for rows in (count(y // 2, -1), count(y // 2 + 1)):
            for row in rows:
                down = max(abs(2 * row - y) - 1, 0)
                if down * down >= least or not 0 <= row < grid.height:
                    break
                if (across := _across_to_wall(grid, row, x)) is not None:
                    least = min(least, across * across + down * down)
    return least


def _across_to_wall(grid: Grid, row: int, x: int) -> int | None:
    """In half cells, how far it is from `x` to the edge of the nearest wall in a row."""
    first = row * grid.width
    split = first + x // 2 + 1
    found = grid.cells.rfind(WALL, first, split), grid.cells.find(WALL, split, first + grid.width)
    return min((max(abs(2 * (at - first) - x) - 1, 0) for at in found if at >= 0), default=None)
