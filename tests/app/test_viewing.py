import pytest

import vgdcore as vgd
from app.editing.cells import Box
from app.viewing.viewport import Viewport
from vgdcore.drawing.cell_layers import CellLayer, Palette
from vgdcore.drawing.framing import inhabited_part
from vgdcore.drawing.theme import Ink, heat_colours


def test_zoom_keeps_the_cell_under_the_pointer_and_fit_shows_all():
    view = Viewport(800, 600)
    view.show(100, 50)
    point = view.centre_of((70, 20))
    for factor in (3, 3, 1000, 0.1):
        view.zoom(factor, *point)
        assert view.centre_of((70, 20)) == pytest.approx(point)
    view.pan(10**6, -(10**6))
    _, top, right, _ = view.visible()
    assert right > 0 and top < 50
    view.fit()
    assert view.visible() == (0, 0, 100, 50)


def test_pixels():
    palette = Palette({1: Ink("wall"), 9: Ink("#405060", 0.4)})
    codes, columns = CellLayer("", bytes(range(16)), 4, palette).codes(Box(1, 0, 4, 4), 2)
    assert (list(codes), columns) == ([1, 0, 2, 0], 2)
    pixels = palette.rgba(codes, {"wall": "#102030"})
    assert pixels.hex(" ", 4) == "102030ff 00000000 40506066 00000000"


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
    assert view.visible() == (45, 85, 75, 115)
    view.fit()
    assert view.visible() == (0, 0, 200, 200)
