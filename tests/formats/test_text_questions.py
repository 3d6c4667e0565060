"""Where a text leaves its walls in doubt: that it is a question, and what that offers."""

import pytest

import vgdcore as vgd
from tests.formats.typed_mazes import FIELD, offers, shown, spelled


def test_ends_on_the_ones_are_a_question_and_swap_nothing_by_themselves():
    assert offers("1000/1101/0100/1111", start=(0, 0), goal=(3, 3)) == [{"walls": ("0",)}]


def test_kinds_of_wall_are_no_costs():
    text = "11111111/10000001/10220331/10200001/10004451/10000051/11111111"
    assert offers(text)[:2] == [{"walls": ("1",)}, {"walls": tuple("12345")}]
    assert {"costs": True} not in offers(text)
    assert {"walls": tuple("12345")} in offers(text.replace("10000051", "10000001"))


@pytest.mark.parametrize("symbols", [("100", "0"), ("999", "1")])
def test_a_floor_that_happens_to_go_round_is_not_taken_for_the_wall(symbols):
    rivals = offers(spelled(FIELD, (*symbols, "S", "E"), ","))
    assert {"walls": symbols[:1]} in rivals


def test_ones_that_hang_together_among_scattered_zeros_are_a_question():
    plan = "S.#..../#.#.##./....#../.##.#.#/..#...E"
    assert shown(vgd.loads(spelled(plan, "10SE"))) == plan
    assert {"walls": ("0",)} in offers(spelled(plan, "01SE"))


def test_zeros_along_three_sides_may_be_the_wall():
    rows = ["0" * 11, *["01111111110", "01000000000"] * 4, "01111111110"]
    assert {"walls": ("0",)} in offers("/".join(rows))


def test_a_margin_of_zeros_that_holds_the_ends_is_not_taken_for_the_wall():
    plan = "..S....../.#.#####./.#...#.#./.###.#.#./.#.....#./.#####.#./......E.."
    assert offers(spelled(plan, "10SE", ","))[0] == {"walls": ("1",)}


def test_numbers_that_a_legend_names_as_ends_are_no_costs():
    assert {"costs": True} not in offers("2,0,1,1/1,1,1,0/0,1,1,2//0 = wall, 2 = destination")


@pytest.mark.parametrize("name", ["fractional-costs.csv", "large-costs.csv"])
def test_costs_are_offered_although_zeros_are_common(data, name):
    assert {"costs": True} in offers((data / "misread" / name).read_bytes())


def test_two_likely_walls_are_offered_together_too():
    rows = ["BBBBBBBB", "B..B.C.B", "B.X..B.B", "X..BX..B", "B.C..X.B", "BBBBBXBB"]
    assert {"walls": ("B", "X")} in offers("\n".join(rows))


@pytest.mark.parametrize(
    "text",
    [
        "2001/1101/0101/1113",
        "20111/10101/10101/10101/11103",
        "S1110/00010/01110/01000/0111E",
        "111111/101111/101101/111101/111101",
        "oooooo/@###oo/ooo#oo/ooo##%/oooooo",
    ],
)
def test_a_wall_by_custom_that_lies_as_a_floor_does_is_a_question(text):
    options = {"start": (0, 0), "goal": (5, 4)} if text[0] == "1" else {}
    assert {"walls": ("o" if "o" in text else "0",)} in offers(text, **options)


def test_stars_on_blanks_that_lead_from_end_to_end_may_be_the_floor():
    assert {"walls": (" ",)} in offers("S****  */  * *  */  * ****/ ** *  */ *  ***E")
    walls = "S  *   */** * * */   * * */ *** * */     * E"
    assert vgd.loads(walls.replace("/", "\n")).grid.is_free((1, 0))


def test_what_fills_three_sides_rivals_a_sign_that_is_not_always_a_wall():
    rows = ["-" * 12, *["-*-****-****", "-***-*-***-*"] * 4, "-" * 12]
    assert {"walls": ("-",)} in offers("\n".join(rows))


def test_each_of_a_few_unknown_symbols_is_offered_as_a_wall():
    assert {"walls": ("#", "L")} in offers("#######/#SLL.E#/#.WW..#/#.....#/#######")


def test_zeros_among_empty_cells_may_be_either():
    text = "S,0,,,/,0,0,0,/0,0,,,/0,,,,/0,0,0,0,E"
    assert offers(text) == [{"walls": (" ",)}, {"walls": ("0",)}]


def test_a_flood_of_unknown_symbols_is_asked_about_and_not_listed():
    rows = ["#" * 16, "#S" + "." * 12 + "E#", "#hijklmnopqrtuv#", *["#" + "." * 14 + "#"] * 3]
    assert offers("/".join([*rows, "#" * 16])) == [{"walls": ("#",)}]


def framed(rows):
    return "\n".join(["4" * 10, *(f"4{row}4" for row in rows.split()), "4" * 10])


def test_a_frame_of_its_own_number_is_a_wall_beside_the_one_inside():
    rows = "21101111 10101011 10111010 11000110 01110101 10011113"
    maze = vgd.loads(framed(rows))
    assert maze == vgd.loads(framed(rows), walls="04") and maze.goal == (8, 6)
    assert vgd.loads(framed(rows.translate(str.maketrans("01", "10")))) == maze


def test_a_frame_is_in_every_offer():
    offered = offers(framed("11101111 10101011 10111010 11000110 01110101 10011111"))
    assert offered == [{"walls": ("0", "4")}, {"walls": ("1", "4")}]


def test_numbers_on_a_ground_of_minus_one_are_no_tiles_if_ends_are_given():
    rows = ["-1 -1 -1 4 -1 -1 -1 -1 -1"] * 4
    text = "\n".join(["3 0", "8 4", *rows, "2 7 1 3 9 5 8 6 2", *rows])
    assert vgd.loads(text).grid.costs is not None


@pytest.mark.parametrize(
    ("text", "walls"),
    [
        ("1111111/1222221/1211121/1200321/1211121/1322221/1111111", ("1",)),
        ("2***@8**X/****@@@@@/*3**@3**4/@@@@@@@@@/****@5***", ("@",)),
        ("[][][][][][]/[]S   []  []/[]  []    E]/[][][][][][]", ("[", "]")),
        ("011000/101111/010021/001110/111010", ("0",)),
        ("0 1 0 0 0/0 1 0 1 0/0 0 -1 1 0/1 1 0 -1 0/0 0 0 1 0", ("1",)),
    ],
)
def test_the_true_walls_are_among_the_offers(text, walls):
    assert {"walls": walls} in offers(text)


def test_the_many_ends_of_one_reading_crowd_out_no_other():
    offered = offers("RRRKKK/RSSEEK/RRSEKK/RRKRKK/RKKRRK")
    assert {rival["walls"] for rival in offered} == {("R",), ("K",)}


def test_two_signs_of_walls_are_first_offered_together():
    assert offers("#%#%#/S---%/%#%-#/#---%/#%#-E")[0] == {"walls": ("#", "%")}


def test_numbers_for_ends_that_only_the_ones_join_are_a_question():
    assert {"walls": ("0",)} in offers(
        "5 5/1 1 1 0 0/0 0 1 1 1/0 1 0 0 1/1 1 1 1 1/0 0 1 0 1/1 0 0 3"
    )


@pytest.mark.parametrize("symbols", ["W0SE", "x*SE"])
def test_a_wall_s_initial_counts_and_a_star_yields_to_a_cross(symbols):
    plan = "S.#../..#.#/....E"
    assert shown(vgd.loads(spelled(plan, symbols))) == plan


def test_the_ids_of_tiles_get_no_offer_and_costs_do():
    plan = "aaaaaa/abbbca/abdbca/abdbba/abbbba/aaaaaa"

    def numbered(*numbers):
        table = dict(zip("abcd", map(str, numbers), strict=True))
        return "/".join(",".join(map(table.get, row)) for row in plan.split("/"))

    assert offers(numbered(23, -1, 24, 47)) == offers(numbered(23, 7, 24, 47)) == []
    assert {"costs": True} in offers(numbered(10, 5, 25, 99))
    assert {"costs": True} in offers(numbered(23, 1, 24, 47))
    ids = [*range(2, 16), *[7] * 22]
    assert offers("/".join(",".join(map(str, ids[at::6])) for at in range(6))) == []


def test_what_goes_round_a_corridor_of_wall_signs_is_offered_first():
    text = "*********/*********/**####e**/**#**#***/**#*###**/*l.##*#**/*********/*********"
    assert offers(text) == [{"walls": ("*",)}, {"walls": ("#",)}]


@pytest.mark.parametrize(
    "text",
    [
        "XXXXXXX/XSOOOOX/XXX0XXX/XOOO0EX/XXXXXXX",  # the two together leave no floor
        "XXXXXXX/XS3.3.X/XXXXX3X/X.3.3.X/X3XXXXX/X.3.3EX/XXXXXXX",  # or one in crumbs
    ],
)
def test_walls_that_no_maze_would_have_are_not_offered(text):
    offered = offers(text)
    assert offered[0] == {"walls": ("X",)}
    assert not any({"O", "3"} & set(each["walls"]) for each in offered)


def test_a_reading_that_is_too_unlikely_to_offer_still_prevents_an_answer():
    assert offers("#########/#ST.T.T.#/#######T#/#ET.T.T.#/#########") == [{"walls": ("#",)}]


def test_two_solid_areas_get_a_question_that_offers_nothing():
    assert offers("/".join(["17," * 11 + "17"] * 6 + ["-1," * 11 + "-1"] * 6)) == []


def test_a_winding_corridor_of_zeros_is_no_outer_wall_for_certain():
    assert {"walls": ("1",)} in offers("00000/11110/00000/01111/00000")


def test_marks_side_by_side_and_an_unused_gap_are_a_question_unless_we_may_have_saved_them():
    plan = "#.#####/#...#.#/#.#...#/#.##.SE/#######"
    assert shown(vgd.loads(plan.replace("/", "\n"))) == plan
    foreign = plan.replace("E", "G")
    assert offers(foreign) == [{"start": (1, 0)}, {"start": (5, 3)}]
    assert offers(foreign, transpose=True) == [{"start": (0, 1)}, {"start": (3, 5)}]
    assert vgd.loads(foreign.replace("/", "\n"), start=(1, 0)).goal == (6, 3)


def test_a_few_digits_among_two_signs_leave_either_sign_as_the_wall():
    rooms = ["2**@**3@**4", "***@***@***", "@" * 11, "*4*@*3*@***", "***@***@**2"]
    assert {"walls": ("@",)} in offers("/".join(rooms))


def test_minus_one_that_fills_a_layer_of_tiles_is_no_plain_wall():
    plan = "......../.aa...b./......b./.c....../.cc..a../........"

    def layer(*ids):
        table = dict(zip(".abc", ("-1", *ids), strict=True))
        return "/".join(",".join(map(table.get, row)) for row in plan.split("/"))

    assert offers(layer("0", "0", "0"))[0] == {"walls": ("0",)}
    assert offers(layer("8", "9", "10")) == offers(layer("0", "1", "2")) == []


def test_things_that_occur_once_hide_no_wall_from_the_offers():
    assert offers("P_K___/__K_Q_/_K__K_/___K__/__N_K_/_____S")[0] == {"walls": ("K",)}


def test_a_floor_plan_is_not_read_as_a_cell_for_each_room():
    rows = [
        "+----+      +--+",
        "|    |      |E |",
        "|    +------+  |",
        "|              |",
        "|              |",
        "|              |",
        "| S            |",
        "+--------------+",
    ]
    assert offers("/".join(rows)) == [{"walls": ("+", "-", "|")}]


def test_unequal_rooms_with_their_floor_typed_out_are_a_floor_plan():
    plan = "┌───┐  ┌──┐/│S..│  │..│/│...└──┘..│/│........E│/└─────────┘"
    (offer,) = offers(plan)
    maze = vgd.loads(plan.replace("/", "\n"), **offer)
    assert (maze.start, maze.goal) == ((1, 1), (9, 3))


def test_a_wall_that_ends_partway_along_a_room_is_not_dropped():
    plan = "+----+----+/|S   |   E|/|    |    |/|    +    |/|         |/+---------+"
    assert offers(plan) == [{"walls": ("+", "-", "|")}]


def test_a_small_grid_is_not_offered_with_next_to_no_floor():
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads("0,2,-1,3\n1,2,3,1\n2,-1,1,4\n3,2,-1,2")
    free = [rival.reading.maze.grid.cells.count(vgd.FREE) for rival in caught.value.rivals]
    assert min(free) > 1


@pytest.mark.parametrize(
    "text",
    [
        "1100/0110/0011/1001",  # from corner to corner
        "11011/01101/11010/00111/11100",  # the commoner
        "11101/10101/11111/10001/11101/10101/10111/11111",  # all round, by chance
    ],
)
def test_ones_that_lie_as_a_floor_with_no_ends_are_a_question_unless_we_may_have_saved_them(text):
    assert sorted(each["walls"] for each in offers(text)) == [("0",), ("1",)]
    saved = "".join(",".join(row) + "\n" for row in text.split("/"))
    assert vgd.dumps(vgd.loads(saved), "csv") == saved


@pytest.mark.parametrize("road", "#X")
def test_one_piece_of_wall_signs_that_ends_at_a_mark_may_be_a_road(road):
    text = "         / #####   / #   #   / #   ### / ###   # /   #  $# /         "
    assert {"walls": (" ",)} in offers(text.replace("#", road))


@pytest.mark.parametrize(
    ("plan", "symbols"),
    [
        ("S####/..###/#.###/#...#/###.E", "x SF"),
        ("######/#....#/#.##.#/#.E#../#.####/S..#.#", "10AB"),
    ],
)
def test_a_wall_that_touches_both_ends_is_no_floor_for_that_alone(plan, symbols):
    assert shown(vgd.loads(spelled(plan, symbols))) == plan


def test_digits_that_are_all_the_floor_between_two_ends_are_costs():
    text = "S12#3/1#211/3#1#2/112#1/##31E"
    assert vgd.loads(text.replace("/", "\n")).grid.costs is not None
    assert vgd.loads(text.replace("/", "\n"), walls="#").grid.costs is None
    for doubtful in (text.replace("3", "7"), text.replace("S", "1").replace("E", "1")):
        assert {"costs": True} in offers(doubtful)


@pytest.mark.parametrize(
    "plan", ["10111/10101/11101/10001/11111", "0000000/0111110/0100010/0101110/0101000/0100000"]
)
def test_ones_that_hang_together_with_no_ends_may_be_the_floor(plan):
    assert {"walls": ("0",)} in offers(plan)
