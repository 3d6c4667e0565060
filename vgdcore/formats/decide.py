"""The one place that answers or asks about a file that can be read in several ways.

A reader that is in doubt raises `Doubt` with its proposals. `decide` reads the file in each
plausible way, and answers if those agree. Otherwise it asks, and offers only what it has read.
Whether a reading has a path is never evidence: that would reward erasing a wall.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from vgdcore.errors import FormatError, VgdError
from vgdcore.formats.adjusting import adjusted
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import AmbiguousError, Choice, Reading, Rival
from vgdcore.grid import DIAGONAL_RULES
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job

Reader: TypeAlias = Callable[[ReadOptions], Job[Reading]]

# A proposal with this many times the evidence of another rules it out.
CLEARLY_BETTER = 4
MOST_RIVALS = 6
_MOST_QUESTIONS_IN_A_ROW = 4
# Comparing answers takes eight searches, which can't be paused.
_MOST_CELLS_COMPARED = 100_000


class Proposal(NamedTuple):
    """One way to read a file: the `changes` of options that select it, and `words` for people.

    `evidence` is a weight, which matters only beside those of the other proposals. One with none is
    never offered, and only gives a preview something to show. A reader that already has the
    `reading` passes it, and otherwise the file is read again with the changes.
    """

    changes: Mapping[str, Any]
    words: str = ""
    evidence: float = 1
    reading: Reading | None = None


def same_answer(one: Reading, other: Reading) -> bool:
    """Whether two readings have the same ends, and the same length under every rule.

    To have no path in both is no agreement: that is what a misread file usually gives.
    """
    first, second = one.maze, other.maze
    if first == second:
        return True
    start, goal = first.start, first.goal
    if (start, one.goals) != (second.start, other.goals) or not (start and goal) or one.goals[1:]:
        return False
    grids = first.grid, second.grid
    if not all(grid.is_free(end) for grid in grids for end in (start, goal)):
        return False
    if len({(grid.width, grid.height) for grid in grids}) > 1:
        return False
    if len(first.grid.cells) > _MOST_CELLS_COMPARED:
        return False
    from vgdcore.search.solvers import shortest_path

    ours, theirs = (
        [shortest_path(grid.with_diagonals(rule), start, goal).length for rule in DIAGONAL_RULES]
        for grid in grids
    )
    return ours == theirs and any(length is not None for length in ours)


class Doubt(Exception):  # noqa: N818 (not an error until `decide` makes it one)
    """What a reader raises, with a `question` to put if its `proposals` don't settle the matter.

    With `must_ask`, the right reading may be none of them, so they are only offered. `unlikely`
    proposals have no evidence, but can't be ruled out: an answer needs them to agree too. `choices`
    has an option's values, if there are more than the proposals show. `refusal` is the error if no
    proposal can be read; by default it is that of the best one. A reader's `advice` takes the place
    of proposals that all part their ends. If they `are_guesses`, it does unless a likely one shows
    a route with no further doubt.
    """

    def __init__(
        self,
        question: Message,
        proposals: Sequence[Proposal],
        *,
        must_ask: bool = False,
        unlikely: Sequence[Proposal] = (),
        agree: Callable[[Reading, Reading], bool] = same_answer,
        choices: Mapping[str, Sequence[Choice]] | None = None,
        line: int | None = None,
        refusal: FormatError | None = None,
    ) -> None:
        super().__init__(question)
        self.question, self.must_ask, self.agree = question, must_ask, agree
        self.choices, self.line, self.refusal = choices or {}, line, refusal
        self.advice: Message | None = None
        self.are_guesses = False
        self.unlikely = () if must_ask else unlikely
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
    # A further question multiplies the work, so only the file's first gets many answers.
    most = MOST_RIVALS if depth == 0 else 2
    outcomes: list[tuple[Proposal, Reading | AmbiguousError]] = []
    failures: list[VgdError] = []
    for proposal in [*doubt.plausible[:most], *doubt.unlikely]:
        changed, given = replace(options, **proposal.changes), proposal.reading
        try:
            reading = adjusted(given) if given else (yield from decide(read, changed, depth + 1))
            outcomes.append((proposal, reading))
        except AmbiguousError as question:
            outcomes.append((proposal, question))
        except VgdError as failure:
            failures.append(failure)
    if not outcomes:
        raise doubt.refusal or failures[0]
    rivals = _ranked([_rivals_from(*outcome, options) for outcome in outcomes])
    (best, first), others = outcomes[0], outcomes[1:]
    if not doubt.must_ask and best.evidence and not doubt.plausible[most:]:
        if isinstance(first, AmbiguousError) and not others:
            first.rivals = tuple(rivals)
            raise first
        if isinstance(first, Reading) and all(
            isinstance(other, Reading) and doubt.agree(first, other) for _, other in others
        ):
            return _with_note(first, [proposal for proposal, _ in others])
    if not rivals and best.evidence and doubt.refusal:
        raise doubt.refusal
    if doubt.refusal and "costs" not in best.changes:
        # Any numbers can be costs, so that is no sign that mending them has made a grid.
        rivals = [rival for rival in rivals if "costs" not in rival.changes]
    readings = [rival.reading for rival in rivals]
    if doubt.are_guesses:
        # Among enough guesses, one will have a route by chance.
        readings = [outcome for _, outcome in outcomes[:2] if isinstance(outcome, Reading)]
    if rivals and doubt.advice and not (yield from _may_have_a_route(readings, doubt.are_guesses)):
        both = Message("{question} {advice}", question=doubt.question, advice=doubt.advice)
        doubt.question, rivals = both, []
    raise _question(doubt, [proposal for proposal, _ in outcomes], rivals, options)


def _may_have_a_route(readings: list[Reading], needs_ends: bool) -> Job[bool]:
    from vgdcore.formats.kept import kept
    from vgdcore.search.solvers import shortest_path

    for reading in readings:
        grid, start, goal = given = reading.maze.grid, reading.maze.start, reading.maze.goal
        if not (start and goal):
            if not needs_ends:
                return True
        elif grid.is_free(start) and grid.is_free(goal):
            search = kept(reading.picture, given, shortest_path.job(grid, start, goal))
            if (yield from search).found:
                return True
    return False


def _ranked(groups: list[Iterator[Rival]]) -> list[Rival]:
    """The groups' rivals, mixed so that the many of one proposal don't crowd out the next."""
    places = [
        (place, rival) for at, each in enumerate(groups) for place, rival in enumerate(each, at)
    ]
    return [rival for _, rival in sorted(places, key=lambda each: each[0])]


def _rivals_from(
    proposal: Proposal, outcome: Reading | AmbiguousError, options: ReadOptions
) -> Iterator[Rival]:
    """The proposal as a rival, or if it leads to another question, with each answer to that."""
    changes, words = proposal.changes, proposal.words
    if not proposal.evidence:
        return
    if isinstance(outcome, Reading):
        yield Rival(changes, words, replace(options, **changes), outcome)
        return
    for later in outcome.rivals:
        both = Message("{first}; {second}", first=words, second=later.words)
        together = both if words and later.words else words or later.words
        yield later._replace(changes={**changes, **later.changes}, words=together)


def _with_note(reading: Reading, agreeing: list[Proposal]) -> Reading:
    notes = tuple(
        Message("The answer is the same on another reading: {words}.", words=proposal.words)
        for proposal in agreeing[:1]
        if proposal.words and proposal.reading is None
    )
    return replace(reading, maze=replace(reading.maze, notes=reading.maze.notes + notes))


def _question(
    doubt: Doubt, readable: list[Proposal], rivals: list[Rival], options: ReadOptions
) -> AmbiguousError:
    option = next(iter(readable[0].changes))
    values = dict.fromkeys(each.changes[option] for each in readable if option in each.changes)
    # Ends that the user gave are evidence of where the floor is.
    ends = [end for end in (options.start, options.goal) if end]
    fitting = [each for each in rivals if all(map(each.reading.maze.grid.is_free, ends))]
    return AmbiguousError(
        "{cause}",
        cause=doubt.question,
        line=doubt.line,
        option=option,
        choices=doubt.choices.get(option) or [Choice(value) for value in values],
        suggested=replace(options, **readable[0].changes),
        rivals=(fitting or rivals)[:MOST_RIVALS],
    )
