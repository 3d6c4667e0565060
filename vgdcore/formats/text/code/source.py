"""A grid written as a literal: by itself, or among other code in a source file or a notebook."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.decide import MOST_RIVALS
from vgdcore.formats.names import numbered
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice, Reading
from vgdcore.formats.text.code.candidates import grids_among, used_among
from vgdcore.formats.text.code.cell_tests import clues_in_code
from vgdcore.formats.text.code.edits import edit_of
from vgdcore.formats.text.code.ends_in_code import ends_in
from vgdcore.formats.text.code.finishing import finished, with_constants
from vgdcore.formats.text.code.literals import GridLiteral, literals_in
from vgdcore.formats.text.code.outline import Outline
from vgdcore.formats.text.code.ownership import Ownership
from vgdcore.formats.text.embedded.several import GRID_NAME, chosen_grid
from vgdcore.formats.text.lines import read_lines
from vgdcore.formats.text.sheet import LINE_OPTIONS, no_grid, without_offer
from vgdcore.messages import Message

_CODE = re.compile(
    r"^[ \t]{0,40}(?:import [\w{*]|from [\w.]{1,80} import |#include|using [\w.]{1,80};"
    r"|(?:def|function|func|fn|class) \w{1,80} ?[(:{]|(?:const|let|var) \w{1,80} ?[=:]"
    r"|(?:public|private|static|int|void|char) [^\n(=]{1,80}[(={]|print\w{0,2}\()",
    re.MULTILINE,
)
# Beside a drawn grid, a list is something else, such as its path.
_TWO_BARE_ROWS = re.compile(r"(?mi)^(?:[ \t]*[#%█.01SEG+|][-#%█.01SEG+|,; \t]+(?:\n|\Z)){2}")
_SCRIPT_TAG = re.compile(r"(</?script\b[^<>\n]{0,200}>)", re.IGNORECASE)
_LONGEST_KEPT_IN_CODE = 20_000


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
    grids = [each for each in grids_among(literals_in(code, 1)) if GRID_NAME.search(each.name)]
    return _read_one_of(grids, code, options, ()) if grids else None


def read_source(text: str, options: ReadOptions) -> Reading | None:
    """The grid that the text holds as a literal, or None if it is plain text."""
    literals = literals_in(text, options.first_line or 1)
    if _CODE.search(text):
        return _read_code(text, literals, options, LINE_OPTIONS)
    grids = grids_among(literals)
    if not literals or (not grids and _is_beside_bare_rows(text, literals)):
        return None
    are_sound = not any(each.is_text or each.fault for each in literals)
    if literals[1:] and are_sound and not grids and options.layer is None:
        # Places, say, or lists with a number on each line.
        raise no_grid()
    if grids or not literals[0].is_text:
        return _read_one_of(grids or literals, text, options, LINE_OPTIONS)
    return _read_one_of(literals, text, options, LINE_OPTIONS) if len(literals) == 1 else None


def _read_code(
    code: str, literals: list[GridLiteral], options: ReadOptions, adjustable: tuple[str, ...]
) -> Reading:
    if options.layer is not None and any(each.name == options.layer for each in literals):
        grids = [each for each in literals if each.name == options.layer]
        if len(grids) == 1 and grids[0] not in grids_among(literals):
            return _read_one_of(grids, code, options, adjustable)
    if not (grids := grids_among(literals)):
        raise FormatError(
            "This code holds no maze that is written out as rows, and it is never run. "
            "If it makes one, print that and open the text."
        )
    return _read_one_of(grids, code, options, adjustable)


def _is_beside_bare_rows(text: str, literals: list[GridLiteral]) -> bool:
    outside = text[: literals[0].span[0]], text[literals[-1].span[1] :]
    return any(map(_TWO_BARE_ROWS.search, outside))


def _read_one_of(
    grids: list[GridLiteral], code: str, options: ReadOptions, adjustable: tuple[str, ...]
) -> Reading:
    code = _without_large(grids, code)
    # Lines keep their numbers, though the first_line option has cut some off.
    skipped = "\n" * ((options.first_line or 1) - 1 if adjustable else 0)
    spans = (range(grid.rows[0].number, grid.rows[-1].number + 1) for grid in grids)
    program = Outline(skipped + code, set(chain(*spans)))
    namesakes = Counter(grid.name for grid in grids)
    grids = [finished(grid, program) if namesakes[grid.name] == 1 else grid for grid in grids]
    labelled = _labelled(grids)
    if options.layer is None:
        used = set(map(_rows_of, used_among(grids, program)))
        rivals = {label: each for label, each in labelled.items() if _rows_of(each) in used}
        _refuse_changed(rivals or labelled, program)
        label = chosen_grid(_sizes(rivals or labelled), options)
    else:
        label = chosen_grid(_sizes(labelled), options)
    literal = labelled[label]
    if literal.fault:
        raise literal.fault
    notes = []
    if literal.name and (len(labelled) > 1 or _CODE.search(code)):
        notes.append(Message("The grid is “{name}”.", name=excerpt(label)))
    if options.layer is not None and (edit := edit_of(literal, program)):
        notes.append(Message("It is taken as written, without “{edit}”.", edit=excerpt(edit)))
    own = program.names_for(literal.name)
    names = own | set(filter(GRID_NAME.search, program.words))
    owner = Ownership(literal, [each for each in grids if each is not literal], program)
    reading = read_lines(
        with_constants(literal, program),
        replace(options, first_line=None, last_line=None),
        is_literal=not literal.is_text,
        clues=clues_in_code(code, program, own, names),
        ends_for_size=partial(ends_in, owner, names),
    )
    kept = [option for option in reading.adjustable if option not in LINE_OPTIONS]
    choices = {"layer": tuple(map(Choice, labelled))} if len(labelled) > 1 or options.layer else {}
    return replace(
        reading,
        maze=replace(reading.maze, notes=(*reading.maze.notes, *notes)),
        options=replace(
            reading.options, first_line=options.first_line, last_line=options.last_line
        ),
        adjustable=(*kept, *adjustable, *choices),
        choices={**reading.choices, **choices},
    )


def _without_large(grids: list[GridLiteral], code: str) -> str:
    """The code with empty lines in place of its large grids, which would only take time."""
    pieces: list[str] = []
    done = 0
    for start, end in (grid.span for grid in grids):
        if end - start > _LONGEST_KEPT_IN_CODE and start >= done:
            pieces += code[done:start], "[", "\n" * code.count("\n", start, end), "]"
            done = end
    return "".join(pieces) + code[done:]


def _rows_of(literal: GridLiteral) -> tuple[str, ...]:
    """Blanks after commas don't make another grid."""
    return tuple(re.sub(", +", ",", row.text) for row in literal.rows)


def _labelled(grids: list[GridLiteral]) -> dict[str, GridLiteral]:
    """Each different grid, by a name of its own."""
    distinct: dict[tuple[str, ...], GridLiteral] = {}
    for grid in grids:
        distinct.setdefault(_rows_of(grid), grid)
    labels = numbered([each.name or "grid" for each in distinct.values()])
    return dict(zip(labels, distinct.values(), strict=True))


def _sizes(grids: Mapping[str, GridLiteral]) -> dict[str, str]:
    return {
        label: Message(
            "{count} {count:row|rows} from line {line}", count=len(rows), line=rows[0].number
        )
        for label, (_, rows, *_) in grids.items()
    }


def _refuse_changed(grids: Mapping[str, GridLiteral], program: Outline) -> None:
    """A grid that its code may change is neither answered for nor offered."""
    for label, grid in islice(grids.items(), MOST_RIVALS):
        if not grid.fault and (edit := edit_of(grid, program)):
            question = Message(
                "The code is never run, and may change this grid in “{edit}”. Print the finished "
                "grid and open that. To take it as written, set {option:option} to “{name}”.",
                edit=excerpt(edit),
                option="layer",
                name=excerpt(label),
            )
            # This one may be no maze at all, which is not what stops the others.
            raise without_offer(question, "layer", [label, *grids], tuple(map(Choice, grids)))
