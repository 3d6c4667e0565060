"""What the page says of a file that it can't open: the cause, and a way out that the page has."""

from __future__ import annotations

import vgdcore as vgd
from app.editing.setup import MAX_CELLS


def about_file(name: str, error: vgd.VgdError) -> vgd.Message:
    problem = in_page_terms(error)
    return vgd.Message("{name}: {problem}", name=name, problem=problem) if name else problem


def in_page_terms(error: vgd.VgdError) -> vgd.Message:
    """The error's message, unless that advises the limit on cells, which is fixed in the page."""
    values = error.message.values
    if values.get("option") != "max_cells":
        return error.message
    if "width" in values:
        return vgd.Message(
            "{width:,}×{height:,} is more than the {limit:,} cells or pixels that the page holds. "
            "Crop it or scale it down, and open it again.",
            width=values["width"],
            height=values["height"],
            limit=MAX_CELLS,
        )
    return vgd.Message(
        "This map has more tiles than the page holds. Save a copy with fewer layers, and open that."
    )


def can_be_pointed_at(picture: vgd.Picture, error: vgd.VgdError) -> bool:
    """Whether the user could get past a refusal by showing where a wall and the floor are."""
    is_blank = picture.rgba == picture.rgba[:4] * (picture.width * picture.height)
    return isinstance(error, vgd.FormatError) and not is_blank
