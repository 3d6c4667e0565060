"""The one place that answers or asks about a file that can be read in several ways.

A reader that is in doubt raises `Doubt` with its proposals. `decide` reads the file in each
plausible way, and answers if those agree. Otherwise it asks, and offers only what it has read.
Whether a reading has a path is never evidence: that would reward erasing a wall.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from vgdcore.errors import FormatError, VgdError
from vgdcore.formats.adjusting import adjusted
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import AmbiguousError, Choice, Reading, Rival
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job
from vgdcore.search.reach import reachable

Reader: TypeAlias = Callable[[ReadOptions], Job[Reading]]

# A proposal with this many times the evidence of another rules it out.
CLEARLY_BETTER = 4
_MOST_RIVALS = 6
_MOST_QUESTIONS_IN_A_ROW = 4


class Proposal(NamedTuple):
    """One way to read a file: the `changes` of options that select it, and `words` for people.

    `evidence` is a weight, which matters only beside those of the other proposals. A reader that
    already has the `reading` passes it, and otherwise the file is read again with the changes.
    """

    changes: Mapping[str, Any]
    words: str = ""
    evidence: float = 1
    reading: Reading | None = None


def same_answer(one: Reading, other: Reading) -> bool:
    """Whether two readings have the same ends, and the same cells wherever the start leads."""
    first, second = one.maze, other.maze
    if first == second:
        return True
    if (first.start, first.goal, first.grid.width) != (
        second.start,
        second.goal,
        second.grid.width,
    ):
        return False
    start = first.start
    if start is None or first.grid.costs != second.grid.costs:
        return False
    grids = [maze.grid.with_diagonals("always") for maze in (first, second)]
    if not all(grid.is_free(start) for grid in grids):
        return False
    return reachable(grids[0], start) == reachable(grids[1], start)


class Doubt(Exception):  # noqa: N818 (not an error until `decide` makes it one)
    """What a reader raises, with a `question` to put if its `proposals` don't settle the matter.

    With `must_ask`, the right reading may be none of them, so they are only offered. `choices` are
    the values of the first proposal's first option, if there are more than the proposals show.
    `refusal` is the error if no proposal can be read; by default it is that of the best one.
    """

    def __init__(
        self,
        question: Message,
        proposals: Sequence[Proposal],
        *,
        must_ask: bool = False,
        agree: Callable[[Reading, Reading], bool] = same_answer,
        choices: Sequence[Choice] | None = None,
        line: int | None = None,
        refusal: FormatError | None = None,
    ) -> None:
        super().__init__(question)
        self.question, self.must_ask, self.agree = question, must_ask, agree
        self.choices, self.line, self.refusal = choices, line, refusal
        self.proposals = sorted(proposals, key=lambda each: -each.evidence)

    @property
    def plausible(self) -> list[Proposal]:
        best, *others = self.proposals
        return [best, *(each for each in others if each.evidence * CLEARLY_BETTER > best.evidence)]


def decide(read: Reader, options: ReadOptions, depth: int = 0) -> Job[Reading]:
    """The file's reading, or an AmbiguousError whose every rival is known to work."""
    try:
        return adjusted((yield from read(options)))
    except Doubt as raised:
        doubt = raised
    if depth == _MOST_QUESTIONS_IN_A_ROW:
        raise doubt.refusal or FormatError("{cause}", cause=doubt.question, line=doubt.line)
    rivals: list[Rival] = []
    failures: list[VgdError] = []
    further: list[AmbiguousError] = []
    # A further question multiplies the work, so only the file's first gets several answers.
    most = max(2, _MOST_RIVALS >> 2 * depth) if doubt.must_ask else len(doubt.proposals)
    tried = doubt.plausible[:most]
    for changes, words, _, given in tried:
        changed = replace(options, **changes)
        try:
            reading = adjusted(given) if given else (yield from decide(read, changed, depth + 1))
            rivals.append(Rival(changes, words, changed, reading))
        except AmbiguousError as question:
            further.append(question)
            rivals += (_after(changes, words, each) for each in question.rivals)
        except VgdError as failure:
            failures.append(failure)
    if not rivals:
        raise doubt.refusal or failures[0]
    if not doubt.must_ask:
        if all(doubt.agree(rivals[0].reading, each.reading) for each in rivals[1:]) and not further:
            return rivals[0].reading
        if len(tried) - len(failures) == 1:
            raise _with_rivals(further[0], rivals)
    raise _question(doubt, rivals[:_MOST_RIVALS])


def _after(changes: Mapping[str, Any], words: str, later: Rival) -> Rival:
    """A rival that answers two questions at once."""
    if words and later.words:
        words = Message("{first}; {second}", first=words, second=later.words)
    return later._replace(changes={**changes, **later.changes}, words=words or later.words)


def _with_rivals(question: AmbiguousError, rivals: list[Rival]) -> AmbiguousError:
    question.rivals = tuple(rivals)
    return question


def _question(doubt: Doubt, rivals: list[Rival]) -> AmbiguousError:
    option = next(iter(rivals[0].changes))
    choices = doubt.choices
    if choices is None:
        values = dict.fromkeys(each.changes[option] for each in rivals if option in each.changes)
        choices = [Choice(value) for value in values]
    return AmbiguousError(
        "{cause}",
        cause=doubt.question,
        line=doubt.line,
        option=option,
        choices=choices,
        suggested=rivals[0].options,
        rivals=rivals,
    )
