"""Causes that lie in which mazes fail: those with no path, or only the large ones."""

from __future__ import annotations

from collections.abc import Sequence

from vgdcore.grading.attempts import Attempt, Circumstance
from vgdcore.grading.pacing import TINY
from vgdcore.messages import Message

_FEWEST_CELLS_CALLED_LARGE = 100


def special_causes(attempts: Sequence[Attempt]) -> dict[Circumstance, Message]:
    """For the start at the goal, and for no path: its cause, if it fails most such mazes."""
    causes: dict[Circumstance, Message] = {}
    for circumstance in ("same cell", "no path"):
        alike = [each for each in attempts if each.circumstance == circumstance]
        failed = [each.symptom for each in alike if each.symptom]
        # Few mazes are tried after a hang, and one that is large may be why it hangs.
        hangs = sum(each.symptom == "hang" and each.case.size <= TINY for each in alike)
        goes_round = circumstance == "same cell" and "longer" in failed
        # A start that is walled in, say, may be handled apart.
        if len(failed) * 3 <= len(alike) * 2 and hangs < 2 and not goes_round:
            continue
        if circumstance == "same cell":
            causes["same cell"] = Message("It goes wrong when the start is the goal.")
        elif set(failed) == {"crash"}:
            causes["no path"] = Message("It crashes when there is no path.")
        elif set(failed) == {"hang"}:
            causes["no path"] = Message("It never ends when there is no path.")
        elif set(failed) == {"illegal"}:
            causes["no path"] = Message("It gives a path even when there is no path.")
        else:
            causes["no path"] = Message("It goes wrong when there is no path.")
    return causes


def cause_in_size(attempts: Sequence[Attempt]) -> Message | None:
    """What the failures' sizes have in common, if they are all large."""
    failed = [attempt for attempt in attempts if attempt.symptom]
    passed = [attempt for attempt in attempts if not attempt.symptom]
    cells = min(attempt.case.size for attempt in failed)
    if cells < _FEWEST_CELLS_CALLED_LARGE:
        return None
    if all(attempt.ran_out_of_stack for attempt in failed):
        return Message("It recurses too deeply on large mazes.")
    # A slightly longer path is also what a slight flaw gives, and only a large maze shows it.
    if any(each.is_too_long for each in failed) and not _is_far_off(failed):
        return None
    steps = min(len(attempt.shortest.path) - 1 for attempt in failed)
    if all(len(attempt.shortest.path) - 1 < steps for attempt in passed):
        return Message(
            "It fails only on long paths: those of {steps:,} or more steps.", steps=steps
        )
    side = min(map(_longer_side, failed))
    if all(_longer_side(attempt) < side for attempt in passed):
        return Message(
            "It fails only on large mazes: those with a side of {side:,} or more.", side=side
        )
    return Message(
        "It fails only on large mazes: none that it failed has fewer free cells than {cells:,}.",
        cells=cells,
    )


def _is_far_off(failed: Sequence[Attempt]) -> bool:
    """Whether it gave a wrong length where there is only one way to go."""
    return any(each.case.purpose == "winding" and each.symptom == "wrong-length" for each in failed)


def _longer_side(attempt: Attempt) -> int:
    return max(attempt.case.sides)
