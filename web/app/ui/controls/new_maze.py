"""New mazes: blank, generated, or one of the examples."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from secrets import randbelow
from typing import Any

import vgdcore as vgd
from app.editing.setup import check_size
from app.solver import files
from app.ui.browser import dom
from app.ui.browser.dialog import Dialog
from app.ui.canvas.thumbnail import thumbnail
from app.ui.page import Page
from app.ui.panels.explore import Explore
from vgdcore.generators.first_example import OPENING

_BLANK = "blank"
_BLANK_TITLE = vgd.Message("Blank grid")
_SEEDS = 1_000_000
_FIRST_RECIPE = "noise", {"width": 19, "height": 13}
_BLANK_SETTINGS = (
    vgd.Setting("width", vgd.Message("Width"), 40, 1, 100_000),
    vgd.Setting("height", vgd.Message("Height"), 24, 1, 100_000),
)


class Making:
    def __init__(self, page: Page, explore: Explore) -> None:
        self._page, self._explore = page, explore
        self._recipe: tuple[str, Mapping[str, Any]] = _FIRST_RECIPE
        self._new = Dialog("new", self._lay_out_settings)
        self._examples = Dialog("examples", self._list_examples)
        kinds = {name: kind.title for name, kind in vgd.GENERATORS.items()}
        dom.offer("new-kind", {_BLANK: _BLANK_TITLE, **kinds}, _BLANK)
        dom.on("new-kind", "change", lambda _: self._lay_out_settings())
        dom.on_submit("new-form", self._create)
        dom.on_click("random", self._another)
        dom.on_pick("examples", self._open_example)
        dom.on_click("classic", lambda: self._open_example("classic"))
        page.document.replaced.connect(self._offer_classic)
        self._offer_classic()

    def _offer_classic(self) -> None:
        dom.show("classic", self._page.document.setup.name == OPENING.title)

    def _lay_out_settings(self) -> None:
        kind = vgd.GENERATORS.get(dom.by_id("new-kind").value)
        settings = kind.settings if kind else _BLANK_SETTINGS
        if kind and kind is not vgd.GENERATORS["near-tie"]:
            settings += (vgd.Setting("seed", vgd.Message("Seed"), randbelow(_SEEDS), 0, 10**15),)
        dom.say("new-description", kind.description if kind else "")
        dom.fill("new-settings", map(_field, settings))

    def _create(self) -> None:
        kind, values = dom.by_id("new-kind").value, {}
        for field in dom.by_id("new-settings").querySelectorAll("input"):
            number = field.valueAsNumber
            values[field.name] = int(number) if field.step == "1" else number
        try:
            check_size(values["width"], values.get("height", values["width"]))
        except vgd.LimitError as error:
            self._new.complain(error)
            return
        self._new.close()
        if kind == _BLANK:
            self._open(self._blank(values["width"], values["height"]), _BLANK_TITLE)
        else:
            self._generate(kind, values, self._new.show)

    def _blank(self, width: int, height: int) -> vgd.Maze:
        rule = self._page.document.setup.diagonals
        x, y = width // 8, height // 4
        grid = vgd.Grid.from_bytes(width, height, bytes(width * height), rule)
        return vgd.Maze(grid, (x, height - 1 - y), (width - 1 - x, y))

    def _another(self) -> None:
        """Of the kind and size that were made last."""
        kind, settings = self._recipe
        self._generate(kind, {**settings, "seed": randbelow(_SEEDS)}, self._page.notices.complain)

    def _generate(
        self, kind: str, settings: Mapping[str, Any], failed: Callable[[vgd.VgdError], None]
    ) -> None:
        def made(maze: vgd.Maze) -> None:
            title = vgd.GENERATORS[kind].title
            if "seed" in settings:
                self._recipe = kind, settings
                title = vgd.Message("{title}, seed {seed}", title=title, seed=settings["seed"])
            self._open(maze, title)

        ruled = {**settings, "diagonals": self._page.document.setup.diagonals}
        self._page.session.fetch_maze(files.generate, kind, ruled, done=made, failed=failed)

    def _open(self, maze: vgd.Maze, title: str) -> None:
        algorithm = self._page.session.preferred["algorithm"]
        self._page.document.open(replace(maze, algorithm=algorithm), title)

    def _list_examples(self) -> None:
        dom.fill("examples", (_card(each, self._explore.is_guessing) for each in vgd.EXAMPLES))

    def _open_example(self, key: str) -> None:
        example = next(example for example in vgd.EXAMPLES if example.key == key)
        self._examples.close()
        self._page.document.open(example.build(), example.title)
        self._explore.present(example)


def _card(example: vgd.Example, is_guessing: bool) -> dom.Element:
    words = dom.make("span", example.title), dom.make("small", example.description)
    picture = _picture(example, is_solved=not is_guessing and example.show != "guess")
    button = dom.make("button", picture, *words, class_="quiet", data_key=example.key)
    return dom.make("li", button)


@cache
def _picture(example: vgd.Example, is_solved: bool) -> dom.Element:
    maze = example.build()
    if not is_solved:
        return thumbnail(maze)
    return thumbnail(maze, vgd.shortest_path(maze.grid, maze.start, maze.goal).path)


def _field(setting: vgd.Setting) -> dom.Element:
    number = dom.make(
        "input",
        type="number",
        name=setting.name,
        required=True,
        min=setting.minimum,
        max=setting.maximum,
        step=setting.step,
        value=setting.default,
    )
    return dom.make("label", setting.label, number)
