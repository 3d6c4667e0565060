"""How a cost tints its cells: the further it is from 1, the deeper, which suits every eye."""

from __future__ import annotations

from math import log

from vgdcore.drawing.cost_planes import PlaneCost
from vgdcore.drawing.theme import Ink

_LEVELS, _LEVELS_BELOW_TWO = 24, 6
_FAINTEST, _AT_TWO, _DEEPEST = 0.05, 0.2, 0.72
# Up to this cost a tint means the same in every maze. With dearer cells, the scale stretches.
_USUAL_DEAREST = 10


def tint(cost: PlaneCost, cheapest: PlaneCost, dearest: PlaneCost) -> Ink:
    """The ink of a cost, in a maze whose costs lie between those two. That of 1 is transparent."""
    if cost == 1:
        return Ink("terrain", 0)
    colour, extreme = ("terrain", dearest) if cost > 1 else ("cheap", cheapest)
    doublings, most = _doublings(cost), max(_doublings(extreme), _doublings(_USUAL_DEAREST))
    if doublings < 1:
        return Ink(colour, _opacity(round(_LEVELS_BELOW_TWO * (doublings - 1))))
    return Ink(colour, _opacity(min(round(_LEVELS * (doublings - 1) / (most - 1)), _LEVELS)))


def every_tint() -> list[Ink]:
    levels = range(-_LEVELS_BELOW_TWO, _LEVELS + 1)
    return [Ink(colour, _opacity(level)) for colour in ("terrain", "cheap") for level in levels]


def _opacity(level: int) -> float:
    if level < 0:
        return round(_AT_TWO + (_AT_TWO - _FAINTEST) * level / _LEVELS_BELOW_TWO, 3)
    return round(_AT_TWO + (_DEEPEST - _AT_TWO) * level / _LEVELS, 3)


def _doublings(cost: PlaneCost) -> float:
    """How often 1 must be doubled, or halved, to give the cost."""
    numerator, denominator = cost.as_integer_ratio()
    return abs(log(numerator, 2) - log(denominator, 2))
