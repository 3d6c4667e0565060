"""Finding the faulty model that answers as the solver did, on failures and passes alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from math import ceil
from typing import NamedTuple

from vgdcore.grading.answers import UNIT, Length, in_units
from vgdcore.grading.built_mazes import race
from vgdcore.grading.examiner import SMALL, Examiner
from vgdcore.grading.faults import (
    COMMON_PRICES,
    Fault,
    faults_of_charge,
    faults_of_rule,
    faults_of_search,
    overshoots,
    price_fault,
)
from vgdcore.grading.models import Model
from vgdcore.grading.trial import Case, Trial
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

# Two faults in the order of a search can imitate too many others to be named together.
_PAIRS = (
    *map(set, product(("rule", "price"), ("charge", "estimate", "improvement", "stop"))),
    *map(set, product(("steps",), ("rule", "charge", "estimate"))),
    {"rule", "price"},
)
_MOST_DIAGONALS_PROBED, _PROBES = 300, 18
_CONTROL_DIAGONALS = 70
# From 1.000001 to over 1000, each overshooting by a quarter more than the last.
_WEIGHTS = [UNIT + 10**9 * 5**power // 4**power for power in range(95)]
_LARGEST_WEIGHED, _WEIGHTS_TRIED = 1000, 16
# Below this weight, too few cells are settled early for reopening them to matter.
_REOPENING_WEIGHT = UNIT * 101 // 100
_GREEDY_WEIGHT = 4 * UNIT
_MOST_ORDERS, _CELLS_REORDERED = 200, 200_000
# A failure clears more suspects than a pass, so it is tried before passes this many times smaller.
_FAILURES_LEAD = 100


class Suspect(NamedTuple):
    family: str
    cause: Message
    could_give: Callable[[Trial, int], bool]


def modelled_cause(trials: Sequence[Trial], examiner: Examiner, rule: str) -> Job[Message | None]:
    """One fault, or else two, if nothing else of that number accounts for the trials as well."""
    if any(trial.symptom in ("crash", "hang", "unreadable") for trial in trials):
        return None
    # A corridor with no fork tells models apart only if it was failed.
    evidence = [trial for trial in trials if trial.symptom or trial.case.built != "winding"]
    evidence.sort(key=lambda trial: trial.case.size * (1 if trial.symptom else _FAILURES_LEAD))
    faults = [*faults_of_rule(rule, trials), *faults_of_search(rule)]
    if any(trial.case.grid.costs for trial in trials):
        faults += faults_of_charge()
    prices = [] if rule == "never" else list(COMMON_PRICES)
    measured = yield from _measured_price(trials, examiner, rule)
    if measured and (control := _control_race(Fraction(measured), rule)):
        evidence.append(examiner.judge(control, examiner.ask(control)))
    alone = [*faults, *(price_fault(price, rule) for price in ([measured] if measured else prices))]
    singles = [suspect for fault in alone for suspect in _suspects(rule, fault)]
    survivors = yield from _surviving([*singles, *_weighted(rule)], evidence)
    if not survivors:
        # With another fault, an overshoot of no particular kind could imitate almost anything.
        particular = [fault for fault in faults if fault.cause != overshoots()]
        prices += [measured] if measured else []
        pairs = combinations([*(price_fault(price, rule) for price in prices), *particular], 2)
        doubles = (suspect for pair in pairs for suspect in _suspects(rule, *pair))
        survivors = yield from _surviving(doubles, evidence)
    return survivors[0].cause if len(survivors) == 1 else None


def _surviving(suspects: Iterable[Suspect], evidence: list[Trial]) -> Job[list[Suspect]]:
    """The first of each family that could give every answer."""
    survivors: dict[str, Suspect] = {}
    for suspect in suspects:
        if suspect.family in survivors:
            continue
        for position, trial in enumerate(evidence):
            if position % 16 == 0 or trial.case.size > SMALL:
                yield Progress(position, len(evidence))
            # The longer a suspect has lasted, the harder its alibi is checked.
            orders = min(4 + position, _MOST_ORDERS, _CELLS_REORDERED // trial.case.size)
            if not suspect.could_give(trial, orders):
                # What cleared one suspect is likely to clear the next.
                evidence.insert(0, evidence.pop(position))
                break
        else:
            survivors[suspect.family] = suspect
    return list(survivors.values())


def _suspects(rule: str, first: Fault, second: Fault | None = None) -> Iterator[Suspect]:
    if second is None:
        for variant in first.variants:
            yield Suspect(first.family, first.cause, Model(rule)._replace(**variant).could_give)
    elif {first.family, second.family} in _PAIRS:
        cause = Message("{first} {second}", first=first.cause, second=second.cause)
        for one, other in product(first.variants, second.variants):
            model = Model(rule)._replace(**one | other)
            yield Suspect(f"{first.family}, {second.family}", cause, model.could_give)


def _weighted(rule: str) -> Iterator[Suspect]:
    greedy = Message(
        "Its estimate overshoots by far, or it ignores the distance so far, "
        "as a greedy search does."
    )
    estimates = ("manhattan", "euclidean", "octile")
    for estimate, reopens, rung in product(estimates, (False, True), range(1, len(_WEIGHTS) - 1)):
        if reopens and _WEIGHTS[rung] < _REOPENING_WEIGHT:
            continue
        model = Model(rule, estimate=estimate, weight=_WEIGHTS[rung], reopens=reopens)
        cause = overshoots() if model.weight < _GREEDY_WEIGHT else greedy
        yield Suspect("estimate", cause, partial(_about_as_weighted, model, rung))


def _about_as_weighted(model: Model, rung: int, trial: Trial, orders: int) -> bool:
    """The true weight lies between two rungs, and a larger maze's answer turns on just where."""
    if trial.case.built or trial.symptom in ("illegal", "missed"):
        return model.could_give(trial, orders)
    low, high = _WEIGHTS[rung - 1], _WEIGHTS[rung + 1]
    if trial.case.size <= _LARGEST_WEIGHED:
        # A round weight makes ties that no other does.
        half = UNIT // 2
        rounded = range(-(-low // half) * half, high, half)[:2]
        between = range(low, high + 1, (high - low) // min(orders + 1, _WEIGHTS_TRIED))
        return any(
            model._replace(weight=each).could_give(trial, orders) for each in rounded
        ) or any(
            model._replace(weight=each).could_give(trial, 0) for each in (model.weight, *between)
        )
    least, answer = trial.shortest.length, trial.answer
    if not trial.symptom or least is None:
        return not trial.symptom
    found = answer.low if isinstance(answer, Length) else in_units(trial.cost or least)
    bound = high * 3 // 2 if model.estimate == "manhattan" else high
    return in_units(least) <= found <= in_units(least) * bound // UNIT


def _measured_price(trials: Sequence[Trial], examiner: Examiner, rule: str) -> Job[str | None]:
    """The shortest decimal that agrees with races run to close in on its price of a diagonal."""
    if not any(trial.symptom and trial.case.built == "race" for trial in trials):
        return None
    low, high = Fraction(1), Fraction(2)
    for probe in range(_PROBES):
        yield Progress(probe, _PROBES)
        ratio = 2 * ((low + high) / 4).limit_denominator(_MOST_DIAGONALS_PROBED)
        if not low < ratio < high or min(ratio - 1, 2 - ratio) < Fraction(1, 40):
            break
        case = race(2 * (ratio / 2).numerator, (ratio / 2).denominator, rule)
        trial = examiner.judge(case, examiner.ask(case))
        if trial.cost is None:
            return None
        took_the_way_round = any(y == case.grid.height - 1 for _, y in trial.path)
        low, high = (ratio, high) if took_the_way_round else (low, ratio)
    middle = Decimal((low + high).numerator) / (low + high).denominator / 2
    prices = (round(middle, places) for places in range(9))
    return next(str(price) for price in prices if low <= Fraction(price) <= high)


def _control_race(price: Fraction, rule: str) -> Case | None:
    """A race that this price just loses, but with the goal far off.

    A tie-breaker that favours the line to the goal imitates a price in other races, but not here.
    """
    straight = 2 * (ceil(price * _CONTROL_DIAGONALS / 2) - 1)
    if not _CONTROL_DIAGONALS < straight < 2 * _CONTROL_DIAGONALS:
        return None
    return race(straight, _CONTROL_DIAGONALS, rule, tail=20 * _CONTROL_DIAGONALS)
