"""Tasks that make, pack and unpack a maze, and that run a scenario."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import vgdcore as vgd
from app.solver.workspace import Workspace
from app.storage.drafts import Draft

_STARTED = vgd.Progress(0, 0)


def generate(_: Workspace, kind: str, settings: Mapping[str, Any]) -> vgd.Job[vgd.Maze]:
    return (yield from vgd.generate.job(kind, **settings))


def document_text(_: Workspace, maze: vgd.Maze) -> vgd.Job[str]:
    yield _STARTED
    return vgd.dumps(maze, "json")


def saved_maze(_: Workspace, draft: Draft) -> vgd.Job[vgd.Maze]:
    yield _STARTED
    return draft.record().maze


def run_scenario(
    _: Workspace, grid: vgd.Grid, rows: list[vgd.ScenarioRow], file: str
) -> vgd.Job[vgd.ScenarioRun]:
    return (yield from vgd.run_scenario.job(grid, rows, files={row.map: file for row in rows}))
