"""From the command line's flags to grades, and to the files that they are written in."""

from __future__ import annotations

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from vgdcore.cli.grade.entrants import Entrant, Standing, entrants_of, standings_of
from vgdcore.cli.grade.for_machines import as_csv, as_gradescope, as_json
from vgdcore.cli.grade.for_people import ClassTable, as_feedback, as_text
from vgdcore.cli.output.kinds import FEEDBACK, GRADESCOPE_RESULTS, MARKS
from vgdcore.cli.output.overwriting import check_outputs
from vgdcore.cli.output.printing import (
    BAD_INPUT,
    NO,
    STANDARD_OUTPUT,
    YES,
    print_json,
    tell,
    write_output,
)
from vgdcore.errors import OptionError, VgdError
from vgdcore.formats.load import load
from vgdcore.grading.assignment import Assignment
from vgdcore.grading.calling.overrides import typed_overrides
from vgdcore.maze import Maze
from vgdcore.search.query import Query


def mark(arguments: Namespace) -> int:
    overrides = typed_overrides(vars(arguments), arguments.argument)
    entrants = list(entrants_of(arguments, overrides))
    if not entrants:
        raise OptionError("Name a solver: vgd grade FILE.py, or vgd grade -- COMMAND.")
    maze_files = _maze_files(arguments.mazes)
    assignment = Assignment(
        arguments.diagonals,
        arguments.diagonal_cost,
        arguments.costs,
        arguments.seed,
        arguments.timeout,
        arguments.strict,
        tuple(map(_teachers_maze, maze_files)),
    )
    to_machines = [arguments.csv in STANDARD_OUTPUT, arguments.gradescope in STANDARD_OUTPUT]
    if sum([arguments.json, *to_machines]) > 1:
        raise OptionError("Standard output can take only one of --json, --csv and --gradescope.")
    feedback = _checked_outputs(arguments, entrants, maze_files)
    is_class, is_for_people = len(entrants) > 1, not arguments.json and not any(to_machines)
    table = ClassTable(entrants)
    standings: list[Standing] = []
    jobs = arguments.jobs or os.cpu_count() or 1
    with closing(standings_of(entrants, assignment, jobs)) as each_standing:
        for standing in each_standing:
            if is_class and is_for_people:
                print(table.row(standing) if standings else table.head(standing), flush=True)
            standings.append(standing)
    for file, standing in zip(feedback, standings, strict=False):
        write_output(file, as_feedback(standing, arguments.page))
    if arguments.gradescope:
        # Several files are one student's, of which one has the solver.
        best = max(standings, key=lambda each: (each.mark, each.report is not None))
        write_output(arguments.gradescope, json.dumps(as_gradescope(best, arguments.page)) + "\n")
    if arguments.csv:
        write_output(arguments.csv, as_csv(standings, arguments.page))
    results = {standing.result for standing in standings}
    if arguments.json:
        rows = [as_json(standing, arguments.page) for standing in standings]
        print_json({"passed": results == {"passed"}, "solvers": rows} if is_class else rows[0])
    if not is_class and standings[0].error:
        tell(f"vgd: {as_text(standings[0], None)}")
    elif not is_class and is_for_people:
        print(as_text(standings[0], arguments.page))
    return NO if "failed" in results else BAD_INPUT if "error" in results else YES


def _maze_files(folder: str | None) -> list[Path]:
    if folder is None:
        return []
    if Path(folder).is_file():
        return [Path(folder)]
    files = [file for file in Path(folder).iterdir() if file.is_file() and file.name[0] != "."]
    if not files:
        raise OptionError("There are no mazes in “{folder}”.", folder=folder)
    return sorted(files)


def _teachers_maze(file: Path) -> Maze:
    try:
        maze = load(file)
        Query.checked(maze.grid, maze.start, maze.goal)
    except VgdError as error:
        raise OptionError(
            "{file}: {cause} `vgd convert` can save it with its walls and ends settled.",
            file=file,
            cause=error.message,
        ) from None
    return maze


def _checked_outputs(
    arguments: Namespace, entrants: Sequence[Entrant], maze_files: Sequence[Path]
) -> list[str]:
    """The feedback file for each entrant, once no output would lose a file."""
    feedback = []
    if arguments.feedback:
        Path(arguments.feedback).mkdir(parents=True, exist_ok=True)
        feedback = [str(Path(arguments.feedback, name)) for name in _feedback_names(entrants)]
    words = [
        word for each in entrants for word in (each.file, *each.command) if word not in ("", "-")
    ]
    inputs: dict[str | Path, str] = dict.fromkeys(words, "a solver")
    outputs = [(arguments.csv, MARKS), (arguments.gradescope, GRADESCOPE_RESULTS)]
    check_outputs(
        [*outputs, *((file, FEEDBACK) for file in feedback)],
        inputs | dict.fromkeys(maze_files, "a maze"),
    )
    return feedback


def _feedback_names(entrants: Sequence[Entrant]) -> Iterator[str]:
    """Each file's path below the folder that they share, as in alice_astar.txt."""
    paths = [
        Path(entrant.file or "solver").absolute().with_suffix("").parts for entrant in entrants
    ]
    while min(map(len, paths)) > 1 and len({parts[0] for parts in paths}) == 1:
        paths = [parts[1:] for parts in paths]
    taken: Counter[str] = Counter()
    for parts in paths:
        name = "_".join(part.strip(":\\/") for part in parts)
        taken[name.lower()] += 1
        yield f"{name}.txt" if taken[name.lower()] == 1 else f"{name}.{taken[name.lower()]}.txt"
