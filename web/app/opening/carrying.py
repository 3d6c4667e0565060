"""What a file that is opened again keeps from its earlier version, and how that is said."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

import vgdcore as vgd
from app.editing.origin import Origin
from app.editing.setup import ROLES, Role
from app.opening.likeness import ALIKE, Placing, best_fit, in_own_units
from app.opening.opened import NO_OPTIONS, Opened
from app.opening.pins import PIN_OPTIONS
from app.opening.uploads import Upload

# These hold their own ends, rule and search.
_SAVED_FORMATS = ("json", "link")

_NAMES = {
    "start": vgd.Message("the start"),
    "goal": vgd.Message("the goal"),
    "diagonals": vgd.Message("the diagonal rule"),
    "algorithm": vgd.Message("the search"),
    "body": vgd.Message("the body"),
    "keep_clear": vgd.Message("the gap from walls"),
}
_LOST = {
    "start": vgd.Message("Your start is no longer on a free cell, so it was not kept."),
    "goal": vgd.Message("Your goal is no longer on a free cell, so it was not kept."),
}


class Before(NamedTuple):
    """The earlier version as the user left it, with its fields of `Setup`."""

    maze: vgd.Maze
    settings: Mapping[str, Any]
    is_same_file: bool

    @property
    def origin(self) -> Origin | None:
        origin: Origin | None = self.settings.get("origin")
        return origin

    @property
    def options(self) -> vgd.ReadOptions:
        return self.origin.options if self.origin else NO_OPTIONS

    @property
    def has_chosen_rule(self) -> bool:
        """Whether the user chose it. Thin walls bring their own."""
        frame, rule = self.maze.frame, self.maze.grid.diagonals
        is_implied = frame is not None and frame.has_thin_walls and rule == "never"
        return not (is_implied or self.settings.get("rule_is_default"))

    def has_placed(self, role: Role) -> bool:
        """Whether the user chose that end, and not the file or the page."""
        first_ends = self.origin.first_ends if self.origin else ()
        end: vgd.Cell | None = getattr(self.maze, role)
        return end != dict(zip(ROLES, first_ends, strict=False)).get(role)


def options_for_changed(before: Before, upload: Upload, fresh: Opened | None) -> vgd.ReadOptions:
    """The earlier options, less those about a mark that has gone or pixels that have moved."""
    options, content = before.options, upload.content
    choices = fresh.reading.choices if fresh else {}
    stale = [
        role
        for role in map(str, ROLES)
        if getattr(options, role) not in [choice.value for choice in choices.get(role, ())]
    ]
    size = (content.width, content.height) if isinstance(content, vgd.Picture) else None
    if before.origin and before.origin.file.size != size:
        stale += ["cell_size", *PIN_OPTIONS]
    return replace(options, **{option: getattr(NO_OPTIONS, option) for option in stale})


def closest(before: Before, readings: Sequence[Opened]) -> Opened | None:
    """The first of the readings that are most like the earlier maze, or None if none is alike."""
    likenesses = [best_fit(before.maze, each.reading.maze).likeness for each in readings]
    best = max(likenesses, default=0)
    return readings[likenesses.index(best)] if best >= ALIKE else None


def carried_over(opened: Opened, before: Before) -> Opened:
    """The file with the earlier settings that it doesn't hold itself."""
    if opened.reading.format in _SAVED_FORMATS:
        return opened
    old, new = before.maze, opened.reading.maze
    ends, settings = _placed_ends(before, opened), dict(opened.settings)
    carried: dict[str, Any] = {role: cell for role, cell in ends.items() if cell}
    if before.has_chosen_rule:
        settings["rule_is_default"] = False
        if old.grid.diagonals != new.grid.diagonals:
            carried["diagonals"] = old.grid.diagonals
    if old.algorithm in vgd.ALGORITHMS and old.algorithm != "auto":
        carried["algorithm"] = old.algorithm
    carried |= _widths(before, new)
    return replace(
        opened,
        settings=settings | carried,
        carried=tuple(carried),
        remarks=tuple(_LOST[role] for role in ends if not ends[role]),
        is_a_version=True,
    )


def what_was_kept(opened: Opened, tilesets: Iterable[str]) -> list[vgd.Message]:
    """Sentences that name all that was taken from the earlier version."""
    sentences = []
    if opened.asked != NO_OPTIONS:
        sentences.append(vgd.Message("Your reading options are kept."))
    if names := [*(_NAMES[setting] for setting in opened.carried), *tilesets]:
        listed = reduce(lambda a, b: vgd.Message("{first}, {second}", first=a, second=b), names)
        sentences.append(vgd.Message("Kept from last time: {things}.", things=listed))
    return sentences


def _placed_ends(before: Before, opened: Opened) -> dict[Role, vgd.Cell | None]:
    """Where the ends that the file doesn't mark were left, or None for one that can't go there."""
    if not any(map(before.has_placed, opened.unmarked)):
        return {}
    new, place = opened.reading.maze, _placing(before, opened)
    ends: dict[Role, vgd.Cell | None] = {}
    for role in opened.unmarked:
        if end := getattr(before.maze, role):
            cell, taken = place(end), (new.start, new.goal, *ends.values())
            ends[role] = cell if new.grid.is_free(cell) and cell not in taken else None
    return ends


def _placing(before: Before, opened: Opened) -> Placing:
    """A place in metres stays that place, even if the map has been drawn anew."""
    old, new = before.maze, opened.reading.maze
    if old.resolution and (placing := in_own_units(old, new)):
        return placing
    if not before.is_same_file:
        return best_fit(old, new).place
    is_turned = before.options.transpose != opened.options.transpose
    return in_own_units(old, new) or (lambda cell: (cell[1], cell[0]) if is_turned else cell)


def _widths(before: Before, new: vgd.Maze) -> dict[str, Any]:
    """On a map a radius and a gap are typed in metres, and a square's side in cells."""
    old, widths = before.maze, {}
    growth = old.resolution / new.resolution if old.resolution and new.resolution else 1
    if body := before.settings.get("body"):
        widths["body"] = replace(body, radius=body.radius * growth)
    if gap := before.settings.get("keep_clear"):
        widths["keep_clear"] = gap * growth
    return widths
