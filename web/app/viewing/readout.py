"""The maze in words: what a cell is, and what a search knows of it."""

from __future__ import annotations

from collections.abc import Sequence

import vgdcore as vgd
from app.session import Session
from vgdcore.drawing.cell_labels import value_text
from vgdcore.drawing.cost_planes import cost_text
from vgdcore.drawing.scene import Overlay
from vgdcore.question.units import own_frame

_TERRAINS = {
    vgd.FREE: vgd.Message("free"),
    vgd.WALL: vgd.Message("wall"),
    vgd.WATER: vgd.Message("water"),
}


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
        parts.append(vgd.Message("cost {cost}", cost=cost_text(document.cost(cell))))
    elif not values:
        parts.append(_TERRAINS[document.cells[at]])
    return parts + values


def _values(pane: Overlay, cell: vgd.Cell, is_named: bool) -> list[object]:
    if not (label := pane.labels and pane.labels(cell)):
        return []
    parts: list[object] = [pane.name] if is_named else []
    for name, value in zip("ghf", label[:3], strict=True):
        if value is not None:
            text = value_text(value, pane.decimal)
            parts.append(f"{name} {'=' if text == str(value) else '≈'} {text}")
    return [*parts, vgd.Message("parent {cell}", cell=label.parent)] if label.parent else parts
