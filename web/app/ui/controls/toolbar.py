"""The tools, undo, zoom, and edits to the whole maze."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import vgdcore as vgd
from app.ui.browser import dom
from app.ui.browser.dialog import Dialog
from app.ui.canvas.body_fields import BodyFields
from app.ui.canvas.terrain_choice import TerrainChoice
from app.ui.page import Page

_TOOLS = ("draw", "terrain", "erase", "line", "rectangle", "fill", "pan")
_ZOOM_STEP = 1.5


class Toolbar:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._picture = False, False
        document, toolbox = page.document, page.toolbox
        self._dialog = Dialog("edit", self._prepare_dialog)
        for tool in _TOOLS:
            dom.on_click(f"tool-{tool}", partial(toolbox.choose, tool))
        dom.on_click("undo", lambda: toolbox.history.undo())
        dom.on_click("redo", lambda: toolbox.history.redo())
        dom.on_click("zoom-in", partial(page.stage.zoom, _ZOOM_STEP))
        dom.on_click("zoom-out", partial(page.stage.zoom, 1 / _ZOOM_STEP))
        dom.on_click("fit", page.stage.fit)
        dom.on_click("show-picture", page.stage.toggle_picture)
        dom.on("brush", "input", lambda event: toolbox.set_brush(int(event.target.value)))
        dom.on_click("invert", partial(self._edit, document.invert))
        dom.on_click("clear", partial(self._edit, document.clear_walls))
        dom.on_click("clear-terrain", partial(self._edit, document.clear_terrain))
        dom.on_submit("resize-form", partial(self._edit, self._resize))
        toolbox.changed.connect(self._render)
        toolbox.changed.connect(self._announce_tool)
        document.committed.connect(self._render)
        toolbox.traced.connect(self._render)
        page.stage.painted.connect(self._render_picture)
        TerrainChoice(page)
        BodyFields(page)

    def _render_picture(self) -> None:
        stage = self._page.stage
        if self._picture != (
            picture := (stage.picture is not None, stage.plan.backdrop is not None)
        ):
            self._picture = picture
            dom.show("show-picture", picture[0])
            dom.press("show-picture", picture[1])

    def _render(self) -> None:
        toolbox = self._page.toolbox
        for tool in _TOOLS:
            dom.press(f"tool-{tool}", tool == toolbox.tool)
        # Not `disabled`, which would drop the keyboard's focus at the last step.
        dom.by_id("undo").ariaDisabled = str(not toolbox.history.can_undo).lower()
        dom.by_id("redo").ariaDisabled = str(not toolbox.history.can_redo).lower()
        dom.by_id("brush").value = toolbox.brush
        dom.say("brush-value", toolbox.brush)

    def _announce_tool(self) -> None:
        toolbox = self._page.toolbox
        if toolbox.tool in _TOOLS:
            title = dom.by_id(f"tool-{toolbox.tool}").title
            self._page.notices.announce(title, f"{toolbox.brush}×{toolbox.brush}")

    def _prepare_dialog(self) -> None:
        document = self._page.document
        dom.by_id("resize-width").value = document.setup.width
        dom.by_id("resize-height").value = document.setup.height
        has_terrain = document.has_costs or vgd.WATER in document.cells
        dom.show("clear-terrain", has_terrain)
        dom.show("terrain-stays", has_terrain)

    def _resize(self) -> None:
        sides = (int(dom.by_id(f"resize-{side}").valueAsNumber) for side in ("width", "height"))
        self._page.document.resize(*sides)

    def _edit(self, change: Callable[[], None]) -> None:
        try:
            change()
        except vgd.VgdError as error:
            self._dialog.complain(error)
        else:
            self._dialog.close()
