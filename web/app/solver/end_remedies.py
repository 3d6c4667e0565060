"""The task that finds a way out for an end where the body can't stand."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import vgdcore as vgd
from app.solver.workspace import Workspace
from vgdcore.question.ends import moved_clear, up_to_goals


class Remedy(NamedTuple):
    """The words of a button, and the ends that it gives."""

    label: vgd.Message
    start: vgd.Cell | None
    goal: vgd.Cell | None
    goals: tuple[vgd.Cell, ...]


def remedy(workspace: Workspace, refused_goal: vgd.Cell | None) -> vgd.Job[Remedy | None]:
    """A remedy for the document's ends, or for a goal that it would not take, if one works."""
    yield vgd.Progress(0, 0)
    question = workspace.question
    maze = question.maze
    if refused_goal:
        if refused_goal not in maze.grid:
            return None
        question = replace(question, maze=replace(maze, goal=refused_goal), goals=())
    goal = question.maze.goal
    if goal and goal in maze.grid and not maze.grid.is_free(goal):
        try:
            label, mended = vgd.Message("Go up to it"), up_to_goals(question)
        except vgd.EndpointError:
            return None
    else:
        label, mended = vgd.Message("Move it to where there is room"), moved_clear(question)
    ends = mended.maze.start, mended.maze.goal
    if ends == (question.maze.start, goal):
        return None
    return Remedy(label, *ends, mended.goals)
