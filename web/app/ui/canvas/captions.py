"""The words around the canvas: pane titles, the legend, and the cell under the cursor."""

from __future__ import annotations

import js

import vgdcore as vgd
from app.editing.tools import NAMED_COSTS
from app.ui.browser import dom
from app.ui.page import Page
from app.viewing import readout
from app.viewing.panes import TITLE_HEIGHT
from vgdcore.drawing.cell_labels import key_to_labels
from vgdcore.drawing.colour_keys import ColourKey, colour_keys


class Captions:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._shown: dict[str, object] = {}
        if page.stage.is_embedded:
            dom.by_id("legend").after(dom.make("p", id="remarks", translate="no"))
        page.stage.painted.connect(self._render)

    def describe_cursor(self) -> list[object]:
        stage = self._page.stage
        if stage.cursor is None or stage.cursor not in self._page.document:
            return []
        return readout.describe_cell(self._page.session, stage.panes, stage.cursor)

    def _render(self) -> None:
        stage, setup = self._page.stage, self._page.document.setup
        panes = stage.panes
        size = f"{setup.width}×{setup.height}"
        if setup.has_thin_walls:
            own = f"{setup.width // 2}×{setup.height // 2}"
            size = vgd.Message("{own} cells, grid {size}", own=own, size=size)
        dom.say("maze-name", vgd.Message("{left} · {right}", left=setup.name, right=size))
        parts = self.describe_cursor() or key_to_labels(stage.view.scale, panes)
        if self._is_news("pointed", parts):
            # A line may break between two values, and never inside one.
            spans = [piece for part in parts for piece in (" · ", dom.make("span", part))]
            dom.fill("pointed", spans[1:])
        self._render_titles()
        if stage.is_embedded:
            self._render_remarks()
        # Kept while an answer for the same maze is on its way, or it would blink in a drag.
        is_busy = self._page.session.status == "solving" or js.document.querySelector("[aria-busy]")
        is_kept = not self._is_news("maze", setup.serial) and is_busy and not panes[0].legend
        in_palette = NAMED_COSTS if self._page.toolbox.lays_terrain else ()
        keys = colour_keys(stage.plan, panes, in_palette)
        if not is_kept and self._is_news("legend", keys):
            dom.fill("legend", (dom.make("li", swatch(key), key.meaning) for key in keys))

    def _render_titles(self) -> None:
        """Each of several stands just over its own maze."""
        stage, view = self._page.stage, self._page.stage.view
        is_single = len(stage.panes) == 1
        dom.say("pane-title", stage.panes[0].title if is_single else "")
        above = (max(view.y, 0) if view.fitted else 0) - TITLE_HEIGHT
        titles = [
            (pane.title, f"left: {left}px; top: {top + above}px; width: {view.width}px")
            for pane, (left, top) in zip(stage.panes, stage.layout.corners, strict=True)
            if not is_single
        ]
        if self._is_news("titles", titles):
            elements = [dom.make("p", title) for title, _ in titles]
            for element, (_, place) in zip(elements, titles, strict=True):
                element.style.cssText = place
            dom.fill("pane-titles", elements)

    def _render_remarks(self) -> None:
        """Write under the maze what the panels and fields would say, as an embed has neither."""
        panes = self._page.stage.panes
        remarks = [
            vgd.Message("{left}: {right}", left=pane.name, right=remark) if panes[1:] else remark
            for pane in panes
            for remark in pane.remarks
        ]
        if panes[0].name and dom.by_id("player").hidden:
            remarks.insert(0, panes[0].name)
        if self._is_news("remarks", remarks):
            dom.fill("remarks", (dom.make("span", remark) for remark in remarks))

    def _is_news(self, name: str, content: object) -> bool:
        before, self._shown[name] = self._shown.get(name), (dom.language.code, content)
        return before != self._shown[name]


def swatch(key: ColourKey) -> dom.Element:
    if key.swatch.startswith("#"):
        element = dom.make("i", class_="swatch")
        element.style.background = key.swatch
        return element
    element = dom.make("i", class_=f"swatch {key.swatch}")
    element.style.setProperty("--share", f"{key.opacity:.0%}")
    return element
