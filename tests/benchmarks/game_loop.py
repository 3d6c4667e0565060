"""Measurements of what a game asks for: fields, edits, costs and bodies."""

import gc
import math
import random
import statistics

import vgdcore as vgd
from tests.benchmarks import maps
from tests.benchmarks.contenders import W9, NanoAstar, Ours, PythonPathfinding, without_tables
from tests.benchmarks.measure import mean_time, medians, peak_megabytes, timed, warm_the_allocator

# tcod takes whole numbers, and these are in the ratio √2 to eight digits.
STRAIGHT, DIAGONAL = 5741, 8119


def fields(name):
    """Milliseconds for the distance of every cell under `always`, on a grid with no tables."""
    import numpy
    import tcod.path

    warm_the_allocator()
    grid, (x, y) = maps.load(name, "always"), maps.spread_rows(name)[10].goal
    costs = numpy.array(grid.cost_rows(), numpy.int8)

    def peer():
        field = tcod.path.maxarray(costs.shape, numpy.int32)
        field[y, x] = 0
        return tcod.path.dijkstra2d(field, costs, STRAIGHT, DIAGONAL, out=field)

    def one_round():
        theirs, their_time = timed(peer)
        field, our_time = timed(vgd.distances_to, without_tables(grid), [(x, y)])
        ours, conversion = timed(numpy.asarray, field)
        unreached = theirs == numpy.iinfo(numpy.int32).max
        assert numpy.allclose(ours, numpy.where(unreached, math.inf, theirs / STRAIGHT), rtol=1e-7)
        return {"tcod": their_time, "field": our_time, "array": our_time + conversion}

    return medians(one_round)


def large_field(side):
    """Milliseconds, and the peak megabytes of the process."""
    return timed(vgd.distances_to, maps.noise(side, "always"), [(0, 0)])[1], peak_megabytes()


def edits(name):
    """Milliseconds to change one cell and answer one query, each edit on top of the last."""
    warm_the_allocator()
    grid = maps.load(name)
    times = {}
    for kind, rows in (("scenario", maps.spread_rows(name)), ("short", short_rows(name))):
        each = medians(lambda rows=rows: _edit_and_ask(grid, rows))
        times |= {f"{kind}: {label}": milliseconds for label, milliseconds in each.items()}
    return times


def short_rows(name):
    return [row for row in maps.published_rows(name) if 10 <= row.length <= 30][::2][:20]


def corridors(name):
    """Of `measure.queries` and `edits`, only the times that closing dead ends is meant to cut."""
    warm_the_allocator()
    grid, rows = maps.load(name), maps.spread_rows(name)
    nano = NanoAstar(grid)

    def one_round():
        edited = {f"edit: {label}": time for label, time in _edit_and_ask(grid, rows).items()}
        return {
            "nano-astar": mean_time(nano, grid, rows),
            "auto": mean_time(Ours(grid), grid, rows),
            **edited,
        }

    return medians(one_round)


def _edit_and_ask(grid, rows):
    rng, peer, grid = random.Random(1), NanoAstar(grid), without_tables(grid)
    ends = {cell for row in rows for cell in row[:2]}
    for start, goal, _ in rows:
        vgd.shortest_path(grid, start, goal)  # A game has asked before, so the grid has its tables.
    gc.collect()

    def ours(cell, terrain, start, goal):
        edited = grid.with_cells({cell: terrain})
        return edited, vgd.shortest_path(edited, start, goal)

    def theirs(cell, terrain, start, goal):
        peer.walls[cell[::-1]] = terrain
        return peer.ask(start, goal)

    turns, our_times, routes = [], [], []
    for start, goal, _ in rows:
        while (cell := (rng.randrange(grid.width), rng.randrange(grid.height))) in ends:
            pass
        turns.append((cell, vgd.WALL if grid.is_free(cell) else vgd.FREE, start, goal))
        (grid, route), milliseconds = timed(ours, *turns[-1])
        our_times.append(milliseconds)
        routes.append(route)
    answers, their_times = zip(*[timed(theirs, *turn) for turn in turns], strict=True)
    for route, answer in zip(routes, answers, strict=True):
        assert route.found == (answer is not None and len(answer[0]) > 0)
        assert not route.found or route.length == grid.path_cost(peer.cells(answer))
    return {"nano-astar": statistics.mean(their_times), "ours": statistics.mean(our_times)}


def costs(name):
    """Milliseconds a query with costs under `always`. The name "noise" is the open grid."""
    warm_the_allocator()
    grid = maps.noisy_costs() if name == "noise" else maps.with_patches(name)
    rows = [
        row._replace(length=float(vgd.shortest_path(grid, *row[:2], "astar").length))
        for row in maps.spread_rows("random512-10-0" if name == "noise" else name, 10)
    ]
    w9 = W9(grid)
    times = medians(
        lambda: {
            "w9-pathfinding": mean_time(w9, grid, rows),
            "ours": mean_time(Ours(grid), grid, rows),
        }
    )
    peer = PythonPathfinding(grid.cost_rows(), "always")
    return {"python-pathfinding": mean_time(peer, grid, rows), **times}


def any_costs(name):
    """Milliseconds a query for each kind of cost, starting from a grid with no tables."""
    warm_the_allocator()
    grids, rows = maps.with_each_kind_of_cost(name), maps.spread_rows(name, 5)

    def ask_all(grid):
        return [vgd.shortest_path(grid, start, goal).length for start, goal, _ in rows]

    for grid in grids.values():
        assert ask_all(grid)[1] == vgd.shortest_path(grid, *rows[1][:2], "astar").length
    return medians(
        lambda: {
            kind: timed(ask_all, without_tables(grid))[1] / len(rows)
            for kind, grid in grids.items()
        }
    )


def turn(side):
    """Milliseconds for a range of 12 on noise with no tables, and to change one cell."""
    grid = maps.noise(side, "always").with_cells({(middle := (side // 2, side // 2)): vgd.FREE})
    priced = grid.with_costs({(1, 1): 2.5})
    return medians(
        lambda: {
            "range": timed(vgd.distances, without_tables(grid), middle, 12)[1],
            "range with costs": timed(vgd.distances, without_tables(priced), middle, 12)[1],
            "with_cells": timed(priced.with_cells, {(2, 2): vgd.WALL})[1],
            "with_costs": timed(priced.with_costs, {(2, 2): 1.25})[1],
        }
    )


def inflating():
    """Milliseconds to inflate the walls of 2048×2048 rooms by 4.4 cells."""
    import numpy
    from scipy.ndimage import binary_dilation

    warm_the_allocator()
    grid = vgd.generate("rooms", width=2048, height=2048).grid
    walls = numpy.array(grid.rows(), bool)
    y, x = numpy.mgrid[-4:5, -4:5]

    def one_round():
        theirs, their_time = timed(binary_dilation, walls, x * x + y * y <= 4.4**2)
        ours, our_time = timed(grid.inflated, "4.4")
        assert ours.cells == theirs.tobytes()
        return {"SciPy": their_time, "ours": our_time}

    return medians(one_round)
