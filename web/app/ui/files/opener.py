"""From a file to the document. Until a maze is read and accepted, the present one is untouched."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import vgdcore as vgd
from app.code.arriving import solver_in
from app.opening.carrying import what_was_kept
from app.opening.opened import NO_OPTIONS, Opened
from app.opening.problems import about_file, can_be_pointed_at
from app.opening.reading_notes import notes_worth_telling, placed_ends_note, switch_for
from app.opening.uploads import PASTED_TEXT, Content, Inbox, Upload, base_name, is_scenario
from app.solver import file_reading
from app.solver.file_reading import Earlier
from app.storage.links import read_link
from app.ui.browser import dialog, dom
from app.ui.controls.notices import Action
from app.ui.files.code_intake import CodeIntake
from app.ui.files.drafts_and_links import Links
from app.ui.files.intake import Intake
from app.ui.files.placed_ends import PlacedEnds
from app.ui.files.preview import Preview
from app.ui.files.shown_file import ShownFile
from app.ui.page import Page
from app.ui.panels.explore import Explore
from vgdcore.formats.characters import text_of
from vgdcore.formats.saved.link_in_text import find_link

_UNSUITED = vgd.Message("Last time’s way of reading doesn’t suit this file, so it was set aside.")
_EDITS_KEPT = vgd.Message("The version that you edited is among your drafts.")


class Opener:
    def __init__(self, page: Page, explore: Explore, links: Links) -> None:
        self._page, self._explore, self._links = page, explore, links
        self._inbox = Inbox()
        self.shown = ShownFile(page, self._inbox)
        self._preview = Preview(page.client, self._accept)
        PlacedEnds(page, self.shown, self._on_show, self._was_read)
        self._arrived: list[str] = []
        self._plea_for_ends: str | None = None
        page.document.committed.connect(self._retract_plea_for_ends)
        self._code = CodeIntake(page, explore.code, partial(self._read, options=NO_OPTIONS))
        intake = Intake(self._began, self._received, self._failed, self._is_taken_as_path)
        dom.on_submit("typed-form", lambda: intake.take_text(dom.by_id("typed-maze").value))
        dom.on_click("reread", self._show_options)
        dom.on_click("check-reading", self._show_options)
        dom.on("dialog-preview", "close", lambda _: page.notices.retract(self._preview.question))
        intake.take_picked()  # chosen while Python was loading

    def _began(self) -> None:
        dialog.close_all()
        self._page.notices.clear()
        self._page.session.expect_maze()

    def _is_taken_as_path(self, text: str) -> bool:
        is_solver = solver_in(PASTED_TEXT, text.encode(errors="replace")) is not None
        return not is_solver and self._explore.check.take_pasted(text)

    def _received(self, contents: Mapping[str, Content], is_pasted: bool) -> None:
        if self._page.session.arrival is None:
            return  # cancelled, or another maze was chosen meanwhile
        contents = self._code.take_solver(contents)
        mazes = {name: each for name, each in contents.items() if not is_scenario(name, each)}
        scenarios = sorted(contents.keys() - mazes.keys())
        self._arrived = [name for name in contents if name not in scenarios[:1]]
        if scenarios:
            wanted = self._explore.scenario.load(scenarios[0], contents[scenarios[0]], bool(mazes))
            mazes = {name: mazes[name] for name in mazes if base_name(name) in wanted} or mazes
        if not mazes:
            self._page.session.expect_no_maze()
        elif upload := self._inbox.sort(mazes, is_pasted):
            self._read_as_before(upload)
        else:
            self._page.session.expect_no_maze()
            self._page.notices.tell(vgd.Message("That is a tileset. Now open its map."))

    def _read_as_before(self, upload: Upload) -> None:
        page = self._page
        found = page.shelf.earlier_version(upload, page.document.setup.serial)
        if found is None:
            self._read(upload, NO_OPTIONS)
            return
        earlier, arrival = Earlier(*found), page.session.arrival

        def fetched(tilesets: Mapping[str, bytes]) -> None:
            if page.session.arrival is not arrival:
                return  # something else has been opened meanwhile
            page.session.fetch_maze(
                file_reading.read_as_before,
                upload,
                earlier,
                tilesets,
                done=partial(self._was_read_as_before, upload, earlier, tilesets),
                failed=partial(self._refused, upload),
            )

        page.shelf.files.fetch_tilesets(earlier.draft.origin, upload, fetched)

    def _was_read_as_before(
        self, upload: Upload, earlier: Earlier, tilesets: Mapping[str, bytes], opened: Opened
    ) -> None:
        """Say what was or was not taken from before, and offer the opposite."""
        reused = {name: data for name, data in tilesets.items() if name in opened.used}
        remarks, action = what_was_kept(opened, reused), None
        if opened.unsuited:
            again = partial(self._read, upload.with_spare(tilesets), opened.unsuited, earlier)
            remarks, action = [_UNSUITED, *remarks], (vgd.Message("Read it that way anyway"), again)
        elif remarks:
            action = vgd.Message("Open it afresh"), partial(self._read, upload, NO_OPTIONS)
        version = earlier if opened.is_a_version else None
        self._was_read(upload.with_spare(reused), version, opened, remarks, action)

    def _read(
        self, upload: Upload, options: vgd.ReadOptions, earlier: Earlier | None = None
    ) -> None:
        done, failed = partial(self._was_read, upload, earlier), partial(self._refused, upload)
        self._page.session.fetch_maze(
            file_reading.read, upload, options, earlier, done=done, failed=failed
        )

    def _was_read(
        self,
        upload: Upload,
        earlier: Earlier | None,
        opened: Opened,
        remarks: Sequence[vgd.Message] = (),
        action: Action | None = None,
    ) -> None:
        if opened.reading.format == "link" and isinstance(upload.content, bytes):
            text = text_of(upload.content)
            self._links.open(read_link(find_link(text) or text))
        elif not opened.questions:
            self._accept(upload, opened, *remarks, action=action)
        elif not (
            self._code.take_question(upload) or self._explore.check.take_file(upload.content)
        ):
            self._page.notices.echo(opened.questions[0].message)
            self._preview.open(upload, opened, earlier)

    def _refused(self, upload: Upload, error: vgd.VgdError) -> None:
        content = upload.content
        if isinstance(error, vgd.MissingFileError):
            self._inbox.wait_for(upload, error.file_name)
        elif self._explore.check.take_file(content) or self._code.take_other(upload):
            return
        self._failed(upload.name, error)
        if isinstance(content, vgd.Picture) and can_be_pointed_at(content, error):
            point = partial(self._preview.open_unread, upload, content)
            self._page.notices.offer((vgd.Message("Point at its walls"), point))

    def _accept(
        self, upload: Upload, opened: Opened, *remarks: vgd.Message, action: Action | None = None
    ) -> None:
        if (source := self.shown.source) and opened.reading is source.opened.reading:
            return  # the options were only looked at
        notes = [*notes_worth_telling(opened), *remarks, *opened.remarks]
        if source and source.upload.name == upload.name and self.shown.is_edited():
            notes.insert(0, _EDITS_KEPT)
            action = vgd.Message("Open the edited version"), self._page.document.set_aside()
        self.shown.open(upload, opened)
        if notes and not action:
            action = self._offer(upload, opened)
        if others := [name for name in self._arrived if name not in (upload.name, *opened.used)]:
            names = ", ".join(others)
            notes.append(vgd.Message("One maze opens at a time. Left out: {names}.", names=names))
        self._arrived = []
        if not self._explore.scenario.map_opened() and (placed := placed_ends_note(opened)):
            # First, as a phone shows only a few lines and the route depends on it.
            notes.insert(0, placed)
        self._page.notices.tell(*notes, action=action)
        self._plea_for_ends = notes[0] if notes and None in opened.ends else None

    def _retract_plea_for_ends(self) -> None:
        if not self._page.document.missing_role:
            self._page.notices.retract(self._plea_for_ends)

    def _offer(self, upload: Upload, opened: Opened) -> Action:
        if switch := switch_for(opened.reading):
            changed = replace(opened.options, **switch.changes)
            return switch.label, lambda: self._read(upload, changed, self._on_show())
        return vgd.Message("Reading options"), self._show_options

    def _failed(self, name: str, error: vgd.VgdError) -> None:
        self._page.notices.complain(about_file(name, error))
        self._page.session.expect_no_maze()

    def _on_show(self) -> Earlier | None:
        draft = self._page.shelf.draft_of(self._page.document.setup.serial)
        return Earlier(draft, is_same_file=True) if draft else None

    def _show_options(self) -> None:
        if source := self.shown.source:
            opened = source.opened
            if opened.picture and self._page.stage.picture:
                opened = opened.with_placed_ends(self._page.document.setup)
            self._preview.open(source.upload, opened, self._on_show())
