"""A scene drawn on the user's own picture, at that picture's size."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from vgdcore.drawing.cost_planes import picked
from vgdcore.drawing.painter import first_centre
from vgdcore.drawing.pen import Placement
from vgdcore.drawing.poster import Pane, Poster
from vgdcore.drawing.scene import Backdrop, FloorPlan, Scene, Shade, Track
from vgdcore.grid import WALL, Cell
from vgdcore.messages import Message

# Lines and ends are as bold as if the picture filled a canvas so many CSS pixels long.
_CANVAS_SIDE = 900
# Pixels a cell, up to which a line might hide the walls beside it.
_NARROW = 3


def poster_on(backdrop: Backdrop, scene: Scene, write: Callable[[Message], str] = str) -> Poster:
    """The picture with the scene on it. It has words round it only if the scene has remarks."""
    plan, overlay = scene
    scene = Scene(replace(plan, backdrop=backdrop._replace(is_whole=True)), overlay)
    if backdrop.frame.swapped:
        scene = _transposed(scene, backdrop)
    (plan, overlay), picture, side = scene, backdrop.picture, float(backdrop.frame.scale)
    if side <= _NARROW and len(overlay.tracks) == 1 and not overlay.shade:
        path = overlay.tracks[0].path
        if path and _is_hemmed_in(plan, path):
            overlay = replace(overlay, tracks=(), shade=_route_shade(plan, path))
    ratio = max(max(picture.width, picture.height) / _CANVAS_SIDE, 1 if overlay.remarks else 0.6)
    assert plan.backdrop is not None
    left, top = ((centre - side / 2) / ratio for centre in first_centre(plan.backdrop))
    place = Placement(left, top, side / ratio, (0, 0, plan.width, plan.height))
    pane = Pane(picture.width / ratio, picture.height / ratio, place, ratio)
    return Poster([Scene(plan, overlay)], pane, write, has_words=bool(overlay.remarks))


def _is_hemmed_in(plan: FloorPlan, path: Sequence[Cell]) -> bool:
    """Whether a good part of the path has walls right beside it on both sides."""

    def is_free(x: int, y: int) -> bool:
        is_inside = 0 <= x < plan.width and 0 <= y < plan.height
        return is_inside and plan.cells[y * plan.width + x] != WALL

    sample = path[:: len(path) // 200 + 1]
    hemmed = sum(
        not (is_free(x - dx, y - dy) or is_free(x + dx, y + dy))
        for x, y in sample
        for dx, dy in ((1, 0), (0, 1))
    )
    return 5 * hemmed > len(sample) or max(plan.width, plan.height) < 64


def _route_shade(plan: FloorPlan, path: Sequence[Cell]) -> Shade:
    """The path and its ends as coloured cells."""
    values = bytearray(len(plan.cells))
    for value, cells in enumerate((path, path[:1], path[-1:]), 1):
        for x, y in cells:
            values[y * plan.width + x] = value
    return Shade(bytes(values), "route")


def _transposed(scene: Scene, backdrop: Backdrop) -> Scene:
    """The scene of a maze that was read with rows and columns swapped, turned back again."""
    plan, overlay = scene
    columns = [slice(x, None, plan.width) for x in range(plan.width)]

    def plane(values: bytes | bytearray) -> bytes:
        return b"".join(values[column] for column in columns)

    def cells(path: Sequence[Cell]) -> list[Cell]:
        return [(y, x) for x, y in path]

    start, goal = (end and (end[1], end[0]) for end in (plan.start, plan.goal))
    frame = backdrop.frame.transposed()
    upright_plan = replace(
        plan,
        width=plan.height,
        height=plan.width,
        cells=plane(plan.cells),
        costs=picked(plan.costs, columns),
        start=start,
        goal=goal,
        goals=cells(plan.goals),
        room=plan.room and plane(plan.room),
        backdrop=Backdrop(backdrop.picture, frame, plane(backdrop.cells), is_whole=True),
    )
    upright = replace(
        overlay,
        tracks=[Track.through(cells(track.path), track.style) for track in overlay.tracks],
        shade=overlay.shade and overlay.shade._replace(values=plane(overlay.shade.values)),
        highlights=[each._replace(cell=each.cell[::-1]) for each in overlay.highlights],
    )
    return Scene(upright_plan, upright)
