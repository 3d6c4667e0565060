import random
from fractions import Fraction

import pytest

import vgdcore as vgd
from app.editing import shapes
from app.editing.document import Document
from app.editing.gestures import EndpointDrag, place_for_end
from app.editing.tools import Toolbox, typed_cost
from tests import oracle
from vgdcore.frame import Frame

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
        runs = shapes.region(Document(vgd.Maze(vgd.Grid(rows)), "").planes, len(rows[0]), seed)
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


def test_a_click_on_a_wall_finds_the_nearest_free_cell_within_reach():
    document = Document(vgd.Maze(vgd.Grid([".###."])), "")
    found = [place_for_end(document, (x, 0.5), reach=0.6) for x in (0.5, 1.4, 2.5, 3.6, 5.2, 9)]
    assert found == [(0, 0), (0, 0), None, (4, 0), (4, 0), None]
    assert place_for_end(document, (2.6, 0.5), reach=5) == (4, 0)


def test_whole_maze_edits():
    document = Document(vgd.loads("S#.\n.#E"), "")
    document.invert()
    assert drawn(document) == "..#/#.."
    document.resize(4, 3)
    assert drawn(document) == "..#./#.../...."
    document.resize(1, 3)
    assert (drawn(document), document.setup.goal) == ("./#/.", (0, 2))
    with pytest.raises(vgd.LimitError):
        document.resize(10**6, 10**6)


def test_another_maze_starts_a_history_of_its_own():
    document = Document(vgd.loads(BLANK), "a")
    use(Toolbox(document), "draw", (1, 1))
    use(Toolbox(document), "draw", (2, 2))
    document.undo()
    document.open(vgd.loads("S#E"), "b")
    assert (document.can_undo, document.can_redo) == (False, False)
    use(Toolbox(document), "draw", (1, 0))
    for _ in range(3):
        document.undo()
    assert (document.setup.name, drawn(document)) == ("b", ".#.")


def test_undo_takes_back_a_wall_and_leaves_the_algorithm():
    document = Document(vgd.loads("S.E"), "maze")
    Toolbox(document).press((1, 0)).release()
    document.choose_algorithm("dijkstra")
    document.undo()
    assert (document.is_free((1, 0)), document.setup.algorithm) == (True, "dijkstra")
    assert not document.can_undo


def test_undo_keeps_a_new_name():
    document = Document(vgd.loads("S.E"), "old")
    document.invert()
    document.rename("new")
    document.undo()
    assert (document.setup.name, drawn(document), document.can_undo) == ("new", "...", False)


def costs(document):
    return "/".join("".join(map(str, row)) for row in document.maze().grid.cost_rows())


def test_terrain_goes_round_walls_and_the_shapes_lay_it_until_the_pencil_is_taken():
    document = Document(vgd.loads("S.#..\n..#..\n....E"), "")
    toolbox = Toolbox(document)
    use(toolbox, "terrain", (0, 0), (3, 0))
    toolbox.set_cost(2)
    use(toolbox, "line", (1, 1), (4, 1))
    assert (costs(document), document.used_costs) == ("55051/12022/11111", [2, 5])
    toolbox.set_cost(9)
    use(toolbox, "fill", (0, 2))
    assert costs(document) == "55051/92022/99999"
    use(toolbox, "draw", (0, 0), (1, 0))
    use(toolbox, "erase", (1, 1), (1, 0))
    use(toolbox, "line", (0, 2), (1, 2))
    assert costs(document) == "51051/91022/00999"
    document.resize(6, 2)
    assert costs(document) == "510511/910221"
    document.clear_walls()
    assert costs(document) == "511511/911221"
    document.clear_terrain()
    assert (document.maze().grid.costs, document.has_costs) == (None, False)


def test_inverting_leaves_terrain_water_and_every_goal():
    grid = vgd.Grid(["..#~..", "#....."]).with_costs(bytes([1, 7, 1, 1, 1, 1, 1, 1, 1, 9, 1, 1]))
    document = Document(maze := vgd.Maze(grid, (0, 0), (5, 0)), "", goals=((5, 0), (5, 1)))
    document.invert()
    assert (drawn(document), costs(document)) == ("...~#./.##.#.", "171101/100901")
    document.invert()
    assert document.maze() == maze


@pytest.mark.parametrize(
    ("size", "ends"),
    [
        ((5, 2), ((4, 1), (4, 0))),
        ((3, 1), ((1, 0), (0, 0))),
        ((1, 1), ((0, 0), None)),
    ],
)
def test_a_resize_keeps_the_ends_apart_and_knocks_down_no_wall(size, ends):
    document = Document(vgd.loads("..##..\n...#S.\n.....E"), "")
    rows = [row[: size[0]] for row in drawn(document).split("/")[: size[1]]]
    document.resize(*size)
    assert ((document.setup.start, document.setup.goal), drawn(document)) == (ends, "/".join(rows))


def test_a_resize_drops_the_goals_that_it_cuts_off():
    document = Document(vgd.loads("...S.E"), "", goals=((0, 0), (5, 0)))
    document.resize(5, 1)
    assert (document.setup.goal, document.setup.goals) == ((0, 0), ((0, 0),))


@pytest.mark.parametrize(
    ("frame", "kept_by"),
    [
        (Frame.metres(2, (5, 5), 3), {"resize", "invert", "clear_walls"}),
        (Frame.pixels(8), {"invert", "clear_walls"}),
        (Frame.thin_walls(), set()),
    ],
)
def test_a_files_own_coordinates_stay_while_they_are_true(frame, kept_by):
    document = Document(vgd.Maze(vgd.Grid(["###", "#.#", "###"]), frame=frame), "")
    for edit, arguments in (("resize", (4, 2)), ("invert", ()), ("clear_walls", ())):
        getattr(document, edit)(*arguments)
        assert document.maze().frame == (frame if edit in kept_by else None)
        document.undo()
        assert document.maze().frame == frame


def test_thin_walls_keep_their_posts_and_an_end_is_carried_from_cell_to_cell():
    grid = vgd.Grid(["#####", "#...#", "#####"], "never")
    document = Document(vgd.Maze(grid, (1, 1), (3, 1), frame=Frame.thin_walls()), "")
    use(Toolbox(document), "erase", (1, 0), (4, 0))
    EndpointDrag(document, "start", (0, 0), reach=0).move((2, 1))
    assert (drawn(document), document.setup.start) == ("#.#.#/#...#/#####", (1, 1))


def test_random_histories_undo_to_every_earlier_state_and_the_worker_keeps_up(rig):
    rng = random.Random(3)
    page = rig(BLANK)
    document, toolbox = page.document, Toolbox(page.document)
    history, at = [document.maze()], 0

    def cell():
        return rng.randint(-1, document.setup.width), rng.randint(-1, document.setup.height)

    def place_missing_end():
        if document.missing_role and document.is_free(spot := cell()):
            document.place(document.missing_role, spot)

    edits = [
        lambda: use(toolbox, rng.choice(["draw", "erase", "line", "rectangle"]), cell(), cell()),
        lambda: use(toolbox, "terrain", cell(), cell()),
        lambda: toolbox.set_cost(rng.choice([1, 2, 255])),
        lambda: use(toolbox, "fill", cell()),
        lambda: document.resize(rng.randint(1, 9), rng.randint(1, 9)),
        lambda: document.configure(diagonals=rng.choice(oracle.RULES)),
        place_missing_end,
        document.invert,
        document.clear_walls,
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
        assert maze == history[at]
        if document.missing_role:
            continue
        assert maze == page.workers[-1].workspace.maze
        if rng.random() < 0.2:
            fresh = vgd.Grid.from_costs(maze.grid.cost_rows(), maze.grid.diagonals)
            expected = vgd.shortest_path(fresh, maze.start, maze.goal, "textbook")
            assert page.settle().length == expected.length


def test_any_cost_survives_every_kind_of_edit():
    grid = vgd.Grid.from_costs([[1, 0.1, "1/3"], [0, 70_000, 70_000]])
    document = Document(vgd.Maze(grid), "maze")
    toolbox = Toolbox(document)
    toolbox.choose("terrain")
    toolbox.set_cost(typed_cost("2,5"))
    use(toolbox, "fill", (1, 1))
    document.resize(4, 2)
    document.invert()
    tenth, third = Fraction(1, 10), Fraction(1, 3)
    assert document.maze().grid.cost_rows() == [[0, tenth, third, 0], [1, 2.5, 2.5, 0]]
    assert document.dearest_in_units() == 75
    for _ in range(3):
        document.undo()
    assert document.maze().grid == grid
    use(toolbox, "erase", (1, 0), (2, 0), (2, 1), (1, 1))
    assert not document.has_costs and document.maze().grid.costs is None
