"""Mazes as they are pasted from mail, chats and terminals: read rightly, or not answered for."""

import json

import pytest

import vgdcore as vgd
from tests.formats.typed_mazes import offers, shown

# A free column on either side would be a short cut.
SNAKE = "S..../####./...../.####/....E"
ROOMS = "#########/#S  #   #/### # # #/#   # # #/# ### # #/#     #E#/#########"
DOTTED = ROOMS.replace(" ", ".")


def each_row(form, plan=SNAKE):
    rows = enumerate(plan.split("/"), 1)
    return "\n".join(form.format(row, n=n, letter="_ABCDEFG"[n]) for n, row in rows)


@pytest.mark.parametrize(
    "form",
    ["> {}", ">> {}", "+{}", "- {}", "# {}", "// {}", "... {}", "{} \\", "| {} |", '"{}\\n" +'],
)
def test_signs_beside_every_row_are_no_cells(form):
    assert shown(vgd.loads(each_row(form))) == SNAKE


def test_signs_beside_every_row_stay_if_they_are_walls():
    assert vgd.loads(each_row("|{}"), walls="|#").start == (1, 0)
    assert shown(vgd.loads("-1,S,0\n-1,0,0\n-1,0,E")) == "#S./#../#.E"


@pytest.mark.parametrize(
    "text",
    [
        each_row("{n}: {}", ROOMS),
        each_row("{letter} {}", ROOMS),
        each_row("{n}{}", ROOMS),
        each_row("r{n}={}", ROOMS),
        each_row("# {}", ROOMS),
        each_row("**{}**", ROOMS),
        "\n".join(map("  ".join, ROOMS.split("/"))),
        ("+-" * 9 + "+\n").join(["", *(f"|{'|'.join(row)}|\n" for row in DOTTED.split("/")), ""]),
        "ABCDEFGHI\n" + each_row("{}", ROOMS),
        "_________\n" + each_row("{}", ROOMS),
        "~~~\n" + each_row("{}", ROOMS) + "\n~~~",
        "```" + each_row("{}", ROOMS) + "```",
        '"' + each_row("{}", ROOMS) + '"',
        "\n".join("".join(f"[{cell}]" for cell in row) for row in ROOMS.split("/")),
    ],
)
def test_labels_rules_and_quotes_are_no_cells(text):
    assert shown(vgd.loads(text)) == DOTTED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/".join(f"{row[:3]}/{row[3:]}" for row in SNAKE.split("/")), "wrapped"),
        ("/".join(" ".join(row.split()) for row in ROOMS.split("/")), "don't line up"),
        (ROOMS.replace("   ", "\t"), "don't line up"),
        (ROOMS.replace("/", "/ ", 1), "don't line up"),
        ('$ echo "' + ROOMS, "unlike the rows|don't line up"),
        (ROOMS.replace("/", " "), "run together"),
        (SNAKE.replace("/", ""), "run together"),
        ("S/.././#././.E", "wrapped"),
        ("#####/####/#S  #/   #/### #/ # #/#    / #E#/#####/####", "wrapped"),
        ("*****/" + SNAKE, "unlike the rows"),
        (f"~~~~~/{SNAKE}/~~~~~", "unlike the rows"),
        ("## Map ##/" + ROOMS, "unlike the rows"),
        ("5/3/0/scoco8o/cwcw1w2/oco4oco/5wcwcw6/o9oco7x", "no maze"),
    ],
)
def test_damaged_rows_get_no_answer(text, cause):
    with pytest.raises(vgd.FormatError, match=cause):
        vgd.loads(text.replace("/", "\n"))


def test_cells_of_two_characters_are_a_question():
    wide = SNAKE.translate(str.maketrans({"#": "██", ".": "  ", "S": "S ", "E": " E"}))
    assert offers(wide) == [{"separator": "space"}, {"separator": "none"}]
    assert shown(vgd.loads(wide.replace("/", "\n"), separator="space")) == SNAKE


@pytest.mark.parametrize(("wall", "floor"), [("11", "00"), ("[]", ". ")])
def test_doubled_digits_and_brackets_are_cells_of_two_characters_too(wall, floor):
    plan = "...#./.#.#./.#.../.####/....."
    wide = plan.replace(".", floor).replace("#", wall)
    assert offers(wide)[0]["separator"] == "space"
    assert shown(vgd.loads(wide.replace("/", "\n"), separator="space", walls="1#")) == plan


def test_bars_beside_a_drawing_of_lines_are_no_walls():
    plan = "+--+--+/|S    |/+--+  +/|E    |/+--+--+"
    assert vgd.loads(each_row("| {} |", plan)) == vgd.loads(each_row("{}", plan))


@pytest.mark.parametrize("plan", [SNAKE.replace("/", ""), f"~~~~~/{SNAKE}/~~~~~"])
def test_what_we_saved_is_read_back_though_it_looks_damaged(plan):
    text = plan.replace("/", "\n") + "\n"
    assert vgd.dumps(vgd.loads(text)) == text


def test_no_path_on_every_reading_is_no_agreement():
    assert {"walls": ("#",)} in offers("S.?./..../####/.?.E")


def test_a_blank_column_among_dots_may_be_a_gap():
    assert {"walls": ("#",)} in offers("S.. .../### .#./E.. #..")


def test_a_legend_is_heeded_and_is_no_row():
    assert shown(vgd.loads("S 0 0\n1 1 0\nE 0 0\n\n1 = wall")) == "S../##./E.."
    assert shown(vgd.loads("E..\n##.\nS..\nE = entrada, S = salida")) == "S../##./E.."
    assert shown(vgd.loads("start: B, goal: A\nB..\n##.\nA..")) == "S../##./E.."
    assert {"walls": (".",)} in offers("Legend: # is floor, . is wall/S##/..#/E##")


def test_a_list_of_walls_beside_a_json_grid_is_not_dropped():
    def document(*rows):
        return json.dumps({"maze": rows, "obstacles": [[0, 1], [1, 1]]})

    with pytest.raises(vgd.FormatError, match="“obstacles” lists walls"):
        vgd.loads(document("S..", "...", "E.."))
    assert shown(vgd.loads(document("S..", "...", "E.."), layer="maze")) == "S../.../E.."
    assert shown(vgd.loads(document("S..", "##.", "E.."))) == "S../##./E.."


@pytest.mark.parametrize(
    ("text", "options", "option"),
    [
        ("S../.#../..E", {}, "walls"),
        ("1,2,3\n4,?,6\n7,8,9", {"costs": True}, "walls"),
        (ROOMS.replace("/", "\n").replace("   ", "\t"), {}, "pad"),
        ('{"a": [[0, 1, 0], [1, 0, 0]], "width": 9, "height": 9}', {}, "layer"),
        ('{"maze": ["S..", "...", "E.."], "walls": [[1, 1]]}', {}, "layer"),
    ],
)
def test_a_refusal_that_names_an_option_is_a_question_with_no_offer(text, options, option):
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(text, **options)
    assert (caught.value.option, caught.value.rivals) == (option, ())


@pytest.mark.parametrize("end", ["", "\n", "\r\n\r\n"])
def test_slashes_between_equal_rows_end_them(end):
    assert shown(vgd.loads(f"S../.#./..E{end}")) == "S../.#./..E"
    assert vgd.loads(f"S../.#./..E{end}", walls="#").grid.height == 1


def test_lines_of_numbers_above_a_maze_may_have_negative_ones():
    text = "2\n1 3 -18\n3 1 -5\nxxxxxx\nxS   x\nx xx x\nx  x  \nxxxxxx"
    assert shown(vgd.loads(text)) == "######/#S...#/#.##.#/#..#.E/######"
