import pytest

import vgdcore as vgd
from app.editing.cells import Box
from app.viewing.bitmap import Palette, sample
from app.viewing.viewport import Viewport, inhabited_part
from vgdcore.drawing.outlines import path_outline, wall_outline
from vgdcore.drawing.palette import heat_colours


def test_zoom_keeps_the_cell_under_the_pointer_and_fit_shows_all():
    view = Viewport(800, 600)
    view.show(100, 50)
    point = view.centre_of((70, 20))
    for factor in (3, 3, 1000, 0.1):
        view.zoom(factor, *point)
        assert view.centre_of((70, 20)) == pytest.approx(point)
    view.pan(10**6, -(10**6))
    assert view.visible().right > 0 and view.visible().top < 50
    view.fit()
    assert view.visible() == Box(0, 0, 100, 50)


def test_walls_that_meet_at_a_corner_part_only_where_a_path_can_pass():
    cells, box = vgd.Grid(["#.", ".#"]).cells, Box(0, 0, 2, 2)
    rounded, joining = " 0 0 1 ", " 0 0 0 "
    parted, sealed = (wall_outline(cells, 2, rule, box) for rule in ("always", "no-squeeze"))
    assert (parted.count(rounded), parted.count(joining)) == (2, 0)
    assert (sealed.count(rounded), sealed.count(joining)) == (0, 2)


def test_a_path_is_drawn_by_its_corners():
    assert path_outline([(0, 0), (1, 0), (2, 0), (3, 1), (4, 2)]) == "M0 0L2 0L4 2"


def test_pixels():
    values = sample(bytes(range(16)), 4, Box(1, 0, 4, 4), 2)
    assert list(values) == [1, 3, 9, 11]
    assert Palette({1: "#102030", 9: "#40506070"}).rgba(values).hex(" ", 4) == (
        "102030ff 00000000 40506070 00000000"
    )


def test_the_heat_scale_darkens_all_the_way():
    def luminance(colour):
        red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    scale = [luminance(colour) for colour in heat_colours()]
    assert scale == sorted(set(scale), reverse=True)


def test_a_small_room_in_a_large_map_fills_the_view_until_all_is_asked_for():
    cells, view = bytearray(b"\1" * 200 * 200), Viewport()
    assert inhabited_part(cells, 200) is None
    cells[90 * 200 + 50] = cells[109 * 200 + 69] = vgd.FREE
    view.show(200, 200, inhabited_part(cells, 200))
    view.resize(500, 500)
    assert view.visible() == Box(45, 85, 75, 115)
    view.fit()
    assert view.visible() == Box(0, 0, 200, 200)
