"""The ends of a typed maze or a matrix: marks, gaps, numbers, and ends outside the wall."""

import pytest

import vgdcore as vgd
from tests.formats.typed_mazes import PLAN, shown, spelled


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ("#.###/#...#/###.#", "#S###/#...#/###E#"),
        ("#####/#..../#.###/....#/#####", "#####/#...E/#.###/S...#/#####"),
        (
            "   #######/         #/#####  ###/#        #/#  #######/#        #/#/########",
            "S..#######/.........#/#####..###/#........#/#..#######/#........#/#........./########.E",
        ),
        ("#.###/#S..#/#####", "#.###/#S..#/#####"),
        ("0 0000/0    0/000 00/0    0/0000 0", "#S####/#....#/###.##/#....#/####E#"),
        ("#.###/#...#/#..S#/#####", "#E###/#...#/#..S#/#####"),
        ("#.###/#...#/###.#/#.?.#/#####", "#E###/#...#/###.#/#.S.#/#####"),
        ("#.#.#/#...#/###.#", "#.#.#/#...#/###.#"),
        ("00000/11010/01110/01011/00000", "#####/S.#.#/#...#/#.#.E/#####"),
        ("0000000/0000000/0S111E0/0000000/0000000", "......./......./.S###E./......./......."),
        ("WWWWW/WSPPW/WPWPW/WPPEW/WWWWW", "#####/#S..#/#.#.#/#..E#/#####"),
        ("#######/#S**  #/### * #/#   *E#/#######", "#######/#S....#/###...#/#....E#/#######"),
        ("#######/#S...E#/#.###.#/#.TT..#/#######", "#######/#S...E#/#.###.#/#.....#/#######"),
        ("SFFF/FHFH/HFFG", "S.../.#.#/#..E"),
        ("11111/1PC01/10CE1/11111", "#####/#S..#/#..E#/#####"),
        ("%%%%%/%P.o%/%.G.%/%%%%%", "#####/#S..#/#...#/#####"),
        ("x xx /S x  /x    /  xF ", "#.##./S.#../#..../..#E."),
        (
            "     #####/IN-->    #/     # ###/     #     <--OUT/     #####",
            "#####/S...#/#.###/#...E/#####",
        ),
        ("3 4/0 1/2 3/#.##/#..#/##..", "#S##/#..#/##.E"),
        ("4 3/0 1/2 3/#.##/#..#/##..", "#S##/#..#/##.E"),
        ("3 4/1 1/3 4/..##/#..#/##..", "S.##/#..#/##.E"),
        ("3 3/0 1/2 2/.../.../...", ".../.../..."),
        ("3 2/1\t1/1\t0/0\t1", "##/#./.#"),
        ("3/5/OXXXX/OOOXO/XXOOO", ".####/...#./##..."),
        ('{"maze": [[0, 1, 0], [0, 0, 0]], "start": [0, 0], "end": [0, 2]}', "S#E/..."),
    ],
)
def test_ends_and_walls_by_their_place(text, plan):
    assert shown(vgd.loads(text.replace("/", "\n"))) == plan


def test_gaps_in_a_small_grid_are_ends_only_if_a_way_joins_them():
    assert vgd.loads("####\n#..#\n##..\n.###\n.#.#\n####").start is None
    assert vgd.loads("1111\n1001\n1000\n0011\n0101\n1111").goal == (3, 2)
    assert shown(vgd.loads("#.###\n#...#\n#####\n#...#\n###.#")).startswith("#S###")


def test_ends_outside_the_outer_wall_are_joined_through_the_maze():
    def steps(**options):
        maze = vgd.loads("  #####\nS     #\n  ### #\nE     #\n  #####", **options)
        route = vgd.shortest_path(maze.grid.with_diagonals("never"), maze.start, maze.goal)
        return len(route.path) - 1

    assert (steps(), steps(seal=False)) == (12, 2)


@pytest.mark.parametrize("is_turned", [False, True])
def test_blocks_beside_a_lane_are_no_outer_wall(is_turned):
    rows = ["E......", *[".##.##."] * 5, "...S..."]
    rows = list(map("".join, zip(*rows, strict=True))) if is_turned else rows
    assert vgd.loads("\n".join(rows)).grid.cells.count(vgd.WALL) == 20


def test_one_end_outside_that_faces_no_gap_may_enter_by_any():
    plan = "..#####/......#/..#.#.#/..#E#.#/..#.#.#/..###.#/S......"
    assert shown(vgd.loads(plan.replace(".", " ").replace("/", "\n"))) == plan


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ("4 6/1 2/######/#..#.#/#...E#/######", "######/#.S#.#/#...E#/######"),
        ("#####/#...#/#.#.#/#...#/###.#/1/1", "#####/#S..#/#.#.#/#...#/###E#"),
        ("2 2/#.###/#...#/#.#.#/#...#/###.#", "#S###/#...#/#.#.#/#...#/###E#"),
        ("######/#p..k#/#...g#/######", "######/#S...#/#...E#/######"),
    ],
)
def test_one_end_is_found_beside_another(text, plan):
    assert shown(vgd.loads(text.replace("/", "\n"), walls="#")) == plan


@pytest.mark.parametrize(
    "text",
    [
        "start=(0,0) end=(1,2)/.#./...",
        "2/3/0/0/1/2/.#./...",
        '{"grid": [[0,1,0],[0,0,0]], "startX": 0, "startY": 0, "endX": 2, "endY": 1}',
        '{"mazes": [{"rows": ".#.\\n...", "start_pos": [0, 0], "endPoint": [1, 2]}]}',
    ],
)
def test_ends_as_headings_and_members_give_them(text):
    assert shown(vgd.loads(text.replace("/", "\n"))) == "S#./..E"


@pytest.mark.parametrize("text", ["3 4/ROWS/0 0 2 3", "3 4/0 0 2 3/ROWS"])
def test_the_size_tells_the_ends_from_a_row_that_is_as_long(text):
    maze = vgd.loads(text.replace("ROWS", "0 1 0 0/0 0 0 1/1 1 0 0").replace("/", "\n"))
    assert vgd.dumps(maze) == "S#..\n...#\n##.E\n"


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ("#####/#o.*#/#####", "#####/#S.E#/#####"),
        ("00000/I   0/000 0/E   0/00000", "#####/S...#/###.#/E...#/#####"),
        ("11111/30001/11101/30001/11111", "#####/S...#/###.#/E...#/#####"),
        ("XXXXX/X#  X/XXX X/X$  X/XXXXX", "#####/#S..#/###.#/#E..#/#####"),
        # Lines along no even rows or columns are walls of whole cells.
        ("+-----+/|S|  -|/| ||- |/|    E|/+-----+", "#######/#S#..##/#.###.#/#....E#/#######"),
    ],
)
def test_rare_signs_in_a_walled_maze_are_its_ends(text, plan):
    assert shown(vgd.loads(text.replace("/", "\n"))) == plan


@pytest.mark.parametrize(
    "text", ["#######/X...X.#/#.###.#/#.....X/#######", "#####/#   #  #/# #    #/#   #  #/#####"]
)
def test_short_rows_and_signs_that_stand_inside_too_are_no_gaps(text):
    maze = vgd.loads(text.replace("/", "\n"), walls="#")
    assert maze.start is maze.goal is None


@pytest.mark.parametrize("symbols", ["WEDA", "WEDF", "#.DA", "#.SD"])
def test_e_for_empty_and_d_for_depart(symbols):
    assert shown(vgd.loads(spelled(PLAN, symbols))) == PLAN


@pytest.mark.parametrize("symbols", ["#.IS", "X0IM", "K_SE"])
def test_inicio_comes_first_and_an_underscore_is_floor(symbols):
    plan = "S..#./.#.../...#E"
    assert shown(vgd.loads(spelled(plan, symbols))) == plan


@pytest.mark.parametrize("form", ["Inicio: 1,1/Salida: 4,5/{}", "{}/Départ (1,1)/Sortie (4,5)"])
def test_ends_are_named_in_other_languages(form):
    text = form.format(PLAN.replace("S", ".").replace("E", "."))
    assert shown(vgd.loads(text.replace("/", "\n"))) == PLAN


@pytest.mark.parametrize("ends", ["IF", "PK", "@$", "PT", "iE", "🐭🧀"])
def test_ends_that_are_named_so_stand_out_from_other_things(ends):
    assert shown(vgd.loads(spelled(PLAN, "#." + ends).replace("#.#\n", "#k#\n", 1))) == PLAN


@pytest.mark.parametrize(
    "symbols",
    ["-*#$", "1034", ["Cell::Wall", "Cell::Path", "Cell::Start", "Cell::End"]],
)
def test_further_alphabets(symbols):
    plan = "S..#./.#.../...#./.##../...#E"
    assert shown(vgd.loads(spelled(plan, symbols, "," * (len(symbols[0]) > 1)))) == plan


def test_of_several_exits_in_the_outer_wall_the_nearest_counts():
    text = "#####E#\n#...#.#\n#.#.#.#\n#S#...#\n###E###"
    assert vgd.loads(text).goal == (3, 4)
    assert vgd.read(text).goals == ((3, 4), (5, 0))
    assert vgd.loads(text, start=(5, 1)).goal == (5, 0)
    with pytest.raises(vgd.AmbiguousError):
        vgd.loads(text.replace("#...#.#", "#E..#.#"))


def test_one_strange_letter_among_known_symbols_is_an_end():
    assert vgd.loads("..XXX\nX...X\nXXX..\nX...X\nX.XXD").goal == (4, 4)


def test_ends_below_a_matrix_that_is_narrower_than_their_line():
    maze = vgd.loads("3 3\n0 0 1\n1 0 1\n1 0 1\n0 0 2 1")
    assert (maze.start, maze.goal) == ((0, 0), (1, 2))


def test_two_short_rows_are_no_entrance_and_exit():
    rows = ["#######", "#   #", "# #   #", "#   #", "#######"]
    assert vgd.loads("\n".join(rows)).start is None
    assert vgd.loads("\n".join(["# #####", "#   # #", *rows[2:]])).goal == (6, 3)


def test_two_stripped_rows_that_lead_into_a_wide_maze_are_its_gaps():
    rows = ["#" * 11, "#   #   #", "# # # # # #", "# #   #", "#" * 11]
    maze = vgd.loads("\n".join(rows))
    assert (maze.start, maze.goal) == ((10, 1), (10, 3))
    assert vgd.loads("\n".join(rows).replace("#   #   #", "#   #    #")).start is None


def test_floor_along_one_side_is_a_corridor_and_stays_open():
    plan = "#######/#.....E/#.#####/#.....#/###.###/S......"
    assert shown(vgd.loads(spelled(plan, "#.AB"))) == plan


def test_two_marks_like_a_start_leave_the_only_gap_in_doubt():
    text = "XXXXX X\nXoX   X\nX X X X\nX   X0X\nXXXXXXX"
    with pytest.raises(vgd.AmbiguousError, match="may be the gap") as caught:
        vgd.loads(text)
    assert caught.value.rivals[0].changes == {"start": (1, 1), "goal": (5, 0)}
    assert vgd.loads(text.replace("0", "F")).goal == (5, 3)
