import random

import pytest

import vgdcore as vgd
from app.model import shapes
from app.model.cells import parse_cell
from app.model.document import Document
from app.model.tools import EndpointDrag, Toolbox
from tests import oracle

BLANK = "S.....\n......\n......\n.....E"


def drawn(document):
    return str(document.maze().grid).replace("\n", "/")


def use(toolbox, tool, *cells, erasing=False):
    toolbox.choose(tool)
    gesture = toolbox.press(cells[0], erasing)
    for cell in cells[1:]:
        gesture.move(cell)
    gesture.release()


@pytest.mark.parametrize(
    ("tool", "brush", "cells", "expected"),
    [
        ("draw", 1, [(1, 1), (4, 1), (4, 2)], "....../.####./....#./......"),
        ("draw", 3, [(0, 0)], ".#..../##..../....../......"),
        ("draw", 1, [(-9, 2), (99, 2)], "....../....../######/......"),
        ("line", 1, [(1, 0), (5, 2), (1, 3)], ".#..../.#..../.#..../.#...."),
        ("rectangle", 1, [(4, 3), (0, 0), (1, 1)], "....../.####./.#..#./.####."),
        ("fill", 1, [(2, 2)], ".#####/######/######/#####."),
    ],
)
def test_a_gesture_is_one_undo_step_and_spares_the_endpoints(tool, brush, cells, expected):
    document = Document(vgd.loads(BLANK), "")
    blank = drawn(document)
    use(Toolbox(document, brush=brush), tool, *cells)
    assert drawn(document) == expected
    document.undo()
    assert (drawn(document), document.can_undo) == (blank, False)
    document.redo()
    assert drawn(document) == expected


def test_a_click_removes_a_wall_but_a_drag_from_it_draws():
    document = Document(vgd.loads("S##.E"), "")
    use(Toolbox(document), "draw", (1, 0))
    use(Toolbox(document), "draw", (2, 0), (3, 0))
    assert drawn(document) == "..##."


def test_a_fast_stroke_leaves_no_gap_even_for_a_diagonal_step():
    rng = random.Random(1)
    for _ in range(50):
        document = Document(vgd.Maze(vgd.Grid(["." * 30] * 20), (0, 9), (29, 9)), "")
        use(Toolbox(document), "draw", (rng.randint(1, 28), 0), (rng.randint(1, 28), 19))
        assert (29, 9) not in oracle.distances(drawn(document).split("/"), "always", (0, 9))


def test_fill_covers_what_joins_along_sides():
    rng = random.Random(2)
    for _ in range(200):
        rows = oracle.random_rows(rng)
        seed = rng.choice(oracle.free_cells(rows))
        runs = shapes.region(vgd.Grid(rows).cells, len(rows[0]), seed)
        cells = [(x, run.y) for run in runs for x in range(run.left, run.right)]
        assert sorted(cells) == sorted(oracle.distances(rows, "never", seed))


def test_an_endpoint_never_lands_on_a_wall():
    document = Document(vgd.loads("S.##..E"), "")
    drag = EndpointDrag(document, "start", (0, 0), reach=0)
    for x in (1, 2, 3, 99):
        drag.move((x, 0))
    assert document.setup.start == (1, 0)
    with pytest.raises(vgd.EndpointError, match=r"goal \(2, 0\) is on a wall"):
        document.place("goal", (2, 0))


def test_whole_maze_edits():
    document = Document(vgd.loads("S#.\n.#E"), "")
    document.invert()
    assert drawn(document) == "..#/#.."
    document.resize(4, 3)
    assert drawn(document) == "..#./#.../...."
    document.resize(1, 2)
    assert (drawn(document), document.setup.goal) == ("./.", (0, 1))
    with pytest.raises(vgd.LimitError):
        document.resize(10**6, 10**6)


def test_drawing_a_path_can_be_retraced():
    toolbox = Toolbox(Document(vgd.loads(BLANK), ""))
    use(toolbox, "trace", (0, 0), (2, 2), (5, 2), (4, 2))
    assert toolbox.trace == [(0, 0), (1, 1), (2, 2), (3, 2), (4, 2)]


def test_random_histories_undo_to_every_earlier_state_and_the_worker_keeps_up(rig):
    rng = random.Random(3)
    page = rig(BLANK)
    document, toolbox = page.document, Toolbox(page.document)
    history, at = [document.maze()], 0

    def cell():
        return rng.randint(-1, document.setup.width), rng.randint(-1, document.setup.height)

    edits = [
        lambda: use(toolbox, rng.choice(["draw", "erase", "line", "rectangle"]), cell(), cell()),
        lambda: use(toolbox, "fill", cell()),
        lambda: document.resize(rng.randint(1, 9), rng.randint(1, 9)),
        lambda: document.configure(diagonals=rng.choice(oracle.RULES)),
        document.invert,
    ]
    for _ in range(1200):
        if (action := rng.choice([*edits, "undo", "undo", "redo"])) == "undo":
            document.undo()
            at = max(at - 1, 0)
        elif action == "redo":
            document.redo()
            at = min(at + 1, len(history) - 1)
        else:
            action()
            document.commit()
            if document.maze() != history[at]:
                at += 1
                history[at:] = [document.maze()]
        maze = document.maze()
        assert maze == history[at] == page.workers[-1].workspace.maze
        if rng.random() < 0.2:
            rows = str(maze.grid).splitlines()
            expected = oracle.distances(rows, maze.grid.diagonals, maze.start).get(maze.goal)
            assert page.settle().length == (expected and vgd.Composite(*expected))


@pytest.mark.parametrize("text", ["3,4", " 3 , 4 ", "(3, 4)", "3 4", "[3;4]"])
def test_a_cell_as_people_type_it(text):
    assert parse_cell(text) == (3, 4)


@pytest.mark.parametrize("text", ["", "34", "3.5,4", "3,4,5", "x,y"])
def test_other_text_is_no_cell(text):
    with pytest.raises(vgd.EndpointError, match="x,y"):
        parse_cell(text)
