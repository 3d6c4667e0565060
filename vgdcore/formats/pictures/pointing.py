"""What the pixels that a user points at say about a picture."""

from __future__ import annotations

from vgdcore.errors import OptionError
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import Lattice, find_lattice
from vgdcore.formats.pictures.channels import distance
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.schemes import Scheme, with_dark_walls
from vgdcore.formats.pictures.sorted_pixels import SortedPixels
from vgdcore.grid import Cell


def check_pixels(picture: Picture, options: ReadOptions) -> None:
    ends = filter(None, (options.start_at, options.goal_at))
    for x, y in (*options.wall_at, *options.floor_at, *ends):
        if not (0 <= x < picture.width and 0 <= y < picture.height):
            raise OptionError(
                "Pixel ({x}, {y}) is outside this {width}×{height} picture.",
                x=x,
                y=y,
                width=picture.width,
                height=picture.height,
            )


def names_a_colour(options: ReadOptions) -> bool:
    """Whether the user has said anything of which colour is wall or floor."""
    has_pointed = bool(options.wall_at or options.floor_at)
    return has_pointed or options.invert or options.threshold is not None


def given_cells(options: ReadOptions) -> list[Cell | None]:
    """The user's start and goal in cells, before rows and columns are swapped."""
    cells = [options.start, options.goal]
    return [cell and (cell[1], cell[0]) for cell in cells] if options.transpose else cells


def given_ends(
    prepared: Prepared, options: ReadOptions, found: Lattice | None = None
) -> list[Cell]:
    """The pixels at which the user has put ends. Until its cells are `found`, they are guessed."""
    pixels = [pixel for pixel in (options.start_at, options.goal_at) if pixel]
    if cells := [cell for cell in given_cells(options) if cell]:
        pixels += map((found or _likely_cells(prepared, options)).pixel, cells)
    return [pixel for pixel in pixels if pixel in ~prepared.channels.nothing]


def _likely_cells(prepared: Prepared, options: ReadOptions) -> Lattice:
    return find_lattice(with_dark_walls(prepared, options).wall_area.rows(), options.cell_widths)


def as_told(
    pixels: SortedPixels, prepared: Prepared, scheme: Scheme, options: ReadOptions, ends: list[Cell]
) -> SortedPixels:
    """The same pixels, where each that the user has named settles its colour, or its own place."""
    if not (options.wall_at or options.floor_at):
        return pixels
    lines, closed, doubtful = pixels.lines, pixels.closed, pixels.doubtful
    ends = [*ends, *(marker.middle for marker in pixels.markers)]
    told = [(pixel, False) for pixel in options.floor_at] + [(at, True) for at in options.wall_at]
    for pixel, is_wall in told:
        colour = prepared.ruled.at(pixel)
        apart = distance(colour, scheme.floor if is_wall else scheme.wall)
        if meant := next((mask for mask in doubtful if pixel in mask), None):
            doubtful = [mask for mask in doubtful if mask is not meant]
            if is_wall and pixel in lines:
                continue
        elif (pixel in lines | closed) == is_wall:
            continue
        elif is_wall and pixel in (slits := pixels.inking.slits(lines)):
            meant = slits - slits.with_pixels(ends).grown(pixels.inking.corridor // 2)
        elif apart > scheme.slack:
            # A rule may be made a wall, but one that is rubbed out slits none.
            channels = prepared.ruled if is_wall else prepared.channels
            meant = channels.contrast_with(colour).within(min(apart / 2, scheme.contrast / 5))
            for box in (marker.box for marker in pixels.markers):
                if is_wall and box.distance(PixelBox.of_pixel(pixel)) >= 0:
                    meant -= meant.filled(box)
            depth = distance(colour, scheme.floor)
            if not is_wall and depth + apart < scheme.contrast + scheme.slack:
                # If a shade of the walls' colour is floor, so is every fainter one.
                meant |= channels.contrast_with(scheme.floor).within(depth)
        elif not is_wall:
            meant = lines.filled(PixelBox.of_pixel(pixel).grown(pixels.inking.thickness))
            if pixel not in (solid := pixels.inking.solid(lines)):
                meant -= solid
        elif pixel in scheme.margin and not any(end in scheme.margin for end in ends):
            closed |= ~lines.hull()
            continue
        else:
            meant = _bar_across(lines | closed, pixel)
        lines, closed = (lines | meant, closed) if is_wall else (lines - meant, closed - meant)
    return pixels._replace(lines=lines, closed=closed, doubtful=doubtful)


def _bar_across(walls: Mask, pixel: Cell) -> Mask:
    """The shorter of the two straight lines through a pixel that run from wall to wall."""
    x, y = pixel
    row, column = walls.rows()[y] + b"1", walls.columns()[x] + b"1"
    level = PixelBox(row.rfind(b"1", 0, x) + 1, y, row.find(b"1", x), y + 1)
    upright = PixelBox(x, column.rfind(b"1", 0, y) + 1, x + 1, column.find(b"1", y))
    return walls.filled(min(level, upright, key=lambda bar: bar.area))
