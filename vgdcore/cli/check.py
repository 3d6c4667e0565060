"""`vgd check`: judge a path from another program."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from vgdcore.analysis import Verdict, check_path, read_path
from vgdcore.cli.input.arguments import Subparsers, new_command, read_text
from vgdcore.cli.input.maze_flags import add_maze_flags
from vgdcore.cli.input.problem import Problem, load_problem
from vgdcore.cli.output.measures import counts_own_cells, measure, own_length, with_decimal
from vgdcore.cli.output.overwriting import check_outputs
from vgdcore.cli.output.printing import NO, YES, length_json, print_json
from vgdcore.errors import FormatError, OptionError
from vgdcore.grid import GOAL, START, Cell
from vgdcore.messages import Message
from vgdcore.messages.progress import with_progress
from vgdcore.search.solvers import shortest_path

_EXAMPLES = """
    vgd check level.txt path.json
    my_solver | vgd check arena.map - --from 1,11 --to 40,30
    echo RRDDLU | vgd check level.txt - --diagonals never
    vgd check map.yaml plan.csv --native --radius 0.22 --json
"""


def add_command(subparsers: Subparsers) -> None:
    summary = "judge a path: optimal, longer by an exact amount, or illegal"
    parser = new_command(subparsers, "check", summary, _EXAMPLES, run)
    parser.usage = "%(prog)s FILE PATH_FILE [options]"
    add_maze_flags(parser)
    add = parser.add_argument
    add("path", metavar="PATH_FILE", help="JSON, printed tuples, CSV or moves; or -")
    add("--strict", action="store_true", help="require every cell, in order from start to goal")
    add("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    if arguments.maze == arguments.path == "-":
        raise OptionError("Only one of the maze and the path can come from standard input.")
    check_outputs([], {arguments.path: "the path"})
    problem = load_problem(arguments)
    for cell, role in ((problem.maze.start, START), (problem.maze.goal, GOAL)):
        if cell is not None:
            problem.checked_end(cell, role)
    verdict = _judge(problem, _read_cells(problem, arguments.path), arguments.strict)
    notes = (*verdict.notes, *_about_fault(problem, verdict), *_about_length(problem, verdict))
    verdict = replace(verdict, notes=notes)
    if arguments.json:
        print_json(_fields(problem, verdict))
    else:
        print(verdict)
    return YES if verdict else NO


def _read_cells(problem: Problem, name: str) -> list[Cell]:
    stride = 2 if problem.maze.frame and problem.maze.frame.unit == "cell" else 1
    try:
        text = read_text(name)
        return read_path(text, problem.maze.start, stride=stride, frame=problem.typed_frame)
    except FormatError as error:
        raise FormatError(
            "{name}: {cause}{advice}", name=name, cause=error.message, advice=problem.native_advice
        ) from error


def _judge(problem: Problem, cells: list[Cell], strict: bool) -> Verdict:
    """Of several goals, a path may end at any that is as near as the nearest."""
    room, start, nearest = problem.room, problem.maze.start, problem.maze.goal
    reached = (end for end in (*cells[-1:], *cells[:1]) if end in problem.goals)
    goal = next(filter(room.is_free, reached), nearest)
    verdict = with_progress(check_path.job(room, cells, start, goal, strict=strict), "Checking")
    if start is None or goal == nearest or verdict.length is None or verdict.shortest is None:
        return verdict
    shortest = with_progress(shortest_path.job(room, start, nearest), "Checking")
    if shortest.length is None or shortest.length == verdict.shortest.length:
        return verdict
    summary = Message(
        "Longer by {excess}: it ends at {goal}, but the goal {nearest} is only {least} away.",
        excess=with_decimal(verdict.length - shortest.length),
        goal=goal,
        nearest=nearest,
        least=shortest.length,
    )
    return replace(
        verdict, summary=summary, shortest=shortest, excess=verdict.length - shortest.length
    )


def _about_fault(problem: Problem, verdict: Verdict) -> Iterator[Message]:
    """The verdict speaks of the grid on which the body is a point, and this of the file."""
    step, frame = verdict.step, problem.own_frame
    if step is not None and step < len(verdict.path):
        cell = verdict.path[step]
        if problem.maze.grid.is_free(cell) and not problem.room.is_free(cell):
            yield Message("{cell} is free, but too near a wall for this body.", cell=cell)
        if frame:
            yield Message("Step {step} leads to {place}.", step=step, place=frame.label(cell))
    if verdict.path and not verdict.legal and problem.native_advice:
        yield Message("{advice}", advice=problem.native_advice.strip())


def _about_length(problem: Problem, verdict: Verdict) -> Iterator[Message]:
    maze, path = problem.maze, verdict.path
    if not (verdict.legal and path and verdict.shortest):
        return
    if counts_own_cells(maze):
        yield Message(
            "In the maze's own cells, its length is {length} and the shortest is {least}.",
            length=own_length(maze, path),
            least=own_length(maze, verdict.shortest.path),
        )
    elif problem.own_frame or maze.grid.costs:
        yield Message("Its plain length is {length}.", length=measure(maze, path))


def _fields(problem: Problem, verdict: Verdict) -> dict[str, object]:
    shortest, frame = verdict.shortest, problem.maze.frame
    fields: dict[str, object] = {
        "legal": verdict.legal,
        "optimal": verdict.optimal,
        "length": length_json(verdict.length),
        "plain_length": length_json(verdict.plain_length),
        "excess": length_json(verdict.excess),
        "step": verdict.step,
        "summary": verdict.summary,
        "causes": verdict.causes,
        "notes": verdict.notes,
        "diagonals": problem.room.diagonals,
        "path": verdict.path,
        "shortest": shortest and {"length": length_json(shortest.length), "path": shortest.path},
    }
    if frame and verdict.legal:
        fields["native"] = frame.describe(verdict.path)
    return fields
