"""Mazes on a workbook's sheets."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Border, Color, PatternFill, Side

import vgdcore as vgd

PLAN = ["#######", "#S..#.#", "#.#.#.#", "#.#..E#", "#######"]
MAZE = vgd.loads("\n".join(PLAN))


def workbook(values=(), fills=(), title=None, copies=1, copy_title=None):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet["A1"] = title
    for y, row in enumerate(PLAN, 3):
        for x, sign in enumerate(row, 2):
            cell = sheet.cell(y, x, dict(values).get(sign))
            if sign in fills:
                cell.fill = PatternFill("solid", fgColor=fills[sign])
    for _ in range(copies - 1):
        book.copy_worksheet(sheet)["A1"] = copy_title
    book.create_sheet("Notes")["A1"] = "Made by Ann"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


MARKS = {"S": "S", "E": "E"}


@pytest.mark.parametrize("title", [None, "My first maze"])
@pytest.mark.parametrize(
    ("values", "fills"),
    [
        ({"#": 1, ".": 0, **MARKS}, {}),
        ({"#": 0, ".": 1.0, **MARKS}, {"#": "000000"}),
        ({"#": "X", **MARKS}, {}),
        (MARKS, {"#": Color(theme=1)}),
        ({"S": "Start", "E": "Exit"}, {"#": Color(indexed=8), ".": "FFFF00"}),
        ({}, {"#": "4472C4", ".": Color(theme=0), "S": "00B050", "E": "FF0000"}),
        ({}, {"#": "808080", "S": "FF0000", "E": "FF0000"}),
        ({".": 0, **MARKS}, {"#": "000000"}),
    ],
    ids=range(8),
)
def test_values_or_else_fills(values, fills, title):
    assert vgd.loads(workbook(values, fills, title)) == MAZE


def test_one_of_several_sheets_is_chosen():
    assert vgd.loads(workbook(MARKS, {"#": "000000"}, copies=2)) == MAZE
    data = workbook(MARKS, {"#": "000000"}, copies=2, copy_title="Another")
    with pytest.raises(vgd.AmbiguousError, match="“Sheet”, “Sheet Copy”\\."):
        vgd.loads(data)
    assert vgd.loads(data, layer="sheet copy") == MAZE


def with_member(name, content):
    file = io.BytesIO(workbook(MARKS, {"#": "000000"}))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def test_what_is_too_large_or_refers_elsewhere_is_refused():
    with pytest.raises(vgd.LimitError, match="unpack"):
        vgd.loads(with_member("xl/big.xml", bytes(100_000_001)))
    with pytest.raises(vgd.LimitError, match="max_cells"):
        vgd.loads(workbook(MARKS, {"#": "000000"}), max_cells=34)
    with pytest.raises(vgd.FormatError, match="entities"):
        vgd.loads(with_member("xl/a.xml", '<!DOCTYPE a [<!ENTITY b SYSTEM "other.txt">]><a/>'))


def test_marks_alone_are_no_open_field():
    with pytest.raises(vgd.FormatError, match="shapes"):
        vgd.loads(workbook(MARKS))


def test_ends_on_the_only_colour_show_it_to_be_the_floor():
    maze = vgd.loads(workbook(MARKS, dict.fromkeys(".SE", "00FF00")))
    assert vgd.dumps(maze).split() == [row[1:-1] for row in PLAN[1:-1]]


def test_a_formula_gives_its_saved_value_and_opens_nothing(monkeypatch):
    plain, linked = workbook({"#": 1, ".": 0, **MARKS}), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(plain)) as source, zipfile.ZipFile(linked, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b"<v>1<", b"<f>[b.xlsx]A!A1</f><v>1<"))
    assert b"b.xlsx" in linked.getvalue() and vgd.loads(plain) == MAZE
    with monkeypatch.context() as patch:
        for opener in ("builtins.open", "io.open", "socket.socket"):
            patch.setattr(opener, None)
        assert vgd.loads(linked.getvalue()) == MAZE


def test_walls_that_are_typed_inside_a_painted_frame_are_not_ignored():
    book = openpyxl.Workbook()
    for y, row in enumerate(["#######", "#S1...#", "#.1.1.#", "#.1.11#", "#...1E#", "#######"], 1):
        for x, sign in enumerate(row, 1):
            cell = book.active.cell(y, x, None if sign in "#." else sign)
            if sign == "#":
                cell.fill = PatternFill("solid", fgColor="000000")
    book.save(file := io.BytesIO())
    with pytest.raises(vgd.AmbiguousError) as asked:
        vgd.loads(file.getvalue())
    assert {rival.reading.maze.grid.is_free((2, 1)) for rival in asked.value.rivals} == {
        True,
        False,
    }


def painted(plan, colour):
    book = openpyxl.Workbook()
    for y, row in enumerate(plan.split("/"), 1):
        for x in (x for x, sign in enumerate(row, 1) if sign == "p"):
            book.active.cell(y, x).fill = PatternFill("solid", fgColor=colour)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_without_marks_the_paint_is_the_floor_if_it_lies_so():
    ways = painted("ppp.ppp/p.ppp.p/p...p.p/ppp.p../..p.ppp/ppp...p", "FFFF00")
    assert vgd.loads(ways, start=(0, 0), goal=(6, 5)).grid.is_free((1, 0))
    with pytest.raises(vgd.AmbiguousError):
        vgd.loads(ways)
    walls = painted("p.ppp/p...p/p.p.p/p.p.p/ppp.p", "FFFF00")
    assert vgd.dumps(vgd.loads(walls)).split() == ["#S###", "#...#", "#.#.#", "#.#.#", "###E#"]


DRAWN = ["+-+-+-+-+", "|S  |   |", "+-+ + + +", "|   | | |", "+ +-+ + +", "|     |E|", "+-+-+-+-+"]


@pytest.mark.parametrize("rule", [None, "thin"])
@pytest.mark.parametrize("fills", [{}, {"S": "00FF00", "E": "FF0000"}])
def test_borders_are_walls_between_cells(rule, fills):
    book = openpyxl.Workbook()
    for y, x in ((y, x) for y in (1, 3, 5) for x in (1, 3, 5, 7)):
        cell, sign = book.active.cell(y // 2 + 2, x // 2 + 3), DRAWN[y][x]
        around = DRAWN[y][x - 1], DRAWN[y][x + 1], DRAWN[y - 1][x], DRAWN[y + 1][x]
        cell.border = Border(*(Side(rule if each == " " else "thick") for each in around))
        if sign in fills:
            cell.fill = PatternFill("solid", fgColor=fills[sign])
        elif not fills:
            cell.value = sign
    book.save(file := io.BytesIO())
    assert vgd.loads(file.getvalue()) == vgd.loads("\n".join(DRAWN))


def test_boxes_round_painted_cells_are_no_walls_between_cells():
    book = openpyxl.load_workbook(io.BytesIO(workbook(MARKS, {"#": "4472C4"})))
    for cell in (cell for row in book.active for cell in row if cell.fill.patternType):
        cell.border = Border(*[Side("thin")] * 4)
    book.save(file := io.BytesIO())
    assert vgd.loads(file.getvalue()) == MAZE


def test_a_question_about_the_walls_speaks_of_the_sheet_s_colours():
    data = workbook(fills={"#": "000000", "S": "FFFF00", ".": "FFFF00", "E": "3366FF"})
    book = openpyxl.load_workbook(io.BytesIO(data))
    for cell in ("D4", "E4", "E5", "E6"):
        book.active[cell].fill = PatternFill()
    book.save(file := io.BytesIO())
    with pytest.raises(vgd.AmbiguousError, match=r"^Which cells of this sheet") as asked:
        vgd.loads(file.getvalue())
    assert "black cells, yellow cells, empty cells and blue cells" in str(asked.value)
    assert asked.value.rivals[0].words == "the walls are black cells"


def test_a_sheet_that_is_named_as_the_maze_outranks_the_others():
    book = openpyxl.load_workbook(io.BytesIO(workbook({"#": 1, ".": 0, **MARKS})))
    book.copy_worksheet(book.active)["D4"] = 1
    book.active.title = "Maze"
    book.save(file := io.BytesIO())
    assert vgd.loads(file.getvalue()) == MAZE


def test_a_sheet_that_is_named_as_the_maze_and_is_none_hides_no_other():
    book = openpyxl.load_workbook(io.BytesIO(workbook({"#": 1, ".": 0, **MARKS})))
    places = book.create_sheet("Maze")
    for row in ([0, 2], [0, 3], [1, 6], [2, 9]):
        places.append(row)
    book.save(file := io.BytesIO())
    with pytest.raises(vgd.AmbiguousError, match=r"“Maze” can't be read.*coordinates") as asked:
        vgd.loads(file.getvalue())
    assert [rival.reading.maze for rival in asked.value.rivals] == [MAZE]


def test_borders_of_dark_cells_are_not_seen():
    book = openpyxl.load_workbook(io.BytesIO(workbook(MARKS, {"#": "000000"})))
    for cell in (cell for row in book.active for cell in row if cell.fill.patternType):
        cell.border = Border(left=Side("thin"), top=Side("thin"))
    book.save(file := io.BytesIO())
    assert vgd.loads(file.getvalue()) == MAZE


def test_each_sheet_on_offer_is_named():
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(workbook(MARKS, {"#": "000000"}, copies=2, copy_title="Another"))
    assert [rival.words for rival in caught.value.rivals] == ["“Sheet”", "“Sheet Copy”"]


def test_a_question_lists_a_sheet_s_values_together():
    with pytest.raises(vgd.AmbiguousError, match="Which cells") as asked:
        vgd.loads(workbook({"#": "#", ".": "%", "S": "u", "E": "v"}))
    assert str(asked.value).count("cells with") == 1
