"""The benchmark set, and the checks that every answer must pass."""

import itertools
import math
import random
from pathlib import Path
from typing import NamedTuple

import vgdcore as vgd
from tests import oracle

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "data" / "movingai"
NAMES = (
    "den520d",
    "brc202d",
    "Aftershock",
    "16room_000",
    "maze512-1-0",
    "maze512-2-0",
    "maze512-32-0",
    "random512-10-0",
    "random512-35-0",
)
QUERIES_PER_MAP = 20


class Row(NamedTuple):
    start: tuple
    goal: tuple
    length: float


def load(name, rule="no-cut"):
    return vgd.load(FOLDER / f"{name}.map").grid.with_diagonals(rule)


def published_rows(name):
    lines = (FOLDER / f"{name}.map.scen").read_text().splitlines()[1:]
    fields = [line.split()[4:] for line in lines if line.strip()]
    return [Row((int(x), int(y)), (int(u), int(v)), float(n)) for x, y, u, v, n in fields]


def spread_rows(name, count=QUERIES_PER_MAP):
    """The middle row of each of `count` equal parts of the scenario, which is sorted by length."""
    rows = published_rows(name)
    return [rows[(2 * part + 1) * len(rows) // (2 * count)] for part in range(count)]


def noise(side, rule, walled_in=False):
    """20% walls, with room around two opposite corners, and perhaps a wall around the second."""
    rng = random.Random(side)
    cells = bytearray(rng.random() < 0.2 for _ in range(side * side))
    for x in range(5):
        for y in range(5):
            cells[y * side + x] = vgd.FREE
            cells[~(y * side + x)] = vgd.WALL if walled_in and 4 in (x, y) else vgd.FREE
    return vgd.Grid.from_bytes(side, side, cells, rule)


def with_patches(name):
    """The map under `always`, with smooth patches that cost 1, 2, 3, 5 and 10."""
    import numpy

    grid = load(name, "always")
    heights = hills(grid)
    levels = numpy.searchsorted(numpy.quantile(heights, [0.3, 0.55, 0.75, 0.9]), heights)
    return grid.with_costs(numpy.array([1, 2, 3, 5, 10], numpy.uint8)[levels].tobytes())


def hills(grid):
    """A smooth array from 0 to 1, of the grid's size."""
    import numpy
    from scipy.ndimage import gaussian_filter

    heights = gaussian_filter(numpy.random.default_rng(1).random((grid.height, grid.width)), 8)
    return (heights - heights.min()) / numpy.ptp(heights)


def with_each_kind_of_cost(name):
    """The map with three kinds of ground, each in whole costs up to 255 and in others."""
    import numpy

    walls = numpy.array((grid := load(name, "always")).rows(), bool)
    patches = numpy.array(with_patches(name).cost_rows())
    slopes = 1 + 254 * hills(grid)
    noise = numpy.random.default_rng(1).uniform(1, 9, walls.shape)
    arrays = {
        "patches": patches,
        "patches, halves": numpy.where(patches > 1, patches + 0.5, patches),
        "patches, thousands": patches * 7001,
        "slopes": slopes.round(),
        "slopes, floats": slopes,
        "noise": noise.round(),
        "noise, floats": noise,
    }
    return {kind: vgd.Grid.from_costs(costs * ~walls) for kind, costs in arrays.items()}


def noisy_costs():
    """An open 512×512 grid whose cells cost 1 to 9 at random."""
    costs = bytes(random.Random(1).choices(range(1, 10), k=512 * 512))
    return vgd.Grid.from_bytes(512, 512, bytes(len(costs)), "always", costs)


def posts(side):
    """One cell in a thousand is a wall."""
    rng = random.Random(1)
    return vgd.Grid.from_bytes(side, side, bytes(rng.random() < 0.001 for _ in range(side * side)))


def round_room(side):
    middle = side // 2
    cells = itertools.product(range(-middle, side - middle), repeat=2)
    walls = bytes(x * x + y * y > (middle - 2) ** 2 for x, y in cells)
    return vgd.Grid.from_bytes(side, side, walls)


def text_rows(grid):
    return str(grid).splitlines()


def path_length(rows, rule, start, goal, path, costs=None):
    """The length of a path, which must be legal and join those two cells."""
    assert (path[0], path[-1]) == (start, goal), f"the path does not join {start} and {goal}"
    straight, diagonal = oracle.walk(rows, rule, path, costs)
    return straight + diagonal * math.sqrt(2)


def matches(length, published):
    """Published lengths have as few as six significant digits."""
    return math.isclose(length, published, rel_tol=1e-5)
