"""Matrices and arrays of any costs."""

import io
import json
from fractions import Fraction

import numpy
import pytest

import vgdcore as vgd


def heights(kind):
    """More different values than a sheet has symbols, and some walls."""
    values = numpy.random.default_rng(1).uniform(0.01, 50, (40, 45)).astype(kind)
    values[5, 7], values[30, 2:9] = 0, numpy.inf
    return values


@pytest.mark.parametrize("kind", ["float16", "float32", "float64"])
def test_an_array_file_has_the_costs_that_the_array_has(kind):
    file = io.BytesIO()
    numpy.save(file, values := heights(kind))
    assert vgd.loads(file.getvalue(), costs=True).grid == vgd.Grid.from_costs(values)


def test_thousands_of_costs_come_back_from_text():
    grid = vgd.Grid.from_costs(heights(float)).with_costs({(3, 0): "1/3", (3, 39): "1e-70"})
    text = vgd.dumps(vgd.Maze(grid), "csv")
    assert vgd.loads(text, costs=True).grid == grid
    assert vgd.loads(text, costs=True, transpose=True).grid.cost((39, 3)) == Fraction("1e-70")
    with pytest.raises(vgd.AmbiguousError, match="look like costs"):
        vgd.loads(text)
    last = text.strip().rpartition(",")[2]
    walled = vgd.loads(text, costs=True, walls=last).grid
    assert walled.cost_rows() == grid.with_costs({(44, 39): 0}).cost_rows()


@pytest.mark.parametrize("text", ["1,2,3\n4,,6\n7,8,9", "1,2,3\n4,5,\n7,8,9", "1,2,3\n,5,6\n7,8,0"])
def test_an_empty_cost_is_named(text):
    with pytest.raises(vgd.FormatError, match=r"2.*of this row is empty"):
        vgd.loads(text, costs=True)


def test_a_path_is_written_with_its_exact_costs():
    grid, path = vgd.Grid.from_costs([[1, 4.5, 0], [0, 0, "1/3"]]), [(0, 0), (1, 0), (2, 1)]
    assert json.loads(vgd.path_to_json(path, grid))["length"] == {"a": "9/2", "b": "1/3"}
    assert vgd.path_to_csv(path, grid).endswith("2,2,1,4.5,1/3,4.971405\n")
