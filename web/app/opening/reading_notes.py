"""What the page says of a file that it has opened. The preview has every note."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import vgdcore as vgd
from app.opening.opened import Opened
from app.opening.option_names import OPTION_NAMES
from app.opening.pins import has_ends

MATRIX_FORMATS = ("matrix", "npy")
# Formats whose first note only says what anyone would expect.
_PLAIN_FORMATS = ("text", "map", "json", "link", "picture")
_A_PIXEL_A_CELL = {"option": "cell_size", "size": 1}
# More would crowd the controls out, and a picture shows most of how it was read.
_MOST_NOTES_ON_A_PICTURE = 2

# The options that one click turns over, if a note names them. The first counts.
_SWITCHES = {
    "seal": vgd.Message("Allow routes outside"),
    "invert": OPTION_NAMES["invert"],
    "costs": vgd.Message("Read as costs"),
}
_PLACED: dict[tuple[str, ...], vgd.Message] = {
    ("start", "goal"): vgd.Message("The file marks no ends. Drag these, or type your own."),
    ("start",): vgd.Message("The file marks no start. Drag this one, or type your own."),
    ("goal",): vgd.Message("The file marks no goal. Drag this one, or type your own."),
}


class Switch(NamedTuple):
    label: vgd.Message
    changes: dict[str, Any]


def notes_worth_telling(opened: Opened) -> list[str]:
    reading = opened.reading
    notes = [note for note in reading.maze.notes if _values(note) != _A_PIXEL_A_CELL]
    is_plain = reading.format in _PLAIN_FORMATS and not reading.options.costs
    if is_plain and notes and "option" not in _values(notes[0]):
        del notes[0]
    if not (is_plain and reading.format == "picture"):
        return notes
    if None not in opened.ends and (opened.unmarked or has_ends(opened.options)):
        notes = [note for note in notes if _values(note).get("about") != "ends"]
    # The reader goes from colours to cells, the outer wall and the ends, which matter most.
    return notes[::-1][:_MOST_NOTES_ON_A_PICTURE]


def placed_ends_note(opened: Opened) -> vgd.Message | None:
    """Which ends the page has put in by itself, if any."""
    return None if None in opened.ends else _PLACED.get(opened.made_up)


def switch_for(reading: vgd.Reading) -> Switch | None:
    """What undoes a decision that the notes report."""
    named = {_values(note).get("option") for note in reading.maze.notes}
    if reading.format in MATRIX_FORMATS and not reading.options.costs:
        named.add("invert")
    for option, label in _SWITCHES.items():
        value = getattr(reading.options, option)
        if option in named and (option == "invert" or value == getattr(vgd.ReadOptions, option)):
            return Switch(label, {option: not value})
    return None


def _values(note: str) -> Mapping[str, object]:
    return note.values if isinstance(note, vgd.Message) else {}
