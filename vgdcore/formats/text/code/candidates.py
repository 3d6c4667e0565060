"""Which of a program's literals could be its maze, and which of those it uses."""

from __future__ import annotations

import re
from collections import Counter

from vgdcore.formats.text.code.literals import GridLiteral
from vgdcore.formats.text.code.outline import Outline
from vgdcore.formats.text.embedded.several import GRID_NAME, is_a_graph, is_named_otherwise
from vgdcore.formats.text.layout.headings import is_wordy

# Such as `r - 1` or `place[0]`, in a list of a cell's neighbours. An index is left empty.
_EXPRESSION = re.compile(r"\b[a-z_]\w{0,30}(?: ?[-+] ?\w|\[\])")
_NAMES_A_PICTURE = re.compile("pattern|letter|digit|glyph|logo|icon|bitmap|im(?:a?g)", re.I)
_FEWEST_CELLS_A_SIDE = 3
_WIDEST_RECORD = 4
_MOST_KINDS_A_ROW = 4
_SHOWS_A_FAILURE = re.compile(
    "unreach|unsolv|impossible|no_?(?:path|sol|exit)|blocked|sin_|sem_", re.I
)


def grids_among(literals: list[GridLiteral]) -> list[GridLiteral]:
    """Those that could be a maze. One that is named so outranks smaller ones."""
    grids = list(filter(_could_be_a_maze, literals))
    named = max((len(each.rows) for each in grids if GRID_NAME.search(each.name)), default=0)
    return [each for each in grids if GRID_NAME.search(each.name) or len(each.rows) >= named]


def _could_be_a_maze(literal: GridLiteral) -> bool:
    """Whether it is named like one, or has rows of one length that a few values fill."""
    is_named = GRID_NAME.search(literal.name) is not None
    if is_named_otherwise(literal.name) or (not is_named and _NAMES_A_PICTURE.search(literal.name)):
        return False
    texts = [row.text for row in literal.rows[:200] if row.text.strip()]
    lists = [text for text in texts if "," in text]
    if not literal.is_text and any(map(_EXPRESSION.search, lists)):
        return False
    # A banner is printed line by line in the middle of the screen.
    if not (literal.name or literal.is_text or lists) and all(text[0] in " \\" for text in texts):
        return False
    rows = list(map(cells_of, texts))
    if len(rows) < (2 if is_named else _FEWEST_CELLS_A_SIDE):
        return False
    ((width, as_wide),) = Counter(map(len, rows)).most_common(1)
    if width < (2 if is_named else _FEWEST_CELLS_A_SIDE) or 2 * as_wide < len(rows):
        return False
    counts = Counter(cell for row in rows for cell in row)
    if _are_records(rows) or (not is_named and _is_another_table(rows, counts)):
        return False
    commonest = [cell for cell, _ in counts.most_common(4)]
    # Where neither its name nor its signs are a maze's, a wall and a floor must fill most of it.
    is_vouched_for = is_named and (lists or not all(map(is_wordy, texts)))
    kinds, share = (4, 3 / 4) if is_vouched_for else (2, 3 / 5)
    is_plain = sum(map(counts.__getitem__, commonest[:kinds])) >= share * counts.total()
    are_words = sum(len(cell) > 2 and not cell[-1].isdigit() for cell in counts) > len(commonest)
    is_numeric = all(cell[-1].isdigit() for cell in commonest)
    # Numbers that all differ only count the cells.
    are_costs = is_named and is_numeric and (len(counts) < counts.total() or len(rows) < 4)
    return len(counts) > 1 and not are_words and (is_plain or are_costs)


def _are_records(rows: list[list[str]]) -> bool:
    """Whether some columns hold only numbers and the others none, as in `(0, 1, "east")`."""
    columns = zip(*rows, strict=False)
    kinds = {frozenset(cell[-1].isdigit() for cell in column) for column in columns}
    return len(rows[0]) <= _WIDEST_RECORD and kinds == {frozenset([True]), frozenset([False])}


def _is_another_table(rows: list[list[str]], counts: Counter[str]) -> bool:
    """Whether it holds one row many times, prose, colours, vectors or a graph's edges."""
    are_vectors = "255" in counts or ("1" in counts and counts["-1"] > 1)
    if rows.count(rows[0]) == len(rows) or (are_vectors and len(rows[0]) <= _WIDEST_RECORD):
        return True
    return len(counts) > _MOST_KINDS_A_ROW * len(rows) or is_a_graph(rows)


def cell_spans(row: str) -> list[tuple[int, int]]:
    is_a_list = "," in row or re.fullmatch(r"\s*[-0-9.]+(?:\s+[-0-9.]+)+\s*", row[:200])
    cell = r"""["'].["']|[^\s,]+""" if is_a_list else "."
    return [each.span() for each in re.finditer(cell, row[:2000].rstrip())]


def cells_of(row: str) -> list[str]:
    return [row[begin:end].strip("'\"") or " " for begin, end in cell_spans(row)]


def used_among(grids: list[GridLiteral], program: Outline) -> list[GridLiteral]:
    """Those that the code reads: it names them again, calls what holds them, and keeps them.

    One that is named as the case with no way through only stands beside the program's maze.
    """
    mentions = program.words.copy()
    mentions.subtract(grid.name for grid in grids)
    used: list[GridLiteral] = []
    failures: list[GridLiteral] = []
    for grid, later in zip(grids, [*grids[1:], None], strict=False):
        holder = program.function_at(grid.rows[0].number)
        name = "main" if holder is None else program.functions[holder].name
        is_called = mentions[name] > 1 or name.lower().startswith(
            ("main", "test", "setup", "__", "constr")
        )
        is_replaced = later is not None and _replaces(later, grid, program)
        if not grid.name or (is_called and mentions[grid.name] > 0 and not is_replaced):
            (failures if _SHOWS_A_FAILURE.search(f"{name} {grid.name}") else used).append(grid)
    return used + failures if used[1:] else used


def _replaces(later: GridLiteral, grid: GridLiteral, program: Outline) -> bool:
    """Whether the very next statement assigns another grid to the same name."""
    between = program.lines[grid.rows[-1].number + 1 : later.rows[0].number + 1]
    following = next((line for line in between if line.strip(" ])};")), "")
    assigned = re.findall(r"\w+", following.partition("=")[0])[-1:] if "=" in following else []
    return assigned == [grid.name] == [later.name]
