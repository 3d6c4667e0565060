"""A maze on a workbook's sheet: its borders, its fills, or its values as a CSV file's are read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.codecs.workbook import Worksheet, worksheets
from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.reading import Choice, Reading
from vgdcore.formats.text.alphabets import BLANK, MARKS
from vgdcore.formats.text.embedded.several import chosen_grid, mazes_among
from vgdcore.formats.text.embedded.sheet_question import NO_FILL, in_a_sheet_s_words
from vgdcore.formats.text.evidence import SLIGHT, STRONG, USUAL
from vgdcore.formats.text.layout.matrix import sheet_of_values
from vgdcore.formats.text.lines import read_lines
from vgdcore.formats.text.sheet import Clues, TextLine
from vgdcore.formats.text.start_and_goal import marks_among
from vgdcore.formats.text.terrain import read_sheet
from vgdcore.formats.text.thin_walls.blocks import ThinWalls, block_of
from vgdcore.formats.text.thin_walls.cell_borders import bordered_maze, is_dark
from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message

_WHITE = ("", "FFFFFF")
_MARK_WORDS = {"start": "S", "end": "E", "exit": "E", "finish": "E", "goal": "G"}


def read_workbook(data: bytes, options: ReadOptions) -> Reading:
    sheets = {name: each for name, each in worksheets(data).items() if _has_a_grid(each)}
    if not sheets:
        raise FormatError(
            "No sheet of this workbook has a grid of values, of filled cells or of borders. "
            "Walls that are drawn as shapes can't be read: save those as a picture."
        )
    rivals = mazes_among(sheets) if options.layer is None else sheets
    name = chosen_grid(dict.fromkeys(rivals, ""), options)
    try:
        reading, note = _read_worksheet(sheets[name], excerpt(name), options)
    except Doubt as doubt:
        raise in_a_sheet_s_words(doubt) from None
    except FormatError as error:
        if options.layer is not None or len(sheets) == 1:
            raise
        question = Message(
            "The sheet “{name}” can't be read. {cause} Choose another with {option:option}.",
            name=excerpt(name),
            cause=error.message,
            option="layer",
        )
        others = [Proposal({"layer": each}) for each in sheets if each != name]
        raise Doubt(question, others, must_ask=True, refusal=error) from None
    return replace(
        reading,
        maze=replace(reading.maze, notes=(*reading.maze.notes, note)),
        options=replace(reading.options, separator=options.separator, layer=name),
        format="workbook",
        adjustable=(*(each for each in reading.adjustable if each != "separator"), "layer"),
        choices={**reading.choices, "layer": tuple(map(Choice, sheets))},
    )


def _read_worksheet(sheet: Worksheet, name: str, options: ReadOptions) -> tuple[Reading, Message]:
    if bordered := bordered_maze(sheet):
        note = Message("Read the borders of the sheet “{name}”.", name=name)
        return _read_borders(sheet, *bordered, options), note
    if _is_painted(sheet):
        note = Message("Read the fills of the sheet “{name}”.", name=name)
        return _read_fills(sheet, options), note
    note = Message("Read the values of the sheet “{name}”.", name=name)
    return _read_values(sheet, options), note


def _has_a_grid(sheet: Worksheet) -> bool:
    """Whether it is more than notes, or two marks in a maze that we can't see."""
    values = Counter(filter(None, chain(*sheet.values)))
    numbers = sum(value[-1].isdigit() for value in values)
    has_values = values.total() > len(values) or numbers > 3
    return has_values or _is_painted(sheet) or bordered_maze(sheet) is not None


def _cells(sheet: Worksheet) -> Iterator[tuple[int, int, str, str]]:
    for y, (values, fills) in enumerate(zip(sheet.values, sheet.fills, strict=True)):
        for x, (value, fill) in enumerate(zip(values, fills, strict=True)):
            yield x, y, value.strip(), fill


def _is_painted(sheet: Worksheet) -> bool:
    """Whether colours draw the maze: most filled cells are empty, and dark or amid few values."""
    filled = [(value, fill) for _, _, value, fill in _cells(sheet) if fill not in _WHITE]
    empty = [fill for value, fill in filled if not value]
    values = Counter(filter(None, chain(*sheet.values)))
    are_few = max(values.values(), default=0) < max(len(filled) // 4, 2)
    telling = empty if are_few else list(filter(is_dark, empty))
    return 2 * len(telling) > len(filled)


def _read_values(sheet: Worksheet, options: ReadOptions) -> Reading:
    widths = (x + 1 for x, _, value, _ in _cells(sheet) if value)
    width = max(widths)
    check_size(width, sum(map(any, sheet.values)), options.max_cells)
    rows = (
        TextLine(
            number, "\t".join(" ".join(value.split()) for value in [*row, *[""] * width][:width])
        )
        for number, row in enumerate(sheet.values, 1)
        if any(row)
    )
    first, last = options.first_line or 1, options.last_line or len(sheet.values)
    lines = {row.number: row for row in rows if first <= row.number <= last}
    # An empty row between others may be a row of free cells.
    numbers = range(min(lines, default=1), max(lines, default=0) + 1)
    check_size(width, max(len(numbers), 1), options.max_cells)
    whole = [lines.get(number, TextLine(number, "\t" * (width - 1))) for number in numbers]
    return read_lines(whole, replace(options, separator="tab" if width > 1 else options.separator))


def _fills(sheet: Worksheet) -> dict[Cell, str]:
    return {(x, y): fill for x, y, _, fill in _cells(sheet) if fill not in _WHITE}


def _marks(sheet: Worksheet) -> dict[Cell, str]:
    return {
        (x, y): _MARK_WORDS.get(value.lower(), value)
        for x, y, value, _ in _cells(sheet)
        if value in MARKS or value.lower() in _MARK_WORDS
    }


def _read_borders(sheet: Worksheet, grid: Grid, corner: Cell, options: ReadOptions) -> Reading:
    check_size(grid.width, grid.height, options.max_cells)
    marked = (_marks(sheet) or _painted_ends(_fills(sheet))).items()
    blocks = ((block_of((x - corner[0], y - corner[1])), mark) for (x, y), mark in marked)
    inside = {block: mark for block, mark in blocks if block in grid}
    starts, goals = (
        [block for block in inside if inside[block] in names]
        for names in marks_among(Counter(inside.values()), one_will_do=False)
    )
    maze = ThinWalls(grid, starts[0] if len(starts) == 1 else None, goals)
    if len(starts) < 2:
        maze.take_doors()
    return maze.reading(options)


def _read_fills(sheet: Worksheet, options: ReadOptions) -> Reading:
    """Each colour is a symbol, and the darker it is, the more likely a wall."""
    symbols, marks = _fills(sheet), _marks(sheet)
    counts = Counter(symbols.values())
    # Ends that stand on the only colour show that the floor is painted, and the walls are not.
    is_floor = len(counts) == 1 and len(marks) > 1 and marks.keys() < symbols.keys()
    symbols |= marks or (_painted_ends(symbols) if len(symbols) > 2 else {})
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*symbols, strict=True))
    check_size(len(xs), len(ys), options.max_cells)
    symbols = _repeated_value(sheet, xs, ys) | symbols
    # A leading sign keeps a colour of digits from being read as a number.
    names = {fill: f"#{fill}" for fill in counts}
    if is_floor:
        names = dict.fromkeys(counts, ".") | {BLANK: "#"}
    elif not marks and sum(count > 2 for count in counts.values()) == 1:
        names[BLANK] = NO_FILL
    painted = sheet_of_values(
        [names.get(symbol := symbols.get((x, y), BLANK), symbol) for x in xs] for y in ys
    )
    painted.rows = [
        TextLine(number, text) for number, (_, text) in enumerate(painted.rows, ys[0] + 1)
    ]
    darkest = min(counts, key=lambda fill: (counts[fill] <= 2, sum(bytes.fromhex(fill))))
    painted.clues = Clues({names[darkest]: STRONG - SLIGHT if is_dark(darkest) else USUAL})
    return read_sheet(painted, options)


def _repeated_value(sheet: Worksheet, xs: range, ys: range) -> dict[Cell, str]:
    """The cells of the commonest value among the fills, if it is too common to be a note."""
    values = {(x, y): value for x, y, value, _ in _cells(sheet) if value and x in xs and y in ys}
    for commonest, count in Counter(values.values()).most_common(1):
        if count >= min(len(xs), len(ys)):
            return {cell: value for cell, value in values.items() if value == commonest}
    return {}


def _painted_ends(fills: dict[Cell, str]) -> dict[Cell, str]:
    """The marks of the only two cells that have a rare colour. The greener is the start."""
    counts = Counter(fills.values())
    rare = [cell for cell, fill in fills.items() if counts[fill] <= 2]
    if len(rare) != 2:
        return {}
    start, goal = sorted(rare, key=lambda cell: -_greenness(fills[cell]))
    return {start: "S", goal: "E"}


def _greenness(fill: str) -> int:
    red, green, _ = bytes.fromhex(fill)
    return green - red
