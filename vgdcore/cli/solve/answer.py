"""The searches that `vgd solve` runs: the one that was asked for, and those set beside it."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict, dataclass

from vgdcore.analysis import connecting_rules, fewest_turns, nearest_reachable
from vgdcore.cli.input.problem import Problem
from vgdcore.composite import Composite
from vgdcore.errors import LimitError, OptionError
from vgdcore.grid import START, Cell
from vgdcore.messages.jobs import Job, Result
from vgdcore.messages.progress import with_progress
from vgdcore.route import Route
from vgdcore.search.distances import nearest_goal
from vgdcore.search.solvers import find_path, is_exact, lee_wave, shortest_path

# In a larger picture a cell is a pixel, and no one is counting steps.
_MAX_PICTURE_IN_FOUR_DIRECTIONS = 100_000


@dataclass(frozen=True)
class Search:
    algorithm: str
    heuristic: str | None
    weight: object
    max_cells: int | None

    @staticmethod
    def chosen(problem: Problem, arguments: Namespace) -> Search:
        is_tuned = arguments.heuristic is not None or arguments.weight is not None
        if is_tuned and arguments.fewest_turns:
            raise OptionError("--fewest-turns takes no --heuristic and no --weight.")
        algorithm = arguments.algorithm or ("astar" if is_tuned else problem.maze.algorithm)
        weight = 1 if arguments.weight is None else arguments.weight
        return Search(algorithm, arguments.heuristic, weight, arguments.floyd_max_cells)

    def run(self, search: Callable[..., Job[Result]], problem: Problem, label: str) -> Result:
        """`search` is the job of `find_path` or of `record`."""
        return with_progress(search(*problem.query(), **asdict(self)), label)

    def __str__(self) -> str:
        settings = [f"the {self.heuristic} estimate"] * bool(self.heuristic)
        settings += [f"weight {str(self.weight).strip()}"] * (self.weight != 1)
        return " with ".join([self.algorithm, *[" and ".join(settings)] * bool(settings)])


@dataclass
class Answer:
    """`shortest` is there if and only if the search that found `route` is inexact."""

    problem: Problem
    search: Search
    route: Route
    shortest: Route | None = None
    in_four_directions: Route | None = None
    other_rules: tuple[str, ...] = ()
    is_too_wide: bool = False
    nearest: Route | None = None
    lee: Route | None = None

    @property
    def shown_path(self) -> list[Cell]:
        return (self.nearest or self.route).path

    def excess_of(self, route: Route) -> Composite | None:
        least = (self.shortest or self.route).length
        return None if route.length is None or least is None else route.length - least


def find_answer(problem: Problem, arguments: Namespace) -> Answer:
    search, room, goal = Search.chosen(problem, arguments), problem.room, problem.maze.goal
    exact = is_exact(room, search.algorithm, search.heuristic, search.weight)
    if arguments.nearest and goal and goal in room and not room.is_free(goal):
        start = problem.checked_end(problem.maze.start, START)
        nearest = with_progress(nearest_reachable.job(room, start, goal), "Solving")
        return Answer(problem, search, Route(None, [], nearest.stats), nearest=nearest)
    query = problem.query()
    answer = Answer(problem, search, _route(problem, search, arguments))
    if not exact:
        answer.shortest = with_progress(shortest_path.job(*query), "Finding the shortest")
    if not answer.route.found:
        answer.other_rules = with_progress(connecting_rules.job(*query), "Trying other rules")
        if problem.body:
            job = shortest_path.job(problem.maze.grid, *query[1:])
            answer.is_too_wide = with_progress(job, "Trying without the body").found
        if arguments.nearest:
            answer.nearest = with_progress(nearest_reachable.job(*query), "Finding the nearest")
    elif not arguments.length:
        answer.in_four_directions = _in_four_directions(problem, answer.shortest or answer.route)
        if arguments.lee:
            answer.lee = with_progress(lee_wave.job(*query), "Spreading Lee's wave")
    return answer


def _route(problem: Problem, search: Search, arguments: Namespace) -> Route:
    if arguments.fewest_turns:
        return with_progress(fewest_turns.job(*problem.query()), "Solving")
    try:
        return search.run(find_path.job, problem, "Solving")
    except LimitError as error:
        if search.algorithm != "floyd-warshall":
            raise
        raise LimitError(
            "{cause} Or raise the limit with --floyd-max-cells.", cause=error.message
        ) from None


def _in_four_directions(problem: Problem, shortest: Route) -> Route | None:
    """Assignments usually mean four directions, and their files don't say so."""
    room, start, _ = problem.query()
    is_large = problem.picture and len(room.cells) > _MAX_PICTURE_IN_FOUR_DIRECTIONS
    if is_large or not problem.rule_is_default:
        return None
    if shortest.length is not None and not shortest.length.b:
        return shortest
    goals = list(filter(room.is_free, problem.goals))
    job = nearest_goal.job(room.with_diagonals("never"), start, goals)
    return with_progress(job, "Trying four directions")
