import pickle
import random

import numpy as np
import pytest

import vgdcore as vgd
from tests import oracle


@pytest.mark.parametrize(
    "rows",
    [
        ["S#.", "..#"],
        "\n  .#E\r\n  ..#\n",
        [[0, 1, 0], [0, 0, 7]],
        [(False, True, False), (False, False, True)],
        [list(".#."), list("..#")],
        [b"\0\1\0", b"\0\0\1"],
        np.array([[0, 1, 0], [0, 0, 1]], dtype=np.float32),
        np.array([[0, 0], [1, 0], [0, 1]], dtype=np.int64).T,
    ],
)
def test_any_rows_of_values_make_a_grid(rows):
    grid = vgd.Grid(rows)
    assert (grid.width, grid.height, grid.diagonals, str(grid)) == (3, 2, "always", ".#.\n..#")


def test_the_caller_can_say_what_a_wall_is():
    assert vgd.Grid([[0, 1]], is_wall=lambda value: value == 0) == vgd.Grid.from_text("#.")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "at least one cell"),
        ([[]], "at least one cell"),
        (["..", "."], "Row 2 has 1 cell, but the first row has 2"),
        ([0, 1], "made of rows"),
        (np.zeros((2, 2, 3)), "made of rows"),
        (["..", "01"], "Line 2: '0' is neither"),
    ],
)
def test_bad_rows_are_refused_with_their_cause(rows, message):
    with pytest.raises(vgd.VgdError, match=message):
        vgd.Grid(rows)


def test_a_grid_is_an_immutable_value():
    grid = vgd.Grid([".#"])
    strict = grid.with_diagonals("no-cut")
    assert (grid.diagonals, strict.diagonals) == ("always", "no-cut")
    assert len({grid, strict, pickle.loads(pickle.dumps(strict))}) == 2
    assert [grid.is_free(cell) for cell in [(0, 0), (1, 0), (-2, 0), (0, 1)]] == [1, 0, 0, 0]
    with pytest.raises(AttributeError):
        grid.width = 3
    with pytest.raises(vgd.OptionError, match="always, no-squeeze, no-cut, never"):
        grid.with_diagonals("sometimes")


@pytest.mark.parametrize("rule", oracle.RULES)
def test_neighbours_follow_the_rule(rule):
    rng = random.Random(5)
    for _ in range(40):
        rows = oracle.random_rows(rng, 5)
        grid, cells = vgd.Grid(rows, rule), oracle.free_cells(rows)
        for cell in cells:
            legal = {other for other in cells if oracle.is_legal_step(rows, rule, cell, other)}
            assert set(grid.neighbours(cell)) == legal


def test_errors_keep_their_parts_through_pickling():
    error = pickle.loads(pickle.dumps(vgd.FormatError("“{text}” is bad.", line=3, text="{x}")))
    assert (str(error), error.line) == ("Line 3: “{x}” is bad.", 3)
    assert error.message.values["cause"].template == "“{text}” is bad."
    assert isinstance(error, ValueError)
