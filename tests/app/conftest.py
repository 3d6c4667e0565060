import pytest

import vgdcore as vgd
from app.editing.document import Document
from app.session import Session
from app.solver.client import Client
from app.solver.host import Host
from app.solver.workspace import Workspace


class LocalWorker:
    """The real host, in this process, which works only when the test says so."""

    def __init__(self, client):
        self.workspace = Workspace()
        self.replies = []
        self.host = Host(self.workspace, self.replies.append)
        self.client = client

    def send(self, message):
        self.host.receive(message)

    def close(self):
        self.replies.clear()

    def deliver(self):
        while self.replies:
            self.client.receive(self.replies.pop(0))


class Rig:
    def __init__(self, maze):
        self.workers = []
        self.document = Document(maze, "maze")
        self.client = Client(self.document, self._connect)
        self.session = Session(self.document, self.client)
        self.session.solve()

    def _connect(self, client):
        self.workers.append(LocalWorker(client))
        return self.workers[-1]

    def settle(self):
        while self.workers[-1].host.work() or self.workers[-1].replies:
            self.workers[-1].deliver()
        return self.session.answer


@pytest.fixture
def rig():
    return lambda maze: Rig(vgd.loads(maze) if isinstance(maze, str) else maze)
