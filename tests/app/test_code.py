"""Running and grading the editor's code, and what the page makes of the replies."""

import builtins
import json

import pytest

import vgdcore as vgd
from app.code.arriving import listing_in
from app.code.bench import Bench
from app.code.film import search_film, verdict_overlay
from app.code.listing import Listing
from app.code.outcomes import Outcomes
from app.code.printed import Printed
from app.code.replies import read_reply
from app.code.starter import STARTER
from app.editing.setup import POINT, setup_of
from vgdcore.grading import procedure

MAZE = vgd.loads("S..\n...\n.##\n..E")
MANHATTAN = "return abs(a[0] - b[0]) + abs(a[1] - b[1])"
MENDED = STARTER.replace(MANHATTAN, "return math.dist(a, b)")
CORNERS = MENDED.replace(
    "(maze, start, goal):", "(maze):\n    start, goal = (0, 0), (len(maze) - 1, len(maze[0]) - 1)"
)


@pytest.fixture
def small_suite(monkeypatch):
    def small(*terms, suite=procedure.suite):
        return [case for case in (yield from suite(*terms)) if case.size < 30]

    monkeypatch.setattr(procedure, "suite", small)


def final_reply(errand, code, typed, *arguments):
    sent, listing = [], code if isinstance(code, Listing) else Listing(code)
    Bench(sent.append, lambda seconds: None).work(errand, listing, typed, *arguments)
    return read_reply(sent[-1])


def run(code, maze=MAZE, **typed):
    return final_reply("run", code, typed, False, maze, POINT)


def grade(code, **typed):
    return final_reply("grade", code, typed, False, "always").feedback


def frames(reply, maze, *positions):
    setup = setup_of(maze, "", False)
    film = search_film(reply.footage, setup, verdict_overlay(reply.feedback.finding, setup, "en"))
    return [film.panes(position % (film.length + 1), False)[0] for position in positions]


def shades(frame):
    return "".join(
        {vgd.UNSEEN: ".", vgd.FRONTIER: "o", vgd.SETTLED: "x"}[state]
        for state in frame.shade.values
    )


def test_the_starter_has_one_bug_that_grading_points_to(small_suite):
    feedback = grade(STARTER)
    assert feedback.opening[0]["en"].startswith("Found astar(maze, start, goal)")
    assert "Costs were not tested" in feedback.opening[0]["en"]
    assert "estimate overshoots" in feedback.finding.text["en"]
    assert "оценка" in feedback.finding.text["ru"]
    assert [(line.number, line.code) for line in feedback.lines] == [(10, MANHATTAN)]
    total, *checks = feedback.scores
    assert total.mark == sum(check.mark for check in checks) < total.out_of == 100
    failing = vgd.from_link(feedback.examples[0].maze)
    assert not run(STARTER, failing).feedback.finding.is_good
    assert run(MENDED, failing).feedback.finding.is_good
    assert grade(MENDED).finding.is_good


def test_what_was_found_can_be_overruled(small_suite):
    found = run(MENDED).feedback.found
    assert (found["wall"], found["axes"], found["diagonal_cost"]) == ("1", "row-col", "sqrt2")
    as_found = {name: text for name, text in found.items() if text}
    assert run(MENDED, **as_found).feedback.finding.is_good
    assert grade(MENDED, diagonals="never").finding.text["en"].startswith("Wrong for four")
    said = run(MENDED, vgd.loads("S.\n..\n.E"), diagonals="never").feedback.finding.text["en"]
    assert "to (row 2, column 1)" in said
    keyed = MENDED.replace(
        "(maze, start, goal):", "(maze, start, goal, a, b):\n    assert a * b == 42"
    )
    assert run(keyed, argument="a=6; b = 7").feedback.finding.is_good
    assert run(MENDED, shape="round").feedback.finding.text["en"].startswith("A shape is any")


def test_a_notebook_keeps_its_cells_and_lines(small_suite):
    imports, _, rest = STARTER.partition("def heuristic")
    sources = [("markdown", "# Lab"), ("code", f"%time 1\n{imports}"), ("markdown", "A*")]
    sources += [("code", f"def heuristic{rest}"), ("code", "astar(input())")]
    cells = [{"cell_type": kind, "source": text} for kind, text in sources]
    listing = listing_in("lab.ipynb", json.dumps({"cells": cells, "nbformat": 4}).encode())
    (line,) = grade(listing).lines
    assert line.seen["en"].startswith("lab.ipynb, cell 4, line 2: ")
    assert listing.text.split("\n")[line.number - 1].strip() == MANHATTAN


def test_a_search_that_asks_for_neighbours_plays_forwards_and_back():
    reply = run("def solve(g, s, e):\n for c in (s, (1, 1), s, (9, 9)): g.neighbours(c)")
    shown = frames(reply, MAZE, 2, 1, 0)
    assert list(map(shades, shown)) == ["xoooxoo.....", "xo.oo.......", "............"]
    assert shown[1].highlights[0].cell == (0, 0)


def test_any_search_plays_from_its_reads_though_it_finds_no_path():
    maze = vgd.loads("S.#.\n..#E")
    reply = run(STARTER, maze)
    first, last = frames(reply, maze, 1, -1)
    assert reply.feedback.finding.text["en"] == "Correct: there is no path."
    assert (shades(first).count("x"), shades(last)) == (1, "xx..xx..")
    assert [meaning for _, meaning in last.legend] == ["Cells that it read"]


def test_a_solver_with_fixed_ends_runs_on_a_copy_that_has_them():
    assert not run(CORNERS).feedback.finding.maze
    reply = run(CORNERS, vgd.loads(".S.\nE.."))
    copy = vgd.from_link(reply.feedback.finding.maze)
    assert (copy.start, copy.goal, reply.feedback.finding.is_good) == ((0, 0), (2, 1), True)
    assert reply.footage.ends


def test_a_run_shows_only_what_was_printed_on_its_maze():
    code = MENDED.replace("    g = {", "    print(rows, cols)\n    g = {") + "print('demo')"
    assert run(code).printed == "4 3\n"


@pytest.mark.parametrize(
    ("code", "text", "detail", "lines"),
    [
        ("\ndef solve(*query):\n    1 / 0", "It raised ZeroDivisionError", "line 3, in solve", [3]),
        ("solve = 3", "No function in solver.py", "def solve(", []),
        ("from helpers import solve", "Your code needs helpers", "vgd grade solver.py", []),
        ("\ndef solve(:", "It raised SyntaxError", "line 2", [2]),
        ("solve = lambda grid, *ends: len(grid)", "We could not tell", "grid.rows()", []),
        ("solve = lambda *query: None", "It found no path", "", []),
        ("solve = lambda *query: 3 + 2 ** 0.5", "Correct", "", []),
    ],
)
def test_what_a_run_says(code, text, detail, lines):
    feedback = run(code).feedback
    assert feedback.finding.text["en"].startswith(text)
    assert detail in feedback.finding.detail
    assert [line.number for line in feedback.lines] == lines


def test_code_that_needs_numpy_is_sent_to_the_command(monkeypatch, small_suite):
    def import_all_but_numpy(name, *details, imported=builtins.__import__, **named):
        if name == "numpy":
            raise ModuleNotFoundError("No module named 'numpy'")
        return imported(name, *details, **named)

    monkeypatch.setattr(builtins, "__import__", import_all_but_numpy)
    imported = f"import numpy as np\n{MENDED}"
    for code in (
        imported.replace("math.inf", "np.inf"),
        imported.replace("return None", "return np.array([])"),
        MENDED.replace("len(maze), len(maze[0])", "maze.shape"),
    ):
        finding = grade(Listing(code, "my lab.py")).finding
        assert finding.text["en"].startswith("Your code needs NumPy")
        assert finding.detail == "vgd grade 'my lab.py'"
    assert run(f"{imported}print(np.zeros(3))").feedback.finding.is_good


def test_praise_goes_with_an_edit_and_a_complaint_turns_stale(small_suite):
    outcomes, praise, complaint = Outcomes(), run(STARTER).feedback, grade(STARTER)
    outcomes.add("run", praise, STARTER, {})
    outcomes.add("grade", complaint, STARTER, {})
    same, moved = Listing(STARTER), Listing(f"\n\n{STARTER}")
    assert (outcomes.of("run", same), outcomes.of("run", moved)) == ((praise, False), None)
    assert outcomes.of("grade", moved) == (complaint, True)
    assert not outcomes.still_has(praise.finding, moved)
    assert outcomes.still_has(complaint.examples[0], moved)
    marked = [outcomes.marked_lines(each) for each in (same, moved, Listing(MENDED))]
    assert marked == [[10], [12], []]
    outcomes.corrections = {"diagonals": "never"}
    assert (outcomes.of("run", same), outcomes.of("grade", same)) == (None, (complaint, True))


def test_only_the_end_of_what_is_printed_is_kept():
    printed = Printed(lambda text: None)
    for number in range(20_000):
        print(number, file=printed)
    assert (printed.text[0], printed.text[-6:], len(printed.text)) == ("…", "19999\n", 20_001)


def test_a_forged_reply_is_dropped():
    for message in (None, "{", "3", json.dumps([0, 0, 0, "", [[], [{"en": "x"}]]])):
        assert read_reply(message) is None
