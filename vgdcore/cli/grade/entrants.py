"""The solvers that a command line names, and grading each of them."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from math import inf
from pathlib import Path
from typing import NamedTuple

from vgdcore.cli.grade.helper import Helper
from vgdcore.cli.grade.hosting import HostedPathfinder
from vgdcore.cli.grade.programs import Program
from vgdcore.cli.input.arguments import files_matching
from vgdcore.cli.output.quoting import as_typed
from vgdcore.errors import OptionError, VgdError
from vgdcore.grading.assignment import Assignment
from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.grading.calling.responses import Breakdown
from vgdcore.grading.procedure import graded
from vgdcore.grading.report import Report
from vgdcore.messages.progress import with_progress

_PYTHON = re.compile(r"(.*\.(?:py|ipynb))(?::([\w.]+))?", re.IGNORECASE | re.DOTALL)


class Entrant(NamedTuple):
    """A `command`, or else the Python in `file`."""

    name: str
    file: str = ""
    command: tuple[str, ...] = ()
    overrides: Overrides = Overrides()


class Standing(NamedTuple):
    """There is no report if the solver could not be called, and `error` says why."""

    entrant: Entrant
    report: Report | None
    error: VgdError | OSError | None = None

    @property
    def result(self) -> str:
        return "error" if self.report is None else "passed" if self.report else "failed"

    @property
    def mark(self) -> int:
        return 0 if self.report is None else self.report.mark


def entrants_of(arguments: Namespace, overrides: Overrides) -> Iterator[Entrant]:
    command = tuple(arguments.command)
    if command and not arguments.files:
        yield Entrant(as_typed(*command), command=command)
    for word in arguments.files:
        named = _PYTHON.fullmatch(word)
        pattern, target = named.groups() if named else (word, None)
        for file in files_matching(pattern):
            if command:
                yield Entrant(file, file, (*command, file))
            elif target:
                yield Entrant(f"{file}:{target}", file, (), overrides._replace(function=target))
            elif _PYTHON.fullmatch(file):
                yield Entrant(file, file, (), overrides)
            else:
                yield Entrant(file, file, (str(Path(file).absolute()),))


def standings_of(
    entrants: Sequence[Entrant], assignment: Assignment, jobs: int
) -> Generator[Standing, None, None]:
    """Their standings in order. Up to `jobs` are graded side by side, each in its own process."""
    if min(jobs, len(entrants)) == 1:
        for number, entrant in enumerate(entrants, 1):
            label = f"Grading {number} of {len(entrants)}" if len(entrants) > 1 else "Grading"
            yield standing_of(entrant, assignment, label)
        return
    helpers: list[Helper] = []

    def elsewhere(entrant: Entrant) -> Standing:
        with closing(Helper()) as helper:
            helpers.append(helper)
            standing = helper.call(Allowance(inf, inf), standing_of, entrant, assignment, "")
        if isinstance(standing, Breakdown):
            return Standing(
                entrant, None, OptionError("Grading broke off. {why}", why=standing.summary)
            )
        return standing

    pool = ThreadPoolExecutor(jobs)
    try:
        yield from pool.map(elsewhere, entrants)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for helper in helpers:
            helper.close()


def standing_of(entrant: Entrant, assignment: Assignment, label: str) -> Standing:
    try:
        if entrant.file and not Path(entrant.file).is_file():
            raise OptionError("There is no file “{name}”.", name=entrant.file)
        examinee = (
            Program(entrant.command, assignment.costs)
            if entrant.command
            else HostedPathfinder(entrant.file, entrant.overrides, assignment)
        )
        with closing(examinee):
            return Standing(entrant, with_progress(graded(examinee, assignment), label))
    except (VgdError, OSError) as error:
        return Standing(entrant, None, error)
