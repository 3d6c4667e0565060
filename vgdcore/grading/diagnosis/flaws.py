"""The flaws that a model can be given, each with its name for people."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from vgdcore.analysis.rounding import COMMON_DIAGONAL_COSTS
from vgdcore.analysis.wording import either
from vgdcore.cells.moves import DIAGONAL_RULES, DIRECTIONS
from vgdcore.grading.assignment import StepRules
from vgdcore.grading.attempts import Attempt
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.responses import UNIT
from vgdcore.messages import Message

COMMON_PRICES = (*COMMON_DIAGONAL_COSTS, "1.414")
_SIGNED = {-1: "-1", 0: "0", 1: "+1"}

OVERSHOOTS = Message("Its estimate overshoots: it can exceed the true distance to the goal.")
GREEDY = Message(
    "Its estimate overshoots by far, or it ignores the distance so far, as a greedy search does."
)
STALE_PRIORITY = Message(
    "It finds a better route to a queued cell, but leaves its old priority in the queue."
)
# By the name of the estimate in a Model.
KNOWN_OVERSHOOTS = {
    "manhattan": Message("Its estimate overshoots: the Manhattan distance ignores diagonal steps."),
    "squared": Message("Its estimate overshoots, as a squared distance does."),
    "euclidean": Message(
        "Its estimate overshoots: in a straight line, a diagonal is longer than it costs here."
    ),
}


class Flaw(NamedTuple):
    """`variants` are changes to a Model, any one of which has this flaw.

    Flaws of one `family` are different accounts of the same thing, the most telling first.
    """

    family: str
    cause: Message
    variants: Sequence[dict[str, Any]]


def price_flaw(price: str, rules: StepRules) -> Flaw:
    rule = rules.diagonals
    if rules.price is not None:
        values = {"price": price, "asked": rules.price_text}
        cause = Message("A diagonal step costs it about {price}, not {asked}.", **values)
    elif price == "1":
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
    return Flaw(family, cause, [{"price": units, "estimate": each} for each in estimates])


def flaws_of_rule(rule: str, attempts: Sequence[Attempt], convention: Convention) -> Iterator[Flaw]:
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
            yield Flaw("rule", causes[other], [{"rule": other}])
    lopsided = Message("It looks at only one of the two corners beside a diagonal step.")
    yield Flaw("rule", lopsided, [{"rule": "beside x"}, {"rule": "beside y"}])
    taken = {(b[0] - a[0], b[1] - a[1]) for attempt in attempts for a, b in pairwise(attempt.path)}
    unused = [step for step in DIRECTIONS[: 4 if rule == "never" else 8] if step not in taken]
    if taken and unused:
        steps = either([convention.named((_SIGNED[dx], _SIGNED[dy])) for dx, dy in unused])
        cause = Message("A direction is missing: it never steps by {steps}.", steps=steps)
        yield Flaw("rule", cause, [{"unused": frozenset(unused)}])


def flaws_of_charge() -> Iterator[Flaw]:
    added = Message("It adds a cell's cost to a step's length, where it should multiply them.")
    for cause, charges in (
        (Message("It ignores the cells' costs."), ["nothing"]),
        (Message("It charges the cell that a step leaves, not the one that it enters."), ["left"]),
        (Message("It charges the mean of a step's two cells, not the one it enters."), ["mean"]),
        (added, ["added", "added above 1"]),
    ):
        yield Flaw("charge", cause, [{"charge": charge} for charge in charges])


def flaws_of_search(rules: StepRules) -> Iterator[Flaw]:
    fair = ["none", "octile", "chebyshev"]
    if rules.price_units > UNIT * 4 // 3:
        fair.append("euclidean")
    if rules.diagonals == "never" or rules.price_units >= 2 * UNIT:
        fair.append("manhattan")
    yield Flaw(
        "stop",
        Message("It stops when it first sees the goal, not when the goal leaves the queue."),
        [{"estimate": estimate, "stops_at_sight": True} for estimate in fair],
    )
    yield Flaw(
        "improvement",
        Message("It keeps the first route to a queued cell, and ignores a better one found later."),
        [{"estimate": estimate, "improves": False} for estimate in fair],
    )
    yield Flaw(
        "priority",
        STALE_PRIORITY,
        [{"estimate": estimate, "requeues": False} for estimate in fair],
    )
    yield from (
        _overshoot(cause, name) for name, cause in KNOWN_OVERSHOOTS.items() if name not in fair
    )
    yield _overshoot(OVERSHOOTS, "octile at 1.5")


def _overshoot(cause: Message, *estimates: str) -> Flaw:
    variants = [
        {"estimate": estimate, **if_closed}
        for estimate in estimates
        for if_closed in ({}, {"reopens": True}, {"relinks": True})
    ]
    return Flaw("estimate", cause, variants)
