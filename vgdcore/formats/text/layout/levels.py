"""Several mazes in one file, one below another."""

from __future__ import annotations

from itertools import groupby, pairwise, zip_longest

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice
from vgdcore.formats.text.alphabets import BLANK, FLOORS, FREE_SYMBOLS, MARKS, TRAIL_SYMBOLS
from vgdcore.formats.text.layout.headings import is_wordy, skipped
from vgdcore.formats.text.layout.preamble import numbers_in, states_size
from vgdcore.formats.text.sheet import TextLine
from vgdcore.messages import Message

_ENDS = (("S", "E"), ("S", "G"), ("A", "B"))
_FEWEST_ROWS = 3
_MAX_LISTED = 6
_MAX_CHOICES = 200


def one_level(lines: list[TextLine], options: ReadOptions, notes: list[Message]) -> list[TextLine]:
    """The lines of the chosen maze, if empty lines or sizes part the text into several."""
    if options.blank_lines or options.margins == "free":
        return lines
    # With both lines given, the user has said that this is one maze.
    if options.first_line and options.last_line:
        return lines
    # Two columns of costs look like sizes.
    if not options.costs and len(sized := _sized_blocks(lines, options)) > 1:
        return chosen_level(sized, options, notes)
    width = sorted(len(line.text) for line in lines)[len(lines) // 2]
    parted = groupby(lines, lambda line: _is_filled(line) and not _is_a_label(line.text, width))
    runs = [list(run) for filled, run in parted if filled]
    if len(runs) < 2:
        return lines
    blocks = [rows for run in runs if (rows := [each for each in run if not is_wordy(each.text)])]
    if len(blocks) < 2 or min(map(len, blocks)) < _FEWEST_ROWS or not _are_apart(blocks):
        return lines
    return chosen_level(blocks, options, notes)


def _sized_blocks(lines: list[TextLine], options: ReadOptions) -> list[list[TextLine]]:
    """The rows between lines of two numbers, if each of those is the size of the rows below it."""
    blocks: list[list[TextLine]] = []
    size: list[int] = []
    for is_size, run in groupby(filter(_is_filled, lines), lambda line: _may_be_a_size(line.text)):
        rows = list(run)
        top = rows[0].text.strip()
        widths = len(top), len(top.replace(",", BLANK).split())
        if is_size:
            size = numbers_in(rows[-1].text)
        elif size:
            if not any(states_size(size, width, len(rows)) for width in widths):
                return []
            blocks.append(rows)
        elif rows[1:]:
            # Only a maze that the first_line option has chosen comes with no size.
            if not options.first_line or any(len(row.text.strip()) != len(top) for row in rows):
                return []
            blocks.append(rows)
    return blocks


def _may_be_a_size(text: str) -> bool:
    """A contest's input ends with the size 0 0."""
    numbers = numbers_in(text)
    return len(numbers) == 2 and (min(numbers) > 1 or not any(numbers))


def _is_filled(line: TextLine) -> bool:
    return bool(line.text.strip(" \t,;"))


def _is_a_label(text: str, width: int) -> bool:
    """Whether a line is a few numbers, such as a size, and too short for a row."""
    return 2 * len(text) <= width and bool(numbers_in(text.lstrip("; ")))


def _are_apart(blocks: list[list[TextLine]]) -> bool:
    """Whether the blocks are mazes of their own, and not one with a stray empty line."""
    if all(
        _is_wall(above[-1].text) and _is_wall(below[0].text) for above, below in pairwise(blocks)
    ):
        return True
    texts = ["".join(line.text for line in block) for block in blocks]
    if any(all(start in text and goal in text for text in texts) for start, goal in _ENDS):
        return True
    # Where spaces are the floor, an empty line may be a row.
    if not any(symbol in text for text in texts for symbol in ("0", *FREE_SYMBOLS)):
        return False
    widths = {max(len(line.text.strip()) for line in block) for block in blocks}
    return len(widths) > 1 or len(set(map(len, blocks))) == 1


def _is_wall(text: str) -> bool:
    """Whether a row is one symbol that isn't floor, but for a door or two."""
    cells = text.strip().translate(dict.fromkeys(map(ord, ",;\t")))
    cells = cells[::2] if cells[1::2].isspace() else cells
    usual = max(cells[:5], key=cells[:50].count, default=BLANK)
    is_ink = usual not in (BLANK, "0", *FREE_SYMBOLS) and len(cells) >= _FEWEST_ROWS
    return is_ink and len(cells) - cells.count(usual) <= min(2, len(cells) // 3)


def _is_a_solved_copy(level: list[TextLine], first: list[TextLine]) -> bool:
    """Whether it is the first maze again, with a path in a new symbol on its floor."""
    changes = {
        (was, now)
        for one, other in zip(first, level, strict=False)
        for was, now in zip_longest(one.text.rstrip(), other.text.rstrip(), fillvalue=BLANK)
        if was != now
    }
    trail = TRAIL_SYMBOLS.difference(*(line.text for line in first))
    is_drawn_on = all(was in FLOORS | MARKS and now in trail for was, now in changes)
    return len(level) == len(first) and bool(changes) and is_drawn_on


def chosen_level(
    levels: list[list[TextLine]], options: ReadOptions, notes: list[Message]
) -> list[TextLine]:
    """The only maze, or the first of those that the first_line option has left."""
    if all(_is_a_solved_copy(each, levels[0]) for each in levels[1:]):
        if copies := [line for each in levels[1:] for line in each]:
            notes.append(skipped(copies))
        return levels[0]
    spans = [(level[0].number, level[-1].number) for level in levels]
    first, last = spans[0]
    if options.first_line:
        notes.append(
            Message("Read the maze on lines {first}-{last} alone.", first=first, last=last)
        )
        return levels[0]
    listed = ", ".join(f"{top}-{bottom}" for top, bottom in spans[:_MAX_LISTED])
    question = Message(
        "This file holds {count} {count:maze|mazes}, on lines {spans}. "
        "To choose one, set {option:option} to the line on which it starts.",
        count=len(levels),
        spans=f"{listed}, …" if len(spans) > _MAX_LISTED else listed,
        option="first_line",
    )
    proposals = [
        Proposal({"first_line": top}, Message("lines {first}-{last}", first=top, last=bottom))
        for top, bottom in spans[:_MAX_LISTED]
    ]
    choices = {"first_line": [Choice(top) for top, _ in spans[:_MAX_CHOICES]]}
    raise Doubt(question, proposals, must_ask=True, choices=choices)
