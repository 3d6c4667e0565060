"""The verdict on someone's path for a whole question: its goals, its body and its units."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from vgdcore.analysis.check import Verdict, check_path
from vgdcore.analysis.wording import with_decimal
from vgdcore.errors import FormatError
from vgdcore.formats.paths.reader import cells_of
from vgdcore.grid import GOAL, START, Cell
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job
from vgdcore.question.question import Question
from vgdcore.question.units import native_advice, with_native_advice
from vgdcore.search.solvers import shortest_path


def cells_given(question: Question, path: Iterable[object] | str | None) -> list[Cell]:
    """The grid cells of a path that is given in the question's units, or as moves."""
    frame, start = question.maze.frame, question.maze.start
    stride = frame.stride if frame else 1
    try:
        return cells_of(path, start, stride=stride, frame=question.typed_frame)
    except FormatError as error:
        if question.unused_frame is None:
            raise
        raise FormatError.saying(with_native_advice(error.message, question.unused_frame)) from None


def judge(question: Question, cells: list[Cell], strict: bool = False) -> Job[Verdict]:
    """The verdict on a path of grid cells. An end that the maze lacks is taken from the path."""
    question = yield from question.aimed()
    for cell, role in ((question.maze.start, START), (question.maze.goal, GOAL)):
        if cell is not None:
            question.checked_end(cell, role)
    verdict = yield from _to_any_nearest_goal(question, cells, strict)
    verdict = _blaming_the_body(question, verdict)
    notes = (
        *_about_ends(question, verdict),
        *verdict.notes,
        *_about_fault(question, verdict),
        *_about_length(question, verdict),
    )
    return replace(verdict, notes=notes)


def _to_any_nearest_goal(question: Question, cells: list[Cell], strict: bool) -> Job[Verdict]:
    room, start, nearest = question.room, question.maze.start, question.maze.goal
    goals = question.open_goals
    goal = next((end for end in (*cells[-1:], *cells[:1]) if end in goals), nearest)
    verdict = yield from check_path.job(room, cells, start, goal, strict=strict)
    if start is None or goal == nearest or verdict.length is None or verdict.shortest is None:
        return verdict
    shortest = yield from shortest_path.job(room, start, nearest)
    if shortest.length is None or shortest.length == verdict.shortest.length:
        return verdict
    excess = verdict.length - shortest.length
    summary = Message(
        "Longer by {excess}: it ends at {goal}, but the goal {nearest} is only {least} away.",
        excess=with_decimal(excess),
        goal=goal,
        nearest=nearest,
        least=shortest.length,
    )
    return replace(verdict, summary=summary, shortest=shortest, excess=excess)


def _blaming_the_body(question: Question, verdict: Verdict) -> Verdict:
    """The verdict, reworded if it would call a cell a wall that is only closed to the body."""
    step, drawn, room = verdict.step, question.maze.grid, question.room
    if not question.body or verdict.legal or step is None or step >= len(verdict.path):
        return verdict
    before, cell = verdict.path[max(step - 1, 0)], verdict.path[step]
    if drawn.is_free(cell) and not room.is_free(cell):
        reason = Message("{cell} is free, but too near a wall for this body", cell=cell)
    elif step and cell in drawn.neighbours(before) and cell not in room.neighbours(before):
        reason = Message(
            "the body has no room to go from {before} to {after}", before=before, after=cell
        )
    else:
        return verdict
    summary = Message("Illegal at step {step}: {reason}.", step=step, reason=reason)
    return replace(verdict, summary=summary)


def _about_ends(question: Question, verdict: Verdict) -> Iterator[Message]:
    start, goal, path = question.maze.start, question.maze.goal, verdict.path
    if not path:
        return
    if start is None and goal is None:
        yield Message(
            "No start and no goal were given, so the ends came from the path: {first} and {last}.",
            first=path[0],
            last=path[-1],
        )
    elif start is None:
        yield Message("No start was given, so it came from the path: {cell}.", cell=path[0])
    elif goal is None:
        yield Message("No goal was given, so it came from the path: {cell}.", cell=path[-1])


def _about_fault(question: Question, verdict: Verdict) -> Iterator[Message]:
    """Notes in the file's terms, as the verdict speaks of the grid on which the body is a point."""
    step, frame = verdict.step, question.own_frame
    if step is not None and step < len(verdict.path):
        cell = verdict.path[step]
        if frame:
            yield Message("Step {step} leads to {place}.", step=step, place=frame.label(cell))
    if verdict.path and not verdict.legal and question.unused_frame:
        yield native_advice(question.unused_frame)


def _about_length(question: Question, verdict: Verdict) -> Iterator[Message]:
    if not verdict.legal or not verdict.path or verdict.shortest is None:
        return
    if not (question.own_frame or question.room.costs):
        return
    measure = question.measure(verdict.path)
    if measure.in_own_cells is None:
        yield Message("Its plain length is {length}.", length=measure.plain_text)
    else:
        yield Message(
            "In the maze's own cells, its length is {length} and the shortest is {least}.",
            length=measure.length,
            least=question.measure(verdict.shortest.path).length,
        )
