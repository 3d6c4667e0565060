"""Language and theme, in the help dialog."""

from __future__ import annotations

from functools import cache

import js

from app.language import LANGUAGES, preferred
from app.ui.browser import dom
from app.ui.browser.dialog import Dialog
from app.ui.browser.preferences import recall, remember
from app.ui.canvas.stage import Stage

TRANSLATED_ATTRIBUTES = ("title", "aria-label")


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
    code = recall("language")
    _speak(code if code in LANGUAGES else preferred(js.navigator.languages))


def _speak(code: str) -> None:
    js.document.documentElement.lang = dom.by_id("language").value = code
    if code != dom.language.code:
        dom.language.switch(code)
        for node, english in _english_nodes():
            words = english.strip()
            node.nodeValue = english.replace(words, dom.language.fixed(words))


@cache
def _english_nodes() -> list[tuple[dom.Element, str]]:
    """The HTML's own text and labels. What the app writes is under `translate="no"`."""
    texts = "//body//text()[normalize-space()][not(ancestor::script or ancestor::*[@translate])]"
    labels = (f"//body//@{name}[not(../ancestor::*[@translate])]" for name in TRANSLATED_ATTRIBUTES)
    kind = js.XPathResult.UNORDERED_NODE_SNAPSHOT_TYPE
    found = js.document.evaluate(" | ".join([texts, *labels]), js.document, None, kind)
    nodes = map(found.snapshotItem, range(found.snapshotLength))
    return [(node, node.nodeValue) for node in nodes]
