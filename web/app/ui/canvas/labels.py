"""Numbers written in the cells: a search's values with an arrow to the parent, or costs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import Any

import vgdcore as vgd
from app.editing.document import Document
from app.ui.browser.colours import FONT, Colours
from app.ui.canvas.tiles import path_of
from app.viewing.overlay import Overlay
from app.viewing.readout import label_lines
from app.viewing.viewport import Viewport

# CSS pixels a cell, from which it holds one value, and from which all three.
LABELLED_FROM, DETAILED_FROM = 36, 64
_LEADING = 1.1


def key_to_labels(view: Viewport, panes: Sequence[Overlay]) -> list[vgd.Message]:
    """What a search's number and arrow are, while a cell has no room to say so."""
    names = "/".join(dict.fromkeys(pane.ranked_by for pane in panes))
    if not names or not LABELLED_FROM <= view.scale < DETAILED_FROM:
        return []
    return [vgd.Message("Number: {name}", name=names), vgd.Message("Arrow: parent")]


def draw_labels(
    pen: Any, view: Viewport, colours: Colours, overlay: Overlay, on_plates: bool
) -> None:
    """The pen's origin is the maze's corner, and its unit is a CSS pixel."""
    scale, seen = view.scale, view.visible()
    cells = product(range(seen.left, seen.right), range(seen.top, seen.bottom))
    labels = [(cell, label) for cell in cells if overlay.labels and (label := overlay.labels(cell))]
    is_brief = scale < DETAILED_FROM or all(label.h is None for _, label in labels)
    size = min(scale * (0.27 if is_brief else 0.2), 16)
    # In cells: the middle of the text, which leaves room below it for the arrow.
    middle = 0.5 if overlay.shade and overlay.shade.palette == "heat" else 0.3 if is_brief else 0.39
    crossed = {cell for cell, _ in labels if any(cell in line.cells for line in overlay.lines)}
    if scale < DETAILED_FROM and overlay.ranked_by:
        # Too small a cell holds the path or its value, not both.
        labels, crossed = [each for each in labels if each[0] not in crossed], set()
    plated = [cell for cell, _ in labels] if on_plates else crossed
    wide, high = scale * 0.9, size * (_LEADING * (1 if is_brief else 3) + 0.15)
    corners = (((x + 0.05) * scale, (y + middle) * scale - high / 2) for x, y in plated)
    pen.fillStyle = colours["floor"] + "d9"
    pen.fill(path_of("".join(f"M{x} {y}h{wide}v{high}h-{wide}z" for x, y in corners)))
    pen.font, pen.fillStyle = f"500 {size}px {FONT}", colours["text"]
    pen.textAlign, pen.textBaseline = "center", "middle"
    write = pen.fillText
    for (x, y), label in labels:
        lines = label_lines(label, overlay.decimal, is_brief)
        for row, line in enumerate(lines):
            drop = (row - (len(lines) - 1) / 2) * size * _LEADING
            write(line, (x + 0.5) * scale, (y + middle) * scale + drop, scale * 0.84)
    drop, reach = (0.71, 0.13) if is_brief else (0.85, 0.08)
    arrows = (
        _arrow(complex(x + 0.5, y + drop) * scale, complex(*to) - complex(x, y), reach * scale)
        for (x, y), label in labels
        if (to := label.parent) and to != (x, y)
    )
    pen.strokeStyle, pen.lineWidth = colours["text"] + "99", 1.4
    pen.stroke(path_of("".join(arrows)))


def _arrow(middle: complex, towards: complex, reach: float) -> str:
    half = towards / abs(towards) * reach
    tip = middle + half
    points = middle - half, tip, tip - half * (0.7 + 0.6j), tip, tip - half * (0.7 - 0.6j)
    return "M{}L{}M{}L{}L{}".format(*(f"{at.real:.1f} {at.imag:.1f}" for at in points))


def draw_costs(pen: Any, view: Viewport, colours: Colours, document: Document) -> None:
    """In a corner, where the path doesn't hide them."""
    scale, seen, write = view.scale, view.visible(), pen.fillText
    pen.font, pen.fillStyle = f"500 {min(max(scale * 0.26, 9), 14)}px {FONT}", colours["text"]
    pen.textAlign, pen.textBaseline = "left", "top"
    for x, y in product(range(seen.left, seen.right), range(seen.top, seen.bottom)):
        if (cost := document.cost((x, y))) > 1 and document.is_free((x, y)):
            write(cost, (x + 0.09) * scale, (y + 0.09) * scale)
