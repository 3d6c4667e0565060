"""Measurements of one query at a time. Each is meant to run in a process of its own."""

import gc
import pickle
import statistics
import sys
import time
from pathlib import Path

import vgdcore as vgd
from tests.benchmarks import maps
from tests.benchmarks.contenders import (
    IndexDistance,
    IndexPath,
    NanoAstar,
    Ours,
    PythonPathfinding,
    Tcod,
)

ROUNDS = 5


def timed(function, *arguments):
    """The result, and the processor's milliseconds, which other programs disturb least."""
    began = time.process_time()
    result = function(*arguments)
    return result, (time.process_time() - began) * 1000


def peak_megabytes():
    status = Path("/proc/self/status")
    if status.exists():
        # Unlike getrusage, this doesn't start from the peak of the parent process.
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def mean_time(contender, grid, rows):
    """Milliseconds a query. Every answer is checked once all are timed."""
    gc.collect()
    answers, times = [], []
    for start, goal, _ in rows:
        contender.reset()
        answer, milliseconds = timed(contender.ask, start, goal)
        answers.append(answer)
        times.append(milliseconds)
    text, costs = maps.text_rows(grid), grid.costs and grid.cost_rows()
    for answer, (start, goal, expected) in zip(answers, rows, strict=True):
        if isinstance(answer, vgd.Composite):
            length = float(answer.decimal(9))
        else:
            path = contender.cells(answer)
            length = maps.path_length(text, grid.diagonals, start, goal, path, costs)
        assert maps.matches(length, expected), f"{contender}: {start} to {goal} is not {length}"
    return statistics.mean(times)


def warm_the_allocator():
    # Once glibc has freed a large block it reuses memory instead of mapping it anew, which makes
    # nano-astar up to twice as fast. It is measured at its best.
    bytearray(30 << 20)


def medians(one_round):
    """For each label of `one_round()`, the median of several rounds."""
    rounds = [one_round() for _ in range(ROUNDS)]
    return {label: statistics.median(times[label] for times in rounds) for label in rounds[0]}


def queries(name):
    """Milliseconds a query for each contender: the median of rounds in which they take turns."""
    warm_the_allocator()
    grid, rows = maps.load(name), maps.spread_rows(name)
    loose = grid.with_diagonals("always")
    # No lengths are published for this rule, so plain A* gives them.
    lengths = [vgd.shortest_path(loose, start, goal, "astar").length for start, goal, _ in rows]
    loose_rows = [
        row._replace(length=float(length.decimal(9)))
        for row, length in zip(rows, lengths, strict=True)
    ]
    index, nano, tcod = vgd.Index(grid), NanoAstar(grid), Tcod(loose)

    def one_round():
        auto = Ours(grid)
        turns = {
            "nano-astar": (nano, grid, rows),
            "auto": (auto, grid, rows),
            "auto again": (auto, grid, rows),
            "jps": (Ours(grid, "jps"), grid, rows),
            "index path": (IndexPath(index), grid, rows),
            "index distance": (IndexDistance(index), grid, rows),
            "tcod": (tcod, loose, loose_rows),
            "auto always": (Ours(loose), loose, loose_rows),
        }
        return {label: mean_time(*turn) for label, turn in turns.items()}

    times = medians(one_round)
    # One round is enough for the slowest, whose heap of objects would also slow the others.
    peer = PythonPathfinding(grid.cost_rows(), "no-cut")
    return {**times, "python-pathfinding": mean_time(peer, grid, rows)}


def first_query(name, position, ours):
    """Milliseconds to a first answer: from the file for us, and from lists for the peer."""
    start, goal, expected = maps.spread_rows(name)[position]
    if ours:
        # These import the map reader and the searches.
        tiny = vgd.loads("type octile\nheight 1\nwidth 2\nmap\n..\n").grid
        vgd.shortest_path(tiny, (0, 0), (1, 0), "astar")
        route, milliseconds = timed(lambda: vgd.shortest_path(maps.load(name), start, goal))
        path = route.path
    else:
        matrix = maps.load(name).cost_rows()
        PythonPathfinding([[1]], "no-cut")  # imports it
        peer, building = timed(PythonPathfinding, matrix, "no-cut")
        answer, asking = timed(peer.ask, start, goal)
        path, milliseconds = peer.cells(answer), building + asking
    text = maps.text_rows(maps.load(name))
    assert maps.matches(maps.path_length(text, "no-cut", start, goal, path), expected)
    return milliseconds


def index_build(name, rule):
    """Milliseconds, the peak megabytes of the process, and the megabytes of the pickle."""
    index, milliseconds = timed(vgd.Index, maps.load(name, rule))
    return milliseconds, peak_megabytes(), len(pickle.dumps(index)) / 1e6


def across_noise(side, rule, ours, walled_in=False):
    """Milliseconds from corner to corner, the peak megabytes, and the length if there is a path."""
    grid = maps.noise(side, rule, walled_in)
    contender = Ours(grid) if ours else PythonPathfinding(grid.cost_rows(), rule)
    return _across(contender, grid, (0, 0), (side - 1, side - 1))


def across_rooms(side):
    """The same for a generated map of rooms, between the far ends that it comes with."""
    maze = vgd.generate("rooms", width=side, height=side, diagonals="no-cut")
    return _across(Ours(maze.grid), maze.grid, maze.start, maze.goal)


def _across(contender, grid, start, goal):
    answer, milliseconds = timed(contender.ask, start, goal)
    megabytes, path = peak_megabytes(), contender.cells(answer)
    text = maps.text_rows(grid)
    length = maps.path_length(text, grid.diagonals, start, goal, path) if path else None
    return milliseconds, megabytes, length


def short_query(side):
    """Milliseconds for the first query on a noise map, between cells 4 apart."""
    grid = maps.noise(side, "no-cut")
    vgd.shortest_path(maps.noise(64, "no-cut"), (0, 0), (4, 4))  # makes the rule's own tables
    route, milliseconds = timed(vgd.shortest_path, grid, (0, 0), (4, 4))
    assert route.length == vgd.Composite(0, 4)
    return milliseconds


def index_on(make_grid, *arguments):
    """Milliseconds to build an index of a generated grid, and the peak megabytes."""
    return timed(vgd.Index, make_grid(*arguments))[1], peak_megabytes()
