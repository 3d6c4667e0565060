"""Two composite numbers: their sum, their difference, and how they are compared."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import vgdcore as vgd
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.panel import Panel
from vgdcore.analysis.wording import with_decimal
from vgdcore.drawing.scene import Overlay, Track
from vgdcore.route import path_length

_WIDTHS = (4, 8, 16, 32, 64, 128)
_MAX_CHARACTERS = 2000
_LEGEND = (("shortest", vgd.Message("Shortest path")), ("other", vgd.Message("The other way")))


class NumbersPanel(Panel):
    name = "numbers"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        widths = {str(n): vgd.Message("{bits} {bits:bit|bits} a part", bits=n) for n in _WIDTHS}
        dom.offer("numbers-width", {"": vgd.Message("As wide as needed"), **widths}, "")
        for field in ("numbers-x", "numbers-y", "numbers-width"):
            dom.on(field, "input", lambda _: self.render())
        for field in ("numbers-x", "numbers-y"):
            dom.by_id(field).maxLength = _MAX_CHARACTERS
        self._rival: Track | None = None
        self._written: tuple[str, str] | None = None
        self._rival_length: vgd.Composite | None = None
        dom.on_click("explain", self._explain_length)
        page.session.changed.connect(self._follow_length)
        page.document.changed.connect(self._drop_rival)

    def weigh(self, rival: Sequence[vgd.Cell]) -> None:
        """Set the shortest path against another, on the maze and in numbers."""
        self._rival, self._rival_length = Track.through(rival, "other"), path_length(rival)
        self._written = _typed()

    def view(self) -> dict[str, str]:
        x, y = _typed()
        follows = "1" if self._written == (x, y) and not self._rival_length else ""
        return {"x": x, "y": y, "bits": dom.by_id("numbers-width").value, "follows": follows}

    def restore(self, view: Mapping[str, str]) -> None:
        has_numbers, bits = "x" in view or "y" in view, view.get("bits", "")
        if has_numbers:
            for name in ("x", "y"):
                dom.by_id(f"numbers-{name}").value = view.get(name, "")[:_MAX_CHARACTERS]
        dom.by_id("numbers-width").value = bits if bits in map(str, _WIDTHS) else ""
        self._written = _typed() if view.get("follows") or not has_numbers else None
        self.open()

    def panes(self) -> Sequence[Overlay] | None:
        if self._rival is None:
            return None
        answer = self.page.session.overlay
        tracks, comparison = [*answer.tracks, self._rival], dom.by_id("numbers-answer").textContent
        return [replace(answer, tracks=tracks, legend=_LEGEND, remarks=[comparison])]

    def switched(self) -> None:
        """It has no line under any tab, so the focus goes back to what opens it."""
        if not self.is_open and self._element.matches(":focus-within"):
            dom.by_id("explain").focus()

    def ask(self) -> None:
        self._follow_length()

    def _explain_length(self) -> None:
        if self.is_open:
            self.close()
        else:
            self._written = _typed()
            self.open()

    def _drop_rival(self) -> None:
        self._rival = self._rival_length = None

    def _follow_length(self) -> None:
        """Until the user types numbers, they are the length and the whole number nearest to it."""
        answer = self.page.session.answer
        if self.is_open and answer and answer.length is not None and self._written == _typed():
            other = self._rival_length or answer.length.decimal(0)
            self._written = str(answer.length), str(other)
            dom.by_id("numbers-x").value, dom.by_id("numbers-y").value = self._written
            self.render()

    def render(self) -> None:
        if not self.is_open:
            return
        bits = int(dom.by_id("numbers-width").value or 0) or None
        x, y = _read("numbers-x"), _read("numbers-y")
        is_complete = x is not None and y is not None
        dom.show("numbers-results", is_complete)
        dom.show("numbers-steps", is_complete)
        dom.show("numbers-answer", is_complete)
        if x is not None and y is not None:
            dom.say("numbers-answer", f"{x} {'<=>'[x.compare(y) + 1]} {y}")
            dom.fill("numbers-results", _results(x, y, bits))
            dom.fill("numbers-steps", _steps(x, y, bits))
        dom.say("numbers-maze", self._about_maze(bits))

    def _about_maze(self, bits: int | None) -> vgd.Message:
        setup = self.page.document.setup
        cost = self.page.document.dearest_in_units()
        register = vgd.register_width(setup.width, setup.height, cost)
        return vgd.Message(
            "This maze needs {needed} {needed:bit|bits} a part, so {register}-bit registers. "
            "With {bits} bits a maze can be {side:,} cells square.",
            needed=vgd.bits_needed(setup.width, setup.height, cost),
            register=register,
            bits=bits or register,
            side=vgd.largest_maze(bits or register, cost).side,
        )


def _typed() -> tuple[str, str]:
    return dom.by_id("numbers-x").value, dom.by_id("numbers-y").value


def _read(name: str) -> vgd.Composite | None:
    field = dom.by_id(name)
    try:
        number, problem = vgd.Composite.parse(field.value), ""
    except vgd.NumberError as error:
        number, problem = None, error.message
    dom.say(f"{name}-error", problem)
    field.setAttribute("aria-invalid", "true" if problem else "false")
    return number


def _results(x: vgd.Composite, y: vgd.Composite, bits: int | None) -> list[dom.Element]:
    try:
        total = _with_decimal(vgd.FixedWidth(bits).add(x, y) if bits else x + y)
    except vgd.RegisterOverflowError as error:
        total = dom.make("dd", error.message, class_="error")
    return [
        dom.make("dt", vgd.Message("Sum")),
        total,
        dom.make("dt", vgd.Message("Difference")),
        _with_decimal(x - y),
    ]


def _with_decimal(number: vgd.Composite) -> dom.Element:
    return dom.make("dd", with_decimal(number, 4))


def _steps(x: vgd.Composite, y: vgd.Composite, bits: int | None) -> list[dom.Element]:
    try:
        steps = vgd.explain_comparison(x, y, bits).steps
    except vgd.RegisterOverflowError as error:
        return [dom.make("li", error.message, class_="error")]
    return [dom.make("li", step.text, *map(_register, step.registers)) for step in steps]


def _register(register: vgd.Register) -> dom.Element:
    kind = f"{'' if register.signed else 'u'}int{register.bits}"
    return dom.make("code", f"{kind} {register.name} = {vgd.int_to_text(register.value)}")
