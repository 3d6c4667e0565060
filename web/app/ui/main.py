"""Puts the page together. Parts live on through the listeners that they add."""

from __future__ import annotations

import traceback

import js

from app.model.document import Document
from app.model.drafts import Shelf
from app.model.session import Session
from app.model.tools import Toolbox
from app.solver.client import Client
from app.ui.captions import Captions
from app.ui.explore import Explore
from app.ui.keyboard import Keyboard
from app.ui.making import Making
from app.ui.notices import Notices
from app.ui.opener import Opener
from app.ui.page import Page
from app.ui.pointer import Pointer
from app.ui.query import QueryFields
from app.ui.result import Result
from app.ui.saved_work import SavedWork, beginning
from app.ui.saving import Saving
from app.ui.settings import set_up_settings
from app.ui.stage import Stage
from app.ui.storage import Storage
from app.ui.toolbar import Toolbar
from app.ui.worker_line import WorkerLine


def start() -> None:
    try:
        _assemble()
    except Exception as error:
        js.vgdBoot.fail(traceback.format_exception_only(error)[-1])
        raise


def _assemble() -> None:
    shelf = Shelf(Storage("localStorage"))
    began = beginning(shelf)
    document = Document(began.maze, began.name, began.is_link)
    client = Client(document, WorkerLine)
    session, toolbox = Session(document, client), Toolbox(document)
    # Asked first, so that the worker solves while the rest is set up.
    session.solve()
    page = Page(document, client, session, toolbox, Stage(session, toolbox), Notices())
    QueryFields(page)
    Toolbar(page)
    Keyboard(page, Pointer(page), Captions(page))
    explore = Explore(page)
    set_up_settings(page.stage)
    Making(page, explore)
    Saving(page)
    Result(page)
    Opener(page, SavedWork(page, shelf, began).dialog, explore)
    document.replaced.connect(page.notices.clear)
    client.restarted.connect(lambda: page.notices.complain(client.last_fault))
    session.changed.emit()
