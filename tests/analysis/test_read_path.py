import gc
import random

import pytest

import vgdcore as vgd
from tests.benchmarks.long_paths import FORMS
from vgdcore.formats.paths import reader, repeats

PATH = [(0, 1), (2, 3), (14, 5)]


@pytest.mark.parametrize(
    "text",
    [
        "[[0, 1], [2, 3], [14, 5]]",
        '\ufeff{"found": true, "start": [7, 7], "path": [[0, 1], [2, 3], [14, 5]]}\r\n',
        '[{"y": 1, "x": 0}, {"x": 2.0, "y": 3, "g": 1.5}, {"X": "14", "Y": "5"}]',
        '[{"row": 1, "col": 0}, {"row": 3, "col": 2}, {"row": 5, "col": 14}]',
        '{"x": [0, 2, 14], "y": [1, 3, 5]}',
        '["0,1", "2,3", "14,5"]',
        '{"x": 0, "y": 1}\n{"x": 2, "y": 3}\n{"x": 14, "y": 5}\n',
        "[(0, 1), (2, 3), (14, 5),]",
        "(0,1) -> (2,3) -> (14,5)",
        "Searching...\nFrom (7, 7), cost 12.5 (3 cells): deque([(0, 1), (2, 3), (14, 5)])\nDone",
        "Step 1: (0, 1)\nStep 2: (2, 3)\nStep 3: (14, 5)",
        "[(np.int64(0), np.int64(1)), (np.int64(2), np.int64(3)), (np.int64(14), np.int64(5))]",
        "[[ 0.  1.]\n [ 2.  3.]\n [14.  5.]]",
        "array([[ 0,  1],\n       [ 2,  3],\n       [14,  5]], shape=(3, 2), dtype=int32)",
        "[ { x: 0, y: 1 }, { x: 2, y: 3 }, { y: 5, x: 14 } ]",
        "[Point(x=0, y=1), Point(x=2, y=3), Point(y=5, x=14)]",
        "[Vector2i(0, 1), Vector2i(2, 3), Vector2i(14, 5)]",
        "[<GridNode(0:1 0x7f01)>, <GridNode(2:3 0x7f02)>, <GridNode(14:5 0x7f03)>]",
        "（0，1）\n(2, 3)\n('14', '5')",
        "#1 (0, 1) #2 (2, 3) #3 (14, 5)  # then (9, 9)",
        "row,col\n(1, 0)\n(3, 2)\n(5, 14)",
        'x,y,note\n0,1,"from (7, 7)"\n2,3,\n14,5,',
        "0,1\r2,3\r14,5",
        "0,1 2,3 14,5",
        "path: 0, 1 -> 2, 3 -> 14, 5",
        "0,1;2,3;14,5",
        "3\n0 1\n2 3\n14 5\n",
        "x=0 y=1\nx=2 y=3\nx=14 y=5",
        "0.000000e+00 1.000000e+00\n2.000000e+00 3.000000e+00\n1.400000e+01 5.000000e+00",
        "0,0;1,0\n2,0;3,0\n14,0;5,0",
        'My path (run 2)\n\n"X";"Y";\n"0";"1";\n;;\n2;3;\n14,0;5,0;\n',
        "y\tx\n1\t0\n3\t2\n5\t14",
        "# row col\n1 0\n3 2\n# a remark\n5 14",
        ",x,y,cost\n0,0,1,0\n1,2,3,1.5\n2,14,5,3",
        "    x  y\n0   0  1\n1   2  3\n2  14  5",
        "name,x,y\nstart,0,1\nturn,2,3\ngoal,14,5",
        "| x | y |\n|---|---|\n| 0 | 1 |\n| 2 | 3 |\n| 14 | 5 |",
    ],
)
def test_every_way_of_printing_gives_the_same_path(text):
    assert vgd.read_path(text) == PATH


@pytest.mark.parametrize("text", ["[]", "null", "None\n", "path: []", '{"path": []}'])
def test_the_empty_path(text):
    assert vgd.read_path(text) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "No cells"),
        ("no path found", "No cells"),
        ("0,0\n1,x\n2,2", "Line 2.*1,x"),
        ("n/a,0\n1,1", "Line 1"),
        ("x,y\n0,0\n#REF!,1\n2,2", "Line 3"),
        ("0,0\n(1,1)\n(2,2)", "Line 1.*no brackets"),
        ("O,0\n1,1", "Line 1"),
        ("0,0\n1.5,1", "Line 2.*whole"),
        ("0,0,0\n1,1,1", "Line 1.*header"),
        ("0 0 1 1 2 2", "more than two numbers"),
        ("x,y\n0,0\n1,5,2", "Line 3.*header"),
        ("x,y\n0,0\n1,", "Line 3"),
        ('x,y\n"1,000",2', "Line 2"),
        ("[(0, 0),\n(1, 1, 1)]", "Line 2"),
        ("[(0, 0), (1, 1), (2,", "cut off"),
        ("[(0, 0), ..., (9, 9)]", "shortened"),
        ("[ [0, 0], [1, 1], ... 20 more items ]", "shortened"),
        ("[(0, 0), (1, 1)]\n[(5, 5), (6, 6)]", "Line 2.*second list"),
        ("start (0, 0) goal (2, 2) path (0, 0) (1, 1) (2, 2)", "between the cells"),
        ("[(0, 0), 1, 1, (2, 2)]", "between the cells"),
        ("[0, 0, 1, 1]", "Item 1"),
        ('{"length": 5}', "no “path”"),
        ('{"x": [0, 1], "y": [0]}', "differ"),
        ("[[1e999, 0]]", "Item 1"),
        ("[" * 100_000, "No cells"),
    ],
    ids=lambda value: value[:30],
)
def test_what_could_be_misread_is_refused(text, words):
    with pytest.raises(vgd.FormatError, match=words):
        vgd.read_path(text)


def test_text_past_the_limit_is_refused():
    with pytest.raises(vgd.LimitError):
        vgd.read_path("0,0\n" * 5_000_000)


def test_the_garbage_collector_is_left_as_it_was():
    with pytest.raises(vgd.FormatError):
        vgd.read_path("no path found")
    assert gc.isenabled()
    gc.disable()
    try:
        assert vgd.read_path(str(PATH)) == PATH and not gc.isenabled()
    finally:
        gc.enable()


def test_garbage_raises_nothing_but_format_errors():
    rng = random.Random(5)
    pieces = [*'[](){},;: \n\t"#.-=|\0', "x", "y", "0", "12", "1e9", "path", "null", "np.int64("]
    for _ in range(5000):
        try:
            cells = vgd.read_path("".join(rng.choices(pieces, k=rng.randint(1, 12))))
        except vgd.FormatError:
            continue
        assert all(type(x) is type(y) is int for x, y in cells)


def test_a_maze_is_not_read_as_compass_moves():
    with pytest.raises(vgd.FormatError) as refusal:
        vgd.read_path("S..#\n...E", (1, 1))
    assert "shortened" not in str(refusal.value)


LONG = [(x, y) for y in range(3) for x in range(-50, 950)[:: -1 if y % 2 else 1]]
LONG_FORMS = {
    **FORMS,
    "rows first": lambda path: "My run 2\nrow;col\n" + "".join(f"{y};{x}\n" for x, y in path),
    "floats": lambda path: f"cost 12.5: {[(float(x), float(y)) for x, y in path]}, 3 ms",
    "steps": lambda path: "".join(f"Step {k}: {cell}\n" for k, cell in enumerate(path)),
    "arrows": lambda path: " -> ".join(f"{x},{y}" for x, y in path),
}


@pytest.mark.parametrize("form", LONG_FORMS)
def test_a_long_path_is_not_read_cell_by_cell(form, monkeypatch):
    def read_a_sample(text, whole, read=reader._from_text):
        assert len(text) < len(written) / 2
        return read(text, whole)

    written = LONG_FORMS[form](LONG)
    monkeypatch.setattr(reader, "_from_text", read_a_sample)
    monkeypatch.delattr(reader, "_from_items")
    assert vgd.read_path(written, LONG[0]) == LONG


def test_a_first_coordinate_on_a_line_of_its_own_is_no_count():
    assert vgd.read_path("path = [[\n2,\n0], [\n3,\n1]]") == [(2, 0), (3, 1)]


def test_a_flaw_anywhere_in_a_long_path_is_read_as_it_is_cell_by_cell(monkeypatch):
    def outcome(text):
        try:
            return vgd.read_path(text)
        except vgd.FormatError as error:
            return str(error)

    rng, texts = random.Random(3), ["".join(f"{x},0;{y},0\n" for x, y in LONG[:200])]
    for form in ("printed list", "CSV", "CSV with a header", "steps", "JSON", "padded"):
        text = LONG_FORMS[form](LONG[:200])
        for flaw in ("#", ".5", "-", "...", ",7", "\n", "9" * 20, " ", "e1"):
            at = rng.randrange(len(text))
            texts.append(text[:at] + flaw + text[at:])
    monkeypatch.setattr(repeats, "_STRETCH", 100)
    quick = list(map(outcome, texts))
    monkeypatch.setattr(reader, "from_repeats", lambda *_: None)
    monkeypatch.setattr(reader, "plain_cells", lambda _: None)
    assert quick == list(map(outcome, texts))
