"""A maze as SVG inside the page, whose stylesheet colours it. It holds none of the user's text."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from vgdcore.drawing.cell_layers import sample, sample_spans
from vgdcore.drawing.cost_planes import picked
from vgdcore.drawing.painter import paint
from vgdcore.drawing.pen import Placement
from vgdcore.drawing.scene import FloorPlan, Overlay, Scene, Track
from vgdcore.drawing.svg_pen import SvgPen
from vgdcore.drawing.theme import SLIDE_THEME
from vgdcore.grid import Cell
from vgdcore.maze import Maze

_STYLESHEET = {name: f"var(--{name})" for name in SLIDE_THEME}
_MAX_SIDE = 120


def inline_svg(maze: Maze, path: Sequence[Cell], side: int, ratio: float = 1) -> str:
    """The maze as the canvas would draw it `side` CSS pixels long. A large one is sampled.

    `ratio` is about how much larger than that it will be shown.
    """
    plan = FloorPlan.of(maze)
    # An even step would see only the posts of a maze, and none of its corridors.
    step = ceil(max(plan.width, plan.height) / _MAX_SIDE) | 1
    plan = _sampled(plan, step)
    track = Track.through([(x // step, y // step) for x, y in path])
    pen, scale = SvgPen(_STYLESHEET, ratio), side / max(plan.width, plan.height)
    paint(
        pen, Scene(plan, Overlay([track])), Placement(0, 0, scale, (0, 0, plan.width, plan.height))
    )
    box = f"0 0 {plan.width * scale:g} {plan.height * scale:g}"
    return (
        f'<svg viewBox="{box}" overflow="visible" aria-hidden="true">{"".join(pen.elements)}</svg>'
    )


def _sampled(plan: FloorPlan, step: int) -> FloorPlan:
    whole = 0, 0, plan.width, plan.height
    start, goal = (end and (end[0] // step, end[1] // step) for end in (plan.start, plan.goal))
    return replace(
        plan,
        width=ceil(plan.width / step),
        height=ceil(plan.height / step),
        cells=sample(plan.cells, plan.width, whole, step),
        costs=picked(plan.costs, sample_spans(plan.width, whole, step)),
        start=start,
        goal=goal,
    )
