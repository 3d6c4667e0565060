"""What a chosen search that is inexact finds, beside the page's exact answer."""

from __future__ import annotations

from app.playback.searches import may_be_inexact
from app.solver import solving
from app.ui.browser import dom
from app.ui.page import Page
from vgdcore.drawing.scene import Overlay
from vgdcore.search.chosen import ChosenSearch

_CHANNEL = "inexact"


class InexactResult:
    """`overlay` has both paths. It is None for an exact search, and while one is on its way."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._search = ChosenSearch()
        self.overlay: Overlay | None = None
        page.document.changed.connect(self._ask)

    def follow(self, search: ChosenSearch) -> None:
        if search != self._search:
            self._search = search
            dom.show("excess", may_be_inexact(search))
            self._page.client.cancel(_CHANNEL)
            self._show(None)
            self._ask()

    def _ask(self) -> None:
        if not may_be_inexact(self._search):
            return
        # The words stay while an edit is being solved, so that a drag doesn't shake the page.
        self.overlay = None
        dom.by_id("excess").setAttribute("aria-busy", "true")
        self._page.client.run(
            _CHANNEL,
            solving.inexact,
            self._search,
            done=self._show,
            failed=lambda _: self._show(None),  # the result or the panel says why
        )

    def _show(self, overlay: Overlay | None) -> None:
        self.overlay = overlay
        dom.by_id("excess").removeAttribute("aria-busy")
        dom.say("excess", overlay.remarks[0] if overlay else "")
        dom.show("inexact", overlay)
        self._page.stage.refresh()
