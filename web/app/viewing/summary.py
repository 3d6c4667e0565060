"""The lines under the length: what it comes to, and what it is made of."""

from __future__ import annotations

import vgdcore as vgd
from app.editing.setup import Setup
from app.solver.solving import Answer


def headline(answer: Answer, setup: Setup, has_costs: bool) -> vgd.Message | None:
    """A thin-walled maze's answer in its own cells, which then stands above the grid's."""
    return answer.measure if setup.has_thin_walls and not has_costs else None


def about_path(answer: Answer, setup: Setup, has_costs: bool) -> list[object]:
    length, plain = answer.length, answer.plain_length
    assert length is not None and plain is not None
    lines: list[object] = [f"≈ {length.decimal(6)}"] if length.b else []
    if headline(answer, setup, has_costs):
        lines = [vgd.Message("The grid also counts the walls between cells.")]
    elif has_costs and setup.has_thin_walls:
        lines.append(vgd.Message("{steps} between the maze’s own cells", steps=answer.measure))
        lines.append(vgd.Message("Plain length on the grid {length}", length=plain))
    elif has_costs:
        lines.append(_steps(plain))
        lines.append(_joined(vgd.Message("Plain length {length}", length=plain), answer.measure))
    elif answer.measure:
        in_cells = vgd.Message("{cells} cells", cells=lines[0]) if lines else None
        lines = [_joined(answer.measure, in_cells), _steps(plain)]
    else:
        lines.append(_steps(plain))
    if setup.goals:
        count = len(setup.goals)
        lines.append(vgd.Message("The nearest of {count:,} {count:goal|goals}", count=count))
    if answer.in_four_directions is not None:
        lines.append(_in_four_directions(answer.in_four_directions))
    if answer.stats.algorithm == "index":
        lines.append(vgd.Message("Index in use"))
    return lines


def about_no_path(answer: Answer, nearest: vgd.Route | None) -> vgd.Message:
    if nearest is not None:
        return vgd.Message(
            "The nearest cell is {cell}, at {length}.", cell=nearest.path[-1], length=nearest.length
        )
    if answer.is_too_wide:
        return vgd.Message("Every way is too narrow for a body of this size.")
    if answer.other_rules:
        return vgd.Message("Another diagonal rule would connect them.")
    return vgd.Message("The goal is cut off under every diagonal rule.")


def _joined(left: vgd.Message, right: vgd.Message | None) -> vgd.Message:
    return vgd.Message("{left} · {right}", left=left, right=right) if right else left


def _steps(plain: vgd.Composite) -> vgd.Message:
    if not plain.b:
        return vgd.Message("{count:,} straight {count:step|steps}", count=plain.a)
    return vgd.Message(
        "{count:,} {count:step|steps}: {a:,} straight, {b:,} diagonal",
        count=plain.a + plain.b,
        a=plain.a,
        b=plain.b,
    )


def _in_four_directions(route: vgd.Route) -> vgd.Message:
    if route.length is None:
        return vgd.Message("In four directions there is no path")
    return vgd.Message("In four directions: {length}", length=route.length)
