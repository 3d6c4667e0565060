"""The maze in words: what a cell is, what a search knows of it, and what the colours mean."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

import vgdcore as vgd
from app.editing.tools import NAMED_COSTS
from app.session import Session
from app.viewing.overlay import Overlay
from vgdcore.drawing.ground import tint
from vgdcore.question.units import own_frame
from vgdcore.search.radical import Radical

CLOSED_OPACITY = 0.35

_TERRAINS = {
    vgd.FREE: vgd.Message("free"),
    vgd.WALL: vgd.Message("wall"),
    vgd.WATER: vgd.Message("water"),
}
_WITH_COSTS = {vgd.Message("Shortest path"): vgd.Message("Cheapest path")}
_MAX_COSTS_LISTED = 5


class Key(NamedTuple):
    """One entry of the legend. `swatch` is a class of the stylesheet."""

    swatch: str
    meaning: vgd.Message
    opacity: float = 1


def describe_cell(session: Session, panes: Sequence[Overlay], cell: vgd.Cell) -> list[object]:
    document, frame = session.document, own_frame(session.document.setup.frame)
    at = cell[1] * document.setup.width + cell[0]
    parts: list[object] = [f"{cell[0]}, {cell[1]}"]
    if frame and frame.names(cell):
        parts.append(frame.label(cell))
    values = [part for pane in panes for part in _values(pane, cell, is_named=len(panes) > 1)]
    if document.is_free(cell) and session.room and session.room[at] == vgd.WALL:
        parts.append(vgd.Message("no room for the body"))
    elif document.is_free(cell) and document.has_costs:
        parts.append(vgd.Message("cost {cost}", cost=document.cost(cell)))
    elif not values:
        parts.append(_TERRAINS[document.cells[at]])
    return parts + values


def _values(pane: Overlay, cell: vgd.Cell, is_named: bool) -> list[object]:
    if not (label := pane.labels and pane.labels(cell)):
        return []
    parts: list[object] = [pane.name] if is_named else []
    for name, value in zip("ghf", label[:3], strict=True):
        if value is not None:
            text = _written(value, pane.decimal)
            parts.append(f"{name} {'=' if text == str(value) else '≈'} {text}")
    return [*parts, vgd.Message("parent {cell}", cell=label.parent)] if label.parent else parts


def label_lines(label: vgd.Label, decimal: bool, is_brief: bool) -> list[str]:
    """What is written in a cell. In brief, that is the value by which the search ranks it."""
    named = zip("ghf", label[:3], strict=True)
    texts = {name: _written(n, decimal).replace(" ", "") for name, n in named if n is not None}
    if is_brief or len(texts) == 1:
        return [texts.get("f") or texts["g"]]
    return [f"{name} {text}" for name, text in texts.items()]


def _written(value: vgd.Composite | Radical, decimal: bool) -> str:
    is_whole = isinstance(value, vgd.Composite) and not value.b
    return value.decimal(2) if decimal and not is_whole else str(value)


def legend(session: Session, overlay: Overlay, known_costs: Container[int] = ()) -> list[Key]:
    """Without the `known_costs`, whose colours are explained elsewhere."""
    keys = [Key(*entry) for entry in overlay.legend]
    if costs := session.document.used_costs:
        keys = [key._replace(meaning=_WITH_COSTS.get(key.meaning, key.meaning)) for key in keys]
    if len(costs) > _MAX_COSTS_LISTED:
        costs = [costs[0], costs[len(costs) // 2], costs[-1]]
    if not (overlay.shade and overlay.shade.palette == "heat"):
        keys += [
            Key("terrain", cost_name(cost), tint(cost, costs[-1]))
            for cost in costs
            if cost not in known_costs
        ]
    if session.document.setup.body:
        keys.append(Key("closed", vgd.Message("No room for the body"), CLOSED_OPACITY))
    return keys


def cost_name(cost: int) -> vgd.Message:
    if cost in NAMED_COSTS:
        return vgd.Message("{name} ×{cost}", name=NAMED_COSTS[cost], cost=cost)
    return vgd.Message("Cost ×{cost}", cost=cost)
