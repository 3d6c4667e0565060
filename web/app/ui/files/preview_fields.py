"""A form field for each reading option, and the way back from a field to the option's value."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

import js

import vgdcore as vgd
from app.opening.opened import Opened
from app.opening.option_names import OPTION_NAMES
from app.opening.pins import COLOUR_PINS, PIN_OPTIONS, pins_in
from app.ui.browser import dom
from vgdcore.formats.paths.typed_cell import parse_cell

_WORDS = {
    "wall": vgd.Message("wall"),
    "free": vgd.Message("free"),
    "skip": vgd.Message("skip"),
    "none": vgd.Message("nothing"),
    "space": vgd.Message("space"),
    "comma": vgd.Message("comma"),
    "semicolon": vgd.Message("semicolon"),
    "tab": vgd.Message("tab"),
    "pipe": vgd.Message("upright bar"),
}
_HINTS = {"cell_size": vgd.Message("If walls and corridors differ, give both, as in 2,4")}
_NAMED_BY_THE_FILE = ("layer", "tile_property")
_NUMERIC = ("threshold", "cell_size", "first_line", "last_line")
_MAX_SYMBOLS = 300


def fields_for(
    opened: Opened, choices: Mapping[str, tuple[vgd.Choice, ...]]
) -> Iterator[dom.Element]:
    reading = opened.reading
    for option, label in OPTION_NAMES.items():
        value, offered = getattr(reading.options, option), choices.get(option, ())
        common = {"name": option, "id": f"option-{option}"}
        if option in PIN_OPTIONS:
            continue
        if option == "walls" and offered:
            symbols = sorted(offered[:_MAX_SYMBOLS], key=_in_counting_order)
            boxes = (_symbol_box(*item, reading.walls) for item in enumerate(symbols))
            yield dom.make("fieldset", dom.make("legend", label), *boxes)
        elif offered and option not in _NUMERIC and not isinstance(value, bool):
            yield dom.make(
                "label", label, dom.make("select", *_menu(option, offered, value), **common)
            )
        elif not offered and (
            option not in reading.adjustable or option in (*_NAMED_BY_THE_FILE, "walls")
        ):
            continue
        elif isinstance(value, bool):
            box = dom.make("input", type="checkbox", checked=value, **common)
            yield dom.make("label", box, label, class_="inline")
        elif option == "threshold":
            slider = dom.make("input", type="range", max=255, value=value, **common)
            yield dom.make("label", label, slider)
        else:
            hint = _HINTS.get(option, False)
            field = dom.make("input", value=_as_text(value), title=hint, **common)
            yield dom.make("label", label, field)
    if opened.takes_pins:
        yield _pin_fields(opened.options)


def _pin_fields(options: vgd.ReadOptions) -> dom.Element:
    """What a click on the picture says, for those who can only type."""
    shown = js.document.getElementById("typed-pins")
    summary = dom.make("summary", vgd.Message("Type pixels instead"), id="typed-pins-summary")
    labels = []
    for option in PIN_OPTIONS:
        text = "; ".join(_as_text(pin.pixel) for pin in pins_in(options) if pin.option == option)
        field = dom.make("input", name=option, id=f"option-{option}", value=text, placeholder="x,y")
        labels.append(dom.make("label", OPTION_NAMES[option], field))
    fields = dom.make("div", *labels, class_="pair")
    return dom.make("details", summary, fields, id="typed-pins", open=bool(shown and shown.open))


def value_of(option: str, field: dom.Element) -> object:
    if option == "walls":
        return [box.value for box in field.closest("fieldset").querySelectorAll(":checked")]
    if field.type == "checkbox":
        return field.checked
    if not field.value.strip():
        return None
    if option in COLOUR_PINS:
        return [parse_cell(each) for each in field.value.split(";") if each.strip()]
    if option in ("start", "goal", *PIN_OPTIONS):
        return parse_cell(field.value)
    if option not in _NUMERIC:
        return field.value
    if not re.fullmatch(r"\s*[0-9]{1,9}\s*(,\s*[0-9]{1,9}\s*)?", field.value):
        return field.value  # ReadOptions says what is wrong with it
    numbers = tuple(map(int, field.value.split(",")))
    return numbers[0] if len(numbers) == 1 else numbers


def _in_counting_order(choice: vgd.Choice) -> tuple[int, str]:
    return len(str(choice.value)), str(choice.value)


def _as_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value or "")


def _menu(option: str, offered: tuple[vgd.Choice, ...], value: object) -> Iterator[dom.Element]:
    if option != "unknown":
        yield dom.make("option", vgd.Message("Automatic"), value="")
    for choice in offered:
        text = _as_text(choice.value)
        label = text if option in _NAMED_BY_THE_FILE else _WORDS.get(text, text)
        yield dom.make("option", label, value=text, selected=choice.value == value)


def _symbol_box(index: int, choice: vgd.Choice, walls: tuple[str, ...]) -> dom.Element:
    symbol = str(choice.value)
    box = dom.make(
        "input",
        type="checkbox",
        name="walls",
        id=f"option-walls-{index}",
        value=symbol,
        checked=symbol in walls,
    )
    name = dom.make("kbd", symbol if symbol.strip() else _WORDS["space"])
    count = dom.make("small", "×", vgd.Message("{n:,}", n=choice.cells or 0))
    return dom.make("label", box, name, count, class_="inline")
