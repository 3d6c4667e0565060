import os
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from playwright.sync_api import expect

import vgdcore as vgd
from app.storage.links import embed_code
from app.storage.record import Record
from tests.browser.driver import TIMEOUT
from tests.formats.test_workbooks import MAZE, workbook
from tests.project.strings import ROOT
from tests.serving import running, static_host
from vgdcore.cli.main import main
from vgdcore.cli.site import assembly as site_module
from vgdcore.cli.site import runtime
from vgdcore.cli.site.python_code import WORKBOOK_PACKAGES

RUN_PYTHON = """text => document.body.append(
    Object.assign(document.createElement("script"), {type: "py", text})
)"""


def test_before_python_is_up_it_shows_a_solved_maze_and_real_progress(new_tab, site):
    app, held = new_tab(), []
    app.page.route("**/library.zip", lambda route: held.append(route))
    app.page.goto(site)
    expect(app.page.locator("body")).to_have_attribute("data-state", "loading")
    expect(app.page.locator("#opening svg")).to_be_visible()
    app.page.wait_for_function("() => loaded.position > 0.5")
    assert app.page.evaluate("() => loaded.position") < 1
    assert app.page.inner_text("#opening .card").strip() == "Loading Python…"
    length = app.length.text_content()
    app.page.route("**/library.zip", lambda route: route.continue_())
    for route in held:
        route.continue_()
    app.settle()
    expect(app.length).to_have_text(length)


@pytest.mark.parametrize("is_hurried", [True, False])
def test_the_panels_come_after_the_first_answer_and_miss_no_click(app, is_hurried):
    page = app.page
    if is_hurried:
        page.evaluate("() => spoil(restarting, 'heldFrom', {value: 200})")
    app.stop()
    page.evaluate("url => restarting.start(url)", page.url)
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    canvas = page.locator("canvas").first.bounding_box()
    if is_hurried:
        expect(page.locator("#classic")).to_be_hidden()
        page.evaluate("() => document.getElementById('show-examples').click()")
        expect(page.locator("#dialog-examples")).to_be_visible()
    expect(page.locator("#classic")).to_be_visible()
    assert page.locator("canvas").first.bounding_box() == canvas


@pytest.mark.parametrize(
    ("fragment", "script"), [("#v1.maze", ""), ("", "localStorage['vgd-maze:tab'] = 'a'")]
)
def test_a_link_or_a_draft_does_not_begin_with_the_first_mazes_answer(
    new_tab, site, fragment, script
):
    app = new_tab()
    app.page.context.route("**/runtime-*/**", lambda _: None)  # never answered
    app.page.add_init_script(script)
    app.page.goto(site + fragment, wait_until="domcontentloaded")
    expect(app.page.locator("#loaded")).to_be_visible()
    assert (app.page.locator("#opening svg").count(), app.length.text_content()) == (0, "")


@pytest.mark.parametrize(
    ("locale", "chosen", "language"), [("ru-RU", "", "ru"), ("ru", "en", "en"), ("fr", "", "en")]
)
def test_the_page_speaks_the_visitors_language_while_python_loads(
    new_tab, site, locale, chosen, language
):
    app = new_tab(locale=locale)
    app.page.context.route("**/runtime-*/**", lambda _: None)  # never answered
    app.page.add_init_script(f"localStorage['vgd-maze:language'] = '{chosen}'")
    app.page.goto(site, wait_until="domcontentloaded")
    expect(app.page.locator("html")).to_have_attribute("lang", language)
    shown = app.page.inner_text("body") + app.page.get_attribute("#zoom-in", "title")
    if language == "ru":
        assert set(re.findall("[A-Za-z]{2,}", shown)) == {"VGD", "Maze", "Python"}
    else:
        assert not re.search("[а-я]", shown)


@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "python.pack", "core.js", "worker.js"])
def test_a_failed_start_says_why(new_tab, site, missing):
    app = new_tab()
    app.page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    app.page.goto(site)
    expect(app.page.locator("body")).to_have_attribute("data-state", "failed")
    expect(app.page.locator("#failure")).to_contain_text(missing)
    expect(app.page.locator("#loaded")).to_be_hidden()
    app.page.close()
    app.errors.clear()


@pytest.mark.parametrize("damaged", ["pyodide.asm.wasm", "python.pack"])
def test_a_damaged_file_is_named_and_trying_again_gets_past_the_cache(
    new_tab, site_folder, tmp_path, damaged
):
    (file,) = shutil.copytree(site_folder, tmp_path / "maze").glob(f"**/{damaged}")
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    os.utime(file, (0, 0))  # a browser keeps an old file for long without asking
    app = new_tab()
    with static_host(tmp_path) as host:
        app.page.goto(host + "maze/")
        expect(app.page.locator("#failure")).to_contain_text(damaged)
        file.write_bytes(whole)
        with app.page.expect_navigation():
            app.page.click("#start-again")
        app.settle()
    app.errors.clear()


def test_without_npm_it_loads_the_pinned_release_from_the_cdn(new_tab, site_folder, tmp_path):
    app, borrowed = new_tab(), set()
    (local,) = site_folder.glob("runtime-*")

    def from_local_copy(route):
        folder, _, name = route.request.url.rpartition("/")
        (part,) = (n for n, url in runtime.CDN_ENTRY_POINTS.items() if url.startswith(folder))
        borrowed.add(part)
        path = (local / runtime.ENTRY_POINTS[part]).with_name(name)
        kind = "application/wasm" if name.endswith("wasm") else "text/javascript"
        route.fulfill(path=path, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})

    app.page.context.route(re.compile("^https://"), from_local_copy)
    for package in WORKBOOK_PACKAGES:
        shutil.copytree(Path(find_spec(package).origin).parent, tmp_path / package)
    bare = {**os.environ, "PATH": "", "XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-S", ROOT / "serve.py", "--port", "0", "--no-browser"]
    with running(command, env=bare) as (address, said):
        assert "CDN" in said
        app.visit(address).open("S.\n.E")
        expect(app.length).to_have_text("√2")
        app.open(workbook(values={sign: sign for sign in "#SE"}), "maze.xlsx")
    assert app.maze().grid == MAZE.grid
    assert borrowed == set(runtime.CDN_ENTRY_POINTS)


def test_it_works_offline_and_a_new_deployment_replaces_it_whole(
    whole_chromium, new_tab, tmp_path, monkeypatch
):
    def wait_until_stored():
        (assets,) = (tmp_path / "maze").glob("assets-*")
        version = assets.name.removeprefix("assets-")
        for _ in range(TIMEOUT // 100):
            names = app.page.evaluate("() => caches.keys()")
            is_active = app.page.evaluate("() => !!navigator.serviceWorker.controller")
            if is_active and [name.split()[-1] for name in names] == [version]:
                return
            app.page.wait_for_timeout(100)
        pytest.fail(f"{version} was not stored: {names}")

    app = new_tab(browser=whole_chromium, service_workers="allow")
    assert main(["build", str(tmp_path / "maze")]) == 0
    with static_host(tmp_path) as host:
        app.visit(host + "maze/").open("S..E")
        wait_until_stored()
        problems = app.page.context.new_cdp_session(app.page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}

        changed = shutil.copytree(runtime.WEB, tmp_path / "web")
        with (changed / "styles/theme.css").open("a") as styles:
            styles.write("h1 { font-style: italic }")
        monkeypatch.setattr(site_module, "WEB", changed)
        assert main(["build", str(tmp_path / "maze")]) == 0
        app.reload()
        wait_until_stored()
    app.page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', {value: 2})")
    app.reload()
    # So the page's own Python gives the first answer, and the worker the next.
    assert app.page.evaluate("() => vgdBoot.isWorkerLate")
    expect(app.page.locator("h1")).to_have_css("font-style", "italic")
    expect(app.length).to_have_text("3")
    app.type_cell("goal", "2,0")
    expect(app.length).to_have_text("2")

    # The reader of workbooks, which no visit has yet needed, is stored too.
    app.open(workbook(values={sign: sign for sign in "#SE"}), "maze.xlsx")
    expect(app.length).to_have_text(str(vgd.solve(MAZE).route.length))


def test_a_module_that_was_left_out_is_fetched_with_an_error(app):
    with app.page.expect_console_message(lambda line: line.text == "wave"):
        app.page.evaluate(RUN_PYTHON, "import js, wave; js.console.log(wave.__name__)")
    # This is what fails the test of any feature that needs such a module.
    assert "The build left wave out" in app.errors[0]
    app.errors.clear()


def test_it_runs_inside_another_site_which_denies_it_storage(new_tab, site, tmp_path):
    app, link = new_tab(), Record(vgd.loads("S..\n..E"))
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,">' + embed_code(link, site, "A maze"), encoding="utf-8"
    )
    with static_host(tmp_path) as host:
        app.page.goto(host.replace("127.0.0.1", "localhost"))
        frame = app.page.frame_locator("iframe")
        expect(frame.locator("body")).to_have_attribute("data-state", re.compile("ready|failed"))
        expect(frame.get_by_test_id("message")).to_be_empty()
        expect(frame.get_by_test_id("length")).to_have_text("1 + √2")
        frame.get_by_test_id("play").click()
        expect(frame.locator("#scrubber")).not_to_have_attribute("max", "0")
