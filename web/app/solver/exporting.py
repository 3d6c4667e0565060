"""Tasks that make a file of the maze on show."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

import vgdcore as vgd
from app.editing.setup import Setup
from app.language import Language
from app.playback.searches import kind_of
from app.solver.solving import answer_on_show, record
from app.solver.workspace import Workspace
from vgdcore.drawing.answer_scenes import answer_scene, question_plan
from vgdcore.drawing.scene import Backdrop, Scene
from vgdcore.exports import animation, answer_files
from vgdcore.question.solving import answer_to
from vgdcore.question.waypoints import waypoints_csv
from vgdcore.search.chosen import ChosenSearch


class Export(NamedTuple):
    """`ending` follows the maze's name in the file's, and `notes` say what the file leaves out."""

    ending: str
    content: str | bytes
    notes: Sequence[vgd.Message] = ()


class OnShow(NamedTuple):
    """What the page shows besides the document."""

    searches: list[ChosenSearch]
    wants_nearest: bool
    language_code: str

    def writer(self) -> Callable[[object], str]:
        language = Language()
        language.switch(self.language_code)
        return language.write


def maze(workspace: Workspace, kind: str, zero_is_wall: bool) -> vgd.Job[Export]:
    yield vgd.Progress(0, 0)
    drawn, notes = workspace.maze, _losses(workspace, kind)
    if kind == "csv" and not drawn.grid.costs:
        digit = 0 if zero_is_wall else 1
        notes.insert(0, vgd.Message("A wall is written as {digit}.", digit=digit))
    text = vgd.dumps(drawn, kind, invert=zero_is_wall and kind == "csv")
    return Export(".txt" if kind == "text" else f".{kind}", text, notes)


def kept_only_in_links(setup: Setup) -> list[vgd.Message]:
    """A note for each part of this question that no maze file holds."""
    notes = []
    if setup.body:
        notes.append(vgd.Message("The body is kept in a link, but not in a file."))
    if setup.keep_clear:
        notes.append(vgd.Message("The gap from walls is kept in a link, but not in a file."))
    return notes


def picture(
    workspace: Workspace, kind: str, shown: OnShow, backdrop: Backdrop | None = None
) -> vgd.Job[Export]:
    """The whole maze with its answer, or without one if an end is missing or cramped."""
    try:
        answer = yield from _answer(workspace, shown)
        scene = answer_scene(answer, (yield from answer.drawn_path()))
    except vgd.EndpointError:
        scene = Scene(question_plan(workspace.question))
    content = answer_files.picture_file(scene, workspace.maze, f".{kind}", shown.writer(), backdrop)
    return Export("-solved.png" if backdrop else f".{kind}", content, _losses(workspace, kind))


def film(workspace: Workspace, shown: OnShow) -> vgd.Job[Export]:
    recordings = [run.recording for run in (yield from record(workspace, shown.searches))]
    content = yield from animation.animation(workspace.question, recordings, shown.writer())
    return Export("".join(f"-{kind_of(search)}" for search in shown.searches) + ".gif", content)


def worksheet(workspace: Workspace, shown: OnShow) -> vgd.Job[Export]:
    answer = yield from answer_on_show(workspace)
    content = yield from answer_files.answer_file(answer, ".html", shown.writer())
    note = vgd.Message("Open it and print it. The answer is on the second page.")
    return Export("-worksheet.html", content, [note])


def path(workspace: Workspace, ending: str, is_native: bool = False) -> vgd.Job[Export]:
    """The path in grid cells, or in the file's own coordinates if it `is_native`."""
    answer = yield from answer_on_show(workspace)
    answer = replace(answer, question=replace(answer.question, native=is_native))
    return Export(ending, (yield from answer_files.answer_file(answer, PurePath(ending).suffix)))


def waypoints(workspace: Workspace) -> vgd.Job[Export]:
    """The path's turns with their headings, in the file's own coordinates."""
    answer = yield from answer_on_show(workspace)
    return Export("-waypoints.csv", waypoints_csv(answer.waypoints))


def _answer(workspace: Workspace, shown: OnShow) -> vgd.Job[vgd.Answer]:
    """The answer on show: that of an inexact search if one is watched, or with the nearest path."""
    answer = yield from answer_on_show(workspace)
    question, (search, *rivals) = answer.question, shown.searches
    if answer and not rivals and not search.is_exact(question.room):
        return (yield from answer_to(question.put_to(search)))
    if not answer and shown.wants_nearest:
        return (yield from answer_to(replace(question, nearest=True)))
    return answer


def _losses(workspace: Workspace, kind: str) -> list[vgd.Message]:
    lost = vgd.losses(workspace.maze, kind)
    return lost if kind == "svg" else [*lost, *kept_only_in_links(workspace.setup)]
