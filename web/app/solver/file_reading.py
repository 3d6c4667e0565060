"""The tasks that read a file."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

import vgdcore as vgd
from app.opening.carrying import Before, carried_over, closest, options_for_changed
from app.opening.guessing import guess_for, with_dark_walls
from app.opening.opened import NO_OPTIONS, Opened
from app.opening.uploads import Content, Upload
from app.solver.workspace import Workspace
from app.storage.drafts import Draft
from vgdcore.generators.endpoints import with_endpoints

# In a larger maze, a query that nobody asked for could keep the solver busy for long.
_MAX_CELLS_FOR_OWN_ENDPOINTS = 4_000_000
_MAX_QUESTIONS = 8


class Earlier(NamedTuple):
    """The draft of a file with the same content, or else the same name."""

    draft: Draft
    is_same_file: bool

    def unpacked(self) -> Before | None:
        try:
            record = self.draft.record()
        except vgd.VgdError:
            return None
        return Before(record.maze, record.settings, self.is_same_file)


class _Companions(dict[str, Content]):
    def __init__(self, upload: Upload) -> None:
        super().__init__(upload.companions)
        self.used: set[str] = set()

    def __getitem__(self, name: str) -> Content:
        self.used.add(name)
        return super().__getitem__(name)


def read(
    workspace: Workspace,
    upload: Upload,
    options: vgd.ReadOptions,
    earlier: Earlier | None = None,
    unticked: Collection[str] = (),
) -> vgd.Job[Opened]:
    """The file as read with these options. No guess turns an `unticked` option on again."""
    opened = yield from _best_guess(workspace, upload, options, unticked)
    if "invert" in unticked and (darker := with_dark_walls(opened)):
        opened = yield from _best_guess(workspace, upload, darker, unticked)
    return (yield from _ready(opened, earlier.unpacked() if earlier else None))


def read_as_before(
    workspace: Workspace, upload: Upload, earlier: Earlier, tilesets: Mapping[str, bytes]
) -> vgd.Job[Opened]:
    """The file with its earlier options and `tilesets`, if its content shows that they suit it."""
    yield vgd.Progress(0, 0)
    if not (before := earlier.unpacked()):
        return (yield from read(workspace, upload, NO_OPTIONS))
    whole = upload.with_spare(tilesets)
    if before.is_same_file and (same := (yield from _if_read(workspace, whole, before.options))):
        return (yield from _ready(same, before))
    fresh = kept = yield from _if_read(workspace, upload, NO_OPTIONS)
    if tilesets or before.options != NO_OPTIONS:
        options = options_for_changed(before, upload, fresh)
        kept = yield from _if_read(workspace, whole, options)
    alike = closest(before, [each for each in (kept, fresh) if each])
    opened = alike or fresh or (yield from _best_guess(workspace, upload, NO_OPTIONS))
    if kept and kept.reading.maze.grid != opened.reading.maze.grid:
        opened = replace(opened, unsuited=kept.asked)
    return (yield from _ready(opened, before if alike else None))


def _if_read(
    workspace: Workspace, upload: Upload, options: vgd.ReadOptions
) -> vgd.Job[Opened | None]:
    try:
        return (yield from _best_guess(workspace, upload, options))
    except vgd.VgdError:
        return None


def _best_guess(
    workspace: Workspace, upload: Upload, asked: vgd.ReadOptions, unticked: Collection[str] = ()
) -> vgd.Job[Opened]:
    questions: list[vgd.FormatError] = []
    options, files = asked, _Companions(upload)
    while True:
        yield vgd.Progress(0, 0)
        try:
            reading = yield from vgd.read.job(
                upload.content,
                options,
                name=upload.name,
                files=files,
                parse_yaml=workspace.parse_yaml,
            )
            return Opened(reading, asked, options, questions, files.used)
        except vgd.AmbiguousError as question:
            if len(questions) == _MAX_QUESTIONS:
                raise
            questions.append(question)
            options = guess_for(question, unticked)
        except vgd.FormatError as error:
            if options.costs == asked.costs:
                raise
            # Costs were our guess. The preview can mend it, but needs some reading to show.
            questions.insert(0, error)
            options = replace(asked, walls=())


def _ready(opened: Opened, before: Before | None) -> vgd.Job[Opened]:
    """With the settings to open it with: the file's own, those from before, and any missing end."""
    reading = opened.reading
    settings: dict[str, object] = {"rule_is_default": reading.rule_is_default}
    if opened.options.goal is None and len(reading.goals) > 1:
        settings["goals"] = reading.goals
    opened = replace(opened, settings=settings)
    if before:
        opened = carried_over(opened, before)
    is_small = len(reading.maze.grid.cells) <= _MAX_CELLS_FOR_OWN_ENDPOINTS
    # On a picture, a route between made-up ends would be unchecked, and might go round the maze.
    if None in opened.ends and is_small and not opened.picture:
        maze = yield from with_endpoints(opened.maze)
        opened = replace(
            opened, settings={**opened.settings, "start": maze.start, "goal": maze.goal}
        )
    return opened
