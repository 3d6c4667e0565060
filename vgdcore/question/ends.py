"""Remedies for an end where the body can't stand: move it clear, or go up to it."""

from __future__ import annotations

from dataclasses import replace
from heapq import heappop, heappush

from vgdcore.errors import EndpointError
from vgdcore.grid import GOAL, Cell, Grid, checked_cell
from vgdcore.messages import Message
from vgdcore.question.question import Question
from vgdcore.question.units import placed


def moved_clear(question: Question) -> Question:
    """The same question, with each end that is too near a wall moved, and a note of each move."""
    maze, moves = question.maze, {}
    for end in (maze.start, maze.goal, *question.goals):
        if end is not None and is_cramped(question, end):
            moves[end] = _nearest_with_room(maze.grid, question.room, end) or end
    notes = [
        placed(
            Message("The end {old} was moved to {cell} to make room.", old=old, cell=new),
            maze.frame,
        )
        for old, new in moves.items()
        if new != old
    ]
    start, goal = (end and moves.get(end, end) for end in (maze.start, maze.goal))
    return replace(
        question,
        maze=replace(maze, start=start, goal=goal, notes=(*maze.notes, *notes)),
        goals=tuple(dict.fromkeys(moves.get(end, end) for end in question.goals)),
    )


def up_to_goals(question: Question) -> Question:
    """The same question, whose goals are the places beside its present ones."""
    maze = question.maze
    solids = [checked_cell(maze.grid, goal, GOAL) for goal in question.goals or [maze.goal]]
    goals = [cell for solid in solids for cell in question.body.beside(question.room, solid)]
    if not goals:
        complaint = Message("{role} {cell} has no room beside it.", role=GOAL, cell=solids[0])
        raise EndpointError.saying(placed(complaint, maze.frame))
    return replace(question, maze=replace(maze, goal=goals[0]), goals=tuple(dict.fromkeys(goals)))


def remedy_for(question: Question, end: Cell, is_goal: bool) -> Message | None:
    """The option that would make an end possible, if one would."""
    grid, room = question.maze.grid, question.room
    if is_cramped(question, end) and _nearest_with_room(grid, room, end):
        return Message(
            "With {option:option} it is moved to where there is room.", option="move_clear"
        )
    if is_goal and end in grid and not grid.is_free(end) and question.body.beside(room, end):
        return Message("With {option:option} the path goes up to it.", option="beside")
    return None


def is_cramped(question: Question, end: Cell) -> bool:
    """Whether a cell is free, but too near a wall for the body."""
    return question.maze.grid.is_free(end) and not question.room.is_free(end)


def _nearest_with_room(grid: Grid, room: Grid, cell: Cell) -> Cell | None:
    """The nearest cell where the body fits, of those that lie on this side of the walls."""
    walkable = grid.with_diagonals("never")
    queue, seen = [(0, cell)], {cell}
    while queue:
        _, here = heappop(queue)
        if room.is_free(here):
            return here
        for x, y in {*walkable.neighbours(here)} - seen:
            seen.add((x, y))
            heappush(queue, ((x - cell[0]) ** 2 + (y - cell[1]) ** 2, (x, y)))
    return None
