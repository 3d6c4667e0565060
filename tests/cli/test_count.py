import json

import pytest

from vgdcore import int_to_text
from vgdcore.cli.main import main


@pytest.fixture
def count(tmp_path, capsys):
    def run(maze, *flags):
        (tmp_path / "level.txt").write_text(maze)
        return main(["count", str(tmp_path / "level.txt"), *flags]), capsys.readouterr().out

    return run


def test_it_counts_and_lists(count):
    status, out = count("S..\n#.E\n", "--list", "5")
    assert status == 0
    assert out.splitlines() == [
        "Shortest paths: 2",
        "Length: 1 + √2",
        "Cells on any of them: 4",
        "Cells on all of them: 2",
        "0,0 1,0 2,1",
        "0,0 1,1 2,1",
    ]


def test_json_with_a_rounded_cost(count):
    found = json.loads(count("S.E\n#..\n", "--json", "--diagonal-cost", "1")[1])
    assert (found["count"], found["cells_on_all"]) == (1, [[0, 0], [1, 0], [2, 0]])
    assert found["rounding"]["excess"] == {"a": -2, "b": 2}
    assert found["rounding"]["path"] == [[0, 0], [1, 1], [2, 0]]


def test_no_path_and_bad_input(count):
    assert count("S#E\n.#.\n") == (1, "Shortest paths: 0\n")
    assert count("S.E\n#..\n", "--diagonal-cost", "x") == (2, "")
    assert count("S.E\n#..\n", "--list", "1000000") == (2, "")
    assert count("S..\n#..\n") == (2, "")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_count_too_long_for_str_is_printed_whole(count, flags):
    pillars = 15_000
    side = "#.#" * pillars
    maze = f"{side}\nS#{'..#' * (pillars - 1)}E\n{side}\n"
    assert int_to_text(2**pillars) in count(maze, *flags)[1]
