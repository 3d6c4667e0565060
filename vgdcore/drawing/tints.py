"""How deeply a cost tints its cells. Costs differ in lightness alone, which suits every eye."""

from __future__ import annotations

from math import log

from vgdcore.cells.masks import values_in
from vgdcore.grid import Grid

_LEVELS = 24
_FAINTEST, _DEEPEST = 0.2, 0.72
# Up to this cost a tint means the same in every maze. With dearer cells, the scale stretches.
_USUAL_DEAREST = 10


def costs_above_one(grid: Grid) -> list[int]:
    """The costs that are tinted, in order."""
    return [cost for cost in values_in(grid.costs or b"") if cost > 1]


def tint(cost: int, dearest: int) -> float:
    """The opacity of a cost's tint, in a maze whose greatest cost is `dearest`."""
    if cost <= 1:
        return 0
    level = round(_LEVELS * log(cost / 2) / log(max(dearest, _USUAL_DEAREST) / 2))
    return round(_FAINTEST + (_DEEPEST - _FAINTEST) * level / _LEVELS, 3)
