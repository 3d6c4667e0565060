"""What a reader returns, and what it raises when only the user can decide."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from vgdcore.errors import FormatError
from vgdcore.formats.options import ReadOptions
from vgdcore.grid import Cell
from vgdcore.maze import Maze

if TYPE_CHECKING:
    from vgdcore.formats.codecs.pixels import Picture


class Choice(NamedTuple):
    """A value that an option can take, and how many cells it concerns, where that is known."""

    value: str | int | Cell
    cells: int | None = None


@dataclass(frozen=True)
class Reading:
    """A maze, and how it was read.

    `options` are the values in force, with the reader's own decisions filled in. `adjustable` names
    those that apply to this kind of file, and `choices` lists what some of them can be set to.
    `picture` is the user's own, in whose pixels `maze.frame` lies. `files` were read from disk.
    `walls` are those of the choices for that option which are walls in the maze. `link_query` is
    what a share link holds beside its maze, such as a body.
    """

    maze: Maze
    format: str
    options: ReadOptions
    adjustable: tuple[str, ...] = ()
    choices: Mapping[str, tuple[Choice, ...]] = field(default_factory=dict)
    picture: Picture | None = None
    files: tuple[Path, ...] = ()
    walls: tuple[str, ...] = ()
    link_query: Mapping[str, str] = field(default_factory=dict)

    @property
    def goals(self) -> tuple[tuple[int, int], ...]:
        """Every goal that the file marks, the maze's own first."""
        marks = (self.maze.goal, *(choice.value for choice in self.choices.get("goal", ())))
        return tuple(dict.fromkeys(cell for cell in marks if isinstance(cell, tuple)))

    @property
    def rule_is_default(self) -> bool:
        """Whether the diagonal rule is only our default, as the file implies none."""
        return self.maze.grid.diagonals == "always" and self.format not in ("json", "link")


class Rival(NamedTuple):
    """One answer to a question about a file, in `words` for people and as `changes` of options.

    `options` are the caller's with those changes, and `reading` is what they give.
    """

    changes: Mapping[str, Any]
    words: str
    options: ReadOptions
    reading: Reading


class AmbiguousError(FormatError):
    """A file with several readings. The plausible ones are its `rivals`, the likeliest first.

    Setting `option` to one or more of `choices` settles the question, and `suggested` is the
    caller's options with a best guess added, for a preview. Reading with it gets past this
    question, though the file may then raise another.
    """

    def __init__(
        self,
        template: str,
        /,
        *,
        option: str,
        choices: Sequence[Choice],
        suggested: ReadOptions,
        line: int | None = None,
        rivals: Sequence[Rival] = (),
        **values: object,
    ) -> None:
        super().__init__(template, line=line, option=option, **values)
        self.option = option
        self.choices = tuple(choices)
        self.suggested = suggested
        self.rivals = tuple(rivals)


class MissingFileError(FormatError):
    """The file refers to another, `file_name`, which was not supplied."""

    def __init__(self, template: str, /, *, file_name: str) -> None:
        super().__init__(template, file_name=file_name)
        self.file_name = file_name
