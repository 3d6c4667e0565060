"""Putting the evidence together, so that two bugs don't hide each other."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from vgdcore.grading.attempts import Attempt
from vgdcore.grading.calling.responses import Breakdown
from vgdcore.grading.diagnosis.faulty_lines import (
    REVISITS,
    Clue,
    endless_loop,
    shrinks_its_list,
    swapped_sides,
    wrapping_read,
)
from vgdcore.grading.diagnosis.flaws import KNOWN_OVERSHOOTS
from vgdcore.grading.diagnosis.heap_faults import disordered_heap, stale_priority
from vgdcore.grading.diagnosis.overshooting import overshooting_estimate
from vgdcore.grading.diagnosis.patterns import cause_in_size, special_causes
from vgdcore.grading.diagnosis.remedies import (
    AT_THE_EDGE,
    MIXES_SIDES,
    OFF_THE_EDGE,
    depends_on_history,
    remedied_cause,
)
from vgdcore.grading.diagnosis.search_order import (
    ignores_its_costs,
    is_lured,
    meets_too_soon,
    wanders,
)
from vgdcore.grading.diagnosis.suspects import modelled_cause
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.suite.case import drawn_case, walled_in
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

# In seconds.
_FOR_REMEDIES, _FOR_MODELS = 1.5, 7
_MANY_MAZES = 20
_PAST_THE_EDGE = Message("It reads past the edge of the grid: a wall all round ends this crash.")
_PAST_THE_SHORTER_SIDE = Message(
    "It mixes up width and height: it reads past the edge only if they differ."
)
_MILD_OVERSHOOTS = (KNOWN_OVERSHOOTS["manhattan"], KNOWN_OVERSHOOTS["euclidean"])


class Explanation(NamedTuple):
    cause: Message | None = None
    clues: tuple[Clue, ...] = ()


def explained(examples: Sequence[Attempt], examiner: Examiner) -> Job[list[Explanation]]:
    """For each example, the cause of the failures of its kind, and the lines that show it."""
    if {each.symptom for each in examiner.attempts.values() if each.shortest} == {"missed"}:
        return [Explanation(Message("It never finds a path."))] * len(examples)
    if depends_on_history(examiner):
        kept = Message("It keeps something between calls: its answer to the same maze changes.")
        return [Explanation(kept)] * len(examples)
    seen: list[list[Clue]] = []
    for example in examples:
        yield Progress(len(seen), len(examples))
        seen.append(_seen_inside(example, examiner))
    attempts = list(examiner.attempts.values())
    special = special_causes(attempts)
    ordinary = [attempt for attempt in attempts if attempt.circumstance not in special]
    # With its own rules, nothing is left for a model to add to a flaw that was seen.
    is_seen = examiner.has_own_rules and any(clue.cause for clues in seen for clue in clues)
    common = None
    if any(attempt.symptom for attempt in ordinary):
        common = yield from _cause_of(attempts, examiner, with_models=not is_seen)
    explanations = []
    for example, clues in zip(examples, seen, strict=True):
        cause = common or special.get(example.circumstance)
        if cause is None and example.symptom == "hang" and not clues:
            # A search that repeats itself for ever with no path is also too slow with a far one.
            cause = next((each.cause for each in chain(*seen) if each.cause == REVISITS), None)
        if cause is None:
            alike = [each for each in ordinary if each.symptom in (None, example.symptom)]
            has_model = not any(clue.cause for clue in clues) or not examiner.has_own_rules
            if len(alike) < len(attempts) or (has_model and is_seen):
                cause = yield from _cause_of(alike, examiner, has_model)
        explanations.append(_explanation(example, cause, clues, examiner))
    if examiner.pacer.hangs and not any(example.is_too_long for example in examples):
        explanations[-1] = _with_clues(explanations[-1], _overshoot_in_a_room(examiner))
    return explanations


def _cause_of(
    attempts: Sequence[Attempt], examiner: Examiner, with_models: bool
) -> Job[Message | None]:
    """A cause that explains every failure among these attempts, and agrees with every pass."""
    if all(attempt.symptom in (None, "hang") for attempt in attempts):
        return cause_in_size(attempts)
    cause = yield from examiner.within(_FOR_REMEDIES, remedied_cause(attempts, examiner))
    if cause is None and with_models:
        cause = yield from examiner.within(_FOR_MODELS, modelled_cause(attempts, examiner))
    return cause or cause_in_size(attempts)


def _seen_inside(example: Attempt, examiner: Examiner) -> list[Clue]:
    case = example.case
    if example.symptom == "hang":
        return examiner.studied(endless_loop, case) or []
    if not example.is_too_long:
        return []
    overshoot = examiner.studied(overshooting_estimate, case, examiner.rules)
    in_heap = examiner.studied(disordered_heap, case) or examiner.studied(stale_priority, case)
    return [*(overshoot or _overshoot_in_a_room(examiner)), *(in_heap or [])]


def _explanation(
    example: Attempt, cause: Message | None, clues: list[Clue], examiner: Examiner
) -> Explanation:
    case, response = example.case, example.response
    if cause == MIXES_SIDES:
        return Explanation(cause, tuple(examiner.studied(swapped_sides, case) or ()))
    is_off = any(min(cell) < 0 for cell in example.path)
    if cause in (OFF_THE_EDGE, AT_THE_EDGE) or is_off:
        clues = examiner.studied(wrapping_read, case) or []
        cause = cause or (Message("It steps off the edge of the grid.") if is_off else None)
    if isinstance(response, Breakdown) and response.line and not clues:
        of_error = None if cause else _cause_of_error(example, response, examiner)
        clues = [Clue(response.line, response.summary, of_error)]
    cause = _with_clues(Explanation(cause), clues).cause
    if cause is None and example.is_too_long:
        cause = wanders(examiner) or meets_too_soon(examiner) or is_lured(examiner)
    elif any(clue.cause in _MILD_OVERSHOOTS for clue in clues):
        cause = _both(cause, ignores_its_costs(examiner))
    return Explanation(cause, tuple(clues))


def _overshoot_in_a_room(examiner: Examiner) -> list[Clue]:
    """Among walls an estimate may mislead without overshooting, and hangs may hide it too."""
    room = examiner.convention.sheltered(drawn_case("S../.../..E", examiner.rules.diagonals))
    return (room and examiner.studied(overshooting_estimate, room, examiner.rules)) or []


def _with_clues(explanation: Explanation, clues: Sequence[Clue]) -> Explanation:
    cause = explanation.cause
    for clue in clues:
        if not (cause and clue.cause and _says_the_same(cause, clue.cause)):
            cause = _both(cause, clue.cause)
    return Explanation(cause, (*explanation.clues, *clues))


def _both(first: Message | None, second: Message | None) -> Message | None:
    if first and second:
        return Message("{first} {second}", first=first, second=second)
    return first or second


def _says_the_same(cause: Message, other: Message) -> bool:
    return other in cause or ("overshoots" in cause and "overshoots" in other)


def _cause_of_error(example: Attempt, crash: Breakdown, examiner: Examiner) -> Message | None:
    if crash.error.startswith("TypeError: '<' not supported"):
        return Message("Two entries tie in its queue, and Python can't tell which is the less.")
    if examiner.studied(shrinks_its_list, crash):
        return Message("It removes from a list while it loops over that list's indexes.")
    walled = examiner.fitted(walled_in(example.case))
    if crash.error.startswith("IndexError") and walled and walled.sides != example.case.sides:
        again = examiner.ask(walled)
        if not isinstance(again, Breakdown) or again.line not in (crash.line, None):
            return _PAST_THE_SHORTER_SIDE if _spares_squares(crash, examiner) else _PAST_THE_EDGE
    return None


def _spares_squares(crash: Breakdown, examiner: Examiner) -> bool:
    """Whether that line crashes on many oblong mazes, and on none of many square ones."""
    attempts = examiner.attempts
    squares = {case for case in attempts if len({*examiner.convention.shaped(case).sides}) == 1}
    crashed = {
        case
        for case, each in attempts.items()
        if isinstance(each.response, Breakdown) and each.response.line == crash.line
    }
    return crashed.isdisjoint(squares) and min(len(squares), len(crashed)) >= _MANY_MAZES
