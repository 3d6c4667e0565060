"""The preview's buttons: a thumbnail for each rival reading, and a chip for each pin."""

from __future__ import annotations

from collections.abc import Sequence

import vgdcore as vgd
from app.opening.guessing import with_rival
from app.opening.option_names import OPTION_NAMES, rival_caption
from app.opening.pins import COLOUR_PINS, Pin, colour_at
from app.ui.browser import dom
from app.ui.canvas.thumbnail import paint_preview
from vgdcore.drawing.scene import FloorPlan
from vgdcore.formats.reading import Rival


def show_rivals(rivals: Sequence[Rival]) -> None:
    """A lone one is only the guess that is on show."""
    shown = rivals if len(rivals) > 1 else ()
    canvases = [dom.make("canvas", aria_hidden="true") for _ in shown]
    captions = [[dom.make("span", line) for line in rival_caption(each, shown)] for each in shown]
    buttons = (
        dom.make("button", canvas, *caption, id=f"rival-{n}", data_key=n)
        for n, (canvas, caption) in enumerate(zip(canvases, captions, strict=True))
    )
    with dom.keeping_focus():
        dom.fill("preview-rivals", buttons)
    for rival, canvas in zip(shown, canvases, strict=True):
        paint_preview(canvas, FloorPlan.of(rival.reading.maze))


def mark_chosen_rival(rivals: Sequence[Rival], options: vgd.ReadOptions) -> None:
    for rival, button in zip(rivals, dom.by_id("preview-rivals").children, strict=False):
        button.ariaPressed = str(with_rival(options, rival) == options).lower()


def show_pins(pins: Sequence[Pin], picture: vgd.Picture) -> None:
    dom.fill("preview-pins", (_chip(n, pin, picture) for n, pin in enumerate(pins)))


def _chip(number: int, pin: Pin, picture: vgd.Picture) -> dom.Element:
    """Its swatch shows at once if a tap has missed a thin wall."""
    name, (x, y) = OPTION_NAMES[pin.option], pin.pixel
    title = vgd.Message("Take back “{name}” at ({x}, {y})", name=name, x=x, y=y)
    chip, swatch = dom.icon_button("close", title, str(number)), dom.make("i")
    if pin.option in COLOUR_PINS:
        swatch.style.background = "#" + colour_at(picture, pin.pixel).hex()
    else:
        swatch.style.background = f"var(--{pin.option.removesuffix('_at')})"
    chip.className = ""
    chip.prepend(swatch, dom.make("span", name))
    return chip
