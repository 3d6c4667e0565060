import itertools
import random
from fractions import Fraction

import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.grid import START
from vgdcore.question.body import Body


def sparse_grids():
    rng = random.Random(7)
    for _ in range(60):
        width, height = rng.randint(1, 17), rng.randint(1, 17)
        rows = ["".join(".#"[rng.random() < 0.04] for _ in range(width)) for _ in range(height)]
        cells = list(itertools.product(range(width), range(height)))
        yield rng, rows, cells, vgd.Grid(rows)


def test_a_square_fits_where_all_its_cells_are_free():
    for rng, rows, cells, grid in sparse_grids():
        size = rng.randint(1, 6)
        room, square = grid.for_agent(size), list(itertools.product(range(size), repeat=2))
        for x, y in cells:
            fits = all(oracle.is_open(rows, x + dx, y + dy) for dx, dy in square)
            assert room.is_free((x, y)) == fits


def test_a_radius_closes_exactly_the_cells_within_it():
    for rng, _, cells, grid in sparse_grids():
        radius = rng.choice(["0", "1", "1.41", "1.42", "2.2360679", "2.236068", "5", "40"])
        room, walls = grid.inflated(radius), [cell for cell in cells if not grid.is_free(cell)]
        for x, y in cells:
            near = any((x - u) ** 2 + (y - v) ** 2 <= Fraction(radius) ** 2 for u, v in walls)
            assert room.is_free((x, y)) != near


def test_both_keep_costs_and_the_rule():
    grid = vgd.Grid.from_costs([[7, 1, 1, 1], [1, 1, 1, 0]], "no-cut")
    for room in (grid.for_agent(2), grid.inflated(1)):
        assert (room.cost((0, 0)), room.diagonals) == (7, "no-cut")


def test_metres_become_cells_without_rounding():
    assert Body.round("0.15", Fraction(1, 20)).radius == 3


def test_an_end_beside_a_wall_is_told_from_one_on_it():
    grid, body = vgd.Grid(["...#"]), Body.round(1)
    for cell, complaint in (((2, 0), "too near a wall"), ((3, 0), "is on a wall")):
        with pytest.raises(vgd.EndpointError, match=complaint):
            body.checked_end(grid, body.room_in(grid), cell, START)


@pytest.mark.parametrize("bad", [-1, "wide", None, float("nan"), float("inf")])
def test_a_bad_size_is_refused(bad):
    for make in (vgd.Grid(["."]).for_agent, vgd.Grid(["."]).inflated):
        with pytest.raises(vgd.OptionError):
            make(bad)
