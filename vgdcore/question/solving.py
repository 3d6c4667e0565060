"""The searches that answer a question. Every path is walked once more before it is given."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from vgdcore.analysis.no_path import connecting_rules, nearest_reachable
from vgdcore.analysis.walk import Claim, walk
from vgdcore.errors import LimitError, WrongPathError
from vgdcore.grid import START, Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job
from vgdcore.question.answer import Answer
from vgdcore.question.question import Question
from vgdcore.route import Route
from vgdcore.search.nearest import to_nearest
from vgdcore.search.solvers import lee_wave, shortest_path

if TYPE_CHECKING:
    from vgdcore.index import Index
    from vgdcore.search.recording import Recording


def answer_to(question: Question, index: Index | None = None) -> Job[Answer]:
    """The answer. An `index` of the question's room stands in for the automatic search."""
    question = yield from question.aimed()
    room, goal, search = question.room, question.maze.goal, question.search
    is_exact = search.is_exact(room) and not question.keep_clear
    if question.nearest and goal is not None and goal in room and not room.is_free(goal):
        nearest = yield from nearest_route(question)
        return Answer(question, Route(None, [], nearest.stats), nearest=nearest)
    query = question.query()
    shortest = None if is_exact else (yield from _checked(shortest_path.job(*query), *query))
    if question.keep_clear and shortest is not None:
        answer = yield from _keeping_clear(question, shortest)
    else:
        answer = Answer(question, (yield from _checked(_search(question, index), *query)), shortest)
    if not answer:
        return (yield from _with_remedies(answer))
    if question.four_directions and not question.keep_clear:
        answer = replace(answer, four_directions=(yield from _in_four_directions(answer)))
    if question.lee:
        answer = replace(answer, lee=(yield from _checked(lee_wave.job(*query), *query)))
    return answer


def recorded_answer(question: Question, shortest: Route) -> Job[tuple[Answer, Recording]]:
    """The question's search step by step, and the answer that it comes to beside a `shortest`."""
    query = question.query()
    recording = yield from question.search.record(*query)
    yield from _walk(recording.route, *query)
    return Answer(question, recording.route, None if recording.exact else shortest), recording


def nearest_route(question: Question) -> Job[Route]:
    """A shortest route to the cell that is nearest to the goal, of those that can be reached."""
    room, start = question.room, question.checked_end(question.maze.start, START)
    return _checked(nearest_reachable.job(room, start, question.maze.goal), room, start, None)


def _search(question: Question, index: Index | None) -> Job[Route]:
    room, start, goal = question.query()
    if question.fewest_turns:
        from vgdcore.analysis.ties import fewest_turns

        return (yield from fewest_turns.job(room, start, goal))
    if index is not None and question.search.algorithm == "auto":
        return index.shortest_path(start, goal)
    try:
        return (yield from question.search.find(room, start, goal))
    except LimitError as error:
        if question.search.algorithm != "floyd-warshall":
            raise
        raise LimitError(
            "{cause} Or raise the limit with {option:option}.",
            cause=error.message,
            option="floyd_max_cells",
        ) from None


def _keeping_clear(question: Question, shortest: Route) -> Job[Answer]:
    from vgdcore.question.keeping_clear import clear_route, least_clearance

    if not shortest.found:
        return Answer(question, shortest)
    maze, body, (room, start, goal) = question.maze, question.body, question.query()
    search = clear_route(maze.grid, body, question.keep_clear, start, goal)
    route = yield from _checked(search, room, start, goal)
    clearance = least_clearance(maze.grid, body, route.path, maze.resolution)
    return Answer(question, route, shortest, clearance=clearance)


def _with_remedies(answer: Answer) -> Job[Answer]:
    question = answer.question
    start = question.query()[1]
    # The rules differ in what they connect only by cutting corners.
    if not question.body.sets_the_rule:
        answer = replace(answer, other_rules=(yield from _connecting_rules(question)))
    if question.body:
        as_point = yield from to_nearest(question.maze.grid, start, question.open_goals)
        answer = replace(answer, is_too_wide=as_point.found)
    if question.nearest:
        answer = replace(answer, nearest=(yield from nearest_route(question)))
    return answer


def _connecting_rules(question: Question) -> Job[tuple[str, ...]]:
    """The other rules under which a path leads to any of the goals."""
    room, start, _ = question.query()
    loosest = yield from to_nearest(room.with_diagonals("always"), start, question.open_goals)
    return (yield from connecting_rules.job(room, start, loosest.path[-1])) if loosest else ()


def _in_four_directions(answer: Answer) -> Job[Route]:
    """The shortest route with no diagonal, which assignments usually mean and never say."""
    if answer.best.length is not None and not answer.best.length.b:
        return answer.best
    room, start, _ = answer.question.query()
    room = room.with_diagonals("never")
    search = to_nearest(room, start, answer.question.open_goals)
    return (yield from _checked(search, room, start, None))


def _checked(search: Job[Route], grid: Grid, start: Cell, goal: Cell | None) -> Job[Route]:
    route = yield from search
    yield from _walk(route, grid, start, goal)
    return route


def _walk(route: Route, grid: Grid, start: Cell, goal: Cell | None) -> Job[None]:
    """Have the referee, who shares no table with the searches, walk a route and add it up."""
    if not route.found:
        return
    fault = (yield from walk(Claim(grid, route.path, start, goal, strict=True))).fault
    if fault is None and grid.path_cost(route.path) == route.length:
        return
    raise WrongPathError(
        "The search “{name}” went wrong, so its path is withheld: {reason}. "
        "The fault is ours, and another algorithm may not have it.",
        name=route.stats.algorithm,
        reason=Message("its steps don't add up to its length") if fault is None else fault.reason,
    )
