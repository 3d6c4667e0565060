"""From a file to the document. Until a maze is read and accepted, the present one is untouched."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import vgdcore as vgd
from app.model.document import MAX_CELLS
from app.model.uploads import Content, Inbox, Upload, about_file, is_scenario
from app.solver import files
from app.ui import dom
from app.ui.dialog import Dialog
from app.ui.intake import Intake
from app.ui.page import Page
from app.ui.panels.scenario import ScenarioPanel
from app.ui.preview import Preview


class Opener:
    def __init__(self, page: Page, dialog: Dialog, scenario: ScenarioPanel) -> None:
        self._page, self._dialog, self._scenario = page, dialog, scenario
        self._inbox = Inbox()
        self._preview = Preview(page.client, self._accept)
        self._last: tuple[int, Upload, files.Opened] | None = None
        intake = Intake(self._began, self._received, self._failed)
        dom.on_submit("typed-form", lambda: intake.take_text(dom.by_id("typed-maze").value))
        dom.on_click("reread", self._read_again)
        page.document.committed.connect(self._offer_options)
        intake.take_picked()  # chosen while Python was loading

    def _began(self) -> None:
        self._dialog.close()
        self._preview.close()
        self._page.notices.clear()
        self._page.session.expect_maze()

    def _received(self, contents: Mapping[str, Content]) -> None:
        mazes = {name: content for name, content in contents.items() if not is_scenario(name)}
        for name in sorted(contents.keys() - mazes.keys())[:1]:
            self._scenario.load(name, contents[name], map_follows=bool(mazes))
        if mazes:
            self._read(self._inbox.sort(mazes), vgd.ReadOptions(max_cells=MAX_CELLS))
        else:
            self._page.session.expect_no_maze()

    def _read(self, upload: Upload, options: vgd.ReadOptions) -> None:
        self._page.session.fetch_maze(
            files.read,
            upload,
            options,
            done=partial(self._opened, upload),
            failed=partial(self._refused, upload),
        )

    def _opened(self, upload: Upload, opened: files.Opened) -> None:
        if opened.questions:
            self._page.notices.tell(opened.questions[0].message)
            self._preview.open(upload, opened)
        else:
            self._accept(upload, opened)

    def _accept(self, upload: Upload, opened: files.Opened) -> None:
        page, maze = self._page, opened.reading.maze
        page.document.open(maze, upload.name)
        self._last = page.document.setup.serial, upload, opened
        self._offer_options()
        inverted = replace(opened.options, invert=not opened.options.invert)
        invert = vgd.Message("Invert"), partial(self._read, upload, inverted)
        page.notices.tell(*maze.notes, action=invert if opened.reading.format == "matrix" else None)
        self._scenario.map_opened()

    def _refused(self, upload: Upload, error: vgd.VgdError) -> None:
        if isinstance(error, vgd.MissingFileError):
            self._inbox.wait_for(upload, error.file_name)
        self._failed(upload.name, error)

    def _failed(self, name: str, error: vgd.VgdError) -> None:
        self._page.notices.complain(about_file(name, error))
        self._page.session.expect_no_maze()

    def _offer_options(self) -> None:
        dom.show("reread", self._last and self._last[0] == self._page.document.setup.serial)

    def _read_again(self) -> None:
        if self._last:
            self._preview.open(*self._last[1:])
