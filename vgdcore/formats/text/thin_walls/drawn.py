"""Mazes drawn with lines: `+--+`, `|_|`, box drawing and micromouse text.

All are one picture: posts on a lattice, and between two posts a stroke or none.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from math import gcd

from vgdcore.errors import FormatError
from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.reading import Choice
from vgdcore.formats.text.alphabets import BLANK, FREE_SYMBOLS, WALL_SYMBOLS
from vgdcore.formats.text.layout.margins import is_walled_in
from vgdcore.formats.text.sheet import Sheet, TextLine, filled_with_blanks
from vgdcore.formats.text.start_and_goal import marks_among, only
from vgdcore.formats.text.thin_walls.blocks import ThinWalls
from vgdcore.formats.text.thin_walls.strokes import (
    ACROSS,
    BARS,
    GO_DOWN,
    GO_LEFT,
    GO_RIGHT,
    GO_UP,
    POSTS,
    STROKES,
    UPRIGHT,
)
from vgdcore.grid import FREE, WALL, Grid
from vgdcore.messages import Message

# A stroke that ends between two posts is broken.
_WALL, _TRAIL, _BROKEN = "#", "·", "-"
_LONE_UNDERSCORE = re.compile("(?<!_)_(?!_)")
_MOST_OTHER_SIGNS = 2
_WIDEST_CELL = 9


def drawn_walls(lines: list[TextLine], options: ReadOptions) -> ThinWalls:
    """The maze in a drawing's lines, from its top wall to its bottom one."""
    lines = filled_with_blanks(lines, options.max_cells)
    post = max(POSTS, key=(lines[0].text + lines[-1].text).count)
    post = post if post in lines[0].text + lines[-1].text else "+"
    underscored = "_" in lines[-1].text
    if underscored:
        lines = _with_floors_apart(lines, post)
    ruled = [y for y, (_, text) in enumerate(lines) if _has_posts(text, post)]
    posts = {x for y in ruled for x in _columns(lines[y].text, {post})}
    posts.update(x for _, text in lines for x in _columns(text, UPRIGHT))
    narrow = underscored and any(_LONE_UNDERSCORE.search(line.text) for line in lines)
    xs, ys = (_lattice(places, 2 if narrow else 0) for places in (posts, ruled))
    # Only box drawing can show a wall with no room between the posts.
    least = 1 if max(lines[0].text + lines[-1].text) >= "─" else 2
    widths, heights = ({b - a for a, b in pairwise(each)} or {0} for each in (xs, ys))
    steps = [min(widths), min(heights)]
    if not all(least <= step <= _WIDEST_CELL for step in steps):
        # A slip of the pen breaks the rows or the columns, and not both.
        raise _irregular(lines, is_freehand=steps == [1, 1] and not underscored)
    # Rooms of many sizes are a floor plan, in which a step is one character and not one room.
    is_a_plan = any(max(sizes) >= 2 * min(sizes) for sizes in (widths, heights))
    if is_a_plan or (len(widths) * len(heights) > 1 and _typed_floor(lines)):
        raise _irregular(lines)
    # One stroke between the columns that all others keep to would halve every cell.
    spans = Counter(b - a for a, b in pairwise(sorted(posts)))
    if not underscored and spans[2 * (xs[1] - xs[0])] > 2 * spans[xs[1] - xs[0]] > 2:
        raise _irregular(lines)
    if ys[-1] != len(lines) - 1:
        raise FormatError("The maze has no bottom wall. Is it cut short?", line=lines[-1].number)
    check_size(2 * len(xs) - 1, 2 * len(ys) - 1, options.max_cells)
    rows = [_along(lines[ys[0]], xs)]
    for top, bottom in pairwise(ys):
        rows += [_between(lines[top : bottom + 1], xs), _along(lines[bottom], xs)]
    if broken := [row.number for row in rows if _BROKEN in row.text]:
        raise _irregular(lines, broken[0])
    return _with_ends(rows, post, options)


def _typed_floor(lines: list[TextLine]) -> str:
    """The sign, such as a dot, that fills the rooms in place of blanks, or ""."""
    text = "".join(line.text.strip() for line in lines)
    floor = max(sorted(FREE_SYMBOLS), key=text.count)
    return floor if text.count(floor) > text.count(BLANK) else ""


def _with_floors_apart(lines: list[TextLine], post: str) -> list[TextLine]:
    """An underscore is the floor of its cell, so it gets a line of its own below the cell."""
    apart = []
    for number, text in lines:
        apart.append(TextLine(number, text.replace("_", BLANK).replace(post, BLANK)))
        apart.append(TextLine(number, re.sub("[^_]", BLANK, text)))
    return [TextLine(lines[0].number, lines[0].text.replace("|", BLANK)), *apart[2:]]


def _has_posts(text: str, post: str) -> bool:
    signs = set(text)
    return not signs.isdisjoint(ACROSS) or (post in signs and signs.isdisjoint(BARS))


def _columns(text: str, signs: Collection[str]) -> list[int]:
    return [x for x, sign in enumerate(text) if sign in signs]


def _lattice(places: Collection[int], step: int) -> list[int]:
    """Evenly spaced places through all of these, or themselves if cells differ in size."""
    found = sorted(places)
    gaps = [b - a for a, b in pairwise(found)]
    step = gcd(step, *gaps)
    if not gaps or (step == 1 and min(gaps) > 1):
        return found
    return list(range(found[0], found[-1] + 1, step))


@lru_cache(maxsize=1000)
def _side(signs: str, strokes: frozenset[str]) -> str:
    """A wall, or what stands in its place. The middle decides, as in `+ - +` and `+-S-+`."""
    # A post partway along a side ends a wall there, and is no mark.
    if "+" in signs and not strokes.isdisjoint(signs):
        return _BROKEN
    if (content := _content(signs)) != BLANK:
        return content
    drawn = [sign in strokes for sign in signs]
    if drawn != drawn[::-1]:
        return _BROKEN
    return _WALL if drawn[len(drawn) // 2] else BLANK


@lru_cache(maxsize=1000)
def _content(signs: str) -> str:
    """The sign that a cell holds. A word such as START counts as its first letter."""
    held = [sign for sign in signs if sign != BLANK and sign not in STROKES]
    # A mark may stand behind the dots of a floor or a trail.
    sign = min(held, key=FREE_SYMBOLS.__contains__, default=BLANK)
    # A block is a wall if it fills the cell, and else a trail.
    return _TRAIL if sign in WALL_SYMBOLS and BLANK in signs else sign


def _along(line: TextLine, xs: list[int]) -> TextLine:
    """The blocks along a line of posts."""
    text = line.text
    sides = (
        _side(text[left + 1 : right], ACROSS)
        if right > left + 1
        else (_WALL if text[left] in GO_RIGHT or text[right] in GO_LEFT else BLANK)
        for left, right in pairwise(xs)
    )
    return TextLine(line.number, _WALL + _WALL.join(sides) + _WALL)


def _between(lines: list[TextLine], xs: list[int]) -> TextLine:
    """The blocks between two lines of posts, which are the first and the last of `lines`."""
    above, *inside, below = (line.text for line in lines)
    blocks = [BLANK] * (2 * len(xs) - 1)
    if inside:
        blocks[::2] = [_side("".join(text[x] for text in inside), UPRIGHT) for x in xs]
        blocks[1::2] = [
            _content("".join(text[left + 1 : right] for text in inside))
            for left, right in pairwise(xs)
        ]
    else:
        blocks[::2] = [_WALL if above[x] in GO_DOWN or below[x] in GO_UP else BLANK for x in xs]
    return TextLine(lines[1].number, "".join(blocks))


def _with_ends(rows: list[TextLine], post: str, options: ReadOptions) -> ThinWalls:
    blocks = "".join(row.text for row in rows)
    counts = Counter(blocks)
    table = {ord(sign): WALL if sign in WALL_SYMBOLS else FREE for sign in counts}
    maze = ThinWalls(
        Grid.from_bytes(len(rows[0].text), len(rows), blocks.translate(table).encode())
    )
    signs = {sign: count for sign, count in counts.items() if sign not in {BLANK, *WALL_SYMBOLS}}
    starts, goals = marks_among(signs, one_will_do=False)
    sheet = Sheet(rows, is_matrix=False)
    start = only(sheet.places_of(starts), "start", sheet, options)
    maze.start, maze.goals = (
        start and maze.room_at(start),
        list(map(maze.room_at, sheet.places_of(goals, most=None))),
    )
    if signs.keys() - starts - goals:
        maze.notes.append(Message("Cells that have other signs in them are taken as free."))
    # A sign in the outer wall is no gap, and one that stands alone may be the missing end.
    if not any(signs[sign] == 1 for sign in signs.keys() - starts - goals - {_TRAIL}):
        maze.take_doors()
    if post == "o" or maze.has_micromouse_centre():
        maze.take_micromouse_ends()
    return maze


def _irregular(lines: list[TextLine], line: int = 0, is_freehand: bool = False) -> Doubt:
    """The question, which a `freehand` drawing settles itself: each character is a cell."""
    counts = Counter("".join(line.text for line in lines))
    strokes = tuple(sign for sign in counts if sign in STROKES or sign == "+")
    question = Message(
        "Walls are drawn with lines here, but not along even rows and columns of cells. Mend the "
        "drawing, or take each character as a cell and list the walls with {option:option}.",
        option="walls",
    )
    # Tables, diagrams and lettering have lines too, but much else between them.
    plain = BLANK, _typed_floor(lines), *strokes
    others = [count for sign, count in counts.items() if sign not in plain]
    has_words = any(re.search(r"[^\W\d_]{3}", line.text) for line in lines)
    is_a_maze = not has_words and sum(others) <= len(lines)
    is_sure = is_freehand and is_a_maze and len(others) <= _MOST_OTHER_SIGNS
    return Doubt(
        question,
        [Proposal({"walls": strokes}, evidence=1 if is_a_maze else 0)],
        must_ask=not (is_sure and is_walled_in([line.text for line in lines])),
        choices={"walls": [Choice(sign, count) for sign, count in counts.most_common(50)]},
        line=line or lines[0].number,
    )
