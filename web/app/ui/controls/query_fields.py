"""The fields that pose the question: the start, the goal and the diagonal rule."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

import vgdcore as vgd
from app.editing.setup import ROLES, Role, Setup
from app.solver.end_remedies import Remedy
from app.ui.browser import dom
from app.ui.browser.preferences import recall, remember
from app.ui.page import Page
from app.viewing.rules import RULE_MEANINGS, RULE_NAMES
from vgdcore.question.units import (
    UNIT_NAMES,
    cell_at,
    check_inside,
    own_frame,
    placed,
    shows_own_units,
)

_CELLS = vgd.Message("grid cells")
_IN_METRES = vgd.Message("Read it in metres")


def uses_own_units() -> bool:
    """Whether points are typed and shown in the file's own coordinates."""
    return dom.by_id("units").value in UNIT_NAMES


class QueryFields:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._shown: Setup | None = None
        self._unit = recall("units")
        for role in ROLES:
            dom.on(role, "change keydown", partial(self._typed, role))
        dom.offer("diagonals", RULE_NAMES, "always")
        dom.on("diagonals", "change", lambda event: page.prefer("diagonals", event.target.value))
        dom.on("units", "change", lambda _: self._units_chosen())
        dom.language.changed.connect(self._offer_units)
        page.document.changed.connect(self._render)
        self._render()

    def view(self) -> dict[str, str]:
        """The units of the ends, if the maze has a choice of them."""
        has_choice = own_frame(self._page.document.setup.frame)
        return {"units": dom.by_id("units").value or "grid"} if has_choice else {}

    def restore(self, view: Mapping[str, str]) -> None:
        if "units" in view:
            self._unit = view["units"]
            self._offer_units()
            self._write_ends()

    def _typed(self, role: Role, event: dom.Event) -> None:
        field = event.target
        if event.type == "keydown" and getattr(event, "key", "") != "Enter":
            return
        if event.type == "change" and field.value == field.dataset.settled:
            return  # Enter has dealt with it
        self._place(role, field.value, uses_own_units())

    def _place(self, role: Role, text: str, is_own: bool) -> None:
        document = self._page.document
        frame, cell = own_frame(document.setup.frame), None
        try:
            is_own = is_own or shows_own_units(text, frame)
            cell = cell_at(text, frame if is_own else None)
            if frame and is_own:
                check_inside(cell, document.setup.width, document.setup.height, frame)
            document.place(role, cell)
        except vgd.VgdError as error:
            self._page.notices.refuse(placed(error.message, frame))
            if frame and frame.unit == "m" and not is_own:
                self._page.notices.offer((_IN_METRES, partial(self._place, role, text, True)))
            elif role == "goal" and cell:
                self._page.session.seek_remedy(self._offer_remedy, cell)
        else:
            document.commit()
            if is_own != uses_own_units():
                dom.by_id("units").selectedIndex = int(is_own)
                self._units_chosen()
            self._page.notices.clear()
            self._page.stage.view.reveal(cell)
            self._page.stage.refresh()
        self._write_ends()

    def _offer_remedy(self, remedy: Remedy) -> None:
        self._page.notices.offer((remedy.label, partial(self._page.session.use_remedy, remedy)))

    def _units_chosen(self) -> None:
        self._unit = dom.by_id("units").value
        remember("units", self._unit)
        self._write_ends()

    def _write_ends(self) -> None:
        for role in ROLES:
            self._write(role)

    def _write(self, role: Role) -> None:
        field, setup = dom.by_id(role), self._page.document.setup
        if (cell := getattr(setup, role)) is None:
            text = ""
        elif setup.frame and uses_own_units():
            text = setup.frame.text(cell)
        else:
            text = f"{cell[0]},{cell[1]}"
        field.value = field.dataset.settled = text

    def _offer_units(self) -> None:
        """The choice lasts for every maze that has the same unit."""
        frame, select = own_frame(self._page.document.setup.frame), dom.by_id("units")
        units = {"": _CELLS} | ({frame.unit: UNIT_NAMES[frame.unit]} if frame else {})
        dom.fill("units", (dom.make("option", name, value=unit) for unit, name in units.items()))
        select.value = self._unit if self._unit in units else ""
        dom.show("units-field", frame)

    def _render(self) -> None:
        before, setup = self._shown, self._page.document.setup
        if before is setup:
            return
        self._shown = setup
        if is_another := before is None or before.serial != setup.serial:
            self._offer_units()
        for role in ROLES:
            if is_another or getattr(before, role) != getattr(setup, role):
                self._write(role)
        dom.by_id("diagonals").value = setup.diagonals
        dom.by_id("rule-picture").setAttribute("href", f"#r-{setup.diagonals}")
        dom.say("rule-meaning", RULE_MEANINGS[setup.diagonals])
