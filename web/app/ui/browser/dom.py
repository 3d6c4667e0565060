"""Small helpers over the DOM. Text only ever goes in as text, never as markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from app.language import Language, split_numbers
from vgdcore import Composite, Progress

Element: TypeAlias = Any
Event: TypeAlias = Any

language = Language()

_said: dict[str, tuple[object, ...]] = {}


@cache
def by_id(name: str) -> Element:
    """An element of the page's HTML; those are never replaced."""
    return js.document.getElementById(name)


def options(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def on(
    target: str | Element, events: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """Listen for as long as the page lives. Rows that come and go use their parent's handler."""
    element = by_id(target) if isinstance(target, str) else target

    def handle(event: Event) -> None:
        handler(event)  # a result would cross into JavaScript as a proxy, and leak

    listener = create_proxy(handle)
    for event in events.split():
        element.addEventListener(event, listener, _listening(capture))


@cache
def _listening(capture: bool) -> Any:
    return options(passive=False, capture=capture)


def on_click(name: str, action: Callable[[], object]) -> None:
    on(name, "click", lambda _: action())


def on_submit(name: str, action: Callable[[], object]) -> None:
    def submit(event: Event) -> None:
        event.preventDefault()
        action()

    on(name, "submit", submit)


def on_pick(name: str, action: Callable[[str], object]) -> None:
    """Call with the `data-key` of whatever is clicked inside the element."""

    def pick(event: Event) -> None:
        # The second half of a double click would land on whatever the first one put there.
        if event.detail < 2 and (item := event.target.closest("[data-key]")):
            action(item.dataset.key)

    on(name, "click", pick)


def next_frame(action: Callable[[float], None]) -> None:
    js.requestAnimationFrame(create_once_callable(action))


class Timer:
    """Calls its action once, some time after the latest `start`."""

    def __init__(self, action: Callable[[], object]) -> None:
        def fire() -> None:
            action()

        self._action = create_proxy(fire)
        self._handle = 0

    def start(self, milliseconds: int) -> None:
        self.stop()
        self._handle = js.setTimeout(self._action, milliseconds)

    def stop(self) -> None:
        js.clearTimeout(self._handle)


def say(name: str, *texts: object) -> None:
    """Set an element's text, a line for each part, and keep it in the page's language."""
    if _said.get(name) != texts:
        _said[name] = texts
        _write(name, texts)


def _write(name: str, texts: tuple[object, ...]) -> None:
    by_id(name).replaceChildren(*_nodes("\n".join(map(language.write, texts))))


def _nodes(text: str) -> Iterator[Element | str]:
    """Each number gets an element, which keeps it on one line."""
    for place, piece in enumerate(split_numbers(text)):
        if place % 2:
            number = js.document.createElement("span")
            number.className, number.textContent = "number", piece
            yield number
        elif piece:
            yield piece


def _say_again() -> None:
    for name, texts in _said.items():
        _write(name, texts)


language.changed.connect(_say_again)


def show(name: str, visible: object = True) -> None:
    by_id(name).hidden = not visible


def show_progress(name: str, progress: Progress) -> None:
    """A total of 0 is work of unknown length."""
    if progress.total:
        by_id(name).max, by_id(name).value = progress.total, progress.done
    else:
        by_id(name).removeAttribute("value")


def press(name: str, pressed: bool) -> None:
    by_id(name).setAttribute("aria-pressed", str(pressed).lower())


def make(tag: str, *children: object, **attributes: object) -> Element:
    """A new element. `class_` and `data_key` set `class` and `data-key`; False sets nothing."""
    element = js.document.createElement(tag)
    for name, value in attributes.items():
        if value is not False:
            element.setAttribute(name.rstrip("_").replace("_", "-"), language.write(value))
    for child in children:
        if hasattr(child, "nodeType"):
            element.append(child)
        elif tag == "option":
            element.append(language.write(child))
        else:
            element.append(*_nodes(language.write(child)))
    return element


def copy_of(template: str, owner: str) -> Element:
    """A template's content, in which each `data-part` has an id that begins with `owner`."""
    content = by_id(template).content.cloneNode(True)
    for part in content.querySelectorAll("[data-part]"):
        part.id = f"{owner}-{part.dataset.part}"
    return content


def fill(name: str, children: Iterable[Element]) -> None:
    by_id(name).replaceChildren(*children)


def icon_button(icon: str, title: object, key: str) -> Element:
    button = make("button", class_="icon", title=title, data_key=key)
    button.append(js.document.querySelector("button > svg").cloneNode(True))
    button.querySelector("use").setAttribute("href", f"#i-{icon}")
    return button


def with_decimal(length: Composite) -> Element:
    """For a table, where exact lengths alone are hard to compare."""
    if not length.b:
        return make("span", length)
    return make("span", length, make("small", length.decimal(4)), class_="stacked")


@contextmanager
def keeping_focus() -> Iterator[None]:
    """When the focused element is replaced, its successor with the same id gets the focus."""
    focused = js.document.activeElement.id
    yield
    if focused and (successor := js.document.getElementById(focused)):
        successor.focus()


def offer(name: str, choices: Mapping[str, object], chosen: str) -> None:
    """Give a select its options, and keep them in the page's language."""

    def write(value: str) -> None:
        fill(name, (make("option", label, value=key) for key, label in choices.items()))
        by_id(name).value = value

    write(chosen)
    language.changed.connect(lambda: write(by_id(name).value))


def prefers(query: str) -> Any:
    return js.matchMedia(f"(prefers-{query})")
