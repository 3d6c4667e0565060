"""The faults that a model can be given, each with its name for people."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from vgdcore.analysis.wording import either
from vgdcore.cells.moves import DIAGONAL_RULES, DIRECTIONS
from vgdcore.grading.answers import UNIT
from vgdcore.grading.trial import Trial
from vgdcore.messages import Message

COMMON_PRICES = ("1", "1.4", "1.41", "1.414", "1.5", "2")

_FAIR_ESTIMATES = ("none", "octile", "euclidean", "chebyshev")


class Fault(NamedTuple):
    """`variants` are changes to a Model, any one of which has this fault.

    Faults of one `family` are different accounts of the same thing, the most telling first.
    """

    family: str
    cause: Message
    variants: Sequence[dict[str, Any]]


def price_fault(price: str, rule: str) -> Fault:
    if price == "1":
        cause = Message("A diagonal step costs it 1, not √2, as in a breadth-first search.")
    elif len(price) >= len("1.4142"):
        cause = Message(
            "A diagonal step costs it about {price}, not √2, as with a rounded constant or with "
            "sums in single precision.",
            price=price,
        )
    else:
        cause = Message("A diagonal step costs it about {price}, not √2.", price=price)
    # Where a diagonal needs a free cell beside it, one that costs 2 is never needed.
    family = "rule" if price == "2" and rule != "always" else "steps" if price == "1" else "price"
    # Below √2, the price makes a fair estimate overshoot.
    estimates = ("none", "euclidean", "true octile") if Decimal(price) ** 2 < 2 else ("none",)
    units = int(Decimal(price) * UNIT)
    return Fault(family, cause, [{"price": units, "estimate": each} for each in estimates])


def faults_of_rule(rule: str, trials: Sequence[Trial]) -> Iterator[Fault]:
    causes = {
        "always": Message(
            "It takes any diagonal step, even between two walls: the rule “{rule:rule}”.",
            rule="always",
        ),
        "no-squeeze": Message(
            "It takes a diagonal step if either cell beside it is free: the rule “{rule:rule}”.",
            rule="no-squeeze",
        ),
        "no-cut": Message(
            "It takes a diagonal step only if both cells beside it are free: "
            "the rule “{rule:rule}”.",
            rule="no-cut",
        ),
        "never": Message("It takes no diagonal steps: the rule “{rule:rule}”.", rule="never"),
    }
    if rule != "always":
        causes["never"] = Message(
            "It takes no diagonal steps: it has the rule “{rule:rule}”, "
            "or a diagonal cost of 2 or more.",
            rule="never",
        )
    for other in DIAGONAL_RULES:
        if other != rule:
            yield Fault("rule", causes[other], [{"rule": other}])
    lopsided = Message("It looks at only one of the two corners beside a diagonal step.")
    yield Fault("rule", lopsided, [{"rule": "beside x"}, {"rule": "beside y"}])
    taken = {(b[0] - a[0], b[1] - a[1]) for trial in trials for a, b in pairwise(trial.path)}
    unused = [step for step in DIRECTIONS[: 4 if rule == "never" else 8] if step not in taken]
    if taken and unused:
        steps = either([f"({dx:+}, {dy:+})".replace("+0", "0") for dx, dy in unused])
        cause = Message("A direction is missing: it never steps by {steps}.", steps=steps)
        yield Fault("rule", cause, [{"unused": frozenset(unused)}])


def faults_of_charge() -> Iterator[Fault]:
    added = Message("It adds a cell's cost to a step's length, where it should multiply them.")
    for cause, charges in (
        (Message("It ignores the cells' costs."), ["nothing"]),
        (Message("It charges the cell that a step leaves, not the one that it enters."), ["left"]),
        (Message("It charges the mean of a step's two cells, not the one it enters."), ["mean"]),
        (added, ["added", "added above 1"]),
    ):
        yield Fault("charge", cause, [{"charge": charge} for charge in charges])


def faults_of_search(rule: str) -> Iterator[Fault]:
    fair = (*_FAIR_ESTIMATES, "manhattan") if rule == "never" else _FAIR_ESTIMATES
    yield Fault(
        "stop",
        Message("It stops when it first sees the goal, not when the goal leaves the queue."),
        [{"estimate": estimate, "stops_at_sight": True} for estimate in fair],
    )
    yield Fault(
        "improvement",
        Message("It keeps the first route to a queued cell, and ignores a better one found later."),
        [{"estimate": estimate, "improves": False} for estimate in fair],
    )
    if rule != "never":
        cause = Message("Its estimate overshoots: the Manhattan distance ignores diagonal steps.")
        yield _overshoot(cause, "manhattan")
    yield _overshoot(Message("Its estimate overshoots, as a squared distance does."), "squared")
    yield _overshoot(overshoots(), "octile at 1.5")


def overshoots() -> Message:
    return Message("Its estimate overshoots: it can exceed the true distance to the goal.")


def _overshoot(cause: Message, *estimates: str) -> Fault:
    variants = [
        {"estimate": estimate, **if_closed}
        for estimate in estimates
        for if_closed in ({}, {"reopens": True}, {"relinks": True})
    ]
    return Fault("estimate", cause, variants)
