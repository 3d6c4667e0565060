"""Text that is no maze, and so is refused or gets no offer."""

import pytest

import vgdcore as vgd
from tests.formats.typed_mazes import offers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 2\n0 3\n1 6\n2 10", "list of coordinates"),
        ('{"walls": [[0, 2], [0, 3], [1, 7]]}', "list of coordinates"),
        ("1,2\n2,9,4\n3,3,9,8\n4,4,9,5,1\n5,3,2,3,2,1", "from 2 to 6 cells"),
    ],
)
def test_what_is_no_grid_gets_no_suggestion(text, cause):
    with pytest.raises(vgd.FormatError, match=cause) as caught:
        vgd.loads(text)
    assert not isinstance(caught.value, vgd.AmbiguousError)


def test_prose_and_tables_of_words_get_no_suggestion():
    table = "name,town,age\nAnn,Oslo,31\nBob,Rome,45\nCy,Bern,27\nDi,Riga,52"
    for text in (table, "It was a dark night.\nNobody was at home..\nThe maze lay in wait"):
        with pytest.raises(vgd.FormatError) as caught:
            vgd.loads(text)
        assert not isinstance(caught.value, vgd.AmbiguousError), text


NO_GRIDS = {
    "weighted edges": "0 1 4\n1 2 3\n2 3 7\n3 4 1\n0 4 9\n1 3 2",
    "distances": "0,4,7,2\n4,0,3,5\n7,3,0,9\n2,5,9,0",
    "neighbours": "A: B C\nB: A D E\nC: A F\nD: B",
    "measurements": "age,height,weight\n31,170,65\n45,182,80\n27,165,55\n52,175,90",
    "segments": "0 0 10 0\n10 0 10 10\n10 10 0 10\n0 10 0 0\n2 2 2 8\n4 0 4 6",
    "packages": "numpy\npygame\npyyaml",
    "moves": "RRDDLLDDRRRR",
    "moves with two lone letters": "RRRRRRRRDRU\n",
    "moves by the compass": "N, N, E, E, S",
    "moves in a column": "R\nR\nD\nR\nU",
    "a number": "42",
    "a schema": '{"required": ["uid", "tag"]}',
}


@pytest.mark.parametrize("name", NO_GRIDS)
def test_other_files_of_a_maze_s_folder_are_plainly_refused(name):
    with pytest.raises(vgd.FormatError) as caught:
        vgd.loads(NO_GRIDS[name])
    assert "option" not in str(caught.value)


def test_a_short_path_is_no_grid_with_two_marks():
    with pytest.raises(vgd.FormatError, match="list of coordinates"):
        vgd.loads("(7, 2)\n(7, 3)\n(7, 7)")


def test_a_word_that_is_repeated_is_no_maze():
    with pytest.raises(vgd.FormatError, match="no grid"):
        vgd.loads("cheese\ncheese\ncheese\ncheese")


def test_uneven_lines_of_numbers_are_not_offered_as_costs():
    assert offers("4 3 24/10/1 2 4/2 3 20/3 4 1") == []


def test_one_long_line_of_several_values_gets_no_offer():
    with pytest.raises(vgd.FormatError, match="one flat list"):
        vgd.loads("9,9,n," + "0,0,1,0,1,1,0,0,0,n," * 9)


def test_columns_of_labels_are_no_grid():
    rows = ["1 0 0 1", "0 1 0 1", "0 0 1 1", "1 0 0 0", "0 1 1 0", "0 0 0 1"]
    with pytest.raises(vgd.FormatError, match="labels of their own"):
        vgd.loads("\n".join(f"{row} N E S W" for row in rows))


def test_lettering_in_lines_gets_no_offer():
    assert offers("+-+--+/|^|v^|/|v-v^|/|^v|v|/+--+-+") == []


def test_columns_that_each_have_a_sign_or_none_are_no_grid():
    sides = ["ab..", "a..d", ".bc.", "a.c.", ".b.d", "..cd"] * 3
    with pytest.raises(vgd.FormatError, match="labels of their own"):
        vgd.loads("\n".join(map(",".join, sides)))


def test_grids_that_empty_cells_part_are_not_offered_as_one():
    floor = ["RRWRRR", "RWWRWR", "RRRRWR", "WWRWWR", "RRRRRR"]
    rows = [f"{row} {row[::-1]}" for row in floor]
    text = "\n".join(",".join(cell.strip() for cell in row) for row in rows)
    with pytest.raises(vgd.AmbiguousError, match="several grids") as caught:
        vgd.loads(text)
    assert not caught.value.rivals
    assert vgd.loads(text, walls="W").grid.width == 13
    assert vgd.loads(text.replace("R", "")).grid.width == 13
