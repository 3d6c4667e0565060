import random

import pytest
from playwright.sync_api import expect

import vgdcore as vgd
from tests import oracle

ACT = """async (actions) => {
    const canvas = document.getElementById("canvas"), box = canvas.getBoundingClientRect();
    const fire = (type, [x, y]) => canvas.dispatchEvent(new PointerEvent(type, {
        clientX: box.left + x * box.width, clientY: box.top + y * box.height}));
    for (const {button, rule, stroke, maze, pause} of actions) {
        if (rule) Object.assign(diagonals, {value: rule}).dispatchEvent(new Event("change"));
        if (button) document.getElementById(button).click();
        if (stroke) ["down", "move", "up"].forEach((type, i) => fire("pointer" + type, stroke[i]));
        if (maze) {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", maze);
            document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }
        if (pause) await new Promise(requestAnimationFrame);
    }
}"""
# Drafts pile up by design, and are no leak. The page finds them gone as a woken tab does.
DELETE_DRAFTS = """() => new Promise((done) => {
    indexedDB.open("vgd-maze").onsuccess = ({ target: { result } }) => {
        const store = () => result.transaction("records", "readwrite").objectStore("records");
        store().clear().onsuccess = () => {
            document.dispatchEvent(new Event("visibilitychange"));
            store().count().onsuccess = () => (result.close(), done());
        };
    };
})"""
# PyScript runs any such script in the page's interpreter. A leaked proxy keeps its object alive.
COUNT_PYTHON_OBJECTS = """() => new Promise(resolve => {
    window.report = resolve;
    const script = Object.assign(document.createElement("script"), {type: "py"});
    script.textContent = "import gc, js; gc.collect(); js.report(len(gc.get_objects()))";
    document.body.append(script);
})"""


@pytest.mark.parametrize(
    "death", ["() => setTimeout(close)", "() => setTimeout(() => reportError(new RangeError()))"]
)
def test_a_dead_worker_is_restarted_with_the_maze_intact(field, death):
    field.drag((5, 0), (5, 3))
    field.page.workers[0].evaluate(death)
    expect(field.message).to_contain_text("restarted")
    field.type_cell("goal", "11,1")
    expect(field.length).to_have_text("4 + 6√2")
    assert len(field.page.workers) == 1
    field.errors[:] = [error for error in field.errors if error not in ("", "RangeError")]


def test_the_policy_allows_no_inline_script_eval_or_other_origin(app):
    policy = app.page.get_attribute("meta[http-equiv]", "content")
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    assert sources == {"'none'", "'self'", "'wasm-unsafe-eval'", "blob:"}
    assert [part.split()[0] for part in policy.split(";") if "blob:" in part] == ["img-src"]
    assert policy.startswith("default-src 'none'")


def random_action(rng):
    kind = rng.choices(["stroke", "history", "rule", "open"], [10, 5, 3, 2])[0]
    action = {"pause": rng.random() < 0.3}
    if kind == "stroke":
        tool = rng.choice(["draw", "draw", "erase", "erase", "line", "rectangle", "fill"])
        points = [(rng.uniform(0.2, 0.8), rng.uniform(0.2, 0.8)) for _ in range(2)]
        return action | {"button": f"tool-{tool}", "stroke": [*points, points[1]]}
    if kind == "history":
        return action | {"button": rng.choice(["undo", "undo", "redo"])}
    if kind == "rule":
        return action | {"rule": rng.choice(oracle.RULES)}
    maze = vgd.generate(
        "noise", width=rng.randint(9, 30), height=16, density=0.2, seed=rng.randrange(999)
    )
    return action | {"maze": vgd.dumps(maze), "pause": True}


def in_use(page):
    """Python's objects, JavaScript's bytes and the listeners, once the garbage is gone."""
    objects = page.evaluate(COUNT_PYTHON_OBJECTS)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    session.send("HeapProfiler.collectGarbage")
    metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    return objects, metrics["JSHeapUsedSize"], metrics["JSEventListeners"]


def test_2000_random_actions_end_with_the_right_length_and_no_growth(field):
    rng, usage, with_a_path = random.Random(2000), [], 0
    for round_number in range(1, 11):
        field.page.evaluate(ACT, [random_action(rng) for _ in range(200)])
        field.settle()
        maze = field.maze()
        rows, rule = str(maze.grid).splitlines(), maze.grid.diagonals
        length = oracle.distances(rows, rule, maze.start).get(maze.goal)
        assert field.length.text_content() == (str(vgd.Composite(*length)) if length else "")
        with_a_path += bool(length)
        field.page.evaluate(DELETE_DRAFTS)
        # The undo history is full by the sixth round. A leak of one object an action would be 800.
        if round_number in (6, 10):
            usage.append(in_use(field.page))
    assert with_a_path >= 3
    objects, heap, listeners = (late - early for early, late in zip(*usage, strict=True))
    assert objects < 500, usage
    assert heap < 1_500_000, usage
    assert listeners < 20, usage
