"""From a file to the document. Until a maze is read and accepted, the present one is untouched."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import vgdcore as vgd
from app.editing.origin import Origin
from app.opening.reading_notes import MATRIX_FORMATS, notes_worth_telling, switch_for
from app.opening.uploads import Content, Inbox, Upload, about_file, base_name, is_scenario
from app.solver import reading
from app.solver.reading import NO_OPTIONS, Opened
from app.storage.links import read_link
from app.ui.browser import dialog, dom
from app.ui.controls.notices import Action
from app.ui.files.drafts_and_links import Links
from app.ui.files.intake import Intake
from app.ui.files.preview import Preview
from app.ui.page import Page
from app.ui.panels.explore import Explore
from vgdcore.formats.characters import text_of
from vgdcore.formats.saved.link_in_text import find_link

_SETTINGS = ("diagonals", "rule_is_default", "algorithm", "body")
_PLACED: dict[tuple[str, ...], vgd.Message] = {
    ("start", "goal"): vgd.Message("The file marks no ends. Drag these, or type your own."),
    ("start",): vgd.Message("The file marks no start. Drag this one, or type your own."),
    ("goal",): vgd.Message("The file marks no goal. Drag this one, or type your own."),
}
_NO_PICTURE = vgd.Message("The browser has not kept the picture. Open its file again to see it.")
_REREADING = "origin"


class Source(NamedTuple):
    """The file that the maze on show was read from."""

    upload: Upload
    opened: Opened
    origin: Origin

    @property
    def has_zero_for_wall(self) -> bool:
        return self.opened.reading.format in MATRIX_FORMATS and "0" in self.opened.reading.walls


class Opener:
    def __init__(self, page: Page, explore: Explore, links: Links) -> None:
        self._page, self._explore, self._links = page, explore, links
        self.source: Source | None = None
        self._inbox = Inbox()
        self._preview = Preview(page.client, self._accept)
        self._arrived: list[str] = []
        intake = Intake(self._began, self._received, self._failed, explore.check.take_pasted)
        dom.on_submit("typed-form", lambda: intake.take_text(dom.by_id("typed-maze").value))
        dom.on_click("reread", self._read_again)
        dom.on("dialog-preview", "close", lambda _: page.notices.retract(self._preview.question))
        page.document.replaced.connect(self._follow_origin)
        self._follow_origin()
        intake.take_picked()  # chosen while Python was loading

    def _began(self) -> None:
        dialog.close_all()
        self._page.notices.clear()
        self._page.session.expect_maze()

    def _received(self, contents: Mapping[str, Content], is_pasted: bool) -> None:
        if self._page.session.arrival is None:
            return  # cancelled, or another maze was chosen meanwhile
        if self._explore.code.take_file(contents):
            self._page.session.expect_no_maze()
            return
        mazes = {name: content for name, content in contents.items() if not is_scenario(name)}
        scenarios = sorted(contents.keys() - mazes.keys())
        self._arrived = [name for name in contents if name not in scenarios[:1]]
        if scenarios:
            wanted = self._explore.scenario.load(scenarios[0], contents[scenarios[0]], bool(mazes))
            mazes = {name: mazes[name] for name in mazes if base_name(name) in wanted} or mazes
        if not mazes:
            self._page.session.expect_no_maze()
        elif not (upload := self._inbox.sort(mazes, is_pasted)):
            self._page.session.expect_no_maze()
            self._page.notices.tell(vgd.Message("That is a tileset. Now open its map."))
        else:
            earlier = self.source.opened.options if self._renews(upload) and self.source else None
            self._read(upload, earlier or NO_OPTIONS, is_guess=True)

    def _open_link(self, content: bytes) -> None:
        """An address in the text opens as it would in the address bar, with its view."""
        text = text_of(content)
        self._links.open(read_link(find_link(text) or text))

    def _renews(self, upload: Upload) -> bool:
        """Whether it is the file on show, which may have been changed. Pastes share one name."""
        if not self.source:
            return False
        shown = self.source.upload
        is_pasted = upload.is_pasted or shown.is_pasted
        return upload.content is shown.content if is_pasted else upload.name == shown.name

    def _read(self, upload: Upload, options: vgd.ReadOptions, is_guess: bool = False) -> None:
        """Options that are a guess were chosen for an earlier version of the file."""
        is_guess &= options != NO_OPTIONS

        def done(opened: Opened) -> None:
            if opened.reading.format == "link" and isinstance(upload.content, bytes):
                self._open_link(upload.content)
            elif opened.questions and self._explore.check.take_file(upload.content):
                self._page.session.expect_no_maze()
            elif opened.questions:
                self._page.notices.echo(opened.questions[0].message)
                self._preview.open(upload, opened)
            elif is_guess:
                self._accept(upload, opened, vgd.Message("Your reading options are kept."))
            else:
                self._accept(upload, opened)

        def refused(error: vgd.VgdError) -> None:
            if isinstance(error, vgd.MissingFileError):
                self._inbox.wait_for(upload, error.file_name)
            elif is_guess:
                self._read(upload, NO_OPTIONS)
                return
            elif self._explore.check.take_file(upload.content):
                self._page.session.expect_no_maze()
                return
            self._failed(upload.name, error)

        self._page.session.fetch_maze(reading.read, upload, options, done=done, failed=refused)

    def _accept(self, upload: Upload, opened: Opened, *remarks: vgd.Message) -> None:
        page = self._page
        if self.source and opened is self.source.opened:
            return  # the options were only looked at
        maze, settings = opened.reading.maze, self._carried_over(upload, opened)
        settings.setdefault("rule_is_default", opened.reading.rule_is_default)
        if opened.options.goal is None and len(opened.reading.goals) > 1:
            settings["goals"] = opened.reading.goals
        if self._renews(upload) and self._is_edited():
            remarks += (vgd.Message("The version that you edited is among your drafts."),)
        origin = page.shelf.files.keep(upload, opened.options, opened.used)
        self.source = Source(upload, opened, origin)
        page.document.open(maze, upload.name, upload.is_pasted, origin=origin, **settings)
        self._show_source(self.source)
        notes = [*notes_worth_telling(opened.reading), *remarks]
        action = self._offer(upload, opened) if notes else None
        if others := [name for name in self._arrived if name not in (upload.name, *opened.used)]:
            names = ", ".join(others)
            notes.append(vgd.Message("One maze opens at a time. Left out: {names}.", names=names))
        self._arrived = []
        is_for_a_scenario = self._explore.scenario.map_opened()
        if opened.unmarked and not (page.document.missing_role or is_for_a_scenario):
            notes.append(_PLACED[tuple(opened.unmarked)])
        page.notices.tell(*notes, action=action)

    def _is_edited(self) -> bool:
        shown = self._page.document.maze().grid
        read = self.source.opened.reading.maze.grid if self.source else shown
        return (shown.cells, shown.costs) != (read.cells, read.costs)

    def _offer(self, upload: Upload, opened: Opened) -> Action:
        if switch := switch_for(opened.reading):
            changed = replace(opened.options, **switch.changes)
            return switch.label, partial(self._read, upload, changed)
        return vgd.Message("Reading options"), self._read_again

    def _carried_over(self, upload: Upload, opened: Opened) -> dict[str, Any]:
        """The file on show, opened again, keeps the settings that it doesn't hold itself."""
        maze, setup = opened.reading.maze, self._page.document.setup
        # After a reload only the name tells which file is on show.
        is_shown = self._renews(upload) or (not upload.is_pasted and upload.name == setup.name)
        is_as_large = (maze.grid.width, maze.grid.height) == (setup.width, setup.height)
        if opened.reading.format in ("json", "link") or not (is_shown and is_as_large):
            return {}
        ends = {role: getattr(setup, role) for role in opened.unmarked}
        kept = {role: at for role, at in ends.items() if at and maze.grid.is_free(at)}
        return kept | {name: getattr(setup, name) for name in _SETTINGS}

    def _failed(self, name: str, error: vgd.VgdError) -> None:
        self._page.notices.complain(about_file(name, error))
        self._page.session.expect_no_maze()

    def _show_source(self, source: Source | None) -> None:
        self.source = source
        self._inbox.expect_parts_of(source.upload if source else None)
        dom.show("reread", source)
        dom.by_id("reread").removeAttribute("aria-busy")
        if source and source.opened.reading.picture:
            self._page.stage.show_picture(source.opened.reading)

    def _follow_origin(self) -> None:
        """A draft's own file is read again in the background, for its picture and its options."""
        page, origin = self._page, self._page.document.setup.origin
        page.client.cancel(_REREADING)
        if self.source and self.source.origin is origin:
            return
        self._show_source(None)
        if origin is None:
            return

        def fetched(upload: Upload | None) -> None:
            if page.document.setup.origin is not origin:
                return
            if upload is None:
                lost()
                return

            def done(opened: Opened) -> None:
                self._show_source(Source(upload, opened, origin))

            page.client.run(
                _REREADING, reading.read, upload, origin.options, done=done, failed=lost
            )

        def lost(_: object = None) -> None:
            self._show_source(None)
            if (frame := page.document.setup.frame) and frame.unit == "px":
                page.notices.tell(_NO_PICTURE)

        dom.by_id("reread").setAttribute("aria-busy", "true")
        page.shelf.files.fetch(origin, fetched)

    def _read_again(self) -> None:
        if self.source:
            self._preview.open(self.source.upload, self.source.opened)
