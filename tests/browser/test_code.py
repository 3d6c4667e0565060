from playwright.sync_api import expect

# Reaches the worker's global object, as any Python in it can.
PROBE = """import pyodide_js
scope = pyodide_js.runPython.constructor("return globalThis")()
names = "caches indexedDB navigator fetch Worker XMLHttpRequest BroadcastChannel performance"
left = [name for name in names.split() if hasattr(scope, name)]
"""


def write(app, code):
    app.page.click(".cm-content")
    app.page.keyboard.press("Control+a")
    app.page.keyboard.insert_text(code)


def test_code_is_run_played_stopped_and_kept(field):
    page, verdict = field.page, field.page.locator("#code-verdict")
    assert not page.locator(".cm-content").count()
    field.panel("code")
    field.press("code-solve")
    expect(verdict).to_contain_text("Optimal")
    field.press("step-back")
    expect(page.locator("#pane-title")).to_contain_text("Your code · step")

    write(field, PROBE + "def solve(*query):\n    print(left, '<b>')\n    1 / 0")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#code-detail")).to_contain_text("line 7, in solve")
    assert page.text_content("#code-detail").count("File") == 1
    assert page.text_content("#code-printed") == "['performance'] <b>\n"

    write(field, "def solve(*query):\n    print('looping')\n    while True: pass")
    page.click("#code-solve")
    expect(page.locator("#code-printed")).to_have_text("looping")
    field.press("code-stop")
    expect(page.locator("#code-note")).to_have_text("Stopped.")

    field.reload()
    field.panel("code")
    expect(page.locator(".cm-content")).to_contain_text("while True")
    expect(page.locator("#code-printed")).to_be_hidden()


def test_a_failing_maze_opens_and_leads_back(field):
    field.drag((5, 0), (5, 3))
    own = field.maze()
    field.panel("code")
    field.open("def solve(*query):\n    raise ValueError", "mine.py")
    field.press("code-grade")
    expect(field.page.locator("#code-report")).to_contain_text("Failed 20 of 20")
    field.press("code-failure-0")
    expect(field.length).to_have_text("1")
    expect(field.page.get_by_test_id("play")).not_to_be_in_viewport()
    field.press("code-back")
    assert field.maze() == own
