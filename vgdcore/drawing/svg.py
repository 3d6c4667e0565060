"""A maze and its path as SVG. It holds none of the user's text."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from math import ceil

from vgdcore.drawing.ground import values_in
from vgdcore.drawing.layout import Disc, Layout, Text
from vgdcore.drawing.lettering import text_width
from vgdcore.drawing.outlines import cells_outline, wall_outline
from vgdcore.drawing.palette import INK, PAPER, TERRAIN_COLOURS, painted
from vgdcore.drawing.scene import answer_scene
from vgdcore.drawing.shrinking import shrunk
from vgdcore.formats.codecs.png import palette_png
from vgdcore.grid import FREE, WALL, Cell
from vgdcore.maze import Maze

# Beyond this, outlines make a file that slide programs choke on, so the cells become a bitmap.
_MAX_OUTLINED_CELLS = 300_000
# A light picture has at most so many cells as outlines, pixels in its bitmap, and turns in a line.
_LIGHT_CELLS, _LIGHT_PIXELS, _LIGHT_TURNS = 2500, 90_000, 2000
# Pixels a cell.
_NUMBERED_FROM = 16
_FONT = 'font-family="Helvetica, Arial, sans-serif"'
_FONT_SIZE_PER_DIGIT_HEIGHT = 1.4


def to_svg(maze: Maze, path: Sequence[Cell] = (), *, shortest: Sequence[Cell] | None = None) -> str:
    """A picture for a slide: the maze, its endpoints, and the path with its exact length.

    Give `shortest` if an inexact search found the path. The picture then shows its excess.
    """
    return svg_of(Layout(answer_scene(maze, path, shortest)))


def svg_of(layout: Layout, *, light: bool = False) -> str:
    """A `light` picture is a small file, whatever the maze."""
    grid, size = layout.grid, f'width="{layout.width}" height="{layout.height}"'
    name = f"{grid.width}×{grid.height} {layout.scene.caption}".rstrip()
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'{size} viewBox="0 0 {layout.width} {layout.height}" role="img">',
        f"<title>{escape(name)}</title>",
        f'<rect {size} fill="{PAPER}"/>',
        f'<g transform="translate({layout.left} {layout.top}) scale({layout.scale:.6g})">',
    ]
    if len(grid.cells) > (_LIGHT_CELLS if light else _MAX_OUTLINED_CELLS):
        elements.append(_bitmap(layout, _LIGHT_PIXELS if light else len(grid.cells)))
    else:
        elements += _outlines(layout)
    elements.append("</g>")
    for line in layout.scene.lines:
        points = layout.points(line)
        if light:
            points = points[: -1 : ceil(len(points) / _LIGHT_TURNS) or 1] + points[-1:]
        elements.append(
            f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" fill="none" '
            f'stroke="{line.colour}" stroke-width="{layout.line_width(line):.1f}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )
    elements += map(_disc, [*layout.markers(), *layout.swatches])
    elements += map(_text, [*layout.texts, *layout.letters()])
    return "\n".join([*elements, "</svg>\n"])


def _text(text: Text) -> str:
    """Held to the width that the layout gave it, as the viewer's font may be wider."""
    (x, y), anchor = text.place, "middle" if text.is_centred else "start"
    width = text_width(text.words, text.size) + text.size / 4  # a font has room beside its ink
    return (
        f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{text.colour}" {_FONT} '
        f'textLength="{width:.0f}" lengthAdjust="spacingAndGlyphs" '
        f'font-size="{text.size * _FONT_SIZE_PER_DIGIT_HEIGHT:.0f}">{escape(text.words)}</text>'
    )


def _disc(disc: Disc) -> str:
    (x, y), radius, colour = disc
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{colour}"/>'


def _bitmap(layout: Layout, max_pixels: int) -> str:
    grid = layout.grid
    codes, colours = painted(grid, layout.scene.shade, with_walls=True)
    width, codes, colours = shrunk(grid, codes, colours, max_pixels)
    style = ' style="image-rendering:pixelated"' * (width == grid.width)
    source = b64encode(palette_png(codes, width, colours)).decode()
    return (
        f'<image width="{grid.width}" height="{grid.height}" preserveAspectRatio="none"{style} '
        f'xlink:href="data:image/png;base64,{source}"/>'
    )


def _outlines(layout: Layout) -> Iterator[str]:
    grid, floor = layout.grid, TERRAIN_COLOURS[FREE]
    codes, colours = painted(grid, layout.scene.shade, with_walls=False)
    yield f'<rect width="{grid.width}" height="{grid.height}" fill="{floor}"/>'
    codes, parts = layout.in_parts(codes)
    yield f'<g transform="scale({1 / parts:g})" shape-rendering="crispEdges">'
    for code in values_in(codes):
        if (colour := "#" + colours[code].hex()) != floor:
            yield f'<path fill="{colour}" d="{cells_outline(codes, parts * grid.width, code)}"/>'
    yield "</g>"
    if layout.ruled:
        yield from _ruling(layout)
    if layout.wall_style:
        walls = wall_outline(grid.cells, grid.width, layout.wall_style)
    else:
        walls = cells_outline(grid.cells, grid.width, WALL)
    yield f'<path class="walls" fill="{TERRAIN_COLOURS[WALL]}" d="{walls}"/>'


def _ruling(layout: Layout) -> Iterator[str]:
    grid = layout.grid
    outline = "".join("M{:g} {:g}L{:g} {:g}".format(*ends) for ends in layout.grid_lines())
    width = f"{0.7 / layout.scale:.3f}"
    yield f'<path stroke="{INK}" stroke-opacity=".25" stroke-width="{width}" d="{outline}"/>'
    if grid.costs and layout.scale >= _NUMBERED_FROM:
        yield f'<g transform="scale(.01)" font-size="40" fill="{INK}" {_FONT}>'
        for at, cost in enumerate(grid.costs):
            if cost > 1 and grid.cells[at] != WALL:
                y, x = divmod(at, grid.width)
                yield f'<text x="{100 * x + 8}" y="{100 * y + 38}">{cost}</text>'
        yield "</g>"
