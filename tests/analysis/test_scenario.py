import csv
import io
import multiprocessing
import pickle
import random
import subprocess
import sys

import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.analysis import batch

GRID = vgd.Grid(["....#.", "....#.", "####..", "~~~#.."], "no-cut")


def scenario(*queries, name="m.map", size="6 4"):
    return vgd.read_scenario("version 1\n" + "".join(f"0 {name} {size} {q}\n" for q in queries))


def statuses(run):
    return [result.status for result in run.results]


def published(data, name):
    rows = vgd.read_scenario((data / "movingai" / name).read_text())
    return vgd.load(data / "movingai" / rows[0].map.split("/")[-1]).grid, rows


def random_scenario(count):
    rng = random.Random(6)
    rows = ["".join(".#"[rng.random() < 0.3] for _ in range(12)) for _ in range(9)]
    free = oracle.free_cells(rows)
    pairs = [(rng.choice(free), rng.choice(free)) for _ in range(count)]
    queries = [f"{x} {y} {u} {v} 1" for (x, y), (u, v) in pairs]
    return rows, scenario(*queries, size="12 9")


@pytest.mark.parametrize(
    "name",
    [
        "arena.map.scen",
        "Berlin_0_256.map.scen",
        "den520d.map.scen",
        "random-32-32-10-random-1.scen",
    ],
)
def test_published_scenarios_match_at_their_own_precision(data, name):
    assert vgd.run_scenario(*published(data, name))


def test_battleground_differs_from_its_map(data):
    run = vgd.run_scenario(*published(data, "battleground.map.scen"))
    assert not run
    assert run.counts == {"match": 1175, "too-short": 55, "too-long": 0, "no-path": 0, "blocked": 7}


@pytest.mark.parametrize(
    ("count", "seconds", "is_built"), [(20, 1, False), (150, 0, False), (150, 1, True)]
)
def test_the_index_is_built_for_many_slow_rows(monkeypatch, count, seconds, is_built):
    clock, search = [0], batch.shortest_length

    def timed_search(*query):
        clock[0] += seconds
        return search(*query)

    monkeypatch.setattr(batch, "shortest_length", timed_search)
    monkeypatch.setattr(batch, "perf_counter", lambda: clock[0])
    maze, rows = random_scenario(count)
    assert vgd.run_scenario(vgd.Grid(maze), rows).used_index == is_built


def test_each_kind_of_row_is_reported_and_the_run_goes_on():
    rows = scenario(
        "4 0 0 0 4",
        "0 0 9 9 4",
        "0 0 5 0 5",
        "0 1 0 3 2",
        "0 0 3 1 3.2",
        "0 0 3 1 4",
        "0 0 3 1 3.41421",
        "0 3 2 3 2",
    )
    run = pickle.loads(pickle.dumps(vgd.run_scenario(GRID, rows)))
    expected = "blocked blocked no-path no-path too-short too-long match match"
    assert statuses(run) == expected.split()
    assert run.results[4].summary == "3.2 is shorter than any legal path: 2 + √2 ≈ 3.41."
    assert run.summary.startswith("Rows that match: 2 of 8. Shorter than any legal path: 1.")


def test_a_published_0_between_different_cells_means_no_path():
    rows = scenario("0 0 5 0 0", "0 0 4 0 0.00000000", "0 0 0 0 0", "0 0 1 0 0", "0 0 9 9 0")
    run = vgd.run_scenario(GRID, rows)
    assert statuses(run) == ["match", "match", "match", "too-short", "blocked"]
    assert run.results[3].summary == "A published 0 means no path, but there is one: 1."


@pytest.mark.parametrize("use_index", [False, True])
def test_rows_are_measured_in_costs_and_in_their_own_direction(use_index):
    rows = scenario("0 0 1 0 5", "1 0 0 0 2", size="2 1") + scenario("0 0 3 0 12", size="4 1")
    run = vgd.run_scenario(vgd.Grid.from_costs([[2, 5]]), rows, use_index=use_index)
    assert [result.length for result in run.results] == [5, 2, 12]


@pytest.mark.parametrize(
    ("lengths", "expected"),
    [
        (["3.41", "3.42", "3.40"], "match too-long too-short"),
        (["3.41421", "3.41", "3.41422"], "match too-short too-long"),
        (["3.41421356", "3.41421358", "3.41421000"], "match too-long too-short"),
        (["3.414213562373095", "3.414213"], "match too-short"),
        (["3", "4"], "too-short too-long"),
    ],
)
def test_precision_is_the_file_s(lengths, expected):
    rows = scenario(*(f"0 0 3 1 {length}" for length in lengths))
    assert statuses(vgd.run_scenario(GRID, rows)) == expected.split()


def test_a_map_is_scaled_to_the_scenario_s_size():
    grid = vgd.Grid([".#", ".."], "no-cut")
    rows = scenario("0 0 3 5 6.8284", size="4 6") + scenario("0 0 0 0 0", size="1 1")
    assert str(vgd.scenario_grid(grid, rows[0])).split() == ["..##"] * 3 + ["...."] * 3
    run = vgd.run_scenario(grid, rows)
    assert [result.length for result in run.results] == [vgd.Composite(2, 3), 0]
    assert "is 2×2, and was scaled to the scenario's 4×6" in run.notes[0]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("use_index", [False, True, None])
def test_every_method_gives_the_oracle_s_lengths(use_index, jobs):
    maze, rows = random_scenario(150)
    seen = []
    job = vgd.run_scenario.job(vgd.Grid(maze, "no-cut"), rows, jobs=jobs, use_index=use_index)
    run = vgd.finish(job, lambda done, total: seen.append(done))
    assert (seen == sorted(seen), seen[-1]) == (True, 150)
    for row, (_, _, length) in zip(rows, run.results, strict=True):
        expected = oracle.distances(maze, "no-cut", row.start).get(row.goal)
        assert length == (expected and vgd.Composite(*expected))


@pytest.mark.parametrize(
    ("build_seconds", "index", "spent"), [(30, "index", 30), (250, None, 26), (55, "index", 55)]
)
def test_a_build_is_given_up_early_or_not_at_all(monkeypatch, build_seconds, index, spent):
    clock = [0]

    def build(grid):
        for second in range(1, build_seconds + 1):
            clock[0] = second
            yield vgd.Progress(second, build_seconds)
        return "index"

    monkeypatch.setattr(vgd.Index, "job", build)
    monkeypatch.setattr(batch, "perf_counter", lambda: clock[0])
    assert (vgd.finish(batch._index_if_it_pays(GRID, 100)), clock[0]) == (index, spent)


def test_cancelling_ends_the_processes():
    maze, rows = random_scenario(600)
    job = vgd.run_scenario.job(vgd.Grid(maze), rows, jobs=2, use_index=False)
    next(job)
    assert multiprocessing.active_children()
    job.close()
    assert not multiprocessing.active_children()


def test_importing_the_library_imports_no_multiprocessing():
    code = "import sys, vgdcore; sys.exit('multiprocessing' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_several_maps_go_by_name():
    rows = scenario("0 0 1 0 1") + scenario("0 0 1 0 1", name="n.map", size="2 1")
    maps = {"m.map": GRID, "n.map": vgd.Grid([".#"])}
    assert statuses(vgd.run_scenario(maps, rows)) == ["match", "blocked"]
    for wrong in (GRID, {"m.map": GRID}):
        with pytest.raises(vgd.OptionError, match=r"n\.map"):
            vgd.run_scenario(wrong, rows)


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", "a;=1+1", 'a,"=1'])
def test_a_map_s_name_is_never_a_formula(name):
    text = vgd.run_scenario(GRID, scenario("0 0 3 1 3.41", name=name)).to_csv()
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["map"].replace("'", ""), row["a"], row["b"]) == (name, "2", "1")
    for delimiter in ",;":
        cells = [
            cell for line in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in line
        ]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("version 1\n3\tmy map.map\t6\t4\t0\t1\t2\t3\t2.83\n", (6, 4)),
        ("\ufeffversion 1.0\r\n\r\n3 my map.map  6 4 0 1 2 3 2.83 \r\n", (6, 4)),
        ("version 1;;;;;;;;\n3;my map.map;6;4;0;1;2;3;2,83\n;;;;;;;;\n", (6, 4)),
        ('"version 1"\n"3","my map.map",6,4,0,1,2,3,2.83', (6, 4)),
        ("3 my map.map 6 4 0 1 2 3 2.83", (6, 4)),
        ("3 my map.map 0 1 2 3 2.83", None),
    ],
)
def test_every_version_and_spelling_gives_the_same_row(text, size):
    (row,) = vgd.read_scenario(text)
    assert row[1:7] == (3, "my map.map", size, (0, 1), (2, 3), "2.83")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("version 1\n", "no rows"),
        ("version 2\n", "Line 1.*version 2"),
        ("type octile\nheight 4\n", "Line 1.*9 fields"),
        ("version 1\n0 m 6 4 0 0 1 1\n", "Line 2.*has 8"),
        ("version 1\n0 m 0 0 1 1 2\n", "Line 2.*has 7"),
        ("0 m 6 4 0 0 1 1\n", "has 8"),
        ("0 m 6 4 0 0.5 1 1 2\n", "0.5.*whole"),
        ("0 m 6 4 0 0 1 1 nan\n", "nan.*length"),
        ("0 m 99999999 4 0 0 1 1 2\n", "8192"),
    ],
)
def test_a_malformed_scenario_names_the_line_and_the_cause(text, words):
    with pytest.raises(vgd.FormatError, match=words):
        vgd.read_scenario(text)
