"""A maze as a small inline SVG, in the colours of the page around it. It holds numbers only."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from vgdcore.drawing.ground import ground_of, terrain_and_tint, values_in
from vgdcore.drawing.outlines import cells_outline, path_outline, wall_outline
from vgdcore.drawing.walls import wall_style
from vgdcore.grid import WALL, WATER, Cell, Grid
from vgdcore.maze import Maze

_MAX_SHAPED_CELLS = 1200
_MAX_SAMPLED_SIDE = 120


def sketch(maze: Maze, path: Sequence[Cell] = (), boldness: float = 1) -> str:
    """`boldness` thickens the path and its ends, for a thumbnail. A large maze is sampled."""
    width, height = maze.grid.width, maze.grid.height
    pen = max(1, max(width, height) / 40) * boldness
    shapes = [
        f'<rect width="{width}" height="{height}" fill="var(--floor)"/>',
        *_cells(maze),
        '<g transform="translate(.5 .5)">',
        f'<path d="{path_outline(path)}" fill="none" stroke="var(--path)" '
        f'stroke-width="{pen * 0.25:.2f}" stroke-linecap="round" stroke-linejoin="round"/>',
    ]
    radius = pen * 0.42
    for cell, name, roundness in ((maze.goal, "goal", 0.35), (maze.start, "start", 1)):
        if cell is not None:
            shapes.append(
                f'<rect x="{cell[0] - radius:.2f}" y="{cell[1] - radius:.2f}" '
                f'width="{2 * radius:.2f}" height="{2 * radius:.2f}" '
                f'rx="{radius * roundness:.2f}" fill="var(--{name})"/>'
            )
    return f'<svg viewBox="0 0 {width} {height}" aria-hidden="true">{"".join(shapes)}</g></svg>'


def _cells(maze: Maze) -> Iterator[str]:
    grid = _sampled(maze.grid)
    ground = ground_of(grid)
    across, down = maze.grid.width / grid.width, maze.grid.height / grid.height
    yield f'<g transform="scale({across:g} {down:g})" stroke="none">'
    for code in values_in(ground):
        terrain, tint = terrain_and_tint(code)
        if terrain == WATER or (tint and terrain != WALL):
            paint = '"var(--water)"' if terrain == WATER else f'"var(--terrain)" opacity="{tint}"'
            yield f'<path d="{cells_outline(ground, grid.width, code)}" fill={paint}/>'
    style = wall_style(maze)
    if grid is maze.grid and (len(grid.cells) <= _MAX_SHAPED_CELLS or style == "thin"):
        walls = wall_outline(grid.cells, grid.width, style)
    else:
        walls = cells_outline(grid.cells, grid.width, WALL)
    yield f'<path d="{walls}" fill="var(--wall)"/></g>'


def _sampled(grid: Grid) -> Grid:
    # An even step would see only the posts of a maze, and none of its corridors.
    step = -(-max(grid.width, grid.height) // _MAX_SAMPLED_SIDE) | 1
    if step == 1:
        return grid
    starts = range(0, len(grid.cells), step * grid.width)

    def sample(plane: bytes) -> bytes:
        return b"".join(plane[start : start + grid.width : step] for start in starts)

    cells, costs = sample(grid.cells), grid.costs and sample(grid.costs)
    return Grid.from_bytes(len(cells) // len(starts), len(starts), cells, grid.diagonals, costs)
