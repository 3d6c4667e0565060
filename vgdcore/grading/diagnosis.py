"""Naming a cause, but only one that explains every failure and agrees with every pass."""

from __future__ import annotations

from collections.abc import Sequence

from vgdcore.grading.answers import Breakdown
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.remedies import remedied_cause
from vgdcore.grading.suspects import modelled_cause
from vgdcore.grading.trial import Circumstance, Trial
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job

_FEWEST_CELLS_CALLED_LARGE = 100
_CIRCUMSTANCES: tuple[Circumstance, ...] = ("same cell", "no path", "path")


def diagnose(examiner: Examiner, rule: str) -> Job[dict[Circumstance, Message]]:
    """The cause of the failures in each circumstance; empty unless all of them have one."""
    trials = list(examiner.trials.values())
    special = _special_causes(trials)
    rest = [trial for trial in trials if trial.circumstance not in special]
    if not any(trial.symptom for trial in rest):
        return special
    if cause := (yield from _common_cause(trials, examiner, rule)):
        return dict.fromkeys(_CIRCUMSTANCES, cause)
    if special and (cause := (yield from _common_cause(rest, examiner, rule))):
        return dict.fromkeys(_CIRCUMSTANCES, cause) | special
    return {}


def patterns(trials: Sequence[Trial]) -> list[Message]:
    """What stands out in failures that have no one cause."""
    ordinary = [bool(trial.symptom) for trial in trials if trial.circumstance == "path"]
    special = _special_causes(trials) if sum(ordinary) * 2 < len(ordinary) else {}
    return [*special.values(), *filter(None, [_size_pattern(trials)])]


def _special_causes(trials: Sequence[Trial]) -> dict[Circumstance, Message]:
    causes: dict[Circumstance, Message] = {
        "same cell": Message("It goes wrong when the start is the goal."),
        "no path": Message("It goes wrong when there is no path."),
    }
    for circumstance in list(causes):
        failed = [bool(trial.symptom) for trial in trials if trial.circumstance == circumstance]
        # A start that is walled in, say, may be handled apart.
        if sum(failed) * 3 <= len(failed) * 2:
            del causes[circumstance]
    return causes


def _common_cause(trials: Sequence[Trial], examiner: Examiner, rule: str) -> Job[Message | None]:
    return (
        (yield from remedied_cause(trials, examiner))
        or (yield from modelled_cause(trials, examiner, rule))
        or _cause_in_size(trials)
    )


def _cause_in_size(trials: Sequence[Trial]) -> Message | None:
    failed = [trial for trial in trials if trial.symptom]
    if all(_ran_out_of_stack(trial) for trial in failed):
        is_deep = min(trial.case.size for trial in failed) >= _FEWEST_CELLS_CALLED_LARGE
        return Message("It recurses too deeply on large mazes.") if is_deep else None
    if min(trial.case.size for trial in failed) < _FEWEST_CELLS_CALLED_LARGE:
        return None
    # A slightly longer path is also what a slight fault gives, and only a large maze shows it.
    if any(trial.symptom in ("longer", "wrong-length") for trial in failed):
        return None
    return _size_pattern(trials)


def _size_pattern(trials: Sequence[Trial]) -> Message | None:
    """What the failures' sizes have in common, if they are all large."""
    failed = [trial for trial in trials if trial.symptom]
    passed = [trial for trial in trials if not trial.symptom]
    cells = min(trial.case.size for trial in failed)
    if cells < _FEWEST_CELLS_CALLED_LARGE:
        return None
    steps = min(len(trial.shortest.path) - 1 for trial in failed)
    if all(len(trial.shortest.path) - 1 < steps for trial in passed):
        return Message(
            "It fails only on long paths: those of {steps:,} or more steps.", steps=steps
        )
    side = min(_longer_side(trial) for trial in failed)
    if all(_longer_side(trial) < side for trial in passed):
        return Message(
            "It fails only on large mazes: those with a side of {side:,} or more.", side=side
        )
    return Message(
        "It fails only on large mazes: none that it failed has fewer free cells than {cells:,}.",
        cells=cells,
    )


def _longer_side(trial: Trial) -> int:
    return max(trial.case.grid.width, trial.case.grid.height)


def _ran_out_of_stack(trial: Trial) -> bool:
    answer = trial.answer
    signs = ("RecursionError", "StackOverflow", "Maximum call stack", "stack overflow")
    return isinstance(answer, Breakdown) and any(
        sign in answer.summary + answer.detail for sign in signs
    )
