"""What grading found."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from textwrap import indent

from vgdcore.formats.saved.link import to_link
from vgdcore.grading.assignment import StepRules
from vgdcore.grading.attempts import PathForm, Symptom
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.description import found_sentence
from vgdcore.grading.checks import FULL_MARKS, CheckMark
from vgdcore.grading.diagnosis.faulty_lines import Clue
from vgdcore.grading.failure_text import both_paths, in_one_line
from vgdcore.grid import Cell
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.route import Route

# Where `vgd serve` puts the page. Any other copy of it opens the same fragment.
_SERVED_PAGE = "http://localhost:8000/"


@dataclass(frozen=True, kw_only=True, repr=False)
class Failure:
    """A maze that the solver fails, made as small as it would go.

    `summary` is what was seen there, with cells in the solver's `axes`. `cause` is None without
    evidence, and `clues` are the lines that show it. `path` is the solver's, as (x, y), `step` is
    where it goes wrong, and `detail` is the end of a traceback. `test` is Python to paste.
    """

    maze: Maze
    symptom: Symptom
    summary: Message
    path: list[Cell]
    shortest: Route
    step: int | None = None
    detail: str = ""
    cause: Message | None = None
    clues: tuple[Clue, ...] = ()
    test: str = ""
    axes: str = "x-y"

    @property
    def link(self) -> str:
        return self.link_to(_SERVED_PAGE)

    def link_to(self, page: str) -> str:
        return f"{page.partition('#')[0]}#{to_link(self.maze)}"

    def text(self, to_repeat: str) -> str:
        drawn = both_paths(self.maze, self.path, self.shortest.path, self.axes)
        parts = (self.detail, drawn, to_repeat)
        return "\n\n".join([self.summary, *(indent(part, "    ") for part in parts if part)])

    def __str__(self) -> str:
        return self.text(self.test)

    def __repr__(self) -> str:
        return f"<{in_one_line(self.maze)}: {self.summary}>"


@dataclass(frozen=True, kw_only=True, repr=False)
class Report:
    """True if no maze failed. `failures` has one of each kind, the clearest first.

    `convention` is None for a program. `untested` names what was left out, such as the `skipped`
    mazes. `seen` counts the failures by kind. `difference` is a maze on which a diagonal cost other
    than √2 shows, and `work` compares its search with a plain A*. It `lacks_size` if the solver
    is written for a smaller maze than 40×40, and we could not change that.
    """

    rules: StepRules
    convention: Convention | None
    form: PathForm
    costs: bool
    tried: int
    failed: int
    skipped: int
    marks: tuple[CheckMark, ...]
    lacks_size: bool = False
    untested: tuple[Message, ...] = ()
    failures: tuple[Failure, ...] = ()
    seen: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    difference: Failure | None = None
    work: Message | None = None

    @property
    def diagonals(self) -> str:
        return self.rules.diagonals

    @property
    def mark(self) -> int:
        return sum(check.mark for check in self.marks)

    @property
    def found(self) -> Message | None:
        """How the solver is called, unless it is as our docs show."""
        convention = self.convention
        if convention is None or (convention.takes_our_grid and not convention.is_borne_out):
            return None
        return found_sentence(convention, self.form.in_words)

    @property
    def verdict(self) -> Message:
        counts = {"failed": self.failed, "tried": self.tried}
        if self.convention and not self.convention.takes_our_grid:
            if self.failed and not self.convention.is_borne_out:
                return Message("Failed {failed} of {tried} mazes.", **counts)
            rules = self.rules.in_words
            if self.failed:
                return Message(
                    "Wrong for {rules}: it failed {failed} of {tried} mazes.", rules=rules, **counts
                )
            return Message("Right for {rules}: it passed all {tried} mazes.", rules=rules, **counts)
        terms = Message("the rule “{rule:rule}”", rule=self.diagonals)
        if self.rules.price is not None:
            terms = Message(
                "{rule}, with a diagonal of {price}", rule=terms, price=self.rules.price_text
            )
        if self.costs:
            terms = Message("{rule}, with costs", rule=terms)
        if self.failed:
            return Message("Failed {failed} of {tried} mazes under {terms}.", terms=terms, **counts)
        return Message("Passed all {tried} mazes under {terms}.", terms=terms, **counts)

    @property
    def summary(self) -> Message:
        """The verdict, and what it leaves out."""
        return _joined(self.verdict, *self.untested)

    @property
    def heading(self) -> tuple[Message, ...]:
        """The first lines: what was found, if anything was, with what was left out; the verdict."""
        found = self.found
        return (_joined(found, *self.untested), self.verdict) if found else (self.summary,)

    @property
    def causes(self) -> tuple[Message, ...]:
        named = dict.fromkeys(failure.cause for failure in self.failures if failure.cause)
        causes: list[Message] = []
        for cause in sorted(named, key=_is_about_size):
            if sum(cause in other for other in named) == 1:
                causes.append(_following(causes, cause))
        return tuple(causes)

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(
            {clue.line: clue for failure in self.failures for clue in failure.clues}.values()
        )

    @property
    def findings(self) -> tuple[Message, ...]:
        """The causes, and what was seen if some failure has none."""
        is_explained = all(failure.cause for failure in self.failures)
        return self.causes if is_explained else (*self.causes, *self.seen)

    @property
    def marks_in_words(self) -> Message:
        checks = [
            Message("{name} {mark}/{out_of}", name=each.name, mark=each.mark, out_of=each.out_of)
            for each in self.marks
        ]
        listed = checks[-1]
        for check in reversed(checks[:-1]):
            listed = Message("{first}, {rest}", first=check, rest=listed)
        values = {"mark": self.mark, "full": FULL_MARKS, "checks": listed}
        return Message("Marks: {mark} of {full} ({checks}).", **values)

    def text(self, to_repeat: Callable[[Failure], str]) -> str:
        """The whole report. `to_repeat` gives what to print so that a failure can be seen again."""
        lines: list[str] = [*self.heading, *self.findings]
        for clue in self.clues:
            lines += [f"  {clue.heading}", *([f"      {clue.line.text}"] if clue.line.text else [])]
        lines += filter(None, (self.marks_in_words, self.work, *self.notes))
        blocks = [failure.text(to_repeat(failure)) for failure in self.failures]
        return "\n\n".join(
            ["\n".join(lines), *blocks, *([self.difference.text("")] if self.difference else [])]
        )

    def __bool__(self) -> bool:
        return not self.failed

    def __str__(self) -> str:
        return self.text(lambda failure: failure.test)

    def __repr__(self) -> str:
        # This is what pytest shows when `assert grade(solver)` fails, if it is short enough.
        parts: list[str] = [self.verdict if self.failed else self.summary, *self.causes]
        for failure in self.failures[:1]:
            parts.append(f"See {in_one_line(failure.maze)}.")
            if not self.causes:
                parts.append(failure.summary)
        return f"<{' '.join(parts)}>"


def _joined(first: Message, *others: Message) -> Message:
    for other in others:
        first = Message("{first} {second}", first=first, second=other)
    return first


def _is_about_size(cause: Message) -> bool:
    return cause.startswith("It fails only")


def _following(said: list[Message], cause: Message) -> Message:
    """The cause as it reads after those others, without a second part that they have too."""
    first, second = cause.values.get("first"), cause.values.get("second")
    if isinstance(first, Message) and str(second) in " ".join(said):
        cause = first
    is_one_more = said and _is_about_size(cause)
    return Message("Apart from that: {cause}", cause=cause) if is_one_more else cause
