"""ROS maps, read as Nav2 reads them."""

import json
import subprocess
from fractions import Fraction

import pytest

import vgdcore as vgd
from tests.systems import needs
from vgdcore.cli.site.cache import local_runtime
from vgdcore.cli.site.runtime import ENTRY_POINTS
from vgdcore.formats.maps.ros_yaml import tidied

YAML = """image: m.pgm
resolution: 0.05
origin: [-1, -.5, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
"""


def pgm(*shades):
    return b"P5 %d 1 255\n" % len(shades) + bytes(shades)


def opened(text, image, **options):
    return vgd.loads(text, files={"m.pgm": image}, **options)


@pytest.mark.parametrize(
    ("text", "shades", "row"),
    [
        (YAML, (254, 205, 128, 0), ".###"),
        (YAML.replace("negate: 0", "negate: yes"), (254, 205, 128, 0), "###."),
        (YAML + "mode: scale", (254, 180, 128, 0), "...#"),
        (YAML + "mode: raw", (0, 70, 99, 100, 101, 255), "...###"),
        ("image: m.pgm\nresolution: 0.05\nmode: raw", (0, 100), ".#"),
    ],
)
def test_modes(text, shades, row):
    assert str(opened(text, pgm(*shades)).grid) == row


def test_a_shade_on_a_threshold_is_known():
    text = YAML.replace("0.65", "0.6").replace("0.196", "0.2")
    assert str(opened(text, pgm(204, 203)).grid) == ".#"
    assert str(opened(text, pgm(103, 102), unknown="free").grid) == ".#"


def test_colour_is_luma_and_any_transparency_is_unknown():
    yellow, blue, nearly_opaque = (255, 255, 0, 255), (60, 60, 255, 255), (255, 255, 255, 254)
    picture = vgd.Picture(3, 1, bytes([*yellow, *blue, *nearly_opaque]))
    assert str(opened(YAML, picture).grid) == ".##"
    assert str(opened(YAML, picture, unknown="free").grid) == ".#."


def test_a_raw_map_has_no_use_for_transparency():
    assert str(opened(YAML + "mode: raw", vgd.Picture(1, 1, bytes(4))).grid) == "."


def test_a_yaw_is_ignored_with_a_note():
    straight, turned = (opened(YAML.replace("0]", yaw), pgm(254)) for yaw in ("0.0]", "1.57]"))
    assert turned.frame == straight.frame
    assert turned.notes == (*straight.notes, "The origin's yaw is ignored, as it is by Nav2.")


@pytest.mark.parametrize("mode", ["trinary", "scale"])
@pytest.mark.parametrize("threshold", ["0.196", "0.25"])
def test_grey_205_is_unknown_whatever_the_threshold(mode, threshold):
    text = YAML.replace("0.196", threshold) + f"mode: {mode}"
    assert str(opened(text, pgm(254, 205, 0)).grid) == ".##"
    assert str(opened(text, pgm(254, 205, 0), unknown="free").grid) == "..#"


def test_grades_are_costs_only_when_asked_for():
    text, image = YAML + "mode: raw", pgm(0, 30, 99, 100, 255)
    assert opened(text, image, costs=True).grid.cost_rows() == [[1, 31, 100, 0, 0]]
    assert opened(text, image, costs=True, unknown="free").grid.cost((4, 0)) == 1
    plain = opened(text, image)
    assert plain.grid.costs is None
    assert "grades are ignored" in plain.notes[-1]
    scale = YAML.replace("0.65", "0.6").replace("0.196", "0.2") + "mode: scale"
    assert opened(scale, pgm(204, 153, 102), costs=True).grid.cost_rows() == [[1, 51, 0]]


def test_the_origin_is_the_lower_left_corner(data):
    file = data / "formats/tb3_sandbox.yaml"
    frame = vgd.load(file).frame
    assert frame.point((0, 383)) == (Fraction("-9.975"), Fraction("-9.975"))
    assert vgd.load(file, transpose=True).frame.point((383, 0)) == frame.point((0, 383))
    with pytest.raises(vgd.FormatError, match="origin"):
        opened(YAML.replace("-.5", "north"), pgm(0))


WRITTEN = [
    YAML,
    YAML.replace(": ", ":\t").replace("\n", "\t\n"),
    YAML.replace(", ", ",\n").replace("0]", "0\n]"),
    YAML.replace("0]", "-nan]# no yaw"),
    YAML.replace("[-1, -.5, 0]", "\n- -1\n- -5e-1\n- 0"),
    YAML.replace("[", "!!python/tuple [").replace("0.05", "!!float 5e-2"),
    YAML.replace("negate: 0", "negate: No"),
    YAML.replace("m.pgm", '"./maps/m.pgm"'),
    "resolution: 1\n" + YAML,
    "%YAML:1.0\n" + YAML,
    "# saved\n%YAML 1.2\n---\n" + YAML + "---\nother: 1\n",
    YAML + "...\n",
    "{\n" + YAML.replace("\n", ",\n") + "}",
]
# The options that web/scripts/worker.js passes.
JS_YAML = """
const yaml = await import(process.argv[1]);
const options = { schema: yaml.FAILSAFE_SCHEMA, json: true };
console.log(JSON.stringify(JSON.parse(process.argv[2]).map((text) => yaml.load(text, options))));
"""


@needs("npm")
def test_the_page_and_the_library_take_the_same_yaml():
    texts = list(map(tidied, WRITTEN))
    with local_runtime() as runtime:
        module = (runtime / "site" / ENTRY_POINTS["yaml"]).as_uri()
        command = ["node", "--input-type=module", "-e", JS_YAML, module, json.dumps(texts)]
        parsed = dict(zip(texts, json.loads(subprocess.check_output(command)), strict=True))
    expected = opened(YAML, pgm(254, 0))
    for text in WRITTEN:
        for parser in (None, parsed.__getitem__):
            maze = opened(text, pgm(254, 0), parse_yaml=parser)
            assert (maze, maze.frame) == (expected, expected.frame), text
