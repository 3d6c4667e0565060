"""All that you come back to. Drafts, links and embeds hold this one record.

To keep another field of `Setup`, add a line to `FIELDS`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from dataclasses import fields as fields_of
from typing import Any, NamedTuple

import vgdcore as vgd
from app.editing.document import Document
from app.editing.origin import KeptFile, Origin
from app.editing.setup import Setup
from vgdcore.question.as_text import body_in, body_text, cells_in, cells_text, fraction_in

MAX_NAME_LENGTH = 100

# What a `KeptField.read` may raise.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ZeroDivisionError, vgd.VgdError)


class KeptField(NamedTuple):
    """A field of `Setup` as it is stored under `key`: as text, or any JSON if no link holds it.

    A change to one that is not `is_work` is only looking, and doesn't make a draft worth keeping.
    """

    key: str
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]
    is_in_link: bool = True
    is_work: bool = True


def _is_default(text: str) -> bool:
    return text == "default"


def _origin_members(origin: Origin) -> dict[str, Any]:
    from app.opening.opened import NO_OPTIONS

    return {
        "files": [[file.name, file.digest, *(file.size or ())] for file in origin.files],
        "options": {
            name: _nested(list, value)
            for name, value in vars(origin.options).items()
            if value != getattr(NO_OPTIONS, name)
        },
        "pasted": origin.is_pasted,
        "ends": _nested(list, origin.first_ends),
    }


def _origin_in(members: Mapping[str, Any]) -> Origin:
    from app.opening.opened import NO_OPTIONS

    first, *others = (
        KeptFile(str(name), str(digest), (int(size[0]), int(size[1])) if size else None)
        for name, digest, *size in members["files"]
    )
    given = {name: _nested(tuple, value) for name, value in members["options"].items()}
    options = vgd.ReadOptions(**vars(NO_OPTIONS) | given)
    ends = tuple(_nested(tuple, members.get("ends", ())))
    return Origin(first, tuple(others), options, bool(members.get("pasted")), ends)


def _nested(kind: type, value: Any) -> Any:
    """The value with each list or tuple in it as that `kind`, since JSON has only lists."""
    return kind(_nested(kind, each) for each in value) if isinstance(value, list | tuple) else value


FIELDS = {
    "body": KeptField("body", body_text, body_in),
    "keep_clear": KeptField("clear", str, fraction_in),
    "goals": KeptField("goals", cells_text, cells_in),
    "rule_is_default": KeptField("rule", lambda _: "default", _is_default, is_work=False),
    "origin": KeptField("file", _origin_members, _origin_in, is_in_link=False, is_work=False),
}

_DEFAULTS = {each.name: each.default for each in fields_of(Setup)}


@dataclass(frozen=True)
class Record:
    """`settings` are those of `FIELDS` that are set, and `view` is the units and the open panel.

    `unread` are the keys of stored fields that could not be read, and were left out.
    """

    maze: vgd.Maze
    name: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    view: Mapping[str, str] = field(default_factory=dict)
    unread: tuple[str, ...] = ()

    @staticmethod
    def of(document: Document) -> Record:
        values = {name: getattr(document.setup, name) for name in FIELDS}
        settings = {name: value for name, value in values.items() if value != _DEFAULTS[name]}
        return Record(document.maze(), document.setup.name, settings)

    @staticmethod
    def read(
        maze: vgd.Maze, name: str, stored: Mapping[str, Any], view: Mapping[str, str]
    ) -> Record:
        """The record whose settings are `stored`. One that can't be read costs only itself."""
        settings, unread = {}, []
        for setting, each in FIELDS.items():
            try:
                if each.key in stored:
                    settings[setting] = each.read(stored[each.key])
            except DAMAGE:
                unread.append(each.key)
        if "goals" in settings:
            settings["goals"] = tuple(goal for goal in settings["goals"] if goal in maze.grid)
        return Record(maze, name[:MAX_NAME_LENGTH], settings, view, tuple(unread))

    def stored(self, is_for_link: bool = False) -> dict[str, Any]:
        """The settings, by their keys."""
        return {
            FIELDS[name].key: FIELDS[name].write(value)
            for name, value in self.settings.items()
            if FIELDS[name].is_in_link or not is_for_link
        }

    @property
    def work(self) -> object:
        """What an edit changes. Trying another rule or algorithm is only looking."""
        maze, grid = self.maze, self.maze.grid
        settings = {name: value for name, value in self.settings.items() if FIELDS[name].is_work}
        # Among several goals, the nearest is the page's choice and not the user's.
        goal = None if "goals" in settings else maze.goal
        return grid.width, grid.cells, grid.costs, maze.start, goal, settings

    @property
    def complaint(self) -> vgd.Message | None:
        if not self.unread:
            return None
        return vgd.Message(
            "This could not be read, and was left out: {fields}. All else is as it was.",
            fields=", ".join(self.unread),
        )
