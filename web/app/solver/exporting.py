"""Tasks that make a file of the maze on show."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import vgdcore as vgd
from app.language import Language
from app.playback.searches import kind_of
from app.solver.solving import answer_on_show, record
from app.solver.workspace import Workspace
from vgdcore.drawing.layout import Layout
from vgdcore.drawing.on_picture import solved_png
from vgdcore.drawing.png import png_of
from vgdcore.drawing.scene import answer_scene
from vgdcore.drawing.svg import svg_of
from vgdcore.search.chosen import ChosenSearch


class Export(NamedTuple):
    """`ending` follows the maze's name in the file's, and `notes` say what the file leaves out."""

    ending: str
    content: bytes
    notes: Sequence[vgd.Message] = ()


def maze(workspace: Workspace, kind: str, zero_is_wall: bool) -> vgd.Job[Export]:
    yield vgd.Progress(0, 0)
    drawn, notes = workspace.maze, _losses(workspace, kind)
    if kind == "csv" and not drawn.grid.costs:
        notes.insert(0, vgd.Message("A wall is written as {digit}.", digit=int(not zero_is_wall)))
    text = vgd.dumps(drawn, kind, invert=zero_is_wall and kind == "csv")
    return Export(".txt" if kind == "text" else f".{kind}", text.encode(), notes)


def picture(workspace: Workspace, kind: str, language_code: str) -> vgd.Job[Export]:
    drawn, cells = workspace.maze, (yield from _path_if_any(workspace))
    layout = Layout(answer_scene(drawn, cells).written(_writer(language_code)))
    content = png_of(layout, drawn) if kind == "png" else svg_of(layout).encode()
    return Export(f".{kind}", content, _losses(workspace, kind))


def on_picture(workspace: Workspace, original: vgd.Picture) -> vgd.Job[Export]:
    drawn, cells = workspace.maze, (yield from _path_if_any(workspace))
    return Export("-solved.png", solved_png(original, drawn, cells))


def animation(
    workspace: Workspace, searches: list[ChosenSearch], language_code: str
) -> vgd.Job[Export]:
    runs = yield from record(workspace, searches)
    recordings = (run.recording for run in runs)
    content = yield from vgd.to_gif.job(workspace.maze, *recordings, write=_writer(language_code))
    return Export("".join(f"-{kind_of(search)}" for search in searches) + ".gif", content)


def worksheet(workspace: Workspace, language_code: str) -> vgd.Job[Export]:
    """On paper there is no body, so what is closed to it is drawn as wall."""
    cells, write = (yield from answer_on_show(workspace)).route.path, _writer(language_code)
    sheet = vgd.to_worksheet(replace(workspace.maze, grid=workspace.grid), cells, write)
    note = vgd.Message("Open it and print it. The answer is on the second page.")
    return Export("-worksheet.html", sheet.encode(), [note])


def path(workspace: Workspace, kind: str) -> vgd.Job[Export]:
    cells = (yield from answer_on_show(workspace)).route.path
    grid, frame = workspace.grid, workspace.setup.frame
    if kind == "json":
        return Export("-path.json", vgd.path_to_json(cells, grid, frame).encode())
    return Export("-path.csv", vgd.path_to_csv(cells, grid).encode())


def native_path(workspace: Workspace) -> vgd.Job[Export]:
    """In the file's own coordinates."""
    cells = (yield from answer_on_show(workspace)).route.path
    text = vgd.path_to_csv(cells, workspace.grid, workspace.setup.frame)
    return Export("-native-path.csv", text.encode())


def _path_if_any(workspace: Workspace) -> vgd.Job[list[vgd.Cell]]:
    try:
        return (yield from answer_on_show(workspace)).route.path
    except vgd.EndpointError:
        return []


def _losses(workspace: Workspace, kind: str) -> list[vgd.Message]:
    lost = vgd.losses(workspace.maze, kind)
    if workspace.setup.body and kind != "svg":
        lost.append(vgd.Message("The body is kept in a link, but not in a file."))
    return lost


def _writer(language_code: str) -> Callable[[object], str]:
    language = Language()
    language.switch(language_code)
    return language.write
