"""What a file keeps from its earlier version, and what the preview's fields and pins do."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest
import yaml

import vgdcore as vgd
from app.editing.document import Document
from app.opening.carrying import what_was_kept
from app.opening.guessing import with_field, with_rival
from app.opening.opened import NO_OPTIONS
from app.opening.option_names import rival_caption
from app.opening.pins import Pin, cells_by_pixel, pins_in, with_pin, without_pin
from app.opening.problems import in_page_terms
from app.opening.uploads import Upload
from app.solver import file_reading
from app.solver.workspace import Workspace
from app.storage.drafts import Draft
from app.storage.record import Record
from tests.app.fake_database import Browser
from tests.formats.drawn_mazes import Sheet, plan
from vgdcore.formats.pictures.decoding import pixels_of
from vgdcore.formats.reading import Rival
from vgdcore.frame import Frame
from vgdcore.messages.jobs import finish
from vgdcore.question.body import Body

WORKSPACE = Workspace(lambda text: yaml.load(text, yaml.BaseLoader))
LEVEL = ["..#.....", "..#.###.", "..#...#.", "..###.#.", "......#.", ".####.#."]


class Visit:
    """The page's way from a file to a draft, without the page."""

    def __init__(self):
        self.browser = Browser()
        self.shelf = self.browser.tab()
        self.document = Document(vgd.loads("S.E"), "first")

    def open(self, content, name="level.csv", files=None, **options):
        data = content.encode() if isinstance(content, str) else content
        upload, tilesets = Upload(name, data, files or {}), {}
        found = self.shelf.earlier_version(upload, self.document.setup.serial)
        if options or not found:
            job = file_reading.read(WORKSPACE, upload, replace(NO_OPTIONS, **options))
        else:
            self.shelf.files.fetch_tilesets(found[0].origin, upload, tilesets.update)
            self.browser.run(self.shelf)
            job = file_reading.read_as_before(
                WORKSPACE, upload, file_reading.Earlier(*found), tilesets
            )
        opened = finish(job)
        origin = self.shelf.files.keep(upload.with_spare(tilesets), opened)
        self.document.open(opened.reading.maze, name, origin=origin, **opened.settings)
        self.set()
        return opened

    def set(self, **fields):
        self.document.configure(**fields)
        record, serial = Record.of(self.document), self.document.setup.serial
        text = vgd.dumps(record.maze, "json")
        self.shelf.save(serial, Draft(record.name, serial, False, 1, 1, text, record.stored()))
        self.browser.run(self.shelf)

    @property
    def rows(self):
        return str(self.document.maze().grid).splitlines()

    @property
    def ends(self):
        return self.document.setup.start, self.document.setup.goal


@pytest.fixture
def visit():
    return Visit()


def matrix(rows, wall="1", free="0"):
    return "\n".join(",".join(wall if each == "#" else free for each in row) for row in rows)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (matrix(LEVEL, "0", "1"), {"invert": True}),
        (matrix(LEVEL, "7", "1"), {"walls": "7"}),
        (matrix(LEVEL, "0", "3"), {"costs": True}),
        (matrix(zip(*LEVEL, strict=True)), {"transpose": True}),
    ],
    ids=["invert", "walls", "costs", "transpose"],
)
def test_a_file_saved_under_its_name_comes_back_as_it_was_shown(visit, text, options):
    visit.open(text, **options)
    assert visit.rows == LEVEL
    assert visit.open(matrix(LEVEL)).unsuited and visit.rows == LEVEL
    assert not visit.open(text).unsuited and visit.rows == LEVEL, "and so does the original"


def test_options_follow_the_content_past_other_files_and_names(visit):
    visit.open(matrix(LEVEL, "0", "1"), invert=True)
    visit.open("S..E", "other.txt")
    opened = visit.open(matrix(LEVEL, "0", "1"), "copy.csv")
    assert visit.rows == LEVEL and what_was_kept(opened, []) == ["Your reading options are kept."]
    edited = ["#" + LEVEL[0][1:], *LEVEL[1:]]
    visit.open(matrix(edited, "0", "1"))
    assert visit.rows == edited


@pytest.mark.parametrize("kind", ["noise", "perfect"])
def test_another_maze_of_the_same_name_inherits_nothing(visit, kind):
    one, other = (vgd.generate(kind, width=31, height=31, seed=n).grid for n in (1, 2))
    visit.open(matrix(str(one).split()), transpose=True)
    visit.set(diagonals="never", body=Body(2), goal=visit.ends[0], start=visit.ends[1])
    opened = visit.open(matrix(str(other).split()))
    assert (visit.document.maze().grid, opened.carried) == (other, ())


def test_the_rule_of_thin_walls_is_not_kept_as_if_it_were_chosen(visit):
    visit.open("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+", "maze.txt")
    opened = visit.open("\n".join(visit.rows), "maze.txt")
    assert opened.is_a_version and visit.document.maze().grid.diagonals == "always"


@pytest.mark.parametrize(
    ("rows", "ends"),
    [
        ([*(row + ".." for row in LEVEL), "." * 10], ((3, 2), (7, 4))),
        (["." * 10, *(".." + row for row in LEVEL)], ((5, 3), (9, 5))),
        (["".join(2 * c for c in row) for row in LEVEL for _ in "ab"], ((7, 5), (15, 9))),
    ],
    ids=["grown", "grown at the top left", "doubled"],
)
def test_a_resized_file_keeps_its_rule_and_its_ends_among_the_same_walls(visit, rows, ends):
    visit.open("\n".join(LEVEL))
    visit.set(diagonals="never", start=(3, 2), goal=(7, 4))
    kept = what_was_kept(visit.open("\n".join(rows)), [])
    assert (visit.ends, visit.document.setup.diagonals) == (ends, "never")
    assert kept == ["Kept from last time: the start, the goal, the diagonal rule."]


def test_an_end_that_is_walled_in_is_reported_and_one_that_we_placed_is_placed_anew(visit):
    visit.open("....\n....")
    visit.open(".....\n.....")
    assert visit.ends == ((0, 0), (4, 1))
    visit.set(start=(1, 1))
    (remark,) = visit.open(".....\n.#...").remarks
    assert "start is no longer on a free cell" in remark and visit.ends == ((0, 0), (4, 1))


def ros(scale, resolution):
    text = f"image: map.pgm\nresolution: {resolution}\norigin: [-1, -1, 0]\n"
    rows = (bytes(254 * (c == ".") for c in row for _ in range(scale)) * scale for row in LEVEL)
    picture = b"P5 %d %d 255\n" % (8 * scale, 6 * scale) + b"".join(rows)
    return text + "occupied_thresh: 0.65\nfree_thresh: 0.196\n", "map.yaml", {"map.pgm": picture}


@pytest.mark.parametrize("scale", [3, 1], ids=["redrawn", "only the YAML changed"])
def test_a_map_at_another_resolution_keeps_metres(visit, scale):
    visit.open(*ros(1, "0.3"))
    visit.set(start=(0, 5), goal=(0, 4), body=Body.round("0.22", Fraction("0.3")), keep_clear=2)
    points = [*map(visit.document.setup.frame.point, visit.ends)]
    visit.open(*ros(scale, "0.1"))
    setup = visit.document.setup
    assert setup.body.radius * setup.resolution == Fraction("0.22")
    assert setup.keep_clear * setup.resolution == Fraction("0.6")
    assert setup.frame.point(setup.goal) == points[1]
    if scale == 3:
        assert setup.frame.point(setup.start) == points[0]
    with pytest.raises(vgd.MissingFileError):
        visit.open(*ros(scale, "0.1")[:2])


def tiled(data):
    layer = {"type": "tilelayer", "name": "ground", "width": 4, "height": 2, "data": data}
    tilesets = [{"firstgid": 1, "source": "cave.tsx"}]
    return json.dumps({"width": 4, "height": 2, "layers": [layer], "tilesets": tilesets})


def test_a_tiled_map_keeps_its_tileset(visit):
    solid = '<properties><property name="collides" value="true"/></properties>'
    tileset = f'<tileset tilecount="2"><tile id="1">{solid}</tile></tileset>'.encode()
    visit.open(tiled([1, 2, 1, 1, 1, 1, 1, 1]), "cave.tmj", {"cave.tsx": tileset})
    visit.open("S..E", "other.txt")
    visit.open(tiled([1, 2, 1, 1, 1, 1, 1, 1]), "cave.tmj")
    assert visit.rows == [".#..", "...."]
    visit.open(tiled([1, 2, 2, 1, 1, 1, 1, 1]), "cave.tmj")
    assert visit.rows == [".##.", "...."]


def test_a_box_that_is_unticked_stays_so():
    costs = Upload("mud.csv", b"1,5,9,2\n3,0,1,4\n2,8,6,1\n", {})
    assert finish(file_reading.read(WORKSPACE, costs, NO_OPTIONS)).options.costs
    plain = finish(file_reading.read(WORKSPACE, costs, NO_OPTIONS, unticked={"costs"})).reading
    assert not plain.options.costs and plain.maze.grid == vgd.Grid(["....", ".#..", "...."])

    sheet = Sheet(plan(n=6), ink="#666", paper="#111").file()
    light = Upload("light.png", pixels_of(sheet, 10**6), {})
    for unticked in ((), {"invert"}):
        found = finish(file_reading.read(WORKSPACE, light, NO_OPTIONS, unticked=unticked)).reading
        in_a_room = found.maze.grid.is_free(found.maze.frame.cell((51, 51)))
        assert found.options.invert == in_a_room == (not unticked)


def test_a_pin_replaces_another_on_its_colour_and_can_be_taken_back():
    picture, options = vgd.Picture(2, 2, b"darkpalepaledark"), NO_OPTIONS
    pins = [Pin("wall_at", (0, 0)), Pin("wall_at", (1, 0)), Pin("floor_at", (0, 1))]
    for pin in [*pins, Pin("goal_at", (1, 0))]:
        options = with_pin(options, pin, picture)
    assert pins_in(options) == [pins[0], pins[2], Pin("goal_at", (1, 0))]
    for pin in pins_in(options):
        options = without_pin(options, pin)
    assert options == NO_OPTIONS


@pytest.mark.parametrize(("option", "value"), [("invert", True), ("threshold", 9)])
def test_swapping_the_colours_takes_back_the_pins_on_them(option, value):
    options = replace(NO_OPTIONS, floor_at=[(0, 0)], wall_at=[(1, 0)], start_at=(2, 0))
    assert pins_in(with_field(options, option, value, False)) == [Pin("start_at", (2, 0))]


def test_a_rival_keeps_the_ends_that_were_pointed_at_unless_it_has_its_own():
    changes = {"floor_at": ((0, 0),), "goal": (5, 5)}
    rival = Rival(changes, "", replace(NO_OPTIONS, **changes), None)
    pointed = replace(NO_OPTIONS, wall_at=[(0, 0)], start_at=(1, 1), goal_at=(2, 2))
    assert with_rival(pointed, rival) == replace(rival.options, start_at=(1, 1))


@pytest.mark.parametrize("text", ["S.E\n...\nS.E", "#####\n#S?E#\n#.#E#\n#####"])
def test_no_two_rivals_have_one_caption(text):
    with pytest.raises(vgd.AmbiguousError) as question:
        vgd.loads(text)
    rivals = question.value.rivals
    assert len({tuple(rival_caption(rival, rivals)) for rival in rivals}) == len(rivals) > 1


def test_a_preview_shows_no_end_that_the_page_made_up(visit):
    opened = visit.open("S..\n...", "maze.txt")
    known = opened.maze_as_known
    assert opened.maze.goal and (known.start, known.goal) == ((0, 0), None)


@pytest.mark.parametrize("is_swapped", [False, True])
def test_walls_lie_on_the_pixels_that_they_were_read_from(is_swapped):
    grid, picture = vgd.Grid(LEVEL), vgd.Picture(23, 25, b"")
    frame = replace(Frame.pixels(1, Fraction(7, 2), (2, 3)), swapped=is_swapped)
    cells = [frame.cell((x, y)) for y in range(25) for x in range(23)]
    expected = [vgd.WALL if cell in grid and not grid.is_free(cell) else vgd.FREE for cell in cells]
    assert list(cells_by_pixel(grid, frame, picture)) == expected


def test_the_limit_on_cells_is_never_advised():
    with pytest.raises(vgd.LimitError) as refusal:
        vgd.read(b"P5 9000 9000 255 ", NO_OPTIONS)
    assert in_page_terms(refusal.value).startswith("9,000×9,000 is more than the 36,000,000 cells")
    assert "max_cells" in str(refusal.value) and "max_cells" not in in_page_terms(refusal.value)


def test_ends_in_cells_do_not_outlast_the_size_of_a_cell():
    options = with_field(replace(NO_OPTIONS, start=(9, 9), goal_at=(4, 4)), "cell_size", 3, False)
    assert (options.start, options.goal_at) == (None, (4, 4))
