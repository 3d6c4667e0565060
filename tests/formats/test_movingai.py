import pytest

import vgdcore as vgd

MAP = "type octile\nheight 2\nwidth 4\nmap\n.GSW\n@OT.\n"


@pytest.mark.parametrize(
    "text",
    [
        MAP,
        MAP.lower(),
        MAP.upper(),
        MAP.replace("\n", " \r\n\r\n  "),
        "A map of mine\n" + MAP,
        MAP.replace("height 2\nwidth 4", "width 4\nheight 2"),
        MAP.removeprefix("type octile\n"),
    ],
)
def test_letters_are_terrain_and_never_endpoints(text):
    assert vgd.loads(text) == vgd.Maze(vgd.Grid("...~\n###.", "no-cut"))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("@OT.", "@OT", 6, "3 cells"),
        ("@OT.", "@O?.", 6, "'\\?'"),
        ("@OT.\n", "", 5, "ends after 1 row,"),
        ("@OT.", "@OT.\n....", 7, "goes on"),
        ("height 2", "height two", 2, "whole number"),
        ("height 2", "height 0", 2, "above 0"),
        ("width 4\n", "", 3, "both"),
        ("map\n", "", 4, "end with"),
        ("octile", "hex", 1, "octile"),
    ],
)
def test_a_malformed_map_gives_line_and_cause(old, new, line, cause):
    with pytest.raises(vgd.FormatError, match=cause) as caught:
        vgd.loads(MAP.replace(old, new))
    assert caught.value.line == line


def test_real_maps(data):
    for file in (data / "movingai").glob("*.map"):
        _, _, _, height, _, width, _, *rows = file.read_text().split()
        grid = vgd.load(file).grid
        assert (grid.width, grid.height) == (int(width), int(height))
        assert grid.cells.count(vgd.WALL) == sum(map("".join(rows).count, "@OT"))
