"""What every part of the page is given."""

from __future__ import annotations

from dataclasses import dataclass

from app.model.document import Document
from app.model.session import Session
from app.model.tools import Toolbox
from app.solver.client import Client
from app.ui.notices import Notices
from app.ui.stage import Stage


@dataclass(frozen=True)
class Page:
    document: Document
    client: Client
    session: Session
    toolbox: Toolbox
    stage: Stage
    notices: Notices
