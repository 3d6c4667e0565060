"""What a grading left out, which its first line must say."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from vgdcore.grading.assignment import Assignment
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.suite.case import REQUIRED_SIDE, Case
from vgdcore.messages import Message


def lacks_size(examiner: Examiner) -> bool:
    """Whether it is written for one size below 40×40, and was not tried at that."""
    shape = examiner.convention.shape
    if not isinstance(shape, tuple):
        return False
    tried = (case.sides for case in examiner.attempts if case.purpose == "40×40")
    return min(next(tried, shape)) < REQUIRED_SIDE


def untested(
    examiner: Examiner, assignment: Assignment, cases: Sequence[Case], forfeited: Sequence[Case]
) -> Iterator[Message]:
    """`cases` are the mazes that it could be asked about, of which it `forfeited` some."""
    convention, left_out = examiner.convention, set(cases).difference(examiner.attempts, forfeited)
    if forfeited and not examiner.has_answered:
        yield Message("The other mazes were skipped.")
    elif forfeited:
        yield Message(
            "{count} {count:maze was|mazes were} skipped and {count:earns|earn} no marks, "
            "as it hangs.",
            count=len(forfeited),
        )
    if count := sum(not convention.is_enlarged_for(case) for case in left_out):
        yield Message("{count} {count:maze was|mazes were} skipped for time.", count=count)
    if isinstance(convention.shape, tuple):
        yield _of_fixed_size(examiner, *convention.shape)
    elif convention.shape == "square":
        yield Message("Only square mazes were tested.")
    if convention.is_walled:
        yield Message("Only mazes with a wall all round were tested.")
    if not assignment.costs:
        yield Message("Costs were not tested.")
    elif not convention.takes_costs:
        yield Message("Costs were not tested, as its cells can't hold them.")


def _of_fixed_size(examiner: Examiner, width: int, height: int) -> Message:
    sides = {"width": width, "height": height}
    if lacks_size(examiner):
        return Message(
            "It is written for {width}×{height} cells, so larger mazes were skipped, "
            "even 40×40, and it earns no marks for size.",
            **sides,
        )
    if examiner.convention.enlargement:
        return Message(
            "It is written for {width}×{height} cells, so larger mazes were skipped, "
            "but for one of 40×40 with that size raised.",
            **sides,
        )
    return Message(
        "It is written for {width}×{height} cells, so larger mazes were skipped.", **sides
    )
