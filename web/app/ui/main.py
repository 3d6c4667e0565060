"""Puts the page together. Parts live on through the listeners that they add."""

from __future__ import annotations

import traceback
from typing import TYPE_CHECKING

import js

from app.editing.document import Document
from app.editing.tools import Toolbox
from app.session import Session
from app.solver.client import Client
from app.storage.shelf import Shelf
from app.ui.browser import dom
from app.ui.browser.postponed import postponed
from app.ui.browser.worker_line import WorkerLine
from app.ui.canvas.captions import Captions
from app.ui.canvas.keyboard import Keyboard
from app.ui.canvas.pointer import Pointer
from app.ui.canvas.stage import Stage
from app.ui.controls.notices import Notices
from app.ui.controls.query_fields import QueryFields
from app.ui.controls.result import Result
from app.ui.controls.settings import set_up_settings
from app.ui.controls.toolbar import Toolbar
from app.ui.files.beginning import beginning, is_embedded, open_shelf
from app.ui.files.drafts_and_links import SHARED, Links, SavedWork
from app.ui.files.views import Views
from app.ui.page import Page

if TYPE_CHECKING:
    from app.ui.panels.explore import Explore


def start() -> None:
    open_shelf(_start_with)


def _start_with(shelf: Shelf) -> None:
    try:
        _assemble(shelf)
    except Exception as error:
        js.vgdBoot.fail(traceback.format_exception_only(error)[-1])
        raise


def _assemble(shelf: Shelf) -> None:
    began = beginning(shelf)
    record = began.record
    document = Document(record.maze, record.name or SHARED, **record.settings)
    client = Client(document, WorkerLine)
    session, toolbox = Session(document, client), Toolbox(document)
    # Asked first, so that the worker solves while the rest is set up.
    session.solve()
    page = Page(document, client, session, toolbox, Stage(session, toolbox), Notices(), shelf)
    query = QueryFields(page)
    Toolbar(page)
    Keyboard(page, Pointer(page), Captions(page))
    result = Result(page)
    set_up_settings(page.stage)
    explore = postponed(
        lambda: _add_panels_and_dialogs(page, result, views, links),
        is_busy=lambda: session.status == "solving",
    )
    views: Views = Views(query, explore)
    links: Links = Links(page, views)
    # A panel, a picture or a file that was chosen meanwhile decides what is shown first.
    if record.view or document.setup.origin or dom.by_id("file-input").files.length:
        views.restore(record.view)
    if not is_embedded():
        SavedWork(page, views, began)
    if problem := began.problem or record.complaint:
        page.notices.complain(problem)
    document.replaced.connect(page.notices.clear)
    client.restarted.connect(lambda: page.notices.complain(client.last_fault))
    if js.vgdBoot.isWorkerLate:
        client.run_here_too("route")
    session.changed.emit()


def _add_panels_and_dialogs(page: Page, result: Result, views: Views, links: Links) -> Explore:
    from app.ui.controls.new_maze import Making
    from app.ui.files.opener import Opener
    from app.ui.files.save_dialog import Saving
    from app.ui.panels.explore import Explore

    explore = Explore(page, result)
    Making(page, explore)
    if not is_embedded():
        Saving(page, explore, views, Opener(page, explore, links))
    js.vgdBoot.speak(dom.language.code)  # what they copied from templates is still in English
    page.session.changed.emit()
    return explore
