"""No float takes part in solving: none is in the source, and none appears while it runs."""

import ast
import sys
from pathlib import Path

import pytest

import vgdcore as vgd

CORE = Path(vgd.__file__).parent
SOLVING = [
    *(CORE / name for name in ("board.py", "keys.py", "route.py", "grid.py")),
    *(CORE / "cells" / name for name in ("moves.py", "masks.py", "clearance.py")),
    # arrays.py hands finished distances to NumPy, as floats.
    *(path for path in CORE.glob("search/**/*.py") if path.name != "arrays.py"),
    *CORE.glob("index/**/*.py"),
]


def floats_in_source(source):
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(getattr(node, "value", None), float)
        or isinstance(getattr(node, "op", None), ast.Div)
        or getattr(node, "id", getattr(node, "attr", None)) in ("float", "inf", "sqrt", "hypot")
    ]


def floats_seen_in(action):
    seen = set()

    def trace(frame, event, result):
        for name, value in [*frame.f_locals.items(), ("result", result)]:
            parts = value[:8] if type(value) in (tuple, list) else [value]
            if any(isinstance(part, float) for part in parts):
                seen.add(f"{frame.f_code.co_name}: {name}")
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(previous)
    return seen


def test_both_checks_notice_a_float():
    assert floats_in_source("x = 1 / 2\ny = 1.0\nz = math.inf") == [1, 2, 3]
    assert floats_seen_in(lambda: float(vgd.SQRT2))


def test_the_solvers_source_has_none():
    assert len(SOLVING) > 15
    found = {path.name: floats_in_source(path.read_text(encoding="utf-8")) for path in SOLVING}
    assert {name: lines for name, lines in found.items() if lines} == {}


@pytest.mark.parametrize("rule", vgd.DIAGONAL_RULES)
def test_none_appears_in_a_run(rule):
    def solve():
        grid = vgd.Grid([".....", ".##..", "...#.", "....."], rule)
        routes = [vgd.shortest_path(grid, (0, 0), (4, 3), name) for name in vgd.ALGORITHMS]
        routes.append(vgd.Index(grid).shortest_path((0, 0), (4, 3)))
        assert len({route.length for route in routes}) == 1

    solve()  # Importing a module looks at a file's time, which is a float.
    assert floats_seen_in(solve) == set()
