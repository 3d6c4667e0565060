"""One grid of the several that a source file, a JSON object or a workbook may hold."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.names import names_among, quoted
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice
from vgdcore.messages import Message

GRID_NAME = re.compile(
    "maze|grid|(?<!bit|key)(?:map|board)|level|lab(?!el)|world|layout|field|dungeon|room", re.I
)
_OTHER_NAME = re.compile(
    "visit|seen|^sol|solution|solved|expect|result|answer|move|dir|delta|offset|neighbo|kernel"
    "|colou?r|palette|adj|graph|edge|path|dist|heuristic|sprite|font|shape|piece|sudoku"
    "|coords|^vert|^horiz|(?:right|bottom|east|south|^[hv])_?walls|^[hv]$",
    re.IGNORECASE,
)


def is_named_otherwise(name: str) -> bool:
    """Whether the name is that of something else, such as a maze's solution."""
    return bool(_OTHER_NAME.search(name)) and not name.lower().endswith(("maze", "grid"))


def is_a_graph(rows: Sequence[Sequence[object]]) -> bool:
    """Whether the rows mirror the columns, with 0 or 1 all down the diagonal."""
    cells = {(x, y): cell for y, row in enumerate(rows[:200]) for x, cell in enumerate(row[:200])}
    mirrored = sum(cells.get((y, x)) == cell for (x, y), cell in cells.items())
    diagonal = {str(cells.get((at, at))) for at in range(len(rows[:200]))}
    return diagonal in ({"0"}, {"1"}) and 10 * mirrored > 9 * len(cells)


def mazes_among(grids: Mapping[str, object]) -> list[str]:
    """The names of the grids but for copies, and for others beside one that is named as a maze."""
    mazes = [name for name in grids if GRID_NAME.search(name) and not is_named_otherwise(name)]
    first_with: dict[str, str] = {}
    for name in mazes or grids:
        first_with.setdefault(repr(grids[name]) if len(grids) > 1 else "", name)
    return list(first_with.values())


def chosen_grid(grids: Mapping[str, str], options: ReadOptions) -> str:
    """The name of the only grid, or of the one that the layer option names.

    `grids` has words for people by each name.
    """
    if options.layer is not None:
        return names_among(options.layer, list(grids), "layer")[0]
    if len(grids) == 1:
        return next(iter(grids))
    question = Message(
        "This file holds {count} {count:grid|grids}: {names}. Choose one with {option:option}.",
        count=len(grids),
        names=quoted(grids),
        option="layer",
    )
    proposals = [
        Proposal({"layer": name}, words or quoted([name])) for name, words in grids.items()
    ]
    raise Doubt(question, proposals, must_ask=True, choices={"layer": tuple(map(Choice, grids))})
