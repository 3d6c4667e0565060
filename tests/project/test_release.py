"""Programs and pickles from earlier releases keep working."""

import json
import pickle
import random
from fractions import Fraction
from pathlib import Path

import pytest

import vgdcore as vgd
from tests import oracle
from tests.project import surface

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
RELEASED = json.loads((FIXTURES / "surface-9f6a12b.json").read_text())
ROWS = ["..#..", ".#.#.", "....~", "#..~~"]


def accepts(now, released):
    """Whether every call that fitted the released arguments fits the present ones."""
    by_position = [name for name, kind, _ in released if kind.startswith("POSITIONAL")]
    present = {name: (kind, optional) for name, kind, optional in now}
    known = {name for name, _, _ in released}
    return (
        [name for name, kind, _ in now if kind.startswith("POS")][: len(by_position)] == by_position
        and all(
            name in present
            and present[name][0] in (kind, "POSITIONAL_OR_KEYWORD")
            and present[name][1] >= optional
            for name, kind, optional in released
        )
        and all(optional or kind[:3] == "VAR" or name in known for name, kind, optional in now)
    )


def test_the_check_notices_a_broken_call():
    released = surface.arguments_of(lambda a, b=1: None)
    assert accepts(surface.arguments_of(lambda a, b=1, *, c=2: None), released)
    for broken in (lambda a: 0, lambda a, b: 0, lambda a, c=2, b=1: 0, lambda a, b=1, *, c: 0):
        assert not accepts(surface.arguments_of(broken), released)


def test_every_name_takes_its_released_arguments():
    now = surface.library()
    assert [name for name in RELEASED["library"] if name not in now] == []
    called = {name: old for name, old in RELEASED["library"].items() if old is not None}
    assert [name for name, old in called.items() if not accepts(now[name], old)] == []


def test_every_command_takes_its_released_flags():
    now = surface.commands()
    for command, flags in RELEASED["commands"].items():
        assert set(flags) <= set(now[command]), command


def unpickled(name):
    return pickle.loads((FIXTURES / f"{name}-ad9d811.pickle").read_bytes())


def test_a_pickled_maze_and_route():
    maze, route = unpickled("maze"), unpickled("route")
    assert maze == vgd.Maze(vgd.Grid(ROWS, "no-squeeze"), (0, 0), (4, 0), "jps", Fraction(1, 20))
    assert maze.notes == ("Walls and free cells are swapped.",)
    assert vgd.loads(vgd.dumps(maze, "json")) == maze
    assert (route.length, route.path[::2]) == (vgd.Composite(2, 1), [(0, 0), (1, 2)])
    assert route.stats.algorithm == "dijkstra"


@pytest.mark.parametrize("name", ["index-table", "index-landmarks"])
def test_a_pickled_index(name):
    index = unpickled(name)
    rows, rule = str(index.grid).splitlines(), index.grid.diagonals
    cells, rng = oracle.free_cells(rows), random.Random(1)
    for start in rng.sample(cells, 5):
        distances = oracle.distances(rows, rule, start)
        for goal in rng.sample(cells, 20):
            route = index.shortest_path(start, goal)
            oracle.assert_route(rows, rule, start, goal, route, distances.get(goal))
            assert index.distance(start, goal) == route.length
    assert pickle.loads(pickle.dumps(index)).shortest_path(start, goal) == route


def test_pickled_fields_recordings_and_tables():
    stored = pickle.loads((FIXTURES / "fields-9f6a12b.pickle").read_bytes())
    for outward, inward, recording, pairs in stored:
        route = vgd.shortest_path(recording.grid, (0, 0), (3, 0))
        assert outward.route_to((3, 0)).length == inward.route_from((0, 0)).length == route.length
        assert recording.label((3, 0), len(recording)).g == route.length
        assert pairs.distance((0, 0), (3, 0)) == outward[3, 0] == route.length
    assert len(stored) == 2


def test_pickles_with_costs_and_a_frame():
    stored = pickle.loads((FIXTURES / "objects-9f6a12b.pickle").read_bytes())
    maze, grid, index = stored["framed maze"], stored["grid with costs"], stored["index"]
    assert (maze.frame, maze.start, maze.goal) == (vgd.Frame.thin_walls(), (1, 1), (1, 3))
    assert maze.notes[0].startswith("Read as 2×2 cells")
    assert grid == vgd.Grid.from_costs([[1, 5, 0, 1], [2, 1, 9, 1], [1, 0, 1, 3]], "no-cut")
    length = vgd.shortest_path(grid, (0, 0), (3, 2)).length
    assert stored["route with costs"].length == length == vgd.Composite(13, 1)
    assert stored["index with costs"].distance((0, 0), (3, 2)) == length
    rows = str(index.grid).splitlines()
    start, *others = oracle.free_cells(rows)
    distances = oracle.distances(rows, "always", start)
    for goal in others:
        route = index.shortest_path(start, goal)
        oracle.assert_route(rows, "always", start, goal, route, distances.get(goal))
