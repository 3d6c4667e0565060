"""The page's benchmark: frame rates, and a query beside PathFinding.js.

Run it after the test command, which sets up its tools: `.venv/bin/python -m tests.benchmarks.page`
"""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import vgdcore as vgd
from tests.benchmarks import maps
from tests.browser.driver import Driver, launch_chromium
from tests.serving import static_host
from vgdcore.cli.main import main

MODULES = Path(__file__).parents[1] / "node_modules"
WINDOW = {"width": 1440, "height": 860}
FRAMES = 240

# One pointer move a frame, round an ellipse, as a real mouse sends them.
FRAME_RATE = """async ([frames, button]) => {
    const canvas = document.getElementById("canvas"), box = canvas.getBoundingClientRect();
    const fire = (type, turn) => button === null || canvas.dispatchEvent(new PointerEvent(type, {
        button, clientX: box.left + box.width * (0.5 + 0.25 * Math.cos(turn / 25)),
        clientY: box.top + box.height * (0.5 + 0.25 * Math.sin(turn / 20))}));
    fire("pointerdown", 0);
    const began = await new Promise(requestAnimationFrame);
    let now = began;
    for (let frame = 0; frame < frames; frame++) {
        fire("pointermove", frame);
        now = await new Promise(requestAnimationFrame);
    }
    fire("pointerup", frames);
    return frames * 1000 / (now - began);
}"""

LOAD_PEER = """(sources) => {
    const loaded = {}, require = (path) => {
        const name = path.split("/").pop();
        if (!loaded[name]) {
            const module = loaded[name] = {exports: {}};
            const run = Function("module", "exports", "require", sources[name]);
            run(module, module.exports, require);
        }
        return loaded[name].exports;
    };
    window.PF = require("PathFinding");
}"""

ASK_PEER = """([rows, queries]) => {
    const grid = new PF.Grid(rows.map(row => [...row].map(symbol => +(symbol !== "."))));
    const finder = new PF.JumpPointFinder({
        heuristic: PF.Heuristic.octile, diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles});
    const began = performance.now();
    const paths = queries.map(([start, goal]) => finder.findPath(...start, ...goal, grid.clone()));
    return [(performance.now() - began) / queries.length, paths];
}"""

ASK_OURS = """([rows, queries, code]) => new Promise(resolve => {
    window.question = JSON.stringify([rows, queries]);
    window.answer = (text) => resolve(JSON.parse(text));
    const script = Object.assign(document.createElement("script"), {type: "py", textContent: code});
    document.body.append(script);
})"""

OUR_QUERIES = """
import js, json, time, vgdcore as vgd
rows, queries = json.loads(js.question)
grid = vgd.Grid(rows, "no-cut")
began = time.perf_counter()
paths = [vgd.shortest_path(grid, start, goal).path for start, goal in queries]
js.answer(json.dumps([(time.perf_counter() - began) * 1000 / len(queries), paths]))
"""


def frame_rates(app):
    def measure(name, button):
        print(f"{name}: {app.page.evaluate(FRAME_RATE, [FRAMES, button]):.0f} fps")

    app.open(vgd.dumps(vgd.generate("noise", width=1024, height=1024, density=0.2), "json"))
    for view, zooms in (("fitted", 0), ("close up", 7)):
        app.page.evaluate("() => document.getElementById('fit').click()")
        app.press(*["zoom-in"] * zooms)
        measure(f"Panning 1024×1024, {view}", 1)
        measure(f"Drawing 1024×1024, {view}", 0)
    app.open(maps.FOLDER / "16room_000.map")
    app.choose("algorithm", "dijkstra")
    app.panel("watch")
    measure("Playing Dijkstra, 512×512", None)
    assert app.page.get_attribute("#play", "aria-pressed") == "true"
    app.panel("watch")
    app.choose("algorithm", "auto")


def queries(app):
    sources = {path.stem: path.read_text() for path in MODULES.glob("pathfinding/src/**/*.js")}
    app.page.evaluate(LOAD_PEER, sources | {"heap": (MODULES / "heap/lib/heap.js").read_text()})
    ratios = []
    for name in maps.NAMES:
        grid, asked = maps.load(name), maps.spread_rows(name)
        if (grid.width, grid.height) != (512, 512):
            continue
        question = [maps.text_rows(grid), [[list(row.start), list(row.goal)] for row in asked]]
        ours, our_paths = app.page.evaluate(ASK_OURS, [*question, OUR_QUERIES])
        theirs, their_paths = app.page.evaluate(ASK_PEER, question)
        for row, path in zip(asked * 2, our_paths + their_paths, strict=True):
            cells = list(map(tuple, path))
            length = maps.path_length(question[0], "no-cut", row.start, row.goal, cells)
            assert maps.matches(length, row.length), f"{name}: {row}"
        ratios.append(theirs / ours)
        print(f"{name}: {ours:.1f} ms; PathFinding.js {theirs:.1f} ms; {ratios[-1]:.1f}×")
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}×")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        main(["build", f"{scratch}/maze"])
        with static_host(scratch) as host:
            # The peer's modules are loaded with eval, which the page's policy bars.
            page = launch_chromium(playwright).new_page(viewport=WINDOW, bypass_csp=True)
            app = Driver(page).visit(host + "maze/")
            frame_rates(app)
            queries(app)
