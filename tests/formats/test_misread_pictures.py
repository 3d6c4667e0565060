"""Each picture of the reference folder `misread` gets its expected answer."""

import csv
import math
import re
import shlex

import numpy as np
import pytest
from PIL import Image

from tests.formats.test_misread_files import FOLDER, LINES, solved
from tests.systems import skip_unless_svg_is_drawn

ROWS = [row for row in csv.DictReader(LINES, delimiter="\t") if row["kind"].startswith("picture")]


def pixel(text):
    return tuple(map(int, text.split(",")))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_the_row_holds(row, capsys):
    if row["file"].endswith(".svg"):
        skip_unless_svg_is_drawn()
    status, answer, err = solved(capsys, row)
    if status == 2:
        assert row["accept"] == "answer-or-ask"
        first = re.search(r"^(?:For example: |  )(--.*?)(?:  |$)", err, re.MULTILINE)[1]
        status, answer, err = solved(capsys, row, *shlex.split(first))
    if row["low"] == "none":
        assert (status, answer["found"]) == (1, False)
        return
    points = (answer.get("native") or answer)["path"]
    assert (
        max(map(math.dist, (points[0], points[-1]), map(pixel, (row["start"], row["goal"])))) < 12
    )
    assert int(row["low"]) <= sum(map(math.dist, points, points[1:])) <= int(row["high"])
    with Image.open((FOLDER / row["file"]).with_suffix(".walls.png")) as walls:
        is_free = np.array(walls.convert("L")) > 127
    assert all(is_free[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2].any() for x, y in points)
