"""Language and theme, in the help dialog."""

from __future__ import annotations

import js

from app.ui.browser import dom
from app.ui.browser.dialog import Dialog
from app.ui.browser.preferences import remember
from app.ui.canvas.stage import Stage


def set_up_settings(stage: Stage) -> None:
    Dialog("help")
    root = js.document.documentElement

    def choose_theme(event: dom.Event) -> None:
        root.dataset.theme = event.target.value
        remember("theme", event.target.value)
        stage.change_theme()

    def choose_language(event: dom.Event) -> None:
        remember("language", event.target.value)
        _speak(event.target.value)

    dom.by_id("theme").value = root.dataset.theme
    dom.on("theme", "change", choose_theme)
    dom.on("language", "change", choose_language)
    _speak(root.lang)


def _speak(code: str) -> None:
    dom.by_id("language").value = code
    if code != dom.language.code:
        js.vgdBoot.speak(code)
        dom.language.switch(code)
