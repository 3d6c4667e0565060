"""Reading and checking a path of 400,000 cells, as `vgd check` is given it."""

import json
from itertools import pairwise

import vgdcore as vgd
from tests.benchmarks.measure import timed

WIDTH, CORRIDORS = 895, 447
MOVE_NAMES = {(1, 0): "right", (-1, 0): "left", (0, 1): "down"}


def moves(path):
    return [MOVE_NAMES[x - x0, y - y0] for (x0, y0), (x, y) in pairwise(path)]


FORMS = {
    "JSON": json.dumps,
    "JSON objects": lambda path: json.dumps([{"x": x, "y": y} for x, y in path]),
    "printed list": str,
    "a tuple a line": lambda path: "\n".join(map(str, path)),
    "printed objects": lambda path: str([f"Node(x={x}, y={y})" for x, y in path]).replace("'", ""),
    "CSV": lambda path: "".join(f"{x},{y}\n" for x, y in path),
    "CSV with a header": lambda path: (
        "step,x,y\n" + "".join(f"{step},{x},{y}\n" for step, (x, y) in enumerate(path))
    ),
    "padded": lambda path: "".join(f"[{x:4} {y:4}]\n" for x, y in path),
    "a count first": lambda path: f"{len(path)}\n" + "".join(f"{x} {y}\n" for x, y in path),
    "letters": lambda path: "".join(move[0].upper() for move in moves(path)),
    "words": lambda path: "\n".join(moves(path)),
}


def winding():
    """The rows of one long corridor, and the path along it in four directions."""
    rows, path = [], []
    for y in range(0, 2 * CORRIDORS, 2):
        columns = range(WIDTH)[:: -1 if y % 4 else 1]
        rows += ["." * WIDTH, "".join("." if x == columns[-1] else "#" for x in range(WIDTH))]
        path += [*((x, y) for x in columns), (columns[-1], y + 1)]
    return rows, path


def reading():
    """Milliseconds to read the path in each form."""
    _, path = winding()
    times = {}
    for form, write in FORMS.items():
        cells, times[form] = timed(vgd.read_path, write(path), path[0])
        assert cells == path
    return times


def checking():
    """Milliseconds for each kind of verdict, on a grid with no tables."""
    rows, path = winding()
    goal, beside_goal = path[-1], (WIDTH - 2, path[-1][1])
    # With that cell free, two ways tie at the end. Only a field tells where such a path strays.
    forked = vgd.Grid(rows, "never").with_cells({beside_goal: vgd.FREE})
    cases = {
        "optimal": (vgd.Grid(rows, "no-cut"), path, "Optimal"),
        "longer at each bend": (vgd.Grid(rows, "always"), path, "Longer"),
        "longer at the end": (vgd.Grid(rows, "no-cut"), [*path, *path[-2:]], "Longer"),
        "longer after a tie": (forked, [*path[:-2], *[beside_goal, goal] * 2], "Longer"),
        "illegal at the end": (
            vgd.Grid(rows, "no-cut"),
            [*path[:-1], (WIDTH // 2, goal[1])],
            "Illegal",
        ),
    }
    times = {}
    for case, (grid, cells, word) in cases.items():
        verdict, times[case] = timed(vgd.check_path, grid, cells, path[0], goal)
        assert verdict.summary.startswith(word), verdict
    return times
