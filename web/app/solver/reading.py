"""The task that reads a file."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import vgdcore as vgd
from app.editing.setup import MAX_CELLS, ROLES, Role
from app.opening.uploads import Content, Upload
from app.solver.workspace import Workspace
from vgdcore.generators.endpoints import with_endpoints

NO_OPTIONS = vgd.ReadOptions(max_cells=MAX_CELLS)

# In a larger maze, a query that nobody asked for could keep the solver busy for long.
_MAX_CELLS_FOR_OWN_ENDPOINTS = 4_000_000
_MAX_QUESTIONS = 8


class Opened(NamedTuple):
    """If the file raised `questions`, the reading is a best guess, and `options` are the
    `asked` ones with the guesses added. `used` names the other files that it took.
    """

    reading: vgd.Reading
    asked: vgd.ReadOptions
    options: vgd.ReadOptions
    questions: list[vgd.FormatError]
    unmarked: list[Role]
    used: set[str]


class _Companions(dict[str, Content]):
    def __init__(self, upload: Upload) -> None:
        super().__init__(upload.companions)
        self.used: set[str] = set()

    def __getitem__(self, name: str) -> Content:
        self.used.add(name)
        return super().__getitem__(name)


def read(workspace: Workspace, upload: Upload, options: vgd.ReadOptions) -> vgd.Job[Opened]:
    questions: list[vgd.FormatError] = []
    asked, files = options, _Companions(upload)
    while True:
        yield vgd.Progress(0, 0)
        try:
            reading = yield from vgd.read.job(
                upload.content,
                options,
                name=upload.name,
                files=files,
                parse_yaml=workspace.parse_yaml,
            )
            break
        except vgd.AmbiguousError as question:
            if len(questions) == _MAX_QUESTIONS:
                raise
            questions.append(question)
            options = question.suggested
        except vgd.FormatError as error:
            if options.costs == asked.costs:
                raise
            # Costs were our guess. The preview can mend it, but needs some reading to show.
            questions.insert(0, error)
            options = replace(asked, walls=())
    unmarked = [role for role in ROLES if getattr(reading.maze, role) is None]
    if unmarked and len(reading.maze.grid.cells) <= _MAX_CELLS_FOR_OWN_ENDPOINTS:
        reading = replace(reading, maze=(yield from with_endpoints(reading.maze)))
    return Opened(reading, asked, options, questions, unmarked, files.used)
