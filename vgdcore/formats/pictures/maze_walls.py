"""Finding the maze among whatever else is drawn: titles, labels, arrows and frames."""

from __future__ import annotations

from vgdcore.formats.pictures.blobs import Blob, blobs_of, mask_of
from vgdcore.formats.pictures.corridors import LONG_LINE, spacing
from vgdcore.formats.pictures.mask import NEARLY_ALL, Mask
from vgdcore.formats.pictures.outer_wall import (
    OuterWall,
    boxed_outline,
    is_too_fine,
    traced_outline,
)
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.messages.jobs import Job

_THICKEST_WALL = 3
_MOST_MAZES = 6


def find_mazes(ink: Mask, is_sharp: bool) -> Job[list[OuterWall]]:
    """The outline of each maze, the most intricate first."""
    mazes: list[OuterWall] = []
    rest = ink
    while len(mazes) < _MOST_MAZES and (maze := (yield from _find_maze(rest, is_sharp))):
        mazes.append(maze)
        rest -= maze.inside.grown(maze.corridor // 2)
        if 5 * rest.edge_length() < (ink & maze.inside).edge_length():
            break
    return mazes


def _find_maze(ink: Mask, is_sharp: bool) -> Job[OuterWall | None]:
    """The outline of the maze, or None if this is no maze with an outer wall.

    Only a sharp picture, whose walls are beyond doubt, may be taken without being traced.
    """
    boxed = (yield from boxed_outline(ink)) if is_sharp else None
    if (boxed and len(boxed.gaps) == 2) or is_too_fine(ink) or not spacing(ink):
        return boxed
    pieces = yield from blobs_of(ink)
    pieces = [piece for piece in pieces if not _is_a_viewers_margin(piece, ink)] or pieces
    main = max(pieces, key=lambda piece: piece.intricacy)
    corridor = spacing(mask_of([main], ink)) or main.size
    shortest = min(LONG_LINE * corridor, main.size / 3)
    long = [piece for piece in pieces if piece.size >= shortest]
    around = [piece for piece in long if piece.box.surrounds(main.box)]
    others = [piece for piece in long if piece not in around]
    walls = _neighbours(main, others, corridor)
    drawn = mask_of(walls, ink)
    outline = yield from traced_outline(ink, drawn)
    if outer := min(around, key=lambda piece: piece.size, default=None):
        # What surrounds the rest is a frame, unless it has gaps or branches as an outer wall does.
        is_close = drawn.bounds().grown(2 * corridor).surrounds(outer.box)
        if is_close or outline is None or len(outline.gaps) not in (0, 2):
            # Two gaps cut it in two.
            halves = [piece for piece in around if not piece.box.surrounds(outer.box)]
            more = [*halves, *(piece for piece in others if outer.box.surrounds(piece.box))]
            wider = yield from traced_outline(ink, mask_of(more, ink))
            branches = 2 * outer.intricacy > outer.box.sides[1]
            if branches and boxed and not wider:
                return boxed
            if wider and (outline is None or branches or len(wider.gaps) in (1, 2)):
                outline, walls = wider, more
    if boxed is None and (outline is None or len(outline.gaps) > 2):
        # A maze with many loops has many short walls that stand alone.
        bounds = drawn.bounds().grown(1)
        more = [piece for piece in pieces if bounds.surrounds(piece.box)]
        fuller = yield from traced_outline(ink, mask_of(more, ink))
        if fuller and len(fuller.gaps) == 2:
            outline, walls = fuller, more
    major = [piece for piece in walls if not _is_minor(piece, main) or piece in around]
    is_settled = boxed or major == walls or (outline and len(outline.gaps) == 2)
    if outline and not is_settled:
        rim = (~outline.inside.without_border()).grown(corridor // 2).rows()
        is_settled = not any(piece.touches(rim) for piece in set(walls) - set(major))
    # A figure that stands before a gap hides it, or makes two of it.
    if not is_settled and (leaner := (yield from _without_figures(ink, walls, major))):
        outline, walls = leaner, major
    if outline is None:
        return boxed
    # An arrow that reaches into a gap is no wall.
    clear, kept = (~outline.inside).rows(), set(walls)
    strays = [piece for piece in pieces if piece not in kept and piece.touches(clear)]
    return outline._replace(walls=ink - mask_of(strays, ink))


def _is_a_viewers_margin(piece: Blob, ink: Mask) -> bool:
    """Whether it is only bars along three sides of the picture. An outer wall has a fourth."""
    if piece.box != ink.box:
        return False
    pixels = mask_of([piece], ink)
    sides = [side for side in ink.box.borders() if 2 * pixels.cropped(side).area > side.area]
    rows, columns = map(len, pixels.full_lines())
    in_bars = rows * ink.width + columns * ink.height - rows * columns
    return len(sides) == 3 and in_bars > NEARLY_ALL * piece.area


def _without_figures(ink: Mask, pieces: list[Blob], major: list[Blob]) -> Job[OuterWall | None]:
    """The outline of the major pieces, if it has two doors and leaves out no part of a wall."""
    outline = yield from traced_outline(ink, mask_of(major, ink))
    if outline is None or not outline.has_two_doors:
        return None
    rows, kept = outline.inside.rows(), set(major)
    shares = (piece.count_in(rows) / piece.area for piece in pieces if piece not in kept)
    return outline if all(share == 1 or 4 * share < 1 for share in shares) else None


def frame_of(ink: Mask) -> Job[PixelBox | None]:
    """The box of a plot's axes, or of any other unbroken frame that fills much of the picture."""
    if is_too_fine(ink):
        return None
    box = max(
        (blob.box for blob in (yield from blobs_of(ink))), key=lambda box: box.area, default=None
    )
    if box is None or 4 * box.area < ink.box.area:
        return None
    # Ticks stand out from the axes.
    rows, columns = ink.cropped(box).full_lines()
    if len(rows) < 2 or len(columns) < 2:
        return None
    return PixelBox(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1).moved(box.left, box.top)


def _is_minor(piece: Blob, main: Blob) -> bool:
    return 20 * piece.intricacy < main.intricacy


def _neighbours(main: Blob, others: list[Blob], corridor: int) -> list[Blob]:
    """The pieces that lie together with the main one. Two gaps cut a maze's walls in two."""
    box, together = main.box, []
    thickest = max(_THICKEST_WALL * main.thickness, corridor / 3)
    for piece in sorted(others, key=lambda piece: -piece.intricacy):
        is_near = box.distance(piece.box) <= corridor + corridor // 2
        # A rule, a line along the picture's edge or a sliver of the next maze lies beside it.
        is_slight = min(piece.box.sides) < 2 * corridor or _is_minor(piece, main)
        is_beside = box.distance(piece.box) >= 0 and is_slight
        # What is solid is a drawing, or the table round the paper.
        is_a_figure = piece.thickness > thickest or piece.holes > 2 + 2 * main.holes
        if piece is main or (is_near and not is_beside and not is_a_figure):
            box = box.joined(piece.box)
            together.append(piece)
    return together
