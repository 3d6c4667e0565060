"""The editor, whose every change is saved, and shared with other tabs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

import vgdcore as vgd
from app.code.draft import STARTER, save_code, saved_code
from app.storage.vault import CODE_KEY, Vault
from app.ui.browser import dom
from app.ui.browser.storage import ask_to_persist

# To the rest of the page, the editor doesn't look like a text field.
_OWN_EVENTS = "keydown keyup paste copy cut"


class Editor:
    """`library` is scripts/editor.js."""

    def __init__(self, library: Any, run: Callable[[], None], vault: Vault) -> None:
        self._vault = vault
        saved = saved_code(vault)
        self.code = STARTER if saved is None else saved
        host, label = dom.by_id("code-editor"), dom.language.write(vgd.Message("Your code"))
        self.replace = library.mount(host, self.code, label, *map(create_proxy, (self._keep, run)))
        dom.on(host, _OWN_EVENTS, lambda event: event.stopPropagation())
        dom.on(js.window, "beforeunload", self._guard)
        vault.changed.connect(self._follow_vault)

    def _keep(self, code: str) -> None:
        if code != self.code:
            self.code = code
            save_code(self._vault, code)
            ask_to_persist()

    def _follow_vault(self) -> None:
        """Show whether the code is saved, and what another tab has made of it."""
        dom.show("code-unsaved", CODE_KEY in self._vault.unwritten)
        if (code := saved_code(self._vault)) is not None and code != self.code:
            self.code = code
            self.replace(code)

    def _guard(self, event: dom.Event) -> None:
        if not self._vault.is_safe(CODE_KEY):
            event.preventDefault()
