"""Tasks that answer the page's main question, and run an algorithm for a panel."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter
from typing import NamedTuple, TypeVar

import vgdcore as vgd
from app.playback.searches import Recorded
from app.solver.workspace import Workspace
from vgdcore.drawing.answer_scenes import about_excess, answer_scene
from vgdcore.drawing.outlines import path_outline
from vgdcore.drawing.scene import Overlay
from vgdcore.question.lengths import Measure
from vgdcore.question.solving import answer_to, nearest_route, recorded_answer
from vgdcore.question.summary import Summary, summary_of
from vgdcore.search.chosen import ChosenSearch

Result = TypeVar("Result")

_TRIES, _ENOUGH_SECONDS = 3, 0.1


class Shown(NamedTuple):
    """What the page shows of an answer. The path travels as an outline, far smaller than its cells.

    With no path, `reached` has the cells that the start connects to.
    """

    summary: Summary
    remarks: list[str]
    measure: Measure | None
    goal: vgd.Cell | None
    outline: str
    stats: vgd.Statistics
    reached: bytes
    other_rules: tuple[str, ...]

    @property
    def length(self) -> vgd.Composite | None:
        return None if self.measure is None else self.measure.total


class Timing(NamedTuple):
    """`excess` is None if there is no path."""

    is_exact: bool
    excess: vgd.Composite | None
    expanded: int
    seconds: float


def solve(workspace: Workspace) -> vgd.Job[Shown]:
    question = workspace.question
    job = _within_limits(answer_to(question, workspace.index), question.room, question.search)
    answer = workspace.kept["answer"] = yield from job
    return Shown(
        summary_of(answer),
        about_excess(answer),
        answer.measure,
        answer.maze.goal,
        path_outline(answer.route.path),
        answer.route.stats,
        b"" if answer else (yield from vgd.reachable.job(*question.query()[:2])),
        answer.other_rules,
    )


def answer_on_show(workspace: Workspace) -> vgd.Job[vgd.Answer]:
    """The answer that `solve` gave, so that a tie can't make an export differ, or a quick one."""
    if "answer" not in workspace.kept:
        question = replace(workspace.question, search=ChosenSearch())
        workspace.kept["answer"] = yield from answer_to(question, workspace.index)
    answer: vgd.Answer = workspace.kept["answer"]
    return answer


def middle_outline(workspace: Workspace) -> vgd.Job[str]:
    """The answer's path down the middle of a picture's corridors, or "" if it is no different."""
    answer = yield from answer_on_show(workspace)
    drawn = yield from answer.drawn_path()
    return "" if drawn == answer.route.path else path_outline(drawn)


def _within_limits(job: vgd.Job[Result], grid: vgd.Grid, search: ChosenSearch) -> vgd.Job[Result]:
    """The same job, whose refusals are in the page's words: the core's advise a programmer."""
    try:
        return (yield from job)
    except vgd.LimitError:
        free, limit = len(grid.cells) - grid.cells.count(vgd.WALL), vgd.FLOYD_WARSHALL_MAX_CELLS
        if search.algorithm == "floyd-warshall" and free > limit:
            raise vgd.LimitError(
                "Floyd–Warshall suits mazes of up to {limit:,} free cells. This one has {free:,}.",
                limit=limit,
                free=free,
            ) from None
        raise vgd.LimitError("This search is too long to show step by step.") from None


def build_index(workspace: Workspace) -> vgd.Job[None]:
    grid = workspace.grid
    index = yield from vgd.Index.job(grid)
    if grid is workspace.grid:
        workspace.index = index


def nearest(workspace: Workspace) -> vgd.Job[tuple[vgd.Route, Summary]]:
    """With no path: the route that gets nearest, and the answer's words with that in them."""
    answer = yield from answer_on_show(workspace)
    route = yield from nearest_route(answer.question)
    return route, summary_of(replace(answer, nearest=route))


def inexact(workspace: Workspace, search: ChosenSearch) -> vgd.Job[Overlay | None]:
    """Its path beside the shortest, with its excess. None if it is exact, or there is no path."""
    question = workspace.question
    if search.is_exact(question.room):
        return None
    answer = yield from answer_to(question.put_to(search))
    return answer_scene(answer).overlay if answer else None


def record(workspace: Workspace, searches: list[ChosenSearch]) -> vgd.Job[list[Recorded]]:
    exact, runs = (yield from answer_on_show(workspace)), []
    for search in searches:
        job = recorded_answer(exact.question.put_to(search), exact.best)
        answer, recording = yield from _within_limits(job, exact.question.room, search)
        runs.append(Recorded.of(answer, recording))
    return runs


def try_search(workspace: Workspace, search: ChosenSearch) -> vgd.Job[Timing]:
    """A search's work and time, on a fresh grid so that none gains from another's tables."""
    grid, start, goal = workspace.question.query()
    times: list[float] = []
    while len(times) < _TRIES and sum(times) < _ENOUGH_SECONDS:
        grid = vgd.Grid.from_bytes(grid.width, grid.height, grid.cells, grid.diagonals, grid.costs)
        route, seconds = yield from _timed(search.find(grid, start, goal))
        times.append(seconds)
    excess = (yield from answer_on_show(workspace)).excess_of(route)
    return Timing(search.is_exact(grid), excess, route.stats.expanded, min(times))


def _timed(job: vgd.Job[Result]) -> vgd.Job[tuple[Result, float]]:
    """Its result, and the seconds that it took between its pauses."""
    seconds = 0.0
    while True:
        resumed = perf_counter()
        try:
            progress = next(job)
        except StopIteration as stop:
            return stop.value, seconds + perf_counter() - resumed
        seconds += perf_counter() - resumed
        yield progress
