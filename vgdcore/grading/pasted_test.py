"""A test to paste: it calls their function in their conventions, and fails until that is mended."""

from __future__ import annotations

import re

from vgdcore.grading.assignment import StepRules
from vgdcore.grading.attempts import Attempt, PathForm
from vgdcore.grading.calling import aids
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.responses import UNIT, GivenLength
from vgdcore.grading.failure_text import as_list, fits, grid_as_python


def pasted_test(attempt: Attempt, convention: Convention, form: PathForm, rules: StepRules) -> str:
    """It needs `import vgdcore as vgd`, which it has unless the solver takes our Grid."""
    case, call, returned = attempt.case, convention.call, convention.returned
    check = _check(attempt, convention, form, rules)
    if convention.takes_our_grid:
        call = call.with_names({"maze": "grid"})
    lines = [
        *(
            [f"grid = {grid_as_python(case.maze)}"]
            if _needs_grid(attempt, convention, check)
            else []
        ),
        *([] if convention.takes_our_grid else _their_maze(attempt, convention)),
        f"start, goal = {convention.their(case.start)}, {convention.their(case.goal)}",
    ]
    shaped = convention.shaped(case).grid
    given = {
        "rows": shaped.height,
        "columns": shaped.width,
        "wall": convention.wall,
        "free": convention.free,
    }
    call = call.with_names({name: str(value) for name, value in given.items()})
    if re.search(r"\b(rows|columns)\b", f"{call.rebuilt} {returned.place}"):
        lines.append(f"rows, columns = {shaped.height}, {shaped.width}")
    if call.rebuilt:
        lines.append(f"maze = {call.rebuilt}")
    lines += [f"{name} = {value}" for name, value in call.shared if name != value]
    if "finder" in returned.place:
        calling = [f"finder = {call.maker}", f"result = {call.expression}"]
    else:
        calling = [f"result = {call.written}"]
    if "printed" in returned.place:
        lines[:0] = ["import contextlib, io"]
        calling = [
            "with contextlib.redirect_stdout(io.StringIO()) as output:",
            *(f"    {line}" for line in calling),
            "printed = output.getvalue()",
        ]
    if returned.no_path.startswith("raise ") and not attempt.shortest:
        lines[:0], check = ["import pytest"], []
        raises = f"with pytest.raises({returned.no_path.removeprefix('raise ')}):"
        calling = [raises, *(f"    {line}" for line in calling)]
    if convention.is_enlarged_for(case):
        lines[:0] = [f"# First raise the size in your code to {shaped.width}×{shaped.height}."]
    text = "\n".join([*lines, *calling, *check])
    if used := [name for name in aids.AIDS if re.search(rf"\b{name}\b", text)]:
        text = f"from {aids.__name__} import {', '.join(used)}\n{text}"
    if "np." in text:
        text = f"import numpy as np\n{text}"
    return (
        f"import vgdcore as vgd\n{text}"
        if "vgd." in text and not convention.takes_our_grid
        else text
    )


def _needs_grid(attempt: Attempt, convention: Convention, check: list[str]) -> bool:
    is_large = not fits(convention.shaped(attempt.case).maze)
    return convention.takes_our_grid or is_large or any("grid" in line for line in check)


def _their_maze(attempt: Attempt, convention: Convention) -> list[str]:
    case = convention.shaped(attempt.case)
    wall, free = convention.wall, convention.free
    if convention.container == "walls":
        rows = enumerate(case.grid.rows())
        cells = {convention.their((x, y)) for y, row in rows for x, cell in enumerate(row) if cell}
        return [f"maze = {cells or 'set()'}"]
    marks = dict(zip((case.start, case.goal), convention.marks, strict=False))
    marks = {cell: mark for cell, mark in marks.items() if mark != "free"}
    if fits(case.maze):
        values: dict[object, str] = {0: wall, 1: free}
        texts = [
            [marks.get((x, y)) or values.get(cost, str(cost)) for x, cost in enumerate(row)]
            for y, row in enumerate(case.grid.cost_rows())
        ]
        lines = ["maze = " + as_list([f"[{', '.join(row)}]" for row in texts])]
    else:
        cell = f"cost or {wall}" if case.grid.costs else f"{free} if cost else {wall}"
        source = "grid" if case is attempt.case else grid_as_python(case.maze)
        lines = [f"maze = [[{cell} for cost in row] for row in {source}.cost_rows()]"]
        lines += [f"maze[{y}][{x}] = {mark}" for (x, y), mark in marks.items()]
    pair = "x, y" if convention.axes == "x-y" else "y, x"
    made = {
        "numpy": "np.array(maze)",
        "dict": f"{{({pair}): v for y, row in enumerate(maze) for x, v in enumerate(row)}}",
        "strings": '["".join(row) for row in maze]',
        "text": '"\\n".join("".join(row) for row in maze)',
    }
    return (
        [*lines, f"maze = {made[convention.container]}"] if convention.container in made else lines
    )


def _check(attempt: Attempt, convention: Convention, form: PathForm, rules: StepRules) -> list[str]:
    returned, least = convention.returned, attempt.shortest.length
    place = returned.place
    if least is None:
        return [f"assert {_says_no_path(attempt, convention)}"]
    if returned.kind == "length" or isinstance(attempt.response, GivenLength):
        length = (rules.in_units(least) / UNIT + returned.extra) * returned.unit
        return [f"assert abs(float({place}) - {length:.12g}) < 1e-6"]
    ends = "start, goal" if convention.axes == "x-y" else "start[::-1], goal[::-1]"
    strict = "" if form.has_waypoints else ", strict=True"
    path = _path(attempt, convention, form)
    lines, name = ([], path) if path == "result" else ([f"path = {path}"], "path")
    verdict = f"vgd.check_path(grid, {name}, {ends}{strict})"
    if rules.price is None:
        return [*lines, f"assert {verdict}"]
    cost = f"length.a + length.b * {rules.price_text}"
    limit = rules.written(least)
    return [*lines, f"length = {verdict}.length", f"assert length and {cost} < {limit} + 1e-9"]


def _says_no_path(attempt: Attempt, convention: Convention) -> str:
    place, no_path = convention.returned.place, convention.returned.no_path
    if no_path == "inf":
        return f"{place} == float('inf')"
    if re.fullmatch(r"-?[0-9.]+|False|'[^…]+'|\[(start|goal)\]", no_path):
        return f"{place} == {no_path}"
    if convention.returned.kind == "length" or isinstance(attempt.response, GivenLength):
        return f"{place} in (None, -1, float('inf'))"
    if place.startswith("result["):
        return f"not result or not {place}"
    return f"not {place}"


def _path(attempt: Attempt, convention: Convention, form: PathForm) -> str:
    """An expression for its path as (x, y), from start to goal."""
    returned, case = convention.returned, attempt.case
    path = returned.place
    if returned.each != "cell":
        path = f"[{returned.each} for cell in {path}]"
    if returned.kind == "moves":
        return f"vgd.read_path(' '.join({path}), {case.start}) or [{case.start}]"
    if convention.takes_our_grid and not convention.is_borne_out:
        if form == PathForm():
            return path
        path = f"vgd.check_path(grid, {path}, strict=True).path"
    elif (returned.axes if convention.is_borne_out else convention.axes) == "x-y":
        path = f"list({path})"
    else:
        path = f"[(x, y) for y, x in {path}]"
    if returned.kind == "steps":
        return f"stepped({case.start}, {path})"
    if case.start == case.goal:
        return f"{path}[:1] or [{case.start}]" if form.may_be_empty else path
    path += "[::-1]" if form.is_backwards else ""
    return " + ".join(
        [
            *([] if form.has_start else [f"[{case.start}]"]),
            path,
            *([] if form.has_goal else [f"[{case.goal}]"]),
        ]
    )
