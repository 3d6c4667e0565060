import json

from PIL import Image
from playwright.sync_api import expect

from app.code.starter import STARTER

# Reaches the worker's global object, as any Python in it can.
PROBE = """import pyodide_js
scope = pyodide_js.runPython.constructor("return globalThis")()
names = "caches indexedDB navigator fetch Worker XMLHttpRequest BroadcastChannel performance"
left = [name for name in names.split() if hasattr(scope, name)]
"""
DEEP = "def a(): 1 / 0\ndef b(): a()\ndef c(): b()\n"
BFS = "def walk(todo):\n    while todo: todo.popleft()\n"
# Freed by recursion, so long a chain would overflow the browser's stack.
CHAIN = """class Node:
    def __init__(self, parent): self.parent = parent
def solve(*query):
    node = None
    for _ in range(20_000): node = Node(node)
"""
WITH_MAZE = f"{BFS}maze = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]\n"


def write(app, code):
    app.page.click(".cm-content")
    app.page.keyboard.press("Control+a")
    app.page.keyboard.insert_text(code)


def expect_code(app, code):
    expect(app.page.locator(".cm-line")).to_have_text(code.split("\n"))


def paste(app, text):
    app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    app.page.keyboard.press("Control+v")


def test_code_is_run_played_stopped_and_kept(field):
    page, verdict = field.page, field.page.locator("#code-verdict")
    assert not page.locator(".cm-content").count()
    field.open("S.#.\n..#E")
    field.panel("code")
    expect(page.locator("#code-findings")).to_be_hidden()
    field.press("code-solve")
    expect(verdict).to_contain_text("Found astar(maze, start, goal)")
    expect(verdict.locator("[data-tone=good]")).to_have_text("Correct: there is no path.")
    field.press("step-back")
    expect(page.locator("#pane-title")).to_have_text("Your code · step 3")

    page.click("#code-findings > summary")
    expect(page.locator("#code-corrections [name=wall]")).to_have_attribute("placeholder", "1")
    page.fill("#code-corrections [name=function]", "absent")
    page.keyboard.press("Enter")
    expect(verdict).to_contain_text("has no function “absent”")
    expect(page.locator("#code-findings > summary")).to_have_text("1 correction is in use")
    field.press("code-uncorrect")
    expect(verdict).to_contain_text("before your last change")
    field.press("code-correct")
    expect(verdict).to_contain_text("Correct: there is no path.")

    write(field, f"{PROBE}{DEEP}def solve(*query):\n    print(left, '<b>')\n    c()")
    expect(verdict).to_be_empty()
    expect(page.locator("#player")).to_be_hidden()
    page.keyboard.press("Control+Enter")
    expect(verdict.locator("pre")).to_contain_text("line 10, in solve")
    expect(verdict.locator("pre")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".cm-line.suspect")).to_have_text("def a(): 1 / 0")
    assert page.text_content("#code-printed") == "['performance'] <b>\n"

    write(field, "import numpy as np\n" + STARTER.replace("math.inf", "np.inf"))
    expect(verdict).to_contain_text("before your last change")
    field.press("code-solve")
    expect(verdict).to_contain_text("needs NumPy")
    expect(verdict.locator("pre")).to_have_text("vgd grade solver.py")

    write(field, CHAIN)
    field.press("code-solve")
    expect(verdict).to_contain_text("Correct: there is no path.")

    endless = "def solve(*query):\n    print('looping')\n    while True: pass"
    write(field, endless)
    page.click("#code-solve")
    expect(page.locator("#code-printed")).to_contain_text("looping")
    page.dblclick("#code-stop")
    expect(page.locator("#code-note")).to_have_text("Stopped.")
    expect_code(field, endless)

    field.reload()
    expect_code(field, endless)
    expect(page.locator("#code-printed")).to_be_hidden()


def test_code_is_selected_whole_from_inside_a_docstring_and_replaced(app):
    app.open(code := f'"""\nA title\n\nSome words.\n\nMore words.\n"""\n\n{BFS}walk([])', "a.py")
    for line in range(7):
        app.page.click(f".cm-line >> nth={line}")
        app.page.keyboard.press("Control+a")
        expect_code(app, code)
    app.open(BFS, "b.py")
    expect_code(app, BFS)


def test_code_arrives_anywhere_and_none_is_lost(warm_tab, site, tmp_path):
    app = warm_tab(permissions=["clipboard-read", "clipboard-write"]).visit(site)
    page, name = app.page, app.page.locator("#code-name")
    (tmp_path / "bfs.py").write_text(WITH_MAZE)
    (tmp_path / "maze.py").write_text("maze = [[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0]]\n")

    paste(app, WITH_MAZE)
    expect_code(app, WITH_MAZE)
    expect(page.locator("#maze-name")).to_have_text("Pasted text · 3×3")
    write(app, mine := "one = 1\ntwo = 2\nsix = 6")
    app.drop("#code-editor", tmp_path / "maze.py")
    expect(page.locator("#maze-name")).to_contain_text("maze.py")
    expect_code(app, mine)

    page.click(".cm-line >> nth=0", click_count=3)
    first, last = (page.locator(".cm-line").nth(at).bounding_box() for at in (0, 2))
    page.mouse.move(first["x"] + 20, first["y"] + 8)
    page.mouse.down()
    page.mouse.move(last["x"] + 6, last["y"] + 8, steps=6)
    page.mouse.up()
    expect_code(app, mine := "two = 2\none = 1\nsix = 6")
    expect(page.locator("dialog[open], #toast.error")).to_have_count(0)

    app.drop("#code-editor", tmp_path / "bfs.py")
    expect_code(app, WITH_MAZE)
    app.press("message-action")
    expect_code(app, mine)
    app.drop("#canvas", tmp_path / "bfs.py")
    app.press("code-its-maze")
    expect(page.locator("#maze-name")).to_contain_text("bfs.py")
    page.press(".cm-content", "Control+z")
    expect_code(app, mine)
    expect(name).to_have_text("solver.py")

    cells = [{"cell_type": "markdown", "source": ""}, {"cell_type": "code", "source": BFS}]
    paste(app, json.dumps({"cells": cells, "nbformat": 4}))
    expect_code(app, f"# %% cell 2\n{BFS}\n")
    expect(page.locator(".cm-lineNumbers > :visible")).to_have_text(["", "1", "2", "3", "4"])
    app.reload()
    page.select_option("#code-earlier", label="solver.py, 3 lines")
    expect_code(app, mine)


def test_failing_mazes_leave_the_users_own_as_it_was(app, tmp_path):
    page, picture = app.page, Image.new("L", (7, 5))
    picture.paste(255, (1, 1, 6, 4))
    picture.resize((140, 100), Image.NEAREST).save(tmp_path / "scan.png")
    app.open("S.E", "unedited.txt")
    app.open([tmp_path / "scan.png"])
    app.type_cell("start", "70,50")
    own = app.maze()
    app.open("def solve(*query):\n    raise ValueError", "mine.py")
    app.press("code-grade")
    expect(page.locator("#code-report")).to_contain_text("Failed 20 of 20")
    expect(page.locator("#code-report")).to_contain_text("The other mazes were skipped")
    expect(page.locator("#code-report .scores")).to_contain_text("Marks 0/100")
    for _ in range(3):
        app.press("code-failure-0")
    expect(app.length).to_have_text("1")
    app.press("code-back")
    assert app.maze() == own
    app.type_cell("start", "50,50")
    app.press("show-save")
    assert app.download("save-on-picture").startswith(b"\x89PNG")
    app.press("save-close", "show-open")
    expect(page.locator("#kept li")).to_have_count(2)
    expect(page.locator("#drafts li")).to_contain_text("scan.png")
    expect(page.locator("#recent li")).to_contain_text("unedited.txt")
