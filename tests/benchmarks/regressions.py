"""Our time over a release's. Both are in one process and take turns at each query.

That cancels a busy machine's noise, which between two processes is more than a change worth seeing.
"""

import random
import sys
from collections import defaultdict
from importlib import import_module
from statistics import median
from time import process_time
from unittest.mock import patch

import vgdcore as vgd
from tests.benchmarks import maps
from tests.benchmarks.game_loop import short_rows
from tests.benchmarks.measure import ROUNDS, timed, warm_the_allocator

# A few rounds on a small map are too short to tell 5% from noise.
LEAST_SECONDS = 10


def library_in(checkout):
    """Its `vgdcore`, beside ours."""
    with patch.dict(sys.modules), patch.object(sys, "path", [str(checkout), *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] == "vgdcore"]:
            del sys.modules[name]
        library = import_module("vgdcore")
        assert library.__file__.startswith(str(checkout))
        # A name may be imported on first use, which has to be now.
        assert library.Grid and library.shortest_path and library.distances_to
    return library


def timings(library, name, plain, costly):
    """Yields the job and the milliseconds of one query at a time."""

    def fresh(like, rule):
        return library.Grid.from_bytes(like.width, like.height, like.cells, rule, like.costs)

    def asking(job, grid, rows):
        return ((job, timed(library.shortest_path, grid, *row[:2])[1]) for row in rows)

    def editing(job, grid, rows):
        rng, ends = random.Random(1), {cell for row in rows for cell in row[:2]}
        for start, goal, _ in rows:
            while (cell := (rng.randrange(grid.width), rng.randrange(grid.height))) in ends:
                pass
            grid, edit = timed(
                grid.with_cells, {cell: vgd.WALL if grid.is_free(cell) else vgd.FREE}
            )
            yield job, edit + timed(library.shortest_path, grid, start, goal)[1]

    rows, grid = maps.spread_rows(name), fresh(plain, "no-cut")
    yield from asking("query", grid, rows)
    yield from asking("again", grid, rows)
    yield from editing("edit", grid, rows)
    yield from editing("edit, short", grid, short_rows(name))
    yield from asking("always", fresh(plain, "always"), rows)
    for row in rows[::7]:
        yield "field", timed(library.distances_to, fresh(plain, "always"), [row.goal])[1]
    yield from asking("costs", fresh(costly, "always"), rows[::3])


def time_over_release(name, checkout):
    """For each job on a map, the median of the rounds' ratios."""
    warm_the_allocator()
    libraries, grids = [vgd, library_in(checkout)], (maps.load(name), maps.with_patches(name))
    ratios, until = defaultdict(list), process_time() + LEAST_SECONDS
    while len(ratios["query"]) <= ROUNDS or process_time() < until:
        libraries.reverse()
        totals = defaultdict(lambda: dict.fromkeys(libraries, 0))
        for pair in zip(*(timings(each, name, *grids) for each in libraries), strict=True):
            for library, (job, milliseconds) in zip(libraries, pair, strict=True):
                totals[job][library] += milliseconds
        for job, total in totals.items():
            ratios[job].append(total.pop(vgd) / sum(total.values()))
    return {job: median(each) for job, each in ratios.items()}
