"""Drives the page as a user does, knowing only what is on the screen."""

import os
from pathlib import Path

from playwright.sync_api import expect

import vgdcore as vgd
from tests.run import installed_browser

# Only a failing test waits this long. VGD_TIMEOUT gives other seconds.
TIMEOUT = int(os.environ.get("VGD_TIMEOUT", 120)) * 1000
expect.set_options(timeout=TIMEOUT)

DESKTOP = {"width": 1280, "height": 800}
OPEN_FIELD = "\n".join(["." * 12, ".S" + "." * 8 + "E.", *["." * 12] * 4])
CLEAR_STORAGE = """() => new Promise((done) => {
    localStorage.clear();
    indexedDB.deleteDatabase("vgd-maze").onsuccess = () => done();
})"""
# The text of each record in the page's database.
STORED = """() => new Promise((done) => {
    indexedDB.open("vgd-maze").onsuccess = ({ target: { result } }) => {
        const all = result.transaction("records").objectStore("records").getAll();
        all.onsuccess = () => (result.close(), done(all.result));
    };
})"""


def launch_chromium(playwright, *flags, path=None):
    path = path or installed_browser("chromium")
    return playwright.chromium.launch(executable_path=path, args=flags)


class Driver:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(TIMEOUT)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.length, self.message = page.get_by_test_id("length"), page.get_by_test_id("message")

    def visit(self, url):
        self.page.goto(url)
        self.settle()
        return self

    def reload(self):
        self.page.reload()
        self.settle()

    def settle(self):
        assert self.page.evaluate(_SETTLE, TIMEOUT) == "ready", self.message.text_content()

    def next_frames(self):
        self.page.evaluate(
            "() => new Promise(f => requestAnimationFrame(() => requestAnimationFrame(f)))"
        )

    def open(self, content, name="maze.txt"):
        if isinstance(content, str | bytes):
            data = content.encode() if isinstance(content, str) else content
            content = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.get_by_test_id("file-input").set_input_files(content)
        self.settle()

    def drop(self, selector, file, moves=1):
        """Drag a file from the desktop to the middle of an element."""
        session, box = (
            self.page.context.new_cdp_session(self.page),
            self.page.locator(selector).bounding_box(),
        )
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        for kind in ("dragEnter", *["dragOver"] * moves, "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "data": data, **at})
            self.next_frames()
        self.settle()

    def type_cell(self, role, text):
        self.page.get_by_test_id(role).fill(text)
        self.page.get_by_test_id(role).press("Enter")
        self.settle()

    def click(self, selector):
        """With the mouse. Playwright's own click waits and scrolls, at thrice the cost."""
        if spot := self.page.evaluate(_SPOT_TO_CLICK, selector):
            self.page.mouse.click(*spot)
        else:
            self.page.click(selector)

    def press(self, *names):
        for name in names:
            self.click(f"#{name}")
        self.settle()

    def panel(self, name):
        """Open a panel from its tab, or close it if it is open."""
        page = self.page
        was_open = page.locator(f"#panel-{name}[open]").count()
        for heading in page.locator("#explore > [open] > summary").all():
            heading.click()
        if not was_open:
            if group := page.get_attribute(f"#panel-{name}", "data-group"):
                # Unlike a bare click, this fails at once if it misses as the layout changes.
                page.check(f"#group-{group}")
            self.click(f"#panel-{name} > summary" if group else "#explain")
        self.next_frames()
        self.settle()

    def choose(self, select, value):
        self.page.select_option(f"#{select}", value)
        self.settle()

    def example(self, key):
        self.click("#show-examples")
        self.click(f"#examples [data-key={key}]")
        self.settle()

    def point(self, cell):
        """The middle of a cell in the window, while the maze is fitted."""
        name, box = self.page.evaluate(_NAME_AND_CANVAS)
        columns, rows = map(int, name.rpartition(" ")[2].split("×"))
        scale = min(0.96 * min(box["width"] / columns, box["height"] / rows), 72)
        return (
            box["x"] + box["width"] / 2 + (cell[0] + 0.5 - columns / 2) * scale,
            box["y"] + box["height"] / 2 + (cell[1] + 0.5 - rows / 2) * scale,
        )

    def drag(self, first, *cells, button="left", release=True):
        self.page.mouse.move(*self.point(first))
        self.page.mouse.down(button=button)
        for cell in cells:
            self.page.mouse.move(*self.point(cell))
        if release:
            self.page.mouse.up(button=button)
        self.settle()

    def shows(self, colour, *cells):
        """Whether the canvas has that colour of the stylesheet in the middle of each cell."""
        return all(self.page.evaluate(_HAS_COLOUR, [colour, *self.point(cell)]) for cell in cells)

    def download(self, button):
        with self.page.expect_download() as started:
            self.click(f"#{button}")
        return Path(started.value.path()).read_bytes()

    def maze(self):
        self.click("#show-save")
        saved = self.download("save-json")
        self.click("#save-close")
        return vgd.loads(saved)


# It waits for changes. To look at every frame would make the browser draw them all.
_SETTLE = """async (timeout) => {
    const state = await new Promise((done, fail) => {
        const look = () => {
            const { state } = document.body.dataset;
            // The shield against a double click would go by itself, but only after a pause.
            if (state === "ready") document.getElementById("shield").hidden = true;
            const isBusy = state !== "ready" || document.querySelector("[aria-busy]");
            if (state !== "failed" && isBusy) return;
            watcher.disconnect();
            clearTimeout(timer);
            done(state);
        };
        const timer = setTimeout(fail, timeout, new Error("The page is still busy."));
        const watcher = new MutationObserver(look);
        watcher.observe(document, { subtree: true, attributeFilter: ["data-state", "aria-busy"] });
        look();
    });
    // Like any input, this brings the panels and dialogs now and not in a moment.
    dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return state;
}"""
# The middle of an element, if the page is at rest and a click there would reach it as it is.
_SPOT_TO_CLICK = """(selector) => {
    const target = document.querySelector(selector);
    if (!target || target.matches(":disabled, [aria-disabled=true]")) return null;
    if (document.querySelector("body:not([data-state=ready]), [aria-busy]")) return null;
    const box = target.getBoundingClientRect();
    const spot = [box.x + box.width / 2, box.y + box.height / 2];
    return target.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
_NAME_AND_CANVAS = """() => [
    document.getElementById("maze-name").textContent,
    document.querySelector("[data-testid=canvas]").getBoundingClientRect().toJSON(),
]"""
_HAS_COLOUR = """([name, x, y]) => {
    const canvas = document.querySelector("[data-testid=canvas]");
    const box = canvas.getBoundingClientRect();
    canvas.style.color = `var(--${name})`;
    const wanted = getComputedStyle(canvas).color.match(/\\d+/g);
    const at = [(x - box.left) * devicePixelRatio, (y - box.top) * devicePixelRatio];
    const found = canvas.getContext("2d").getImageData(...at, 1, 1).data;
    return wanted.every((channel, index) => Math.abs(channel - found[index]) < 24);
}"""
