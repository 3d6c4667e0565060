"""A path as CSV or JSON, with the exact distance at each step."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from vgdcore.composite import Composite, Rational
from vgdcore.errors import NumberError
from vgdcore.formats.paths.reader import cells_of
from vgdcore.frame import Frame, number_text
from vgdcore.grid import Cell, Grid
from vgdcore.messages.digits import rational_text


def path_to_csv(path: Sequence[Cell], grid: Grid | None = None, frame: Frame | None = None) -> str:
    """One row a cell: the distance from the start is a + b√2, and `decimal` is that, rounded.

    Given a `grid` with costs, the distance is the total cost. Given a `frame`, the rows hold only
    the points, in the file's own coordinates.

    >>> print(vgd.path_to_csv([(0, 0), (1, 1)]))
    step,x,y,a,b,decimal
    0,0,0,0,0,0.000000
    1,1,1,0,1,1.414214
    """
    path = cells_of(path)
    if frame:
        points = (",".join(map(number_text, point)) for point in frame.path(path))
        return "step,x,y\n" + "".join(f"{step},{point}\n" for step, point in enumerate(points))
    rows = (
        f"{step},{x},{y},{rational_text(a)},{rational_text(b)},{Composite(a, b).decimal()}\n"
        for step, ((x, y), (a, b)) in enumerate(zip(path, _distances(path, grid), strict=True))
    )
    return "step,x,y,a,b,decimal\n" + "".join(rows)


def path_to_json(path: Sequence[Cell], grid: Grid | None = None, frame: Frame | None = None) -> str:
    """An object with `found`, `length`, `path`, and the `distances` of its cells from the start.

    Given a `grid` with costs, the length and the distances are total costs. Given a `frame`,
    `native` has the path in the file's own coordinates too.

    >>> json.loads(vgd.path_to_json([(0, 0), (1, 1)]))["length"]
    {'a': 0, 'b': 1}
    """
    path = cells_of(path)
    distances = [Composite(a, b).to_dict() for a, b in _distances(path, grid)]
    fields = {
        "found": bool(distances),
        "length": distances[-1] if distances else None,
        "path": path,
        "distances": distances,
        **({"native": frame.describe(path)} if frame else {}),
    }
    return json.dumps(fields) + "\n"


def _distances(path: Sequence[Cell], grid: Grid | None) -> Iterator[tuple[Rational, Rational]]:
    a: Rational = 0
    b: Rational = 0
    for step, (x, y) in enumerate(path):
        if step:
            dx, dy = abs(x - path[step - 1][0]), abs(y - path[step - 1][1])
            if max(dx, dy) != 1:
                raise NumberError(
                    "Step {step} doesn't go to a neighbouring cell, so it has no length.", step=step
                )
            cost = 1 if grid is None else grid.cost((x, y))
            a, b = (a, b + cost) if dx and dy else (a + cost, b)
        yield a, b
