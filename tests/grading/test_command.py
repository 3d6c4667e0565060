import csv
import json
import select
import subprocess
import sys
from pathlib import Path

import pytest

from tests.systems import needs, posix_only
from vgdcore.cli.grade.programs import Program
from vgdcore.cli.main import main
from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.suite.case import drawn_case

PROGRAMS = Path(__file__).parent / "programs"
RIGHT = "import vgdcore\nprint('loading')\nsolve = vgdcore.shortest_path\n"
PRINTS_A_ROOT = "def solve(*query):\n    print('√2')\n    return vgdcore.shortest_path(*query)\n"
needs_sh = posix_only("there is no sh")


@pytest.fixture
def grade(tmp_path, monkeypatch, capsys, only):
    monkeypatch.chdir(tmp_path)
    only(lambda case: case.size < 40, every=12)
    return lambda *words: (main(["grade", *map(str, words)]), *capsys.readouterr())


@needs("cc")
def test_a_c_program_that_prints_lengths(grade):
    for name, flags in (("right", []), ("wrong", ["-DDIAGONAL=1.4"])):
        subprocess.run(["cc", *flags, PROGRAMS / "dijkstra.c", "-o", name], check=True)
    assert grade("--diagonals", "no-cut", "--", "./right")[0] == 0
    status, out, _ = grade("--", "./wrong")
    assert (status, out.splitlines()[1]) == (1, "A diagonal step costs it about 1.4, not √2.")
    assert "    Its input:\n    2 2 always\n" in out


@needs("node")
def test_a_javascript_program_that_prints_paths_with_costs(grade, only):
    only(lambda case: case.grid.costs and case.size < 40, every=16)
    command = ["node", PROGRAMS / "relaxing.js"]
    status, out, _ = grade("--costs", "--json", "--strict", "--", *command)
    assert (status, json.loads(out)["passed"], json.loads(out)["tried"] > 3) == (0, True, True)


@needs_sh
@pytest.mark.parametrize(
    ("script", "summary", "detail"),
    [
        ("echo why >&2; exit 3", "It exited with status 3.", "why"),
        ("echo why >&2; kill -SEGV $$", "It was ended by signal 11", "why"),
        ("yes", "It printed more than 100,", ""),
        ("echo hello", "Its answer can't be read.", "hello"),
    ],
)
def test_a_breakdown_is_a_failure_with_its_last_words(grade, script, summary, detail):
    status, out, _ = grade("--json", "--", "sh", "-c", script)
    (failure,) = json.loads(out)["failures"]
    assert (status, failure["cause"]) == (1, None)
    assert failure["summary"].startswith(summary)
    assert failure["detail"].endswith(detail)


@needs_sh
def test_a_program_that_always_hangs_is_tried_twice(grade):
    status, out, _ = grade("--timeout", "0.05", "--", "sleep", "600")
    assert (status, out[:19]) == (1, "Failed 2 of 2 mazes")


@needs_sh
def test_its_children_end_with_it(tmp_path):
    pipe = tmp_path / "pipe"
    subprocess.run(["mkfifo", pipe], check=True)
    reader = subprocess.Popen(["cat", pipe])
    script = f"exec 3> {pipe}; sleep 600 & echo RR"
    answer, _ = Program(["sh", "-c", script], False).respond(drawn_case("S.E"), Allowance(60, 60))
    assert answer == [(0, 0), (1, 0), (2, 0)]
    # The pipe closes only when the sleeper that holds it has gone.
    assert reader.wait(60) == 0


@needs_sh
def test_a_program_ends_with_a_grader_that_is_killed(tmp_path):
    pipe = tmp_path / "pipe"
    subprocess.run(["mkfifo", pipe], check=True)
    script = f"exec 3> {pipe}; sleep 1; echo >&3; sleep 600"
    grader = subprocess.Popen([sys.executable, "-m", "vgdcore", "grade", "--", "sh", "-c", script])
    with pipe.open() as held:
        held.readline()
        grader.kill()
        grader.wait()
        assert select.select([held], [], [], 60)[0] and held.read() == ""


def test_a_solver_may_print_what_the_code_page_lacks(grade, only, monkeypatch):
    only(lambda case: case.sides == (2, 2) and case.size == 4 and case.start != case.goal, every=4)
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    Path("a.py").write_text(RIGHT + PRINTS_A_ROOT, encoding="utf-8")
    assert grade("a.py")[0] == 0
    assert grade("--strict", "--", sys.executable, "-c", "print('\\u221a2')")[0] == 0


def test_a_script_of_the_system_is_found_without_its_ending(grade, only):
    only(lambda case: case.area == 1)
    Path("my solver.cmd").write_text("@echo 0\n")
    if sys.platform != "win32":
        Path("my solver").write_text("#!/bin/sh\necho 0\n")
        Path("my solver").chmod(0o700)
    assert grade("--strict", "--", "./my solver")[0] == 0


@needs_sh
def test_a_solver_cannot_steer_the_terminal(grade):
    out = grade("--", "sh", "-c", r"printf '\033[2J' >&2; exit 3")[1]
    assert "\\x1b[2J" in out
    assert "\x1b" not in out


def test_a_class_gets_a_row_each(grade, only):
    only(lambda case: case.area == 2, every=2)
    files = {
        "=right.py": RIGHT,
        "broken.py": "def solve(grid, start, goal)\n",
        "dies.py": "import os\ndef solve(*query):\n    os._exit(7)\n",
        "queue.py": "",
    }
    for name, code in files.items():
        Path(name).write_text(code)
    status, out, _ = grade("*.py:solve", "--csv", "marks.csv", "--jobs", 1)
    rows = list(csv.DictReader(Path("marks.csv").read_text(encoding="utf-8").splitlines()))
    assert (status, len(out.splitlines())) == (1, 5)
    assert [(row["solver"], row["result"], row["seen"][:23]) for row in rows] == [
        ("'=right.py:solve", "passed", ""),
        ("broken.py:solve", "failed", "It raised SyntaxError: "),
        ("dies.py:solve", "failed", "It exited with status 7"),
        ("queue.py:solve", "error", "queue.py has no functio"),
    ]


def test_a_function_that_hangs_is_shown_where(grade, only):
    only(lambda case: case.area == 1)
    Path("a.py").write_text("import time\ndef find(grid, start, goal):\n    time.sleep(600)\n")
    (failure,) = json.loads(grade("a.py:find", "--timeout", "0.1", "--json")[1])["failures"]
    assert failure["symptom"] == "hang"
    assert 'a.py", line 3, in find' in failure["detail"]


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ([], "Name a solver"),
        (["b.py:solve"], "There is no file “b.py”"),
        (["--", "./nothing"], "There is no program"),
        (["--", "a.py"], "Write its whole command"),
        (["a.py", "--csv", "a.py"], "is a solver itself"),
        (["a.py", "--shape", "round"], "A shape is any"),
        (["a.py", "--diagonal-cost", "0"], "A diagonal cost is"),
        (["a.py", "--timeout", "nan"], "The time limit"),
    ],
)
def test_bad_input(grade, words, error):
    Path("a.py").write_text(RIGHT)
    status, out, err = grade(*words)
    assert (status, out, Path("a.py").read_text()) == (2, "", RIGHT)
    assert error in err
