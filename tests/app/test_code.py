import json

import pytest

import vgdcore as vgd
from app.code.bench import Bench
from app.code.draft import STARTER
from app.code.film import asked_film
from app.code.printing import Printed
from app.code.replies import read_reply
from app.editing.setup import POINT, setup_of
from vgdcore.drawing.scene import Overlay
from vgdcore.grading import procedure

MAZE = vgd.loads("S..\n...\n.##\n..E")
MENDED = STARTER.replace("not in cost:", "not in cost or cost[cell] + step < cost[after]:")


def final_reply(*request):
    sent = []
    Bench(sent.append, lambda seconds: None).work(*request)
    return read_reply(sent[-1])


def run(code, maze=MAZE):
    return final_reply("solve", code, maze, POINT)


def test_the_starter_has_one_bug_that_grading_names(monkeypatch):
    def small_suite(*terms, suite=procedure.suite):
        return [case for case in (yield from suite(*terms)) if case.size < 30]

    monkeypatch.setattr(procedure, "suite", small_suite)
    reply = final_reply("grade", STARTER, "always", False)
    assert "ignores a better one" in reply.finding.text["en"]
    assert "не замечает лучшего" in reply.finding.text["ru"]
    failing = vgd.from_link(reply.failures[0].maze)
    assert (run(STARTER, failing).finding.is_good, run(MENDED, failing).finding.is_good) == (0, 1)
    assert final_reply("grade", MENDED, "no-cut", True).finding.is_good


def test_the_search_plays_forwards_and_back():
    reply = run("def solve(g, s, e):\n for c in (s, (1, 1), s, (9, 9)): g.neighbours(c)")
    film = asked_film(reply, setup_of(MAZE, "", False), Overlay())
    symbols = {vgd.UNSEEN: ".", vgd.FRONTIER: "o", vgd.SETTLED: "x"}
    frames = [film.panes(position, False)[0] for position in (2, 1, 0)]
    assert film.length == 2
    assert ["".join(symbols[state] for state in frame.shade.values) for frame in frames] == [
        "xoooxoo.....",
        "xo.oo.......",
        "............",
    ]
    assert frames[1].highlights[0].cell == (0, 0)


@pytest.mark.parametrize(
    ("code", "text", "detail"),
    [
        ("\ndef solve(*query):\n    1 / 0", "It raised ZeroDivisionError", "line 3, in solve"),
        ("\n\nimport nothing", "No function in solver.py", "def solve("),
        ("def solve(:", "It raised SyntaxError", "line 1"),
        ("solve = lambda grid, *ends: len(grid)", "We could not tell", "grid.rows()"),
        ("solve = 3", "No function in solver.py", ""),
        ("solve = lambda *query: None", "It found no path", ""),
        ("solve = lambda *query: 3 + 2 ** 0.5", "Correct", ""),
    ],
)
def test_what_a_run_says(code, text, detail):
    finding = run(code).finding
    assert finding.text["en"].startswith(text)
    assert detail in finding.detail


def test_only_the_end_of_what_is_printed_is_kept():
    printed = Printed(lambda text: None)
    for number in range(20_000):
        print(number, file=printed)
    assert (printed.text[0], printed.text[-6:], len(printed.text)) == ("…", "19999\n", 20_001)


def test_a_forged_reply_is_dropped():
    for message in (None, "{", "3", json.dumps([1, 0, 0, 0, "", [{"en": "x"}]])):
        assert read_reply(message) is None
