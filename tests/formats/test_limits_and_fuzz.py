"""Any input gives a maze or a VgdError, and a huge claim costs neither time nor memory."""

import base64
import json
import pickle
import random
import re
import struct
import subprocess
import sys
import tracemalloc
import zlib

import pytest
from PIL import Image

import vgdcore as vgd
from tests.formats.test_maps import WALLS, ldtk, level, npy
from tests.formats.test_pictures import PGM, SHADES, YAML, encoded
from tests.formats.test_saved_versions import COSTLY
from tests.formats.test_saving import FULL
from tests.formats.test_text import MATRICES, TYPED
from tests.formats.test_tiled_walls import READINGS
from tests.formats.tiled_maps import RAW, packed, tiled_json, tmx

HUGE = 60_000
PIECES = [
    *(bytes([byte]) for byte in b"\0\n\r\t ,;|#.SE01-[](){}<>\"':~\xff"),
    *(b"99999999999999999999", b"-1", b"1e999", b"null", b"[]", b"{}", b"true", b"...", b"\n\n"),
]


def claiming_link(width, height):
    fields = json.dumps({"width": width, "height": height, "diagonals": "always"})
    return "v1." + base64.urlsafe_b64encode(zlib.compress(f"{fields}\n".encode())).decode()


def claiming_picture(kind, at, layout):
    data = bytearray(encoded(SHADES, kind))
    at = data.index(b"\xff\xc0") + 5 if kind == "JPEG" else at
    struct.pack_into(layout, data, at, HUGE, HUGE)
    return bytes(data)


CLAIMS = {
    "map": f"type octile\nheight {HUGE}\nwidth {HUGE}\nmap\n.",
    "pgm": f"P5 {HUGE} {HUGE} 255\n".encode(),
    "png": claiming_picture("PNG", 16, ">II"),
    "jpeg": claiming_picture("JPEG", None, ">HH"),
    "gif": claiming_picture("GIF", 6, "<HH"),
    "gif frame": b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0" + struct.pack("<HH", HUGE, HUGE),
    "bmp": claiming_picture("BMP", 18, "<ii"),
    "link": claiming_link(HUGE, HUGE),
    "document": json.dumps({"format": "vgd-maze", "version": 1, "width": HUGE, "height": HUGE}),
    "tiled": tiled_json(("Walls", {"width": HUGE, "height": HUGE, "data": []})),
    "chunks": tiled_json(
        ("Walls", {"chunks": [{"x": at, "y": at, "width": 1, "height": 1} for at in (0, HUGE)]})
    ),
    "npy": npy(WALLS).replace(b"(2, 3), }        ", f"({HUGE}, {HUGE}), }}".encode()),
    "ldtk": re.sub(r'(__cWid|__cHei)": .', rf'\1": {HUGE}', ldtk(level())),
    "padding": "#" * HUGE + "\n# #" * 5000,
}


@pytest.mark.parametrize("name", CLAIMS)
def test_a_huge_claim_is_refused_before_anything_is_allocated(name):
    tracemalloc.start()
    try:
        with pytest.raises(vgd.LimitError, match="max_cells"):
            vgd.loads(CLAIMS[name])
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("format", ["text", "map", "csv", "json"])
def test_the_limit_is_exact(format):
    text = vgd.dumps(FULL, format)
    assert vgd.loads(text, max_cells=21).grid.width == 7
    with pytest.raises(vgd.LimitError):
        vgd.loads(text, max_cells=20)


def test_max_cells_overrules_the_limit_of_pillow(monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1)
    assert vgd.loads(encoded(SHADES)).grid.width == 9


def read_or_refuse(data):
    options = vgd.ReadOptions(max_cells=100_000)
    asked = set()
    while True:
        try:
            return pickle.dumps(vgd.read(data, options, files={"m.pgm": PGM}))
        except vgd.AmbiguousError as error:
            assert error.option not in asked
            asked.add(error.option)
            options = error.suggested
        except vgd.VgdError as error:
            assert len(str(error)) < 1000
            assert str(error).isprintable(), str(error)
            return pickle.dumps(error)


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at, length = rng.randrange(len(data) + 1), rng.choice([0, 1, 1, 1, 4, 30])
        source = rng.randrange(len(data) + 1)
        options = [rng.choice(PIECES), rng.choice(PIECES), b"", data[source : source + length]]
        data[at : at + length] = rng.choice(options)
    return bytes(data)


SEEDS = {
    "typed": TYPED,
    "matrix": MATRICES,
    "map": [vgd.dumps(FULL, "map")],
    "saved": [vgd.dumps(FULL, "json"), vgd.to_link(FULL), vgd.dumps(COSTLY, "json")],
    "objects": [text for text, _, _ in READINGS.values()],
    "npy": [npy(WALLS.astype(kind)) for kind in ("u1", "f4", "U1")],
    "tiled": [tmx(), tmx(packed(zlib.compress(RAW), "zlib")), tiled_json(("W", {"data": [1] * 6}))],
    "ros": [YAML],
    "picture": [PGM, b"P2 2 1 9 0 9", *(encoded(SHADES, k) for k in ("PNG", "GIF", "BMP", "JPEG"))],
}


@pytest.mark.parametrize("kind", SEEDS)
def test_any_mutation_gives_a_maze_or_a_vgd_error(kind):
    rng = random.Random(kind)
    for _ in range(600):
        seed = rng.choice(SEEDS[kind])
        read_or_refuse(mutated(seed if isinstance(seed, bytes) else seed.encode(), rng))


def variations(value):
    yield from (None, True, -1, 2**40, 1.5, float("inf"), "x", [], {}, [[]], [{}], {"a": []})
    if isinstance(value, dict):
        yield from ({**value, key: new} for key in value for new in variations(value[key]))
    elif isinstance(value, list):
        for at, item in enumerate(value[:3]):
            yield from ([*value[:at], new, *value[at + 1 :]] for new in variations(item))


def test_any_value_anywhere_in_an_ldtk_project_gives_a_maze_or_a_vgd_error():
    player = {"__identifier": "Player", "px": [4, 8], "__pivot": [0.5, 1], "width": 8}
    for varied in variations(json.loads(ldtk(level(entities=[player])))):
        read_or_refuse(json.dumps(varied))


def test_any_value_anywhere_in_a_tiled_map_gives_a_maze_or_a_vgd_error():
    tiles = [{"id": 0, "properties": [{"name": "solid", "value": True}]}]
    tileset = {"firstgid": 1, "tiles": tiles, "tileproperties": {"1": {"solid": True}}}
    chunk = {"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]}
    layers = ("A", {"data": [1] * 6, "compression": ""}), ("B", {"chunks": [chunk]})
    layers += (("Walls", {"objects": [{**chunk, "name": "exit", "rotation": 90}], "offsetx": 1}),)
    fields = {"tilewidth": 2, "tileheight": 2}
    fields |= {"tilesets": [tileset], "orientation": "orthogonal", "infinite": False}
    for varied in variations(json.loads(tiled_json(*layers, **fields))):
        read_or_refuse(json.dumps(varied))


def test_the_library_imports_neither_pillow_nor_yaml():
    code = (
        "import sys, vgdcore as v; v.to_png(v.loads(b'P2 2 1 9 0 9'));"
        "assert not {'PIL', 'yaml', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=vgd.__path__[0] + "/..")


def test_a_file_of_plain_symbols_reads_as_it_does_past_the_signatures():
    def outcome(data):
        try:
            return vgd.loads(data)
        except vgd.VgdError as error:
            return type(error), str(error)

    rng, mazes = random.Random(5), 0
    for _ in range(200):
        symbols, width = rng.choice(["#.", "01", "# ", "#.*%@+-|,01ABEGSX "]), rng.randint(1, 9)
        rows = ["".join(rng.choices(symbols, k=width)) for _ in range(rng.randint(1, 6))]
        text = "".join(row + rng.choice(["\n", "\r\n", "\r"]) for row in rows)
        read = outcome(text.encode())
        assert read == outcome(text), text
        mazes += isinstance(read, vgd.Maze)
    assert mazes > 50
