"""Each file of the reference folder `misread` that is no picture gets its expected answer."""

import csv
import json
import re
import shlex

import pytest

from tests.conftest import DATA
from vgdcore.cli.main import main

FOLDER = DATA / "misread"
TABLE = FOLDER / "expected.tsv"
LINES = TABLE.read_text(encoding="utf-8").splitlines() if TABLE.exists() else []
ROWS = [
    row for row in csv.DictReader(LINES, delimiter="\t") if not row["kind"].startswith("picture")
]


def solved(capsys, row, *flags):
    given = [] if row["flags"] == "-" else row["flags"].split()
    status = main(["solve", str(FOLDER / row["file"]), "--json", *given, *flags])
    out, err = capsys.readouterr()
    return status, out and json.loads(out), err


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_the_row_holds(row, capsys):
    status, answer, err = solved(capsys, row)
    if row["accept"] == "refuse":
        assert status == 2 and "--" not in err
        return
    if status == 2:
        assert row["accept"] == "answer-or-ask" and "--costs" not in err
        first = re.search(r"^(?:For example: |  )(--.*?)(?:  |$)", err, re.MULTILINE)[1]
        status, answer, err = solved(capsys, row, *shlex.split(first))
    assert [f"{x},{y}" for x, y in (answer["start"], answer["goal"])] == [row["start"], row["goal"]]
    if row["a"] == "none":
        assert (status, answer["length"]) == (1, None)
    else:
        assert {part: str(n) for part, n in answer["length"].items()} == {
            "a": row["a"],
            "b": row["b"],
        }
