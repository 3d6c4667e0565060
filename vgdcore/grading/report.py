"""What grading found."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from textwrap import indent

from vgdcore.formats.saved.link import to_link
from vgdcore.grading.failure_text import as_python, both_paths, in_one_line
from vgdcore.grading.trial import Symptom
from vgdcore.grid import Cell
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.route import Route

# Where `vgd serve` puts the page. Any other copy of it opens the same fragment.
_PAGE = "http://localhost:8000/"


@dataclass(frozen=True, kw_only=True, repr=False)
class Failure:
    """A maze that the solver fails, made as small as it would go.

    `summary` is what was seen there, and `cause` is None unless it accounts for all the evidence.
    `path` is the solver's, `step` where it goes wrong, and `detail` the end of a traceback.
    """

    maze: Maze
    symptom: Symptom
    summary: Message
    path: list[Cell]
    shortest: Route
    step: int | None = None
    detail: str = ""
    cause: Message | None = None

    @property
    def link(self) -> str:
        return f"{_PAGE}#{to_link(self.maze)}"

    @property
    def test(self) -> str:
        """Python that fails until `solve` is mended."""
        if self.maze.start == self.maze.goal:
            check = "vgd.check_path(grid, solve(grid, start, goal), start, goal, strict=True)"
        elif self.symptom != "wrong-length":
            check = "vgd.check_path(grid, solve(grid, start, goal), start, goal)"
        elif self.shortest.length is None:
            check = "solve(grid, start, goal) is None"
        else:
            check = f"abs(solve(grid, start, goal) - {self.shortest.length.decimal()}) < 0.0001"
        return f"{as_python(self.maze)}\nassert {check}"

    def text(self, to_repeat: str) -> str:
        drawn = both_paths(self.maze, self.path, self.shortest.path)
        parts = (self.detail, drawn, to_repeat, self.link)
        return "\n\n".join([self.summary, *(indent(part, "    ") for part in parts if part)])

    def __str__(self) -> str:
        return self.text(self.test)

    def __repr__(self) -> str:
        return f"<{in_one_line(self.maze)}: {self.summary}>"


@dataclass(frozen=True, repr=False)
class Report:
    """True if no maze failed. `failures` has one of each kind, the clearest first.

    `seen` counts the failures by kind, and `notes` say what was assumed or left out.
    """

    diagonals: str
    costs: bool
    tried: int
    failed: int
    failures: tuple[Failure, ...] = ()
    seen: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()

    @property
    def summary(self) -> Message:
        terms = Message("the rule “{rule:rule}”", rule=self.diagonals)
        if self.costs:
            terms = Message("{rule}, with costs", rule=terms)
        if self.failed:
            return Message(
                "Failed {failed} of {tried} mazes under {terms}.",
                failed=self.failed,
                tried=self.tried,
                terms=terms,
            )
        return Message("Passed all {tried} mazes under {terms}.", tried=self.tried, terms=terms)

    @property
    def causes(self) -> tuple[Message, ...]:
        return tuple(dict.fromkeys(failure.cause for failure in self.failures if failure.cause))

    @property
    def findings(self) -> tuple[Message, ...]:
        """The causes, or else what was seen."""
        return self.causes or self.seen

    def text(self, to_repeat: Callable[[Failure], str]) -> str:
        head = "\n".join((self.summary, *self.findings, *self.notes))
        return "\n\n".join([head, *(failure.text(to_repeat(failure)) for failure in self.failures)])

    def __bool__(self) -> bool:
        return not self.failed

    def __str__(self) -> str:
        return self.text(lambda failure: failure.test)

    def __repr__(self) -> str:
        # This is what pytest shows when `assert grade(solver)` fails, if it is short enough.
        parts: list[str] = [self.summary, *self.causes]
        for failure in self.failures[:1]:
            parts += [
                f"See {in_one_line(failure.maze)}.",
                *([] if self.causes else [failure.summary]),
            ]
        return f"<{' '.join(parts)}>"
