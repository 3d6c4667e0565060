"""Tasks that make a maze, or make a file of one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import vgdcore as vgd
from app.model.setup import ROLES, Role
from app.model.uploads import Upload
from app.solver.solving import shortest_route
from app.solver.workspace import Workspace

# In a larger maze, a query that nobody asked for could keep the solver busy for long.
_MAX_CELLS_FOR_OWN_ENDPOINTS = 4_000_000
_REGIONS_TRIED = 12
_MAX_QUESTIONS = 8
_STARTED = vgd.Progress(0, 0)


class Opened(NamedTuple):
    """If the file raised `questions`, the reading is a best guess, and `options` led to it."""

    reading: vgd.Reading
    options: vgd.ReadOptions
    questions: list[vgd.AmbiguousError]
    unmarked: list[Role]


class Export(NamedTuple):
    content: bytes
    losses: list[vgd.Message]


def read(workspace: Workspace, upload: Upload, options: vgd.ReadOptions) -> vgd.Job[Opened]:
    questions: list[vgd.AmbiguousError] = []
    while True:
        yield _STARTED
        try:
            reading = vgd.read(
                upload.content,
                options,
                name=upload.name,
                files=upload.companions,
                parse_yaml=workspace.parse_yaml,
            )
            break
        except vgd.AmbiguousError as question:
            if len(questions) == _MAX_QUESTIONS:
                raise
            questions.append(question)
            options = question.suggested
    unmarked = [role for role in ROLES if getattr(reading.maze, role) is None]
    maze = yield from _with_endpoints(reading.maze)
    return Opened(replace(reading, maze=maze), options, questions, unmarked)


def _with_endpoints(maze: vgd.Maze) -> vgd.Job[vgd.Maze]:
    """Put missing endpoints at the two ends of a large connected region, to show a path at once."""
    grid, given = maze.grid, maze.start or maze.goal
    if (maze.start and maze.goal) or len(grid.cells) > _MAX_CELLS_FOR_OWN_ENDPOINTS:
        return maze

    def cell_at(position: int) -> vgd.Cell:
        return position % grid.width, position // grid.width

    spread = range(0, len(grid.cells), len(grid.cells) // _REGIONS_TRIED + 1)
    seeds = [given] if given else [cell_at(grid.cells.find(vgd.FREE, at)) for at in spread]
    region = bytes(len(grid.cells))
    for x, y in filter(grid.is_free, seeds):
        if not region[y * grid.width + x]:
            found = yield from vgd.reachable.job(grid, (x, y))
            region = max(region, found, key=lambda cells: cells.count(1))
    if 1 not in region:
        return maze
    first, last = cell_at(region.find(1)), cell_at(region.rfind(1))
    if given:
        first = last = max(first, last, key=lambda c: abs(c[0] - given[0]) + abs(c[1] - given[1]))
    return replace(maze, start=maze.start or first, goal=maze.goal or last)


def generate(_: Workspace, kind: str, settings: Mapping[str, Any]) -> vgd.Job[vgd.Maze]:
    return (yield from vgd.generate.job(kind, **settings))


def document_text(_: Workspace, maze: vgd.Maze) -> vgd.Job[str]:
    yield _STARTED
    return vgd.dumps(maze, "json")


def export(workspace: Workspace, kind: str) -> vgd.Job[Export]:
    """`kind` is one of the formats of `vgd.dumps`, or png, path-csv or path-json."""
    maze = workspace.maze
    if kind not in ("png", "svg", "path-csv", "path-json"):
        return Export(vgd.dumps(maze, kind).encode(), vgd.losses(maze, kind))
    try:
        path = (yield from shortest_route(workspace)).path
    except vgd.EndpointError:
        if kind.startswith("path"):
            raise
        path = []
    if kind == "png":
        return Export(vgd.to_png(maze, path), [])
    if kind == "svg":
        return Export(vgd.to_svg(maze, path).encode(), [])
    return Export((vgd.path_to_csv if kind == "path-csv" else vgd.path_to_json)(path).encode(), [])


def run_scenario(
    _: Workspace, grid: vgd.Grid, rows: list[vgd.ScenarioRow]
) -> vgd.Job[vgd.ScenarioRun]:
    return (yield from vgd.run_scenario.job(grid, rows))
