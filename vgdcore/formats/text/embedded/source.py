"""A grid written as a literal: by itself, or among other code in a source file or a notebook."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.names import numbered
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice, Reading
from vgdcore.formats.text.clues import clues_in
from vgdcore.formats.text.embedded.ends_in_code import ends_in
from vgdcore.formats.text.embedded.literals import GridLiteral, literals_in
from vgdcore.formats.text.embedded.several import chosen_grid
from vgdcore.formats.text.lines import read_lines
from vgdcore.formats.text.sheet import LINE_OPTIONS, TextLine
from vgdcore.messages import Message

_CODE = re.compile(
    r"^[ \t]{0,40}(?:import [\w{*]|from [\w.]{1,80} import |#include|using [\w.]{1,80};"
    r"|(?:def|function|func|fn|class) \w{1,80} ?[(:{]|(?:const|let|var) \w{1,80} ?[=:]"
    r"|(?:public|private|static|int|void|char) [^\n(=]{1,80}[(={]|print\w{0,2}\()",
    re.MULTILINE,
)
# Beside a drawn grid, a list is something else, such as its path.
_TWO_BARE_ROWS = re.compile(r"^(?:[ \t]*[#%█.01SEG][#%█.01SEG,; \t]+(?:\n|\Z)){2}", re.M | re.I)
_FLAT_LIST = re.compile(r"(?:\w+ ?= ?)?[\[{][-0-9., ]+[\]}];?")
_GRID_NAME = re.compile("maze|grid|map|board|level|lab|world|layout|field|dungeon|room", re.I)
_OTHER_NAME = re.compile(
    "visit|seen|^sol|solution|solved|expect|result|answer|move|dir|delta|offset|neighbo|kernel"
    "|colou?r|palette|adj|graph|edge|path|dist|heuristic|sprite|font|shape|piece|sudoku",
    re.IGNORECASE,
)
_CONSTANT = re.compile(
    r"""(?<!\w)(?:([A-Za-z_]\w{0,30}) {0,9}= {0,9}|define {1,9}(\w{1,30}) {1,9})"""
    r"""(-?[0-9]{1,9}|'.'|"."|[Tt]rue|[Ff]alse)(?![\w.]| ?[-+*])"""
)
_NAME = re.compile(r"""(?<![\w'".])[A-Za-z_]\w*""")
_EDIT = re.compile(
    r"(?<!\w)(?P<name>\w{1,80})\[(?P<y>[-0-9:]{1,12})(?:\]\[|, ?)(?P<x>[-0-9:]{1,12})\]"
    r""" ?= ?(?P<value>-?[0-9]{1,9}|'.'|".")"""
)
# Such as `r - 1`, in a list of a cell's neighbours.
_SUM = re.compile(r"\b[a-z_]\w{0,30} ?[-+] ?1\b")
_SCRIPT_TAG = re.compile(r"(</?script\b[^<>\n]{0,200}>)", re.IGNORECASE)
_FEWEST_CELLS_A_SIDE = 3


def read_notebook(notebook: Mapping[str, Any], options: ReadOptions) -> Reading:
    """The grid in a notebook's code cells. Its lines are counted through all of those."""
    cells = notebook["cells"] if isinstance(notebook["cells"], list) else []
    sources = [
        cell.get("source", "")
        for cell in cells
        if isinstance(cell, dict) and cell.get("cell_type") == "code"
    ]
    code = "\n".join("".join(map(str, each)) for each in sources if isinstance(each, list | str))
    return _read_code(code, literals_in(code, 1), options, ())


def read_scripts(page: str, options: ReadOptions) -> Reading | None:
    """The grid in a web page's scripts, or None if they have none that is named as one."""
    pieces = _SCRIPT_TAG.split(page)
    # Lines keep their numbers.
    code = "".join(
        text if tag.lower().startswith("<s") and "json" not in tag else "\n" * text.count("\n")
        for tag, text in zip(["", *pieces[1::2]], pieces[::2], strict=True)
    )
    grids = [each for each in _grids_among(literals_in(code, 1)) if _GRID_NAME.search(each.name)]
    return _read_one_of(grids, code, options, ()) if grids else None


def read_source(text: str, options: ReadOptions) -> Reading | None:
    """The grid that the text holds as a literal, or None if it is plain text."""
    literals = literals_in(text, options.first_line or 1)
    if _CODE.search(text):
        return _read_code(text, literals, options, LINE_OPTIONS)
    if not literals and _FLAT_LIST.fullmatch(text.strip()):
        raise FormatError(
            "This is one flat list, which doesn't say where a row ends. Give a list of rows."
        )
    grids = _grids_among(literals)
    if not literals or (not grids and _is_beside_bare_rows(text, literals)):
        return None
    if grids or not literals[0].is_text:
        return _read_one_of(grids or literals, text, options, LINE_OPTIONS)
    return _read_one_of(literals, text, options, LINE_OPTIONS) if len(literals) == 1 else None


def _read_code(
    code: str, literals: list[GridLiteral], options: ReadOptions, adjustable: tuple[str, ...]
) -> Reading:
    if options.layer is not None and any(each.name == options.layer for each in literals):
        grids = [each for each in literals if each.name == options.layer]
        if len(grids) == 1 and grids[0] not in _grids_among(literals):
            return _read_one_of(grids, code, options, adjustable)
    if not (grids := _grids_among(literals)):
        raise FormatError(
            "This code holds no maze that is written out as rows, and it is never run. "
            "If it makes one, print that and open the text."
        )
    return _read_one_of(grids, code, options, adjustable)


def _is_beside_bare_rows(text: str, literals: list[GridLiteral]) -> bool:
    outside = text[: literals[0].span[0]], text[literals[-1].span[1] :]
    return any(map(_TWO_BARE_ROWS.search, outside))


def _grids_among(literals: list[GridLiteral]) -> list[GridLiteral]:
    """Those that could be a maze, each once. One that is named so outranks smaller ones."""
    distinct: dict[tuple[str, ...], GridLiteral] = {}
    for literal in filter(_could_be_a_maze, literals):
        distinct.setdefault(tuple(row.text for row in literal.rows), literal)
    grids = list(distinct.values())
    named = max((len(each.rows) for each in grids if _GRID_NAME.search(each.name)), default=0)
    return [each for each in grids if _GRID_NAME.search(each.name) or len(each.rows) >= named]


def _could_be_a_maze(literal: GridLiteral) -> bool:
    """Whether it is named like one, or has rows of one length that a few values fill."""
    is_named = _GRID_NAME.search(literal.name) is not None
    if _OTHER_NAME.search(literal.name) and not literal.name.lower().endswith(("maze", "grid")):
        return False
    if not literal.is_text and any(_SUM.search(row.text) for row in literal.rows[:200]):
        return False
    rows = [_cells(row.text) for row in literal.rows[:200] if row.text.strip()]
    if len(rows) < (2 if is_named else _FEWEST_CELLS_A_SIDE):
        return False
    ((width, as_wide),) = Counter(map(len, rows)).most_common(1)
    if width < (2 if is_named else _FEWEST_CELLS_A_SIDE) or 2 * as_wide < len(rows):
        return False
    counts = Counter(cell for row in rows for cell in row)
    commonest = [cell for cell, _ in counts.most_common(4)]
    is_plain = 4 * sum(map(counts.__getitem__, commonest)) >= 3 * counts.total()
    are_words = sum(len(cell) > 2 and not cell[-1].isdigit() for cell in counts) > len(commonest)
    is_numeric = all(cell[-1].isdigit() for cell in commonest)
    return len(counts) > 1 and not are_words and (is_plain or (is_named and is_numeric))


def _cells(row: str) -> list[str]:
    if "," in row or re.fullmatch(r"\s*[-0-9.]+(?:\s+[-0-9.]+)+\s*", row[:200]):
        return [
            cell.strip("'\"") or " " for cell in re.findall(r"""["'].["']|[^\s,]+""", row[:2000])
        ]
    return list(row[:2000].rstrip())


def _read_one_of(
    grids: list[GridLiteral], code: str, options: ReadOptions, adjustable: tuple[str, ...]
) -> Reading:
    labels = numbered([each.name or "grid" for each in grids])
    sizes = {
        label: Message(
            "{count} {count:row|rows} from line {line}", count=len(rows), line=rows[0].number
        )
        for label, (_, rows, *_) in zip(labels, grids, strict=True)
    }
    label = chosen_grid(sizes, options)
    literal = grids[labels.index(label)]
    if literal.fault:
        raise literal.fault
    start, end = literal.span
    if options.layer is None and (edit := _edit_of(literal, code[end:])):
        question = Message(
            "The code goes on to change this grid, in “{edit}”, and it is never run. "
            "Print the finished grid and open that, or take it as written with {option:option}.",
            edit=excerpt(edit),
            option="layer",
        )
        raise Doubt(question, [Proposal({"layer": label}, sizes[label])], must_ask=True)
    around = code[:start] + code[end:] if len(literal.rows) > 200 else code
    reading = read_lines(
        _with_constants(literal, around),
        replace(options, first_line=None, last_line=None),
        is_literal=not literal.is_text,
        clues=clues_in(around, is_code=True),
        ends_for_size=partial(ends_in, around) if len(grids) == 1 else None,
    )
    notes = reading.maze.notes
    if literal.name and (len(grids) > 1 or _CODE.search(code)):
        notes += (Message("The grid is “{name}”.", name=excerpt(label)),)
    kept = [option for option in reading.adjustable if option not in LINE_OPTIONS]
    choices = {"layer": tuple(map(Choice, labels))} if len(grids) > 1 or options.layer else {}
    return replace(
        reading,
        maze=replace(reading.maze, notes=notes),
        options=replace(
            reading.options, first_line=options.first_line, last_line=options.last_line
        ),
        adjustable=(*kept, *adjustable, *choices),
        choices={**reading.choices, **choices},
    )


def _edit_of(literal: GridLiteral, later_code: str) -> str | None:
    """A statement such as `maze[2][3] = 1`, which turns a fixed place into wall or floor."""
    edits = [edit for edit in _EDIT.finditer(later_code) if edit["name"] == literal.name]
    if not edits:
        return None
    rows = [_cells(row.text) for row in literal.rows]
    commonest = dict(Counter(cell for row in rows[:200] for cell in row).most_common(2))
    for edit in edits:
        value, y, x = edit["value"].strip("'\""), edit["y"], edit["x"]
        is_one_cell = y.isdecimal() and x.isdecimal() and int(y) < len(rows)
        if value in commonest and not (is_one_cell and rows[int(y)][int(x) :][:1] == [value]):
            return edit[0]
    return None


def _with_constants(literal: GridLiteral, code: str) -> list[TextLine]:
    """The rows, with the values of names that the code defines, as in `W = 1`."""
    if literal.is_text or not all("," in row.text for row in literal.rows):
        return literal.rows
    defined: dict[str, set[str]] = {}
    for assigned, macro, value in _CONSTANT.findall(code):
        defined.setdefault(assigned or macro, set()).add(value)
    values = {name: min(each) for name, each in defined.items() if len(each) == 1}
    if not values:
        return literal.rows
    return [
        TextLine(number, _NAME.sub(lambda name: values.get(name[0], name[0]), text))
        for number, text in literal.rows
    ]
