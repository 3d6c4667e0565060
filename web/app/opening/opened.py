"""A file as it has been read, before the page takes it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import vgdcore as vgd
from app.editing.setup import MAX_CELLS, ROLES, Role, Setup
from vgdcore.formats.reading import Rival

NO_OPTIONS = vgd.ReadOptions(max_cells=MAX_CELLS)


@dataclass(frozen=True)
class Opened:
    """If the file raised `questions`, the reading is a best guess, and `options` are the
    `asked` ones with the guesses added. `used` names the other files that it took.

    `settings` are the fields of `Setup` to open it with. If it `is_a_version` of an earlier file,
    some are `carried` from that, and `remarks` say what could not be. `unsuited` are that file's
    options, if they were set aside.
    """

    reading: vgd.Reading
    asked: vgd.ReadOptions
    options: vgd.ReadOptions
    questions: list[vgd.FormatError]
    used: set[str]
    settings: Mapping[str, Any] = field(default_factory=dict)
    carried: tuple[str, ...] = ()
    remarks: tuple[vgd.Message, ...] = ()
    is_a_version: bool = False
    unsuited: vgd.ReadOptions | None = None

    @property
    def rivals(self) -> tuple[Rival, ...]:
        """The answers to its first question."""
        asked = [each for each in self.questions if isinstance(each, vgd.AmbiguousError)]
        return asked[0].rivals if asked else ()

    @property
    def unmarked(self) -> list[Role]:
        """The ends that neither the file nor its options give."""
        return [role for role in ROLES if getattr(self.reading.maze, role) is None]

    @property
    def made_up(self) -> tuple[Role, ...]:
        """The ends that the page puts in by itself."""
        return tuple(role for role in self.unmarked if role not in self.carried)

    @property
    def ends(self) -> tuple[vgd.Cell | None, vgd.Cell | None]:
        maze = self.reading.maze
        return self.settings.get("start", maze.start), self.settings.get("goal", maze.goal)

    @property
    def maze(self) -> vgd.Maze:
        """With the ends that it would open with."""
        return replace(self.reading.maze, start=self.ends[0], goal=self.ends[1])

    @property
    def maze_as_known(self) -> vgd.Maze:
        """Without the ends that are made up, which a preview would pass off as the file's."""
        absent: dict[str, Any] = dict.fromkeys(self.made_up)
        return replace(self.maze, **absent)

    def with_placed_ends(self, setup: Setup) -> Opened:
        """With the ends on show in place of those that the file doesn't mark."""
        ends: dict[str, Any] = {role: getattr(setup, role) for role in self.unmarked}
        carried = (*(each for each in self.carried if each not in ends), *filter(ends.get, ends))
        return replace(self, settings={**self.settings, **ends}, carried=carried)

    @property
    def picture(self) -> vgd.Picture | None:
        """The user's own, if the maze is measured in its pixels."""
        frame = self.reading.maze.frame
        return self.reading.picture if frame and frame.unit == "px" else None

    @property
    def takes_pins(self) -> bool:
        return "wall_at" in self.reading.adjustable
