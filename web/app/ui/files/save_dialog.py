"""The Save dialog: links, files, pictures, and the length for pasting elsewhere."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import js

import vgdcore as vgd
from app.solver import exporting
from app.solver.exporting import Export, OnShow
from app.storage.links import embed_code, link_to
from app.storage.record import Record
from app.ui.browser import dom
from app.ui.browser.dialog import Dialog
from app.ui.browser.download import copy, download
from app.ui.canvas.snapshot import screen_png, screen_svg
from app.ui.files.drafts_and_links import SHARED
from app.ui.files.opener import Opener
from app.ui.files.views import Views
from app.ui.page import Page
from app.ui.panels.explore import Explore

_MAZE_FORMATS = ("json", "text", "map", "csv")
_IN_UNITS = {
    "px": vgd.Message("CSV in pixels"),
    "m": vgd.Message("CSV in metres"),
    "cell": vgd.Message("CSV in the maze’s own cells"),
}
_SUFFIX = re.compile(r"\.[A-Za-z]\w{0,4}$")


class Saving:
    def __init__(self, page: Page, explore: Explore, views: Views, opener: Opener) -> None:
        self._page, self._explore, self._views, self._opener = page, explore, views, opener
        self._dialog = Dialog("save", self._prepare)
        self._task: asyncio.Future[None] | None = None
        self._channels: set[str] = set()
        actions: dict[str, Callable[[], object]] = {
            "copy-link": self._share,
            "copy-frame": partial(self._share, as_frame=True),
            "link-as-file": partial(self._save_maze, "json"),
            **{f"save-{kind}": partial(self._save_maze, kind) for kind in _MAZE_FORMATS},
            "save-png": lambda: self._export(exporting.picture, "png", self._on_show()),
            "save-svg": lambda: self._export(exporting.picture, "svg", self._on_show()),
            "save-on-picture": lambda: self._export(
                exporting.picture, "png", self._on_show(), page.stage.picture
            ),
            "save-view-png": partial(self._save_screen, "png"),
            "save-view-svg": partial(self._save_screen, "svg"),
            "save-animation": lambda: self._export(exporting.film, self._on_show()),
            "save-worksheet": lambda: self._export(exporting.worksheet, self._on_show()),
            "save-path-native": partial(self._export, exporting.path, "-native-path.csv", True),
            "save-path-csv": partial(self._export, exporting.path, "-path.csv"),
            "save-path-json": partial(self._export, exporting.path, "-path.json"),
            "save-waypoints": partial(self._export, exporting.waypoints),
            "save-cancel": self._cancel,
            "copy-length": partial(self._copy_length, str),
            "copy-latex": partial(self._copy_length, vgd.Composite.latex),
        }
        for name, action in actions.items():
            dom.on(name, "click", partial(self._clicked, action))
        page.session.changed.connect(self._offer_path)
        # After a reload the picture is read again, and may come while the dialog is open.
        page.stage.painted.connect(self._offer_picture)

    def _prepare(self) -> None:
        self._clear()
        dom.show("link-view", self._explore.view())
        dom.say("save-left-out", *exporting.kept_only_in_links(self._page.document.setup))
        if frame := self._page.document.setup.frame:
            dom.say("save-path-native", _IN_UNITS[frame.unit])
        dom.show("save-path-native", frame)
        self._offer_path(always=True)
        self._offer_picture(always=True)

    def _clear(self) -> None:
        dom.show("link", False)
        dom.show("link-as-file", False)
        dom.say("save-note")
        self._dialog.complain(None)

    def _clicked(self, action: Callable[[], object], event: dom.Event) -> None:
        if event.detail < 2:  # a double click saves one file
            self._clear()
            action()

    def _offer_path(self, always: bool = False) -> None:
        if always or self._dialog.element.open:
            answer = self._page.session.answer
            for button in self._dialog.element.querySelectorAll(".of-the-path button"):
                button.disabled = answer is None or answer.length is None

    def _offer_picture(self, always: bool = False) -> None:
        if always or self._dialog.element.open:
            dom.show("save-on-picture", self._page.stage.picture)

    def _on_show(self) -> OnShow:
        return OnShow(self._explore.searches, self._page.session.wants_nearest, dom.language.code)

    def _save_maze(self, kind: str) -> None:
        """Save the maze. A matrix that was read with 0 for a wall is written so."""
        source = self._opener.shown.source
        self._export(exporting.maze, kind, source is not None and source.has_zero_for_wall)

    def _save_screen(self, kind: str) -> None:
        async def run() -> None:
            stage, view = self._page.stage, self._explore.view()
            parts = view.get("algorithm") or view.get("panel", "view"), view.get("step")
            ending = "".join(f"-{part}" for part in parts if part)
            content = await screen_png(stage) if kind == "png" else screen_svg(stage)
            self._deliver(self._stem(), Export(f"{ending}.{kind}", content))

        self._task = asyncio.ensure_future(run())

    def _export(self, task: Callable[..., vgd.Job[Export]], *arguments: object) -> None:
        # Each kind has its own channel, so that asking for a second file keeps the first coming.
        kinds = [each if isinstance(each, str) else type(each).__name__ for each in arguments]
        channel, stem = " ".join(["export", task.__name__, *kinds]), self._stem()

        def ended(outcome: Export | vgd.VgdError) -> None:
            self._channels.discard(channel)
            dom.show("save-working", self._channels)
            if isinstance(outcome, Export):
                self._deliver(stem, outcome)
            elif self._dialog.element.open:
                self._dialog.complain(outcome)
            else:
                self._page.notices.complain(outcome)

        self._channels.add(channel)
        dom.show("save-working")
        self._page.client.run(channel, task, *arguments, done=ended, failed=ended)

    def _cancel(self) -> None:
        while self._channels:
            self._page.client.cancel(self._channels.pop())
        dom.show("save-working", False)

    def _stem(self) -> str:
        name = self._page.document.setup.name
        if isinstance(name, vgd.Message):
            return "-".join(re.findall(r"\w+", dom.language.write(name).lower()))
        return _SUFFIX.sub("", name) or "maze"

    def _deliver(self, stem: str, export: Export) -> None:
        content = export.content
        download(stem + export.ending, content.encode() if isinstance(content, str) else content)
        saved = vgd.Message("Saved as “{name}”.", name=stem + export.ending)
        dom.say("save-note", saved, *export.notes)

    def _share(self, as_frame: bool = False) -> None:
        document, site = self._page.document, js.location.origin + js.location.pathname
        view = self._views.present(with_panel=dom.by_id("with-view").checked)
        title = dom.language.write(document.setup.name)
        # The site's server sees the query, so the name of a private file stays out of it.
        is_a_title = document.setup.name is not SHARED and not _SUFFIX.search(title)
        record = replace(Record.of(document), name=title if is_a_title else "", view=view)
        try:
            text = embed_code(record, site, title) if as_frame else link_to(record, site)
        except vgd.LimitError as error:
            dom.say("save-note", error.message)
            dom.show("link-as-file")
            return
        field = dom.by_id("link")
        field.value, field.hidden = text, False
        field.select()
        if not as_frame:
            self._copy(text, vgd.Message("the link"))
        elif view.get("panel") == "guess":
            caveat = vgd.Message("An embedded maze shows its answer. For a guess, give the link.")
            self._copy(text, vgd.Message("the embed code"), caveat)
        else:
            self._copy(text, vgd.Message("the embed code"))

    def _copy_length(self, write: Callable[[vgd.Composite], str]) -> None:
        if (answer := self._page.session.answer) and answer.length is not None:
            self._copy(write(answer.length), write(answer.length))

    def _copy(self, text: str, what: str, *notes: vgd.Message) -> None:
        async def run() -> None:
            if await copy(text):
                dom.say("save-note", vgd.Message("Copied: {what}", what=what), *notes)
            else:
                dom.say("save-note", vgd.Message("Copy it by hand: {what}", what=what), *notes)

        self._task = asyncio.ensure_future(run())
