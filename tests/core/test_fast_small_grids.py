"""Every 4×4 grid, under every rule.

Each is asked for the way from one cell to the farthest. With VGD_THOROUGH=1 it is asked for the way
to every cell, and the Index gets every grid instead of one of each set of mirror images.
"""

import os
import random
from functools import cache, partial
from itertools import compress

import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.board import Board
from vgdcore.search.fast.canonical_astar import canonical_astar
from vgdcore.search.fast.jump_points import jump_point_search
from vgdcore.search.query import Query

THOROUGH = bool(os.environ.get("VGD_THOROUGH"))
CELLS = [(x, y) for y in range(4) for x in range(4)]
SYMMETRIES = [
    {(x, y): (abs(right - x), abs(bottom - y))[::order] for x, y in CELLS}
    for right in (0, 3)
    for bottom in (0, 3)
    for order in (1, -1)
]
TILES_PER_SIDE = 16


@cache
def families():
    """Each grid with a free cell, as rows, grouped with its images and their symmetries."""
    seen, found = set(), []
    bits = [[1 << CELLS.index(moved[cell]) for cell in CELLS] for moved in SYMMETRIES]
    for number in range(1, 1 << 16):
        if number not in seen:
            is_free = [number >> bit & 1 for bit in range(16)]
            images = {
                sum(compress(each, is_free)): moved
                for each, moved in zip(bits, SYMMETRIES, strict=True)
            }
            seen.update(images)
            found.append([(rows_of(image), moved) for image, moved in images.items()])
    assert len(seen) == (1 << 16) - 1
    return found


def rows_of(number):
    text = f"{number:016b}"[::-1].replace("0", "#").replace("1", ".")
    return [text[at : at + 4] for at in range(0, 16, 4)]


def cases(rule):
    """By family, (rows, start, {goal: length}). One answer from the oracle serves each image."""
    rng = random.Random(rule)
    found = []
    for family in families():
        rows, first = family[0]
        start = rng.choice(oracle.free_cells(rows))
        lengths = oracle.distances(rows, rule, start)
        goals = oracle.free_cells(rows) if THOROUGH else [list(lengths)[-1]]
        if goals == [start]:
            goals = [rng.choice(oracle.free_cells(rows))]
        back = {image: cell for cell, image in first.items()}
        found.append(
            [
                (rows, moved[back[start]], {moved[back[goal]]: lengths.get(goal) for goal in goals})
                for rows, moved in family
            ]
        )
    return found


def check_tiled(rule, tiles, *solvers_for):
    """Grids are laid side by side with walls between them, so that many share one set of tables."""
    for first in range(0, len(tiles), TILES_PER_SIDE**2):
        sheet = tiles[first : first + TILES_PER_SIDE**2]
        rows = []
        for at in range(0, len(sheet), TILES_PER_SIDE):
            lines = zip(*[tile[0] for tile in sheet[at : at + TILES_PER_SIDE]], strict=True)
            rows += [*map("#".join, lines), ""]
        rows = [row.ljust(len(rows[0]), "#") for row in rows[:-1]]
        grid = vgd.Grid(rows, rule)
        solvers = [solver_for(grid) for solver_for in solvers_for]
        for place, (_, (x, y), lengths) in enumerate(sheet):
            left, top = place % TILES_PER_SIDE * 5, place // TILES_PER_SIDE * 5
            for (u, v), length in lengths.items():
                start, goal = (left + x, top + y), (left + u, top + v)
                for solve in solvers:
                    oracle.assert_route(rows, rule, start, goal, solve(start, goal), length)


def running(search, grid):
    board = Board.around(grid, divmod(grid.cells.index(vgd.FREE), grid.width)[::-1])
    return lambda start, goal: vgd.finish(search(Query(board, board.node(start), board.node(goal))))


def index(grid):
    return vgd.Index(grid).shortest_path


@pytest.mark.parametrize("rule", oracle.RULES)
def test_the_searches_and_the_index_agree_with_the_oracle(rule):
    rng, by_family = random.Random(1), cases(rule)
    tiles = [tile for family in by_family for tile in family]
    check_tiled(rule, tiles, partial(running, jump_point_search), partial(running, canonical_astar))
    check_tiled(rule, tiles if THOROUGH else [rng.choice(family) for family in by_family], index)
