"""What sets a maze apart from a floor plan or a map: its ground is all corridors of one width."""

from __future__ import annotations

from vgdcore.formats.pictures.mask import Mask

MOST_GAPS = 4
# In corridors: how wide the smallest plain maze is, and how long a line that is no mere figure.
FEWEST_ACROSS = 6
LONG_LINE = 4
_LINES_SAMPLED = 80
_MOST_IN_HALLS = 0.4
_FEWEST_CELLS = 7
_MOST_CELLS_IN_A_PLAN = 70
_CELLS_PER_DOOR = 10


def usual_width(mask: Mask, share: float = 0.4) -> int:
    """The width of its lines: a run of pixels is more often across a line than along it."""
    step = max(mask.width, mask.height) // _LINES_SAMPLED | 1
    rows = Mask.from_numbers(mask.width, mask.numbers()[::step]).rows()
    lines = [*rows, *mask.columns(step)]
    # A margin or a frame reaches the picture's edge, and says nothing of the lines within.
    within, every = _runs_in([line.strip(b"1") for line in lines]), _runs_in(lines)
    runs = within if 3 * len(within) >= len(every) else every
    return runs[int(share * len(runs))] if runs else 1


def _runs_in(lines: list[bytes]) -> list[int]:
    return sorted(map(len, b"0".join(lines).replace(b"0", b" ").split()))


def spacing(lines: Mask) -> int | None:
    """The usual distance between these lines, to within 2 px, or None if they are too few.

    Lines that are made ever thicker gain area at a steady rate, until they meet.
    """
    radius, area, best_rate = 0, lines.area, 0.0
    shorter, longer = sorted((lines.width, lines.height))
    while radius <= min(longer // 6 + 1, shorter):
        step = radius // 6 + 1
        lines = lines.grown(step)
        gained = lines.area - area
        if gained / step <= best_rate / 2:
            return 2 * radius or None
        radius, area, best_rate = radius + step, area + gained, max(best_rate, gained / step)
    return None


def is_all_corridors(ground: Mask, corridor: int) -> bool:
    """Whether the ground has few halls, and either very many cells or no narrow doors."""
    if ground.wide_parts(corridor).area >= _MOST_IN_HALLS * ground.area:
        return False
    width = _widest_ball(ground, corridor)
    cells = ground.area / width**2
    if not _FEWEST_CELLS <= cells <= _MOST_CELLS_IN_A_PLAN:
        return cells >= _FEWEST_CELLS
    # Thicker walls shut every door, and each room becomes a piece of its own.
    rooms = ground.shrunk_round(width // 5).euler_number()
    return rooms <= max(2, cells / _CELLS_PER_DOOR)


def _widest_ball(ground: Mask, corridor: int) -> int:
    """The width of the largest ball that can still cover half of the ground."""
    radius = max(corridor // 2 - 1, 0)
    while radius < corridor:
        wider = radius + radius // 8 + 1
        if 2 * ground.rounded(wider).area < ground.area:
            break
        radius = wider
    return 2 * radius + 1
