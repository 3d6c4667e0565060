"""A scene as pixels, for PNG and GIF."""

from __future__ import annotations

from functools import lru_cache
from math import ceil, hypot

from vgdcore.drawing.layout import Layout
from vgdcore.drawing.lettering import strokes, text_width
from vgdcore.drawing.palette import INK, PAPER, TERRAIN_COLOURS, painted, rgb
from vgdcore.drawing.raster import Raster
from vgdcore.drawing.scene import Line
from vgdcore.drawing.walls import FILLET_RADIUS, Bar, wall_pieces
from vgdcore.grid import WALL

_MAX_STROKED_CELLS = 10_000
_FAINT = bytes([32])


def raster_of(layout: Layout) -> Raster:
    """The layout's cells must be whole pixels."""
    raster = Raster(layout.width, layout.height, PAPER)
    _draw_cells(raster, layout)
    _draw_grid_lines(raster, layout)
    if layout.wall_style:
        _draw_walls(raster, layout, layout.wall_style)
    for line in layout.scene.lines:
        _draw_line(raster, layout, line)
    for centre, radius, colour in (*layout.markers(), *layout.swatches):
        raster.stroke([[centre]], 2 * radius, colour)
    for words, (x, y), size, is_centred, colour in (*layout.texts, *layout.letters()):
        left = x - is_centred * text_width(words, size) / 2
        raster.stroke(strokes(words, left, y, size), size / (8.5 if colour == INK else 6), colour)
    return raster


def _draw_cells(raster: Raster, layout: Layout) -> None:
    grid, scale = layout.grid, int(layout.scale)
    codes, colours = painted(grid, layout.scene.shade, with_walls=not layout.wall_style)
    channels = [bytes(channel).ljust(256) for channel in zip(*colours, strict=True)]
    codes, parts = layout.in_parts(codes)
    row, width = bytearray(3 * scale * grid.width), parts * grid.width
    for y in range(parts * grid.height):
        values = codes[y * width : (y + 1) * width]
        for offset in range(3 * scale):
            part = values[offset // 3 * parts // scale :: parts]
            row[offset :: 3 * scale] = part.translate(channels[offset % 3])
        for line in range(ceil(y * scale / parts), ceil((y + 1) * scale / parts)):
            raster.put(layout.left, layout.top + line, row)


def _draw_grid_lines(raster: Raster, layout: Layout) -> None:
    for ends in layout.grid_lines():
        left, top, right, bottom = (int(edge * layout.scale) for edge in ends)
        mask = [_FAINT * max(right - left, 1)] * max(bottom - top, 1)
        raster.stamp(layout.left + left, layout.top + top, mask, rgb(INK))


def _draw_walls(raster: Raster, layout: Layout, style: str) -> None:
    scale, ink = int(layout.scale), rgb(TERRAIN_COLOURS[WALL])
    for piece in wall_pieces(layout.grid.cells, layout.grid.width, style):
        x, y = layout.left + round(piece[0] * scale), layout.top + round(piece[1] * scale)
        if not isinstance(piece, Bar):
            size, (dx, dy) = round(FILLET_RADIUS * scale), piece[2:]
            mask = _corner(size, -dx, -dy, hollow=True)
            raster.stamp(x - size * (dx < 0), y - size * (dy < 0), mask, ink)
            continue
        right = layout.left + round(piece.right * scale)
        bottom = layout.top + round(piece.bottom * scale)
        a, b, c, d = (round(radius * scale) for radius in piece.radii)
        for line in range(y, bottom):
            first = x + (a if line < y + a else d if line >= bottom - d else 0)
            end = right - (b if line < y + b else c if line >= bottom - c else 0)
            raster.put(first, line, ink * (end - first))
        raster.stamp(x, y, _corner(a, -1, -1), ink)
        raster.stamp(right - b, y, _corner(b, 1, -1), ink)
        raster.stamp(right - c, bottom - c, _corner(c, 1, 1), ink)
        raster.stamp(x, bottom - d, _corner(d, -1, 1), ink)


@lru_cache(32)
def _corner(radius: int, dx: int, dy: int, hollow: bool = False) -> list[bytes]:
    """The quarter of a disc that points towards (dx, dy), or the rest of its square."""
    outwards = [step + 0.5 for step in range(radius)]
    return [
        bytes(
            round(255 * abs(hollow - min(1, max(0, radius + 0.5 - hypot(across, down)))))
            for across in outwards[::dx]
        )
        for down in outwards[::dy]
    ]


def _draw_line(raster: Raster, layout: Layout, line: Line) -> None:
    if len(line.path) > _MAX_STROKED_CELLS:
        # A path this long is slow to stroke, and a wide line would hide its own windings.
        scale = int(layout.scale)
        side = max(scale, 2)
        pixels = rgb(line.colour) * side
        for x, y in filter(layout.grid.__contains__, line.path):
            for row in range(side):
                raster.put(layout.left + x * scale, layout.top + y * scale + row, pixels)
    elif line.path:
        raster.stroke([layout.points(line)], layout.line_width(line), line.colour)
