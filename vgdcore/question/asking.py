"""From a file or a maze, and settings as people give them, to a question and its answer."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from numbers import Number
from typing import Any, TypeAlias

from vgdcore.errors import EndpointError, OptionError
from vgdcore.formats.load import bytes_of, checked_options, read, read_bytes_of
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import AmbiguousError, Reading
from vgdcore.frame import Frame
from vgdcore.grid import GOAL, START, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Pausable
from vgdcore.question.answer import Answer
from vgdcore.question.as_text import linked
from vgdcore.question.body import Body, gap_in_cells
from vgdcore.question.ends import moved_clear, remedy_for, up_to_goals
from vgdcore.question.question import Question
from vgdcore.question.solving import answer_to
from vgdcore.question.units import GivenPoint, cell_at, check_inside, with_native_advice
from vgdcore.search.chosen import ChosenSearch

Source: TypeAlias = str | os.PathLike[str] | bytes | Reading | Maze | Grid
GivenGoals: TypeAlias = GivenPoint | Iterable[GivenPoint]

# In a larger picture a cell is a pixel, and no one is counting steps.
_MAX_PICTURE_IN_FOUR_DIRECTIONS = 100_000
_NO_COORDINATES = Message("This file has no coordinates of its own, so points are grid cells.")


@Pausable
def solve(
    source: Source, start: GivenPoint | None = None, goal: GivenGoals | None = None, **settings: Any
) -> Job[Answer]:
    """The answer that `vgd solve` gives, for a file's path or bytes, a Maze or a Grid.

    `start` and `goal` replace the maze's own, and `goal` may list several. The settings are the
    command's flags: `native`, `diagonals`, `size`, `radius`, `keep_clear`, `move_clear`, `beside`,
    `algorithm`, `heuristic`, `weight`, `fewest_turns`, `nearest`, `lee`, `waypoints` and
    `floyd_max_cells`, and for a file those of ReadOptions.

    >>> answer = vgd.solve(vgd.loads("S.#\\n..E"), diagonals="no-cut")
    >>> print(answer)
    Length 1 + √2 ≈ 2.414214, in 2 steps
    1 straight and 1 diagonal steps from (0, 0) to (2, 1), with diagonals: no-cut
    >>> answer.route.path
    [(0, 0), (1, 1), (2, 1)]
    """
    return answer_to(ask(source, start, goal, **settings))


def ask(
    source: Source,
    start: GivenPoint | None = None,
    goal: GivenGoals | None = None,
    *,
    native: bool = False,
    diagonals: str | None = None,
    size: int = 1,
    radius: object = None,
    keep_clear: object = None,
    move_clear: bool = False,
    beside: bool = False,
    algorithm: str | None = None,
    heuristic: str | None = None,
    weight: object = None,
    floyd_max_cells: int | None = None,
    fewest_turns: bool = False,
    nearest: bool = False,
    lee: bool = False,
    waypoints: bool = False,
    **reading_options: Any,
) -> Question:
    """The question that `solve` answers. Its ends may still be missing."""
    points = _listed(goal)
    reading = reading_for(source, start, points or None, native, reading_options)
    maze = reading.maze
    grid = maze.grid.with_diagonals(diagonals or maze.grid.diagonals)
    # What the caller leaves unsaid is as a share link has it.
    body, gap, goals = linked(reading.link_query)
    if size != 1 or radius is not None:
        body = replace(Body.round(0 if radius is None else radius, maze.resolution), size=size)
    if keep_clear is not None:
        gap = gap_in_cells(keep_clear, maze.resolution)
    place = partial(_cell_given, maze, native)
    goals = tuple(dict.fromkeys(place("goal", point) for point in points)) or goals or reading.goals
    tuning = {"heuristic": heuristic, "weight": weight}
    is_tuned = any(value is not None for value in tuning.values())
    chosen = {"algorithm": algorithm, **tuning}
    if gap:
        others = chosen | {"fewest_turns": fewest_turns or None}
        _refuse_beside("keep_clear", others, is_linked=keep_clear is None)
    if fewest_turns:
        _refuse_beside("fewest_turns", chosen)
    is_large_picture = reading.picture and len(grid.cells) > _MAX_PICTURE_IN_FOUR_DIRECTIONS
    question = Question(
        maze=replace(
            maze,
            grid=grid,
            start=maze.start if start is None else place("start", start),
            goal=goals[0] if goals else None,
        ),
        room=body.room_in(grid),
        body=body,
        keep_clear=gap,
        goals=goals,
        search=ChosenSearch(
            "auto" if gap else algorithm or ("astar" if is_tuned else maze.algorithm),
            heuristic,
            1 if weight is None else weight,
            floyd_max_cells,
        ),
        fewest_turns=fewest_turns,
        four_directions=reading.rule_is_default and not diagonals and not is_large_picture,
        nearest=nearest,
        lee=lee,
        native=native,
        waypoints=waypoints,
        picture=reading.picture,
        files=reading.files,
    )
    if beside:
        question = up_to_goals(question)
    if move_clear:
        question = moved_clear(question)
    if start is not None:
        _check_given(question, question.maze.start, START)
    # One can get near a goal that is on a wall.
    if points and not (nearest and len(goals) == 1 and goals[0] in grid):
        for cell in question.goals:
            _check_given(question, cell, GOAL)
    return question


def _refuse_beside(option: str, others: dict[str, object], is_linked: bool = False) -> None:
    for other, value in others.items():
        if value is not None and is_linked:
            raise OptionError(
                "Leave out {other:option}: this link keeps a gap from the walls, which has a "
                "search of its own.",
                other=other,
            )
        if value is not None:
            raise OptionError(
                "Leave out {other:option}: {option:option} has a search of its own.",
                option=option,
                other=other,
            )


def _listed(goal: GivenGoals | None) -> list[GivenPoint]:
    """One point or several, as a list. A point is text, or two numbers that may be text."""
    if goal is None:
        return []
    if isinstance(goal, str) or not isinstance(goal, Iterable):
        return [goal]
    if isinstance(goal, Mapping):
        raise EndpointError(
            "For goals with values, use nearest_goal or distances_to. Here, give them as a list."
        )
    if not (items := list(goal)):
        raise EndpointError("{role} is not set.", role=GOAL)
    return [items] if any(map(_is_one_number, items)) else items


def _is_one_number(item: object) -> bool:
    if isinstance(item, str):
        return len(item.replace(",", " ").replace(";", " ").split()) == 1
    return isinstance(item, Number)


def reading_for(
    source: Source,
    start: GivenPoint | None,
    goal: GivenGoals | None,
    native: bool,
    settings: dict[str, Any],
) -> Reading:
    """The maze in a source and how it was read, given the ends that will replace its own."""
    options = checked_options(settings, others=ask.__kwdefaults__ or ())
    if not isinstance(source, Reading | Maze | Grid):
        reading = _read(source, start, _listed(goal), native, options)
    elif changed := [name for name in settings if settings[name] != getattr(ReadOptions(), name)]:
        raise OptionError(
            "This maze has been read already, and {option:option} says how to read a file.",
            option=changed[0],
        )
    elif isinstance(source, Reading):
        reading = source
    else:
        # Like a saved maze, it has a rule of its own.
        reading = Reading(source if isinstance(source, Maze) else Maze(source), "json", options)
    maze = reading.maze
    if native and maze.frame is None and _NO_COORDINATES not in maze.notes:
        return replace(reading, maze=replace(maze, notes=(*maze.notes, _NO_COORDINATES)))
    return reading


def _read(
    source: str | os.PathLike[str] | bytes,
    start: GivenPoint | None,
    goals: list[GivenPoint],
    native: bool,
    options: ReadOptions,
) -> Reading:
    given = {"start": start, "goal": goals[0] if goals else None}
    data = source if isinstance(source, bytes) else bytes_of(source)
    read_with = read if isinstance(source, bytes) else partial(read_bytes_of, source)
    # A reader is told the ends, as they show where the floor is.
    are_pixels = native and _is_picture(data)
    for end, point in given.items():
        # Only the file can tell what a point means that is no grid cell and no pixel.
        with suppress(EndpointError):
            changes: dict[str, Any] = {}
            if point is not None and are_pixels:
                changes[f"{end}_at"] = cell_at(point, Frame.pixels())
            elif point is not None and not native:
                changes[end] = cell_at(point, None)
            options = replace(options, **changes)
    while True:
        try:
            return read_with(data, options)
        except AmbiguousError as error:
            # Which of the file's marks is an end doesn't matter once the user has given that end.
            if given.get(error.option) is None or error.suggested == options:
                raise
            options = error.suggested


def _is_picture(data: bytes) -> bool:
    from vgdcore.formats.pictures.decoding import is_picture

    return is_picture(data)


def _cell_given(maze: Maze, native: bool, end: str, point: GivenPoint) -> Cell:
    frame = maze.frame if native else None
    try:
        cell = cell_at(point, frame)
        if frame:
            check_inside(cell, maze.grid.width, maze.grid.height, frame)
    except EndpointError as error:
        cause = with_native_advice(error.message, None if native else maze.frame)
        raise EndpointError("Check {option:option} X,Y. {cause}", option=end, cause=cause) from None
    return cell


def _check_given(question: Question, cell: Cell | None, role: Message) -> None:
    try:
        question.checked_end(cell, role)
    except EndpointError as error:
        complaint = with_native_advice(error.message, question.unused_frame)
        if cell is not None and (remedy := remedy_for(question, cell, is_goal=role is GOAL)):
            complaint = Message("{cause} {advice}", cause=complaint, advice=remedy)
        raise EndpointError.saying(complaint) from None
