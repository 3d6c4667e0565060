"""Which solvers the command line names, and grading them one after another."""

from __future__ import annotations

import glob
import shlex
import shutil
import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from threading import current_thread, main_thread
from typing import NamedTuple

from vgdcore.cli.grade.functions import HostedFunction
from vgdcore.cli.grade.programs import run_program
from vgdcore.cli.grade.results import Mark, as_csv, as_json, as_row, as_text
from vgdcore.cli.output.kinds import MARKS
from vgdcore.cli.output.overwriting import check_outputs
from vgdcore.cli.output.printing import NO, STANDARD_OUTPUT, YES, print_json, write_output
from vgdcore.errors import OptionError
from vgdcore.grading.answers import Runner
from vgdcore.grading.procedure import checked_timeout, graded
from vgdcore.grading.report import Report
from vgdcore.messages.progress import with_progress


class Entrant(NamedTuple):
    """A `function` in `file`, or else a `command`."""

    name: str
    file: str = ""
    function: str = ""
    command: tuple[str, ...] = ()


def mark(arguments: Namespace) -> int:
    if arguments.json and arguments.csv in STANDARD_OUTPUT:
        raise OptionError("Standard output can't take both JSON and CSV.")
    checked_timeout(arguments.timeout)
    entrants = list(_entrants(arguments))
    if not entrants:
        raise OptionError("Name a solver: vgd grade FILE.py:FUNCTION, or vgd grade -- COMMAND.")
    read = [word for each in entrants for word in (each.file, *each.command) if word != "-"]
    check_outputs([(arguments.csv, MARKS)], dict.fromkeys(read, "a solver"))
    is_class = len(entrants) > 1
    is_for_people = not arguments.json and arguments.csv not in STANDARD_OUTPUT
    marks = []
    for number, entrant in enumerate(entrants, 1):
        label = f"Grading {number} of {len(entrants)}" if is_class else "Grading"
        try:
            marks.append(Mark(entrant.name, _graded(entrant, arguments, label)))
        except (OptionError, OSError) as error:
            if not is_class:
                raise
            marks.append(Mark(entrant.name, None, str(error)))
        if is_for_people and is_class:
            print(as_row(marks[-1], max(len(each.name) for each in entrants)), flush=True)
        elif is_for_people:
            print(as_text(marks[-1], is_function=bool(entrant.function)))
    passed = all(each.report for each in marks)
    if arguments.json:
        rows = [as_json(each) for each in marks]
        print_json({"passed": passed, "solvers": rows} if is_class else rows[0])
    if arguments.csv:
        write_output(arguments.csv, as_csv(marks))
    return YES if passed else NO


def _entrants(arguments: Namespace) -> Iterator[Entrant]:
    command = tuple(arguments.command)
    if command and not arguments.files:
        yield Entrant(shlex.join(command), command=command)
    for word in arguments.files:
        pattern, colon, function = word.rpartition(":")
        if not (colon and pattern.endswith(".py")):
            pattern, function = word, arguments.function
        # A shell leaves *.py:FUNCTION as it is.
        files = [] if Path(pattern).exists() else sorted(glob.glob(pattern))  # noqa: PTH207
        for file in files or [pattern]:
            if command:
                yield Entrant(file, file, command=(*command, file))
            elif file.endswith(".py"):
                yield Entrant(file if word == pattern else f"{file}:{function}", file, function)
            else:
                yield Entrant(file, file, command=(str(Path(file).absolute()),))


def _graded(entrant: Entrant, arguments: Namespace, label: str) -> Report:
    _check_exists(entrant)
    with _interrupted_when_killed(), ExitStack() as stack:
        run: Runner = partial(run_program, entrant.command, arguments.costs)
        if entrant.function:
            hosted = HostedFunction(entrant.file, entrant.function, arguments.timeout)
            run = stack.enter_context(closing(hosted))
        terms = arguments.diagonals, arguments.costs, arguments.seed, arguments.timeout
        return with_progress(graded(run, *terms, arguments.strict), label)


def _check_exists(entrant: Entrant) -> None:
    if entrant.file and not Path(entrant.file).is_file():
        raise OptionError("There is no file “{name}”.", name=entrant.file)
    if not entrant.command or shutil.which(program := entrant.command[0]):
        return
    if Path(program).is_file():
        raise OptionError(
            "“{name}” can't be run as it is. Write its whole command after --, "
            "such as ./solver or node solver.js.",
            name=entrant.file or program,
        )
    raise OptionError("There is no program “{name}”.", name=program)


@contextmanager
def _interrupted_when_killed() -> Iterator[None]:
    """A solver has a session of its own, so only our cleaning up ends it with us."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    with ExitStack() as stack:
        for number in fatal if current_thread() is main_thread() else ():
            stack.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        yield
