"""The options to try next: after a question about a file, or a change to a field of the preview."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import vgdcore as vgd
from app.opening.opened import Opened
from vgdcore.formats.codecs.pixels import seen_shades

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
    elif option == "transpose":
        ends = {"start": options.start, "goal": options.goal}
        changes |= {role: cell and cell[::-1] for role, cell in ends.items()}
    elif option in ("start_at", "goal_at"):
        changes[option.removesuffix("_at")] = None
    return replace(options, **changes)
