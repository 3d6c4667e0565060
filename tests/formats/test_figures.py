"""Pictures for notebooks, slides and paper."""

import io
import random
import re
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

import vgdcore as vgd
from app.language import Language
from vgdcore.drawing.lettering import strokes
from vgdcore.drawing.theme import SLIDE_THEME, heat_colours
from vgdcore.exports.animation import search_scene
from vgdcore.exports.pictures import poster_of, svg_of
from vgdcore.formats.codecs import gif

FRONTIER_COLOUR, SETTLED_COLOUR, PATH = map(SLIDE_THEME.get, ("frontier", "settled", "path"))
MAZE = vgd.loads("S....#..\n.###.#..\n...#.#.E\n...#....\n........")
QUERY = MAZE.grid, MAZE.start, MAZE.goal


def parts(figure, tag):
    return ElementTree.fromstring(figure._repr_svg_()).findall(f".//{{*}}{tag}")


def words(figure):
    return [text.text for text in parts(figure, "text") if text.text not in ("S", "G")]


def cells_filled(figure, colour):
    outlines = (path.get("d") for path in parts(figure, "path") if path.get("fill") == colour)
    runs = (map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", "".join(outlines)))
    quarters = [(x // 2, y // 2) for left, y, n in runs for x in range(left, left + n)]
    return sum(map(MAZE.grid.is_free, quarters)) / 4


def test_a_maze_and_a_grid_draw_themselves():
    assert ([text.text for text in parts(MAZE, "text")], parts(MAZE.grid, "text")) == (
        ["G", "S"],
        [],
    )
    walls = [parts(each, "path[@class='walls']")[0].get("d") for each in (MAZE, MAZE.grid)]
    assert walls[0] == walls[1] != ""
    assert words(vgd.solve(MAZE, algorithm="astar")) == ["A*: 5 + 3√2 ≈ 9.243"]


def test_routes_are_drawn_with_their_lengths_and_an_inexact_one_says_so():
    best, deep = vgd.shortest_path(*QUERY), vgd.find_path(*QUERY, "dfs")
    assert words(vgd.show(MAZE.grid, best.path)) == ["5 + 3√2 ≈ 9.243"]
    assert words(vgd.show(MAZE, [(0, 0), (5, 4)])) == ["Waypoints"]
    figure = vgd.show(MAZE, best, deep)
    assert {PATH, SLIDE_THEME["other"]} < {line.get("stroke") for line in parts(figure, "polyline")}
    assert words(figure)[1].startswith(f"Depth-first, inexact: {deep.length}")
    assert words(vgd.show(MAZE, vgd.shortest_path(vgd.Grid(".#."), (0, 0), (2, 0)))) == ["No path"]


@pytest.mark.parametrize(
    "field", [vgd.distances(MAZE.grid, MAZE.start), vgd.distances_to(MAZE.grid, [MAZE.goal])]
)
def test_a_field_colours_every_cell_that_it_reaches(field):
    figure = vgd.show(MAZE, field)
    assert sum(cells_filled(figure, colour) for colour in set(heat_colours())) == len(field)
    assert str(field.greatest()) in words(figure)[-1]


def test_a_recording_is_shown_at_any_step():
    recording = vgd.record(*QUERY, "dijkstra")
    figure = vgd.show(MAZE.grid, recording, step=5)
    assert cells_filled(figure, SETTLED_COLOUR) == 5
    assert cells_filled(figure, FRONTIER_COLOUR) == recording.states(5).count(vgd.FRONTIER)
    assert not parts(figure, "polyline") and parts(vgd.show(MAZE, recording), "polyline")


def test_an_inexact_search_is_drawn_beside_the_shortest_path_with_its_excess():
    recording, best = vgd.record(*QUERY, "dfs"), vgd.shortest_path(*QUERY)
    excess = f"(exactly {recording.route.length - best.length})"
    assert recording.route.length > best.length
    assert excess in vgd.show(MAZE, recording)._repr_svg_()
    assert excess in vgd.to_svg(MAZE, recording.route.path, shortest=best.path)


@pytest.mark.parametrize("algorithm", vgd.SEARCHES)
def test_every_search_has_a_name_that_can_be_lettered(algorithm):
    question, russian = vgd.Question(maze=MAZE, room=MAZE.grid), Language()
    russian.switch("ru")
    scene = search_scene(question, vgd.record(*QUERY, algorithm))
    assert scene.overlay.title.startswith(vgd.SEARCHES[algorithm].name)
    for write, word in ((str, "expanded"), (russian.write, "раскрыто")):
        signs = "".join(ElementTree.fromstring(svg_of(poster_of(scene, write=write))).itertext())
        assert word in signs
        assert all(strokes(sign, 10) or sign.isspace() for sign in signs)


def test_small_letters_are_not_capitals():
    for sign in "abcdefghijklmnopqrstuvwxyzабвгдеёжзийклмнопрстуфхцчшщъыьэюя":
        assert [] != strokes(sign, 10) != strokes(sign.upper(), 10)


def test_a_large_grid_stays_small_and_keeps_its_thin_walls():
    rng = random.Random(1)
    costs = rng.randbytes(600 * 600).replace(b"\0", b"\1")
    noise = vgd.Grid.from_bytes(600, 600, bytes(600 * 600)).with_costs(costs)
    zigzag = [(step % 2, step % 600) for step in range(600)]
    assert len(vgd.show(noise, (zigzag + zigzag[-2:0:-1]) * 20)._repr_svg_()) < 100_000
    cells = bytearray(1500 * 1000)
    cells[701::1500] = b"\1" * 1000
    grid = vgd.Grid.from_bytes(1500, 1000, cells)
    (image,) = parts(grid, "image")
    source = b64decode(image.get("{http://www.w3.org/1999/xlink}href").partition(",")[2])
    row = Image.open(io.BytesIO(source)).convert("RGBA").crop((0, 9, 300, 10)).tobytes()
    assert [x for x, opacity in enumerate(row[3::4]) if opacity] == [701 // 5]


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: vgd.show(vgd.shortest_path(*QUERY)),
        lambda: vgd.show(MAZE, 7),
        lambda: vgd.show(MAZE, step=1),
        lambda: vgd.show(MAZE, vgd.record(*QUERY), step=-1),
        lambda: vgd.show(MAZE, vgd.record(*QUERY), vgd.record(*QUERY)),
        lambda: vgd.show(vgd.Grid(".."), vgd.record(*QUERY)),
        lambda: vgd.show(vgd.Grid(".."), vgd.distances(MAZE.grid, MAZE.start)),
        lambda: vgd.show(MAZE).save("still.gif"),
        lambda: vgd.to_gif(MAZE),
        lambda: vgd.to_gif(vgd.Maze(vgd.Grid("." * 1025)), vgd.record(*QUERY)),
        lambda: vgd.to_worksheet(vgd.Maze(MAZE.grid), []),
    ],
)
def test_what_cannot_be_drawn_is_refused(wrong):
    with pytest.raises(vgd.VgdError):
        wrong()


def test_a_figure_is_saved_by_its_suffix(tmp_path):
    figure = vgd.show(MAZE, vgd.record(*QUERY, "astar", heuristic="euclidean", weight="1.5"))
    for suffix in ("png", "svg", "GIF"):
        figure.save(tmp_path / f"a.{suffix}")
    assert vgd.load(tmp_path / "a.png") == MAZE
    assert "A* ×1.5, Euclidean (inexact)" in (tmp_path / "a.svg").read_text("utf-8")
    assert Image.open(tmp_path / "a.GIF").is_animated


def test_an_animation_follows_each_search_step_by_step_and_ends_with_its_path():
    recordings = [vgd.record(*QUERY, name) for name in ("dijkstra", "astar")]
    image = Image.open(io.BytesIO(vgd.to_gif(MAZE, *recordings)))
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]
    assert (len(frames), image.info["loop"]) == (len(recordings[0]) + 1, 0)
    colours = {"#f1f5f9": vgd.UNSEEN, FRONTIER_COLOUR: vgd.FRONTIER, SETTLED_COLOUR: vgd.SETTLED}
    plain = [(x, y) for y in range(5) for x in range(8) if MAZE.grid.is_free((x, y))]
    plain = [cell for cell in plain if cell not in QUERY]
    for pane, recording in enumerate(recordings):
        # Each maze is found by its floor, above the legend.
        half = (pane * image.width // 2, 0, (pane + 1) * image.width // 2, image.height - 30)
        floor = np.array(frames[0].crop(half)) == list(bytes.fromhex("f1f5f9"))
        top, left = np.argwhere(floor.all(2)).min(0) + 20
        for step, frame in enumerate(frame.crop(half) for frame in frames):
            has_path = PATH in {"#" + bytes(colour).hex() for _, colour in frame.getcolors(256)}
            assert has_path == (step >= len(recording))
            if not has_path:
                shown = (frame.getpixel((left + 40 * x, top + 40 * y)) for x, y in plain)
                states = [recording.states(step)[8 * y + x] for x, y in plain]
                assert [colours["#" + bytes(pixel).hex()] for pixel in shown] == states


def test_frames_of_noise_and_of_long_runs_are_decoded_as_they_were():
    rng, palette = random.Random(2), bytes(level for level in range(256) for _ in range(3))
    for size in (1, 2, 254, 255, 256, 3838, 3839, 3840, 3900, 60_000):
        runs = (bytes([rng.randrange(3)]) * rng.choice((1, 2, 90)) for _ in range(size))
        for pixels in (rng.randbytes(size), b"".join(runs)[:size], bytes(size)):
            ground = gif.frame(b"\7" * size, size, 1)
            data = gif.header(size, 1, palette) + ground + gif.frame(pixels, size, 1) + gif.TRAILER
            image = Image.open(io.BytesIO(data))
            image.seek(1)
            assert image.convert("L").tobytes() == pixels.replace(b"\0", b"\7")


def test_a_worksheet_keeps_its_answer_on_a_page_of_its_own():
    grid = vgd.Grid.from_costs([[1, 9, 1], [1, 2, 1]], "no-cut")
    task, answer, _ = vgd.to_worksheet(vgd.Maze(grid, (0, 0), (2, 0))).split("</section>")
    for secret in ("<polyline", "3√2"):
        assert (secret in task, secret in answer) == (False, True)
    assert all(part in task for part in ("corner of a wall", "numbered cell", ">9</text>"))
    assert "<h1>&lt;" in vgd.to_worksheet(MAZE, write=lambda message: "<" + message)
    assert "There is no path." in vgd.to_worksheet(vgd.loads("S#E"))


def test_a_worksheet_with_thin_walls_counts_the_mazes_own_cells():
    grid = vgd.Grid(["#######", "#.....#", "#######"], "never")
    maze = vgd.Maze(grid, (1, 1), (5, 1), frame=vgd.Frame.thin_walls())
    assert "Length: 2<" in vgd.to_worksheet(maze)
