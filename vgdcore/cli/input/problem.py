"""The question that a command is asked: a maze, its ends, and the body that has to pass."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from vgdcore.cli.input.arguments import read_input
from vgdcore.cli.input.maze_flags import read_options
from vgdcore.cli.output.overwriting import Outputs, check_outputs, roles_of
from vgdcore.cli.output.printing import tell
from vgdcore.errors import EndpointError
from vgdcore.formats import AmbiguousError, Picture, Reading, ReadOptions, read
from vgdcore.formats.load import read_file
from vgdcore.formats.paths.typed_cell import parse_cell
from vgdcore.frame import Frame
from vgdcore.grid import GOAL, START, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.progress import with_progress
from vgdcore.question.body import Body
from vgdcore.search.distances import nearest_goal

UNIT_NAMES = {"m": "metres", "px": "pixels", "cell": "the maze's own cells"}


@dataclass(frozen=True)
class Problem:
    """`maze` has the file's walls, and `room` is where the body fits among them.

    Of several `goals`, the maze's is the nearest. With `is_native`, points are the file's own.
    """

    maze: Maze
    body: Body
    room: Grid
    goals: tuple[Cell, ...]
    is_native: bool
    rule_is_default: bool
    picture: Picture | None

    @property
    def own_frame(self) -> Frame | None:
        """The file's coordinates, unless they are just the grid's."""
        return None if self.maze.frame == Frame.pixels() else self.maze.frame

    @property
    def typed_frame(self) -> Frame | None:
        """The coordinates in which the user gives and gets points, unless they are grid cells."""
        return self.maze.frame if self.is_native else None

    @property
    def native_advice(self) -> str:
        """A sentence to follow a complaint about a point, if other coordinates may be meant."""
        return "" if self.is_native else _native_advice(self.own_frame)

    def query(self) -> tuple[Grid, Cell, Cell]:
        start, goal = self.maze.start, self.maze.goal
        if start is None or goal is None:
            raise EndpointError(
                "The file doesn't mark both ends of the path. Give {flags}.{advice}",
                flags=" ".join(["--from X,Y"] * (start is None) + ["--to X,Y"] * (goal is None)),
                advice=self.native_advice,
            )
        return self.room, self.checked_end(start, START), self.checked_end(goal, GOAL)

    def checked_end(self, cell: Cell | None, role: Message) -> Cell:
        """A cell where the body fits, or an error that relates it to the file's coordinates."""
        try:
            return self.body.checked_end(self.maze.grid, self.room, cell, role)
        except EndpointError as error:
            if cell is None or (frame := self.own_frame) is None:
                raise
            raise EndpointError(
                "{cause} In the file's coordinates, that is {place}.{advice}",
                cause=error.message,
                place=frame.label(cell),
                advice=self.native_advice,
            ) from None


def load_problem(arguments: Namespace, outputs: Outputs = ()) -> Problem:
    """What `add_maze_flags` describes. Notes on how the file was read go to stderr.

    `outputs` are the files that the command will write, none of which may be one that was read.
    """
    reading = _read(arguments)
    check_outputs(outputs, roles_of(reading.files or [arguments.maze]))
    maze = reading.maze
    notes = list(maze.notes)
    if arguments.native and maze.frame is None:
        notes.append("This file has no coordinates of its own, so points are grid cells.")
    for note in () if arguments.quiet else notes:
        tell(note)
    place = partial(_cell_at, maze.frame, arguments.native)
    start = maze.start if arguments.start is None else place("--from", arguments.start)
    goals = [place("--to", text) for text in arguments.goal or ()] or [*reading.goals]
    grid = maze.grid.with_diagonals(arguments.diagonals or maze.grid.diagonals)
    radius = 0 if arguments.radius is None else arguments.radius
    body = replace(Body.round(radius, maze.resolution), size=arguments.size)
    problem = Problem(
        replace(maze, grid=grid, start=start, goal=goals[0] if goals else None),
        body,
        body.room_in(grid),
        tuple(dict.fromkeys(goals)),
        is_native=arguments.native,
        rule_is_default=reading.rule_is_default and not arguments.diagonals,
        picture=reading.picture,
    )
    for goal in goals if arguments.goal and len(goals) > 1 else ():
        problem.checked_end(goal, GOAL)
    return _towards_nearest(problem)


def _read(arguments: Namespace) -> Reading:
    path = arguments.maze
    read_with: Callable[[ReadOptions], Reading]
    read_with = partial(read, read_input(path)) if path == "-" else partial(read_file, path)
    options = read_options(arguments)
    while True:
        try:
            return read_with(options)
        except AmbiguousError as error:
            # Which of the file's marks is an end doesn't matter once a flag replaces it.
            if error.option not in ("start", "goal") or not getattr(arguments, error.option):
                raise
            options = error.suggested


def _cell_at(frame: Frame | None, is_native: bool, flag: str, text: str) -> Cell:
    try:
        return frame.parse(text) if frame and is_native else parse_cell(text)
    except EndpointError as error:
        raise EndpointError(
            "{flag} X,Y: {cause}{advice}",
            flag=flag,
            cause=error.message,
            advice="" if is_native else _native_advice(frame),
        ) from None


def _native_advice(frame: Frame | None) -> str:
    if frame is None:
        return ""
    return f" Points are grid cells; with --native they are {UNIT_NAMES[frame.unit]}."


def _towards_nearest(problem: Problem) -> Problem:
    maze, goals = problem.maze, list(filter(problem.room.is_free, problem.goals))
    if len(problem.goals) < 2 or not goals or maze.start is None:
        return problem
    start = problem.checked_end(maze.start, START)
    path = with_progress(nearest_goal.job(problem.room, start, goals), "Choosing a goal").path
    return replace(problem, maze=replace(maze, goal=path[-1] if path else goals[0]))
