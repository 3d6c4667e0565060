"""Check a Moving AI scenario, row by row, against exact lengths."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import vgdcore as vgd
from app.opening.problems import about_file
from app.opening.uploads import Content, base_name
from app.solver import files
from app.ui.browser import dom
from app.ui.browser.download import download
from app.ui.page import Page
from app.ui.panels.panel import Panel
from app.viewing.rules import RULE_NAMES
from vgdcore.formats.characters import text_of

_PAGE_ROWS = 50
_STATUSES = {
    "match": vgd.Message("matches"),
    "too-short": vgd.Message("too short"),
    "too-long": vgd.Message("too long"),
    "no-path": vgd.Message("no path"),
    "blocked": vgd.Message("blocked"),
}
_EDITED = vgd.Message("That was before your edits. The path on show takes them in.")


class _Map(NamedTuple):
    """What a run used; then the document that shows it, scaled for a row, and that one unedited."""

    grid: vgd.Grid
    name: str
    serial: int
    shown: vgd.Grid


class ScenarioPanel(Panel):
    """A run begins when a scenario and the map that it names have both come, or by the button.

    It belongs to the map as it was then, so it outlasts edits.
    """

    name = "scenario"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._file_name = self._file_text = ""
        self._rows: list[vgd.ScenarioRow] = []
        self._map: _Map | None = None
        self._awaits_map = False
        self._run: vgd.ScenarioRun | None = None
        self._first = self._chosen = 0
        dom.on_click("scenario-previous", partial(self._turn, -_PAGE_ROWS))
        dom.on_click("scenario-next", partial(self._turn, _PAGE_ROWS))
        dom.on("scenario-problems", "change", lambda _: self._turn(-self._first))
        dom.on_click("scenario-export", self._export)
        dom.on_pick("scenario-rows", self._show_row)

    def load(self, name: str, content: Content, comes_with_a_map: bool) -> list[str]:
        """Returns the names of the maps that the scenario asks for."""
        self._file_name, self._rows, self._map, self._run = name, [], None, None
        try:
            self._file_text = text_of(content) if isinstance(content, bytes) else ""
            self._rows = vgd.read_scenario(self._file_text)
        except vgd.VgdError as error:
            self.open()
            self.rest(about_file(name, error))
            self.page.notices.complain(about_file(name, error))
            return []
        self._awaits_map = True
        self.open()
        if not comes_with_a_map:
            self.map_opened()
        return self._wanted

    def view(self) -> dict[str, str]:
        file = {"file-name": self._file_name, "file-text": self._file_text} if self._rows else {}
        return file | {"problems": "1" if dom.by_id("scenario-problems").checked else ""}

    def restore(self, view: Mapping[str, str]) -> None:
        """A run can take minutes, so the scenario waits for its button."""
        dom.by_id("scenario-problems").checked = bool(view.get("problems"))
        if (text := view.get("file-text")) and text != self._file_text:
            self.load(view.get("file-name", ""), text.encode(), comes_with_a_map=True)
        self.open()

    def map_opened(self) -> bool:
        """Whether it is the one that was awaited."""
        if is_awaited := self._awaits_map and self._shown_name in self._wanted:
            self.open()
            self.restart(confirmed=True)
        return is_awaited

    def document_changed(self) -> None:
        if self.is_open and self._rows and not self.page.client.is_running(self.name):
            self._explain()
            self._summarise()

    @property
    def _wanted(self) -> list[str]:
        return list(map(base_name, dict.fromkeys(row.map for row in self._rows)))

    @property
    def _shown_name(self) -> str:
        return base_name(self.page.document.setup.name)

    def _shown_grid(self) -> vgd.Grid:
        """Published lengths are for this rule and for no costs, whatever the page shows."""
        return self.page.document.maze().grid.with_diagonals("no-cut").with_costs(None)

    def ask(self) -> None:
        if self._rows and self.is_confirmed:
            setup, grid = self.page.document.setup, self._shown_grid()
            self._map, self._run = _Map(grid, setup.name, setup.serial, grid), None
            self._awaits_map, self._first, self._chosen = False, 0, 0
            named = {row.map for row in self._rows}
            own = {name for name in named if base_name(name) == self._shown_name} or named
            rows = [row for row in self._rows if row.map in own]
            self.run(files.run_scenario, grid, rows, setup.name, done=self._received)
        elif self._rows:
            self._explain()

    def render(self) -> None:
        run = self._run
        dom.show("scenario-results", run is not None)
        dom.show("scenario-export", run is not None)
        self._summarise()
        listed = self._listed()
        shown = listed[self._first : self._first + _PAGE_ROWS]
        with dom.keeping_focus():
            dom.fill("scenario-rows", map(self._row, shown))
        dom.show("scenario-pager", len(listed) > _PAGE_ROWS)
        position = vgd.Message(
            "{first:,}–{last:,} of {total:,}",
            first=self._first + 1,
            last=self._first + len(shown),
            total=len(listed),
        )
        dom.say("scenario-position", position)

    def _summarise(self) -> None:
        run = self._run
        lines = [] if run is None else [run.summary, *run.notes]
        if lines and self._map and self._map.serial != self.page.document.setup.serial:
            lines.insert(0, vgd.Message("On “{name}”, not the maze on show:", name=self._map.name))
        dom.say("scenario-summary", *lines)
        dom.by_id("scenario-summary").dataset.tone = "good" if run else "bad"

    def _received(self, run: vgd.ScenarioRun) -> None:
        self._run = run
        self._explain()

    def _explain(self) -> None:
        if self._map and self._run is not None:
            note = vgd.Message(
                "Checked {count:,} of {total:,} {total:row|rows} on “{name}” as it was then, "
                "under the rule “{rule}”. It can run again on the maze on show.",
                count=len(self._run.results),
                total=len(self._rows),
                name=self._map.name,
                rule=RULE_NAMES["no-cut"],
            )
        elif self._shown_name in self._wanted:
            note = vgd.Message("This scenario has not been run.")
        else:
            note = vgd.Message(
                "Now open its map, “{name}”, or run it on this maze, “{shown}”.",
                name=self._wanted[0],
                shown=self.page.document.setup.name,
            )
        self.rest(note, can_run=True)

    def _listed(self) -> list[vgd.RowResult]:
        results = [] if self._run is None else self._run.results
        if dom.by_id("scenario-problems").checked:
            return [result for result in results if result.status != "match"]
        return results

    def _row(self, result: vgd.RowResult) -> dom.Element:
        row, status, length = result
        button = dom.make("button", row.line, class_="quiet", id=f"scenario-line-{row.line}")
        cells = (
            button,
            row.published,
            "" if length is None else dom.with_decimal(length),
            _STATUSES[status],
        )
        return dom.make(
            "tr",
            *(dom.make("td", cell) for cell in cells),
            data_key=row.line,
            data_tone="good" if status == "match" else "bad",
            aria_current=row.line == self._chosen and "true",
        )

    def _turn(self, by: int) -> None:
        if self._first + by in range(max(len(self._listed()), 1)):
            self._first += by
            dom.by_id("scenario-table").scrollTop = 0
        self.render()

    def _show_row(self, line: str) -> None:
        """On the map as it is now: looking at a row never takes an edit back."""
        assert self._map is not None
        document, self._chosen = self.page.document, int(line)
        result = next(result for result in self._listed() if result.row.line == self._chosen)
        row, shown = result.row, self._shown_grid()
        is_shown = document.setup.serial == self._map.serial
        is_edited = is_shown and shown != self._map.shown
        grid = vgd.scenario_grid(shown if is_edited else self._map.grid, row)
        start, goal = (cell if cell in grid else None for cell in (row.start, row.goal))
        if grid == shown:
            document.configure(start=start, goal=goal, diagonals="no-cut")
            document.commit()
        else:
            try:
                document.open(vgd.Maze(grid, start, goal, document.setup.algorithm), self._map.name)
            except vgd.LimitError as error:
                self.page.notices.complain(error)
                return
        unedited = self._map.shown if is_edited else grid
        self._map = self._map._replace(serial=document.setup.serial, shown=unedited)
        warnings = [_EDITED] if is_edited else []
        self.page.notices.tell(result.summary, *warnings)
        self.render()

    def _export(self) -> None:
        if self._run is not None:
            download(f"{self._file_name}.csv", self._run.to_csv().encode())
