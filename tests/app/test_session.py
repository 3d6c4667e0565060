import vgdcore as vgd
from app.editing.shapes import Stretch
from app.opening.uploads import Upload
from app.solver import file_reading, files
from app.viewing import readout
from app.viewing.floor_plan import PlanMaker
from vgdcore.drawing.colour_keys import colour_keys
from vgdcore.frame import Frame
from vgdcore.question.body import Body


def test_an_answer_that_was_on_its_way_during_an_edit_is_never_shown(rig):
    page = rig("S.E\n...")
    worker = page.workers[0]
    worker.host.work()
    page.document.paint([Stretch(0, 1, 2)], vgd.WALL)
    worker.deliver()
    assert (page.session.status, page.session.answer) == ("solving", None)
    assert page.settle().length == 2 * vgd.SQRT2


def test_a_small_maze_is_answered_once_before_the_worker_has_started(rig):
    page, changes = rig("S.#\n..E"), []
    page.client.run_here_too("route")
    answer = page.session.answer
    assert answer.length == 1 + vgd.SQRT2
    page.session.changed.connect(lambda: changes.append(page.session.status))
    assert (page.settle(), changes) == (answer, [])
    assert page.workers[0].workspace.kept["answer"].route.length == answer.length


def test_a_large_maze_waits_for_the_worker(rig):
    page = rig(vgd.Maze(vgd.Grid(["." * 200] * 200), (0, 0), (1, 0)))
    page.client.run_here_too("route")
    assert page.session.status == "solving"
    assert page.settle().length == 1


def test_a_newer_edit_stops_the_older_solve(rig):
    page = rig(vgd.Maze(vgd.Grid(["." * 900] * 900), (0, 0), (899, 899), "dijkstra"))
    assert page.workers[0].host.work()
    page.document.place("goal", (1, 0))
    assert page.settle().stats.expanded == 2


def test_no_path_shades_the_reach_and_offers_ways_on(rig):
    page = rig(vgd.Maze(vgd.Grid(["..#", "##."], "no-cut"), (0, 0), (2, 1)))
    answer = page.settle()
    assert (answer.length, answer.other_rules) == (None, ("always",))
    assert page.session.overlay.shade.values == bytes([1, 1, 0, 0, 0, 0])
    page.session.offer_nearest(True)
    page.settle()
    assert page.session.nearest.path == [(0, 0), (1, 0)]


def test_a_run_of_minutes_waits_for_a_go_ahead_and_can_be_cancelled(rig):
    page = rig(vgd.Maze(vgd.Grid(["." * 40] * 40), (0, 0), (9, 9), "floyd-warshall"))
    assert page.session.status == "held"
    assert "minutes" in page.session.problem
    page.session.solve(confirmed=True)
    assert page.workers[0].host.work()
    page.session.cancel()
    assert not page.workers[0].host.work()


def test_moving_an_endpoint_builds_an_index_and_an_edit_drops_it(rig):
    maze = vgd.generate("rooms", width=260, height=260, seed=1)
    page = rig(maze)
    page.document.place("start", maze.goal)
    page.settle()
    page.document.place("start", maze.start)
    indexed = page.settle()
    assert indexed.stats.algorithm == "index"
    assert indexed.length == vgd.shortest_path(maze.grid, maze.start, maze.goal).length
    page.document.clear_walls()
    assert page.settle().stats.algorithm != "index"


def test_a_stroke_patches_the_workers_grid(rig, monkeypatch):
    page, patches, with_cells = rig("S...E\n.....\n....."), [], vgd.Grid.with_cells
    page.settle()
    monkeypatch.setattr(
        vgd.Grid, "with_cells", lambda *both: patches.append(both[1]) or with_cells(*both)
    )
    page.document.paint([Stretch(0, 2, 3), Stretch(1, 2, 4)], vgd.WALL)
    assert page.settle().length == vgd.Composite(2, 3)
    assert patches == [dict.fromkeys([(2, 0), (2, 1), (3, 1)], vgd.WALL)]


def test_a_body_goes_round_a_narrow_gap_and_an_end_without_room_is_named(rig):
    page = rig("S..#.E.\n.......\n...#...\n.......\n.......")
    narrow = page.settle().length
    page.document.configure(body=Body(size=2))
    assert page.settle().length > narrow
    assert page.workers[0].workspace.maze == page.document.maze()
    assert readout.describe_cell(page.session, [], (2, 1)) == ["2, 1", "no room for the body"]
    page.document.place("goal", (6, 0))
    assert page.settle() is None
    assert "goal (6, 0) is too near a wall" in page.session.problem
    page.document.resize(9, 6)
    assert page.session.room is None
    assert page.settle().length and len(page.session.room) == 54
    page.document.configure(body=Body())
    assert (page.settle().length, page.session.room) == (vgd.Composite(4, 2), None)


def test_a_cell_is_described_in_the_files_own_units_and_the_legend_names_the_costs(rig):
    grid = vgd.Grid.from_costs([[1, 5, 7]])
    page = rig(vgd.Maze(grid, (0, 0), (2, 0), frame=Frame.metres(0.5, (-1, 2), 1)))
    assert readout.describe_cell(page.session, [], (1, 0)) == ["1, 0", "(-0.25, 2.25) m", "cost 5"]
    keys = colour_keys(PlanMaker(page.session).plan(), [page.session.overlay])
    assert [key.meaning for key in keys] == ["Mud ×5", "Cost ×7"]
    page = rig(vgd.Maze(grid, (0, 0), (2, 0), frame=Frame.pixels()))
    assert readout.describe_cell(page.session, [], (1, 0)) == ["1, 0", "cost 5"]


def test_a_dead_worker_is_replaced_and_sent_the_maze(rig):
    page = rig("S#E\n...")
    page.client.worker_died()
    assert page.settle().length == 2 * vgd.SQRT2
    assert len(page.workers) == 2


def test_a_worker_that_keeps_dying_is_not_restarted_for_ever(rig):
    page = rig("S.E")
    for _ in range(3):
        page.client.worker_died()
    assert (len(page.workers), page.session.status) == (3, "stopped")


def test_running_out_of_memory_is_told_and_the_next_edit_is_solved(rig, monkeypatch):
    def exhausted(*_, **__):
        raise MemoryError

    page = rig("S..E")
    with monkeypatch.context() as patch:
        patch.setattr(vgd.find_path, "job", exhausted)
        page.settle()
    assert "out of memory" in page.session.problem
    page.document.place("goal", (2, 0))
    assert page.settle().length == 2


def test_unmarked_endpoints_go_to_the_largest_region(rig):
    page, opened = rig("S.E"), []
    upload = Upload("maze.txt", b".#....\n##....\n", {})
    page.session.fetch_maze(
        file_reading.read, upload, vgd.ReadOptions(), done=opened.append, failed=None
    )
    assert page.session.arrival is not None
    page.settle()
    maze = opened[0].maze
    assert (maze.start, maze.goal, page.session.arrival) == ((2, 0), (5, 1), None)


def test_a_slow_maze_does_not_replace_one_chosen_later(rig):
    page, arrived = rig("S.E"), []
    page.session.fetch_maze(files.generate, "caves", {}, done=arrived.append, failed=None)
    page.document.open(vgd.Maze(vgd.Grid([".."]), (0, 0), (1, 0), "no such algorithm"), "later")
    assert (page.settle().length, arrived, page.session.arrival) == (1, [], None)
