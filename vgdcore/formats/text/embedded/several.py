"""One grid of the several that a source file, a JSON object or a workbook may hold."""

from __future__ import annotations

from collections.abc import Mapping

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.names import names_among, quoted
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice
from vgdcore.messages import Message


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
    proposals = [Proposal({"layer": name}, words) for name, words in grids.items()]
    raise Doubt(question, proposals, must_ask=True, choices={"layer": tuple(map(Choice, grids))})
