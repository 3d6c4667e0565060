"""The library, the command and the page's model give one answer to one question."""

import json
import random

import pytest

import vgdcore as vgd
from app.solver import analysing
from app.storage.links import link_to
from app.storage.record import Record
from vgdcore.cli.main import main
from vgdcore.question.body import Body
from vgdcore.question.summary import summary_of

TWO_GOALS = "+--+--+--+--+--+\n|G     S     G |\n+--+--+--+--+--+\n"
FRAMES = [None, None, vgd.Frame.pixels(3), vgd.Frame.metres(0.25, (-1, 2), 9)]


def random_question(seed):
    """A maze, its goals, and the settings of `vgd.solve`."""
    rng = random.Random(seed)
    has_thin_walls, top_cost = seed % 3 == 0, rng.choice([1, 1, 9])

    def is_wall(x, y):
        if not has_thin_walls:
            return rng.random() < 0.2
        return x % 2 == y % 2 == 0 or (x % 2 != y % 2 and rng.random() < 0.3)

    rows = [[0 if is_wall(x, y) else rng.randint(1, top_cost) for x in range(11)] for y in range(9)]
    grid = vgd.Grid.from_costs(rows, rng.choice([*vgd.DIAGONAL_RULES, "never"]))
    frame = vgd.Frame.thin_walls() if has_thin_walls else rng.choice(FRAMES)
    size = 1 if has_thin_walls else rng.choice([1, 1, 2])
    room = Body(size).room_in(grid)
    cells = [(x, y) for x in range(11) for y in range(9) if room.is_free((x, y))]
    start, *goals = rng.sample([cell for cell in cells if not frame or frame.names(cell)], 4)
    goals = goals[: rng.choice([1, 3])]
    algorithm = rng.choice(["auto", "auto", "astar", "dijkstra"])
    return vgd.Maze(grid, start, goals[0], algorithm, frame=frame), goals, size


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        main([*map(str, words), "-q"])
        return capsys.readouterr().out

    return run


def page_verdict(page, path):
    verdicts = []
    task = analysing.check, path, True, False
    page.client.run("check", *task, done=verdicts.append, failed=pytest.fail)
    page.settle()
    return verdicts[0].verdict


@pytest.mark.parametrize("seed", range(90))
def test_many_questions(seed, rig, command, tmp_path):
    maze, goals, size = random_question(seed)
    vgd.save(maze, "maze.json")
    gap = 1 if seed % 4 == 1 else 0
    answer = vgd.solve("maze.json", None, goals, size=size, keep_clear=gap)
    flags = ["--size", size, *(f"--to={x},{y}" for x, y in goals)]
    printed = json.loads(command("solve", "maze.json", "--json", "--keep-clear", gap, *flags))
    assert printed == answer.to_dict()

    page = rig(maze)
    page.document.open(maze, "maze", goals=tuple(goals), body=Body(size), keep_clear=gap)
    shown = page.settle()
    assert (shown.length, shown.summary) == (answer.route.length, summary_of(answer))
    assert list(page.document.setup.goal) == printed["goal"]
    link = link_to(Record.of(page.document), "https://example.org/")
    assert vgd.solve(link.encode()).route.length == shown.length
    assert list(shown.other_rules) == printed.get("connecting_rules", [])

    if answer:
        own = {} if maze.grid.costs or maze.grid.diagonals != "never" else printed.get("native", {})
        length = vgd.Composite(**own.get("length", printed["length"]))
        assert (
            command("solve", "maze.json", "--length", "text", "--keep-clear", gap, *flags)
            == f"{length}\n"
        )
        assert shown.measure.length == length

    for goal in goals:
        path = str(vgd.find_path(answer.question.room, maze.start, goal, "bfs").path)
        (tmp_path / "path").write_text(path)
        verdict = answer.check(path)
        judged = json.loads(command("check", "maze.json", "path", "--json", *flags))
        assert (judged["summary"], judged["optimal"]) == (verdict.summary, verdict.optimal)
        assert page_verdict(page, path) == verdict


@pytest.mark.parametrize("moves", ["RR", "LL"])
def test_a_path_to_either_of_two_goals_is_optimal_everywhere(moves, rig, command, tmp_path):
    (tmp_path / "maze.txt").write_text(TWO_GOALS)
    (tmp_path / "path").write_text(moves)
    reading = vgd.read(TWO_GOALS)
    page = rig(reading.maze)
    page.document.open(reading.maze, "maze", goals=reading.goals)
    page.settle()
    assert page_verdict(page, moves).optimal and vgd.solve("maze.txt").check(moves).optimal
    assert command("check", "maze.txt", "path").startswith("Optimal")


def test_thin_walls_with_costs_are_answered_by_their_cost(command):
    grid = vgd.Grid.from_costs([[0] * 7, [0, 5, 5, 5, 5, 5, 0], [0] * 7], "never")
    vgd.save(vgd.Maze(grid, (1, 1), (5, 1), frame=vgd.Frame.thin_walls()), "maze.json")
    assert command("solve", "maze.json", "--length", "text") == "20\n"
    assert json.loads(command("solve", "maze.json", "--json"))["length"] == {"a": 20, "b": 0}
