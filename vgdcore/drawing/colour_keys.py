"""What the colours of a scene mean."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from vgdcore.analysis.wording import with_decimal
from vgdcore.composite import Composite
from vgdcore.drawing.cell_labels import value_text
from vgdcore.drawing.cell_layers import CLOSED
from vgdcore.drawing.cost_planes import PlaneCost, cost_text
from vgdcore.drawing.scene import FloorPlan, Overlay
from vgdcore.drawing.theme import HEAT_STOPS
from vgdcore.drawing.tints import tint
from vgdcore.messages import Message

SHORTEST_KEY = ("shortest", Message("Shortest path"))
CHEAPEST = Message("Cheapest path")

_MAX_COSTS_LISTED = 5
_MAX_COST_LETTERS, _MAX_LENGTH_LETTERS = 9, 24


class ColourKey(NamedTuple):
    """One entry of a legend. `swatch` is the style of a track or a highlight, or else a colour."""

    swatch: str
    meaning: str
    opacity: float = 1


def colour_keys(
    plan: FloorPlan, overlays: Sequence[Overlay], known_costs: Container[object] = ()
) -> list[ColourKey]:
    """The legend of one maze's panes, without the `known_costs`, which are explained elsewhere."""
    costs, overlay = plan.used_costs, overlays[0]
    keys = [
        ColourKey(swatch, CHEAPEST if costs and meaning == SHORTEST_KEY[1] else meaning)
        for swatch, meaning in dict.fromkeys(key for each in overlays for key in each.legend)
    ]
    if overlay.shade and (farthest := overlay.shade.farthest) is not None:
        for colour, end in ((HEAT_STOPS[0], overlay.shade.nearest), (HEAT_STOPS[-1], farthest)):
            length = (
                scale_text(end, overlay.decimal)
                if overlay.decimal or _is_long(end)
                else with_decimal(end, 3)
            )
            keys.append(ColourKey(colour, Message("Distance {length}", length=length)))
    else:
        if len(costs) > _MAX_COSTS_LISTED:
            costs = [costs[0], costs[len(costs) // 2], costs[-1]]
        keys += [cost_key(n, costs, plan.cost_names) for n in costs if n not in known_costs]
    if plan.body:
        keys.append(ColourKey(CLOSED.colour, Message("No room for the body"), CLOSED.opacity))
    return keys


def scale_text(length: Composite, decimal: bool) -> str:
    """A length at the end of a scale, where the dozens of digits that floats give have no room."""
    if _is_long(length) and not decimal:
        return f"≈ {length.decimal(3)}"
    return value_text(length, decimal)


def _is_long(length: Composite) -> bool:
    return len(str(length)) > _MAX_LENGTH_LETTERS


def cost_key(cost: PlaneCost, costs: Sequence[PlaneCost], names: Mapping[int, str]) -> ColourKey:
    """The key of one of a maze's costs, which are in order."""
    meaning = Message("Cost ×{cost}", cost=(text := cost_text(cost, _MAX_COST_LETTERS)))
    if text.startswith("≈"):
        meaning = Message("Cost {cost}", cost=text)
    elif isinstance(cost, int) and cost in names:
        meaning = Message("{name} ×{cost}", name=names[cost], cost=cost)
    colour, opacity = tint(cost, costs[0], costs[-1])
    return ColourKey(colour, meaning, opacity)
