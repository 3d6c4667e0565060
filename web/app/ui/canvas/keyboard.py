"""Shortcuts, and drawing with the keyboard's cursor."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import js

import vgdcore as vgd
from app.editing.gestures import Gesture
from app.editing.setup import Role
from app.ui.browser import dom
from app.ui.browser.focus import FocusKeeper
from app.ui.canvas.captions import Captions
from app.ui.canvas.pointer import Pointer
from app.ui.page import Page

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_LEAP = 10
# Keys that press a button of the page. With Ctrl or ⌘, they begin with ^.
_BUTTONS = {
    "d": "tool-draw",
    "t": "tool-terrain",
    "e": "tool-erase",
    "l": "tool-line",
    "r": "tool-rectangle",
    "f": "tool-fill",
    "h": "tool-pan",
    "+": "zoom-in",
    "=": "zoom-in",
    "-": "zoom-out",
    "0": "fit",
    ",": "step-back",
    ".": "step-forward",
    "n": "random",
    "?": "show-help",
    "^z": "undo",
    "^Z": "redo",
    "^y": "redo",
    "^o": "choose-files",
    "^s": "show-save",
}
_EMBEDDED_KEYS = ("+", "=", "-", "0", "k", ",", ".", "escape")
_SIGNS = {"BracketLeft": "[", "BracketRight": "]", "Comma": ",", "Period": "."}
_TYPING = "input:not([type=checkbox], [type=range]), textarea, select, .scroller"


class Keyboard:
    def __init__(self, page: Page, pointer: Pointer, captions: Captions) -> None:
        self._page, self._pointer, self._captions = page, pointer, captions
        self._gesture: Gesture | None = None
        self._held_by_shift = False
        toolbox = page.toolbox
        self._actions: dict[str, Callable[[], object]] = {
            **{key: partial(_click, name) for key, name in _BUTTONS.items()},
            "k": _play,
            "s": partial(self._place, "start"),
            "g": partial(self._place, "goal"),
            "[": lambda: toolbox.set_brush(toolbox.brush - 1),
            "]": lambda: toolbox.set_brush(toolbox.brush + 1),
            "escape": self._escape,
        }
        if page.stage.is_embedded:
            self._actions = {key: self._actions[key] for key in _EMBEDDED_KEYS}
        page.document.replaced.connect(self._let_go)
        dom.on(js.document, "keydown", self._key_down)
        dom.on(js.document, "keyup", self._key_up)
        dom.on("canvas", "blur pointerdown", lambda _: self._finish())
        dom.on("canvas", "focus", self._focused)
        FocusKeeper()

    def _key_down(self, event: dom.Event) -> None:
        if not hasattr(event, "key") or js.document.querySelector("dialog[open]"):
            return
        on_canvas, key = event.target == self._page.stage.canvas, _name_of(event)
        if event.target.closest("[data-typing]"):
            return
        # In a list that is open, the target can be one of its options.
        if (field := event.target.closest(_TYPING)) and not _passes_field(field, key, event.key):
            return
        may_draw = not self._page.stage.is_embedded
        if on_canvas and event.key in _ARROWS:
            self._walk(
                _ARROWS[event.key], _LEAP if event.altKey else 1, event.shiftKey and may_draw
            )
        elif on_canvas and may_draw and event.key in (" ", "Enter"):
            self._use_tool()
        elif key in self._actions and not event.altKey:
            if key != "escape":
                self._finish()
                self._pointer.finish()
            self._actions[key]()
        else:
            return
        event.preventDefault()

    def _key_up(self, event: dom.Event) -> None:
        if self._held_by_shift and event.key == "Shift":
            self._finish()

    def _focused(self, _: dom.Event) -> None:
        if self._page.stage.canvas.matches(":focus-visible"):
            self._go_to(self._cursor())

    def _cursor(self) -> vgd.Cell:
        return self._page.stage.cursor or self._page.document.setup.start or (0, 0)

    def _walk(self, direction: vgd.Cell, count: int, using_tool: bool) -> None:
        setup, (x, y) = self._page.document.setup, self._cursor()
        if using_tool and not self._gesture:
            self._gesture, self._held_by_shift = self._page.toolbox.press((x, y)), True
        cell = (
            min(max(x + direction[0] * count, 0), setup.width - 1),
            min(max(y + direction[1] * count, 0), setup.height - 1),
        )
        if self._gesture:
            self._gesture.move(cell)
        self._go_to(cell)

    def _go_to(self, cell: vgd.Cell) -> None:
        self._page.stage.view.reveal(cell)
        self._page.stage.point_at(cell)
        self._page.notices.announce(*self._captions.describe_cursor())

    def _use_tool(self) -> None:
        """A line or a rectangle takes two presses, one at each end."""
        if self._gesture is None:
            self._gesture = self._page.toolbox.press(self._cursor())
            if self._page.toolbox.tool in ("line", "rectangle"):
                return
        self._finish()

    def _finish(self) -> None:
        if self._gesture:
            self._gesture.release()
        self._let_go()

    def _let_go(self) -> None:
        self._gesture, self._held_by_shift = None, False

    def _place(self, role: Role) -> None:
        if (cell := self._page.stage.cursor) is None:
            return
        try:
            self._page.document.place(role, cell)
        except vgd.EndpointError as error:
            self._page.notices.refuse(error.message)
        self._page.document.commit()

    def _escape(self) -> None:
        if self._gesture:
            self._gesture.cancel()
            self._gesture = None
        else:
            self._page.session.cancel()
        self._pointer.abandon()
        self._page.notices.clear()


def _play() -> None:
    """Only if a Play button is on show: during a guess, it would give the answer away."""
    if shown := [name for name in ("play", "play-search") if dom.by_id(name).offsetWidth]:
        _click(shown[0])


def _click(name: str) -> None:
    dom.by_id(name).click()


def _name_of(event: dom.Event) -> str:
    """A key as `_BUTTONS` writes it. In a layout such as Russian, keys go by their place."""
    key: str = event.key.lower()
    if not key.isascii():
        key = _SIGNS.get(event.code) or event.code.removeprefix("Key").lower()
    if event.ctrlKey or event.metaKey:
        return "^" + (key.upper() if event.shiftKey else key)
    return key


def _passes_field(field: dom.Element, key: str, letter: str) -> bool:
    """Whether a key pressed in a field is meant for the page, as it has no use there."""
    if not field.matches("input, textarea"):
        # By the letter, as the Russian ones on these keys begin some of a list's names.
        return letter in ("k", ",", ".") or key.startswith("^")
    has_no_typing = field.value == field.getAttribute("data-settled")
    return key in ("^o", "^s") or (has_no_typing and key in ("^z", "^Z", "^y"))
