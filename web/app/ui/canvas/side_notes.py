"""For a saved view: the pseudocode and the queue that stand beside a watched search."""

from __future__ import annotations

from app.ui.browser import dom
from vgdcore.drawing.lettering import text_width
from vgdcore.drawing.pen import Font, Pen, Phrase
from vgdcore.drawing.theme import Ink

# CSS pixels.
_LINE, _INDENT, _PADDING, _COLUMN_GAP = 22, 14, 10, 18
_FONT = Font(14, is_centred=False)


class SideNotes:
    """A copy of what the Watch panel shows."""

    @staticmethod
    def on_show() -> SideNotes | None:
        is_watched = dom.by_id("panel-watch").open and not dom.by_id("workings").hidden
        return SideNotes() if is_watched else None

    def __init__(self) -> None:
        self._code = [
            (item.textContent, _INDENT * int(item.dataset.depth), item.ariaCurrent == "step")
            for item in dom.by_id("pseudocode").children
        ]
        rows = () if dom.by_id("queue-room").hidden else dom.by_id("queue").rows
        texts = [[cell.textContent for cell in row.cells] for row in rows]
        # A search without an estimate fills only the first columns.
        self._columns = list(zip(*texts, strict=False)) if len(texts) > 1 else []
        self._widths = [max(map(_width, column)) + _COLUMN_GAP for column in self._columns]
        code = max(indent + _width(text) for text, indent, _ in self._code)
        self.width = max(sum(self._widths), code) + 2 * _PADDING
        self.height: float = _LINE * (len(self._code) + 1 + len(texts))

    def draw(self, pen: Pen, left: float, top: float) -> None:
        def write(text: str, x: float, row: int, colour: str) -> None:
            pen.write([Phrase(text, x, top + (row + 0.5) * _LINE)], _FONT, Ink(colour))

        for row, (text, indent, is_lit) in enumerate(self._code):
            if is_lit:
                pen.box((left, top + row * _LINE, self.width, _LINE), 4, Ink("accent", 0.19))
            write(text, left + _PADDING + indent, row, "text")
        x = left + _PADDING
        for column, width in zip(self._columns, self._widths, strict=True):
            for row, text in enumerate(column):
                write(text, x, len(self._code) + 1 + row, "text" if row else "accent")
            x += width


def _width(text: str) -> float:
    """The room for a text, with some to spare for a wide font."""
    return 1.12 * text_width(text, _FONT.size)
