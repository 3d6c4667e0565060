"""Pictures and ROS maps."""

import io
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

import vgdcore as vgd

GRID = vgd.Grid("#.#######\n#...#...#\n###.#.#.#\n#.....#.#\n#.#####.#\n#.#.....#\n#######.#")
SHADES = 255 - 255 * np.frombuffer(GRID.cells, np.uint8).reshape(GRID.height, GRID.width)
YAML = "image: maps/m.pgm\nresolution: 0.05\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
PGM = b"P5\n# a comment\n4 1\n255\n" + bytes([0, 205, 254, 89])


def scaled(wall, corridor):
    rows, columns = (([wall, corridor] * size)[:size] for size in SHADES.shape)
    return SHADES.repeat(rows, 0).repeat(columns, 1)


def encoded(pixels, kind="PNG", mode=None, **options):
    file, image = io.BytesIO(), Image.fromarray(pixels)
    (image.convert(mode) if mode else image).save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP", "PPM"])
@pytest.mark.parametrize("widths", [(1, 1), (8, 8), (2, 4), (1, 9)])
def test_cells_are_found_in_every_kind_of_picture(kind, widths):
    pixels = scaled(*widths)
    data = encoded(pixels, kind)
    assert vgd.loads(data).grid == vgd.loads(data, cell_size=widths).grid == GRID
    assert vgd.needs_decoding(data) == (kind != "PPM")
    if kind != "PPM":
        assert vgd.picture_size(data) == pixels.shape[::-1]


@pytest.mark.parametrize("mode", ["1", "P", "RGB", "RGBA", "LA"])
def test_colour_modes(mode):
    assert vgd.loads(encoded(SHADES, mode=mode)).grid == GRID


def test_sixteen_bits_are_scaled():
    pixels = np.where(SHADES, 50000, 9000).astype(np.uint16)
    assert vgd.loads(encoded(pixels)).grid == GRID
    assert vgd.loads(b"P5 9 7 65535\n" + pixels.astype(">u2").tobytes()).grid == GRID


def test_a_photo_is_turned_as_viewers_show_it():
    exif = Image.Exif()
    exif[0x0112] = 3
    assert vgd.loads(encoded(scaled(8, 8)[::-1, ::-1], "JPEG", exif=exif)).grid == GRID


def test_a_margin_is_left_out_and_said_to_be():
    maze = vgd.loads(encoded(np.pad(scaled(2, 5), 3, constant_values=255)))
    assert maze.grid == GRID
    assert "margin" in maze.notes[-2]


def test_a_box_in_a_room_is_not_taken_for_one_large_cell():
    pixels = np.pad(np.zeros((10, 10), np.uint8), 10, constant_values=255)
    assert vgd.loads(encoded(pixels)).grid.width == 30


def test_a_floor_that_reaches_every_edge_is_not_taken_for_thin_walls():
    pixels = np.full((80, 160, 3), (255, 240, 200), np.uint8)
    pixels[:60, 70:90] = 0, 0, 128
    assert vgd.loads(encoded(pixels)).grid == vgd.Grid(pixels[..., 0] == 0)


def boxes_at_round_places():
    pixels = np.full((120, 120), 255, np.uint8)
    pixels[10:40, 20:30] = pixels[70:90, 60:100] = 0
    return pixels


@pytest.mark.parametrize(
    ("pixels", "size"), [(boxes_at_round_places(), 10), (scaled(1, 2)[::-1, 3:].T.copy(), (1, 2))]
)
def test_a_picture_that_merely_looks_enlarged_is_asked_about(pixels, size):
    with pytest.raises(vgd.AmbiguousError, match="may be enlarged") as caught:
        vgd.loads(encoded(pixels))
    assert caught.value.suggested.cell_size == size
    assert vgd.loads(encoded(pixels), cell_size=1).grid == vgd.Grid(pixels == 0)


@pytest.mark.parametrize(("wall", "free"), [(0, 1), (160, 255), (20, 90)])
def test_a_maze_that_the_usual_threshold_would_blank(wall, free):
    assert vgd.loads(encoded(np.where(SHADES, free, wall).astype(np.uint8))).grid == GRID


def test_a_mask_of_zeros_and_ones_that_is_no_maze_is_asked_about():
    data = encoded(np.eye(3, dtype=np.uint8))
    with pytest.raises(vgd.AmbiguousError, match="may be the floor") as caught:
        vgd.loads(data)
    assert {str(rival.reading.maze.grid)[:3] for rival in caught.value.rivals} == {".##", "#.."}


@pytest.mark.parametrize("pixel", [0, 255, (255, 255, 255, 0), (9, 80, 200)])
def test_a_blank_picture_is_refused_as_that(pixel):
    with pytest.raises(vgd.FormatError, match="blank") as caught:
        vgd.loads(encoded(np.array([[pixel] * 40] * 30, np.uint8)))
    assert "option" not in str(caught.value)


def test_a_cell_size_that_does_not_fit_is_reported():
    assert "may not fit" in vgd.loads(encoded(scaled(2, 4)), cell_size=6).notes[-1]
    assert vgd.loads(encoded(scaled(2, 4)), cell_size=1).grid.width == 26


def test_threshold_colour_and_transparency():
    pixels = [(127,) * 3, (128,) * 3, (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]
    picture = vgd.Picture(7, 1, b"".join(bytes([*pixel, 255]) for pixel in pixels) + bytes(4))
    assert str(vgd.loads(picture, threshold=128, unknown="free").grid) == "#.#.#.."
    assert str(vgd.loads(picture, threshold=50).grid) == "....#.#"
    assert str(vgd.loads(picture, threshold=128, invert=True).grid) == ".#.#.##"


@pytest.mark.parametrize(
    "data",
    [
        b"P1\r\n# c\r\n3 2\r\n101\r\n0 0 1\r\n",
        b"P4 3 2\n\xa0\x20",
        b"P3 3 2 9 0 0 0 9 9 9 1 1 1\n9 9 9 9 9 9 0 0 0",
        b"P6 3 2 255\n"
        + bytes([0, 255, 0, 255, 255, 0]).replace(b"\0", bytes(3)).replace(b"\xff", b"\xff" * 3),
    ],
)
def test_pbm_and_ppm(data):
    assert str(vgd.loads(data).grid) == "#.#\n..#"


def test_plain_pgm():
    assert str(vgd.loads(b"P2\n# c\n3 1 # d\n15\n0 15 7\n").grid) == "#.#"


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP", "PPM"])
def test_a_cut_picture(kind):
    data = encoded(scaled(8, 8), kind)
    with pytest.raises(vgd.FormatError, match="cut short"):
        vgd.loads(data[: len(data) * 2 // 3])


def test_real_pictures(data):
    assert vgd.load(data / "formats/mikepound_normal.png").grid.cells.count(vgd.WALL) == 880
    file = data / "formats/pyastar2d_maze_small.png"
    reading = vgd.read(file.read_bytes())
    assert reading.options.cell_size == (2, 4)
    dark = np.array(Image.open(file).convert("L")) < 128
    assert reading.maze.grid == vgd.Grid(dark[::3, ::3])


@pytest.mark.parametrize(
    ("text", "options", "row"),
    [
        (YAML, {}, "##.#"),
        (YAML, {"unknown": "free"}, "#..#"),
        (YAML.replace("negate: 0", "negate: true"), {}, ".###"),
        (YAML.replace("0.196", "0.25"), {}, "##.#"),
        (YAML.replace("0.05", "5e-2").upper(), {}, "##.#"),
        (YAML + "mode: raw", {"unknown": "free"}, "...."),
    ],
)
def test_ros(text, options, row):
    maze = vgd.loads(text, files={"m.pgm": PGM}, **options)
    assert maze == vgd.Maze(vgd.Grid(row, "no-cut"), resolution=Fraction(1, 20))


def test_ros_with_the_plumbing_of_a_browser():
    def parse(text):
        return dict(line.split(": ") for line in text.splitlines())

    picture = vgd.Picture(3, 1, bytes([0, 0, 0, 255] + [255] * 7 + [0]))
    assert str(vgd.loads(YAML, files={"m.pgm": picture}, parse_yaml=parse).grid) == "#.#"


def test_ros_names_what_is_missing():
    with pytest.raises(vgd.MissingFileError) as caught:
        vgd.loads(YAML)
    assert caught.value.file_name == "m.pgm"
    with pytest.raises(vgd.FormatError, match="resolution"):
        vgd.loads(YAML.replace("0.05", "0,05"), files={"m.pgm": PGM})


def test_a_real_ros_map(data):
    file = data / "formats/tb3_sandbox.yaml"
    closed, opened = (vgd.load(file, unknown=way).grid.cells for way in ("wall", "free"))
    assert round(100 * (closed.count(vgd.WALL) - opened.count(vgd.WALL)) / len(closed)) == 94
