"""Ink: all that stands out from the floor. It is wall, unless something else explains it."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.formats.pictures.cell_lattice import find_lattice
from vgdcore.formats.pictures.channels import Channels, commonest
from vgdcore.formats.pictures.corridors import FEWEST_ACROSS, spacing, usual_width
from vgdcore.formats.pictures.mask import LARGE_PART, NEARLY_ALL, Mask
from vgdcore.formats.pictures.schemes import Scheme

# How far from the floor's colour towards the walls' ink may begin.
_DEPTHS = (0.07, 0.12, 0.18, 0.26, 0.36, 0.5)
_EDGE_PER_SPECK = 400
WIDEST_SOFT_EDGE = 4
# With corridors narrower than this, pixels are cells, and there is nothing to mend.
NARROWEST_DRAWN_CORRIDOR = 4


class Inking(NamedTuple):
    """The `ink`, its `bold` part, the `thickness` of its lines and the `corridor` between them.

    If it `is_blurred`, `soft` is how much of its edge can be told from a faint line. Walls that
    are as thick as corridors have the side of a `block`. If it `is_motley`, most of its lines are
    in other colours than the main one, as a rainbow's are, and all of them are walls.
    """

    ink: Mask
    bold: Mask
    is_blurred: bool
    soft: int
    thickness: int
    corridor: int
    block: int
    is_motley: bool

    @property
    def is_drawn(self) -> bool:
        return self.corridor > NARROWEST_DRAWN_CORRIDOR

    @property
    def is_shrunk(self) -> bool:
        """Whether it is blurred, with corridors of only a few pixels."""
        return self.is_blurred and not self.is_drawn

    @property
    def has_thin_walls(self) -> bool:
        return 2 * self.corridor > 5 * self.thickness

    def slits(self, lines: Mask) -> Mask:
        """The floor that is far narrower than a corridor, as where a faint line has a break."""
        if self.block or not (self.is_blurred or self.is_drawn):
            return lines - lines
        widest = 2 * self.thickness if self.is_blurred else 1
        return lines.closed(min(((spacing(lines) or 0) + 2) // 12, widest)) - lines

    def solid(self, lines: Mask) -> Mask:
        """These lines without hairlines, and without the tips of their corners."""
        return lines.rounded(max(self.thickness, self.block) // 4) & lines


def inking_of(channels: Channels, scheme: Scheme, paints: list[Mask]) -> Inking:
    contrast = channels.contrast_with(scheme.floor)
    bold = ~scheme.floor_area
    levels = [contrast.above(depth * scheme.contrast) for depth in _DEPTHS[:-1]] + [bold]
    specks = [_specks(level) for level in levels]
    # A line that is missed is a way through, so take the palest level that catches no noise.
    most = 1.5 * min(specks) + 3 + bold.edge_length() / _EDGE_PER_SPECK
    pale = next(level for level, count in zip(levels, specks, strict=True) if count <= most)
    corridor, blur = usual_width(~pale), _soft_edge(bold, pale)
    if not channels.is_crisp:
        blur = max(blur, 1)
    soft = min(blur, usual_width(~bold) // 4)
    faint = pale - bold.grown(soft)
    if soft:
        faint = faint.without_crumbs()
    elif corridor == 1 and blur and 10 * (contrast.above(0) - pale).area < faint.area:
        # Blur and noise would stain the floor too. Where it is clean, a pale pixel is a cell.
        bold = pale
    elif blur:
        faint = channels.nothing
    faint = faint.grown(soft) & pale
    ink = bold | faint
    if blur and corridor > NARROWEST_DRAWN_CORRIDOR and find_lattice(ink.rows(), None).is_pixels:
        # Soft edges are left off, as far as that breaks no line.
        ink = _unbroken(ink, levels[:-1], pale)
        # Even what is too pale to trust elsewhere mends a break in a line.
        ink |= ink.closed(max(soft, 1) + blur // 2) & levels[2]
    elif blur and 1 < corridor <= NARROWEST_DRAWN_CORRIDOR and _specks(pale) < _specks(bold):
        # Shrinking spreads some lines over two rows, neither of them bold.
        ink = _unbroken(ink, levels, pale)
    for lost in filter(None, (paint - ink for paint in paints if channels.is_flat)):
        # A thin, vivid line may be as pale as a soft edge, but has only one shade.
        if any(each.share > NEARLY_ALL for each in commonest(channels.sample(lost), 0, 1)):
            ink |= lost
    walls = scheme.wall_area & ink - Mask.union([channels.nothing, *paints])
    if is_motley := _is_motley(ink, paints, corridor):
        walls = ink
    thickness = usual_width(walls)
    # Walls of another colour may be missing from these, and a trail may halve a corridor.
    between = usual_width(~(walls.grown(soft) & ink), share=0.25)
    corridor = min(max(between, corridor), 2 * (corridor + thickness + soft))
    block = _block_side(walls, corridor)
    return Inking(ink, bold, blur > 0, soft, thickness, corridor, block, is_motley)


def _is_motley(ink: Mask, paints: list[Mask], corridor: int) -> bool:
    """Whether lines of several hues make up most of a maze. A trail has one hue, and is less."""
    edge = ink.edge_length()
    lengths = [length for paint in paints if (length := paint.edge_length()) > LARGE_PART * edge]
    if len(lengths) < 2 or 2 * sum(lengths) < edge:
        return False
    return 2 * usual_width(ink) < corridor < min(ink.bounds().sides) / FEWEST_ACROSS


def _unbroken(ink: Mask, levels: list[Mask], pale: Mask) -> Mask:
    """The ink with the darkest of the levels that leaves it in no more pieces than `pale`."""
    pieces = _pieces(pale)
    trimmed = (level & pale | ink for level in reversed(levels))
    return next((each for each in trimmed if _pieces(each) <= pieces), pale)


def _block_side(walls: Mask, corridor: int) -> int:
    """The side of the upright blocks that the walls are made of, or 0 if they are not."""
    # A plot's axes and labels are thin, and would outnumber its blocks.
    thick = walls.wide_parts(2)
    if 2 * thick.area <= walls.area:
        return 0
    side = usual_width(thick)
    are_upright = 20 * thick.wide_parts(side * 3 // 8).area > 19 * thick.area
    return side if are_upright and 5 * side > 2 * corridor else 0


def _pieces(ink: Mask) -> int:
    """The number of pieces less that of holes. Each break in a line adds one."""
    return ink.without_pinches().euler_number()


def _specks(ink: Mask) -> int:
    """Loose bits of ink and pinholes in it. The cells of ruled paper count too."""
    joined = ink.without_pinches()
    return abs(joined.euler_number()) + joined.lone_pixels() + (~joined).lone_pixels()


def _soft_edge(bold: Mask, pale: Mask) -> int:
    """The number of rings round the bold ink in which paler ink is still common."""
    # A pale field is no edge.
    pale -= (pale - bold).wide_parts(WIDEST_SOFT_EDGE // 2 + 1)
    for width in range(WIDEST_SOFT_EDGE):
        ring = bold.grown(width + 1) - bold.grown(width)
        if 12 * (ring & pale).area <= ring.area:
            return width
    return WIDEST_SOFT_EDGE
