"""The options to try next: after a question about a file, or a change to a field of the preview."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import vgdcore as vgd
from app.editing.setup import ROLES
from app.opening.opened import Opened
from app.opening.pins import COLOUR_PINS
from vgdcore.formats.codecs.pixels import seen_shades
from vgdcore.formats.reading import Rival

# After these, the symbols of a file are other ones.
_NEW_SYMBOLS = ("layer", "tile_property", "separator")


def guess_for(question: vgd.AmbiguousError, unticked: Collection[str]) -> vgd.ReadOptions:
    """The likeliest answer that turns none of the `unticked` options on again."""
    for options in (question.suggested, *(rival.options for rival in question.rivals)):
        if not any(getattr(options, option) for option in unticked):
            return options
    # To name the walls ends any doubt, and those of the reading that was turned down will do.
    walls = question.rivals[0].reading.walls if question.rivals else ()
    turned_off: dict[str, Any] = dict.fromkeys(unticked, False)
    return replace(question.suggested, walls=walls, **turned_off)


def with_rival(options: vgd.ReadOptions, rival: Rival) -> vgd.ReadOptions:
    """The rival's options, with the ends that were pointed at unless it has its own."""
    ends = {
        f"{role}_at": getattr(options, f"{role}_at")
        for role in ROLES
        if rival.changes.keys().isdisjoint((role, f"{role}_at"))
    }
    return replace(rival.options, **ends)


def with_dark_walls(opened: Opened) -> vgd.ReadOptions | None:
    """Options that make a picture's walls dark, if the reader by itself took them to be light."""
    reading = opened.reading
    if not reading.picture or opened.options.invert or not reading.options.invert:
        return None
    present = seen_shades(reading.picture)
    shades = [shade for shade in range(256) if shade in present]
    return replace(opened.options, threshold=(shades[0] + shades[-1] + 1) // 2)


def with_field(
    options: vgd.ReadOptions, option: str, value: Any, has_ticked_walls: bool
) -> vgd.ReadOptions:
    """The options with one changed, and without those that this makes meaningless."""
    changes: dict[str, Any] = {option: value}
    if option in _NEW_SYMBOLS or (option == "costs" and not has_ticked_walls):
        changes["walls"] = None
    elif option == "walls":
        changes |= {"tile_property": None, "invert": False}
    elif option in ("invert", "threshold"):
        # A pixel that was called floor would stay so, as a hole in its new wall.
        changes |= dict.fromkeys(COLOUR_PINS, ())
    elif option == "cell_size":
        # These count cells of the old size.
        changes |= {"start": None, "goal": None}
    elif option == "transpose":
        ends = {"start": options.start, "goal": options.goal}
        changes |= {role: cell and cell[::-1] for role, cell in ends.items()}
    elif option in ("start_at", "goal_at"):
        changes[option.removesuffix("_at")] = None
    return replace(options, **changes)
