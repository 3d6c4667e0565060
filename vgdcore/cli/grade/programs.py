"""A solver in any language: the text that it reads, and what its output says."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, Any

from vgdcore.cli.grade.child import Child, last_lines
from vgdcore.errors import OptionError
from vgdcore.formats.paths.reader import MAX_PATH_TEXT
from vgdcore.grading.calling.limits import Allowance, overrun
from vgdcore.grading.calling.responses import (
    Breakdown,
    Response,
    TimedResponse,
    hang,
    response_of,
)
from vgdcore.grading.suite.case import Case
from vgdcore.maze import Maze
from vgdcore.messages import Message

# Room for the wordiest path through every cell.
_SPARE_OUTPUT, _OUTPUT_A_CELL = 100_000, 100


class Program:
    """An Examinee that is started once for each maze."""

    convention = None
    others = ()

    def __init__(self, command: Sequence[str], costs: bool) -> None:
        self._command, self._costs = [_executable(command[0]), *command[1:]], costs
        self.seconds_elsewhere = 0.0

    def respond(self, case: Case, allowance: Allowance) -> TimedResponse:
        limit = min(_SPARE_OUTPUT + _OUTPUT_A_CELL * case.area, MAX_PATH_TEXT)
        output, is_over = bytearray(), Event()

        def read(stream: IO[bytes]) -> None:
            output.extend(stream.read(limit + 1))
            if len(output) > limit:
                is_over.set()

        def wait() -> None:
            child.process.wait()
            is_over.set()

        # From a file, so that a program that never reads can't block us.
        with TemporaryFile() as stdin:
            stdin.write(input_for(case.maze, self._costs).encode())
            stdin.seek(0)
            child = Child(self._command, stdin, read)
        try:
            Thread(target=wait, daemon=True).start()
            seconds = overrun(is_over.wait, child.family.cpu_time, allowance)
        finally:
            cpu = child.end()
        self.seconds_elsewhere += cpu
        response: Response
        if len(output) > limit:
            summary = Message("It printed more than {limit:,} bytes.", limit=limit)
            response = Breakdown("unreadable", summary, child.last_errors())
        elif seconds:
            response = hang(seconds, child.last_errors())
        else:
            response = _response_in(output.decode(errors="replace"), child, case)
        return TimedResponse(response, cpu)

    def studied(self, study: Callable[..., object], *arguments: Any) -> None:
        """We can't see inside a program."""

    def close(self) -> None:
        """Nothing of it lasts between mazes."""


def input_for(maze: Maze, costs: bool) -> str:
    grid = maze.grid
    assert maze.start is not None and maze.goal is not None
    rows = [" ".join(map(str, row)) for row in grid.cost_rows()] if costs else [str(grid)]
    ends = " ".join(map(str, (*maze.start, *maze.goal)))
    return "\n".join([f"{grid.width} {grid.height} {grid.diagonals}", ends, *rows, ""])


def _executable(name: str) -> str:
    """The program's file. On Windows its name may lack an ending such as .exe or .cmd."""
    endings = os.environ.get("PATHEXT", "").split(";") if sys.platform == "win32" else []
    if found := next(filter(None, (shutil.which(name + each) for each in (*endings, ""))), None):
        return os.path.normpath(found) if endings else found
    if Path(name).is_file():
        raise OptionError(
            "“{name}” can't be run as it is. Write its whole command after --, "
            "such as ./solver or node solver.js.",
            name=Path(name).name,
        )
    raise OptionError("There is no program “{name}”.", name=name)


def _response_in(output: str, child: Child, case: Case) -> Response:
    response, status = response_of(output, case.start), child.process.returncode
    # As `vgd solve` does, a program may say that there is no path and exit with 1.
    says_no_path = status == 1 and output.strip() and not response and not child.last_errors()
    if status and not says_no_path:
        return child.death()
    if isinstance(response, Breakdown):
        parts = (child.last_errors(), "Its output ended with:", last_lines(output))
        return response._replace(detail="\n".join(filter(None, parts)))
    return response
