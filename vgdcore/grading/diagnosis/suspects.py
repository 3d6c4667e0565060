"""Finding the faulty model that answers as the solver did, on failures and passes alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from math import ceil
from typing import NamedTuple

from vgdcore.grading.assignment import StepRules
from vgdcore.grading.attempts import Attempt
from vgdcore.grading.calling.responses import UNIT, Breakdown, GivenLength
from vgdcore.grading.diagnosis.flaws import (
    COMMON_PRICES,
    GREEDY,
    OVERSHOOTS,
    Flaw,
    flaws_of_charge,
    flaws_of_rule,
    flaws_of_search,
    price_flaw,
)
from vgdcore.grading.diagnosis.models import Model
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.pacing import SMALL
from vgdcore.grading.suite.built_mazes import race
from vgdcore.grading.suite.case import Case
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

# Two flaws in the order of a search can imitate too many others to be named together.
_PAIRS = (
    *map(set, product(("rule", "price"), ("charge", "estimate", "improvement", "stop"))),
    *map(set, product(("steps",), ("rule", "charge", "estimate"))),
    {"rule", "price"},
)
_MOST_DIAGONALS_PROBED, _PROBES = 300, 18
_CONTROL_DIAGONALS = 70
_LARGEST_MODELLED = 6000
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
    could_give: Callable[[Attempt, int], bool]


def modelled_cause(attempts: Sequence[Attempt], examiner: Examiner) -> Job[Message | None]:
    """One flaw, or else two, if nothing else of that number accounts for the attempts as well."""
    rules, plain = examiner.rules, _plain(examiner.rules)
    # A corridor with no fork tells models apart only if it was failed.
    evidence = [
        attempt
        for attempt in attempts
        if attempt.case.size <= _LARGEST_MODELLED
        and (attempt.symptom or attempt.case.purpose != "winding")
        and not (isinstance(attempt.response, Breakdown) and attempt.symptom is None)
    ]
    symptoms = {attempt.symptom for attempt in evidence} - {None}
    if not symptoms or symptoms & {"crash", "hang", "unreadable"}:
        return None
    evidence.sort(key=lambda each: each.case.size * (1 if each.symptom else _FAILURES_LEAD))
    flaws = [
        *flaws_of_rule(rules.diagonals, attempts, examiner.convention),
        *flaws_of_search(rules),
    ]
    if any(attempt.case.grid.costs for attempt in attempts):
        flaws += flaws_of_charge()
    prices, measured = [], None
    if rules.diagonals != "never" and not examiner.has_found_price:
        prices = list(COMMON_PRICES)
        measured = yield from _measured_price(attempts, examiner, rules.diagonals)
    if measured and (control := _control_race(Fraction(measured), rules.diagonals)):
        evidence.append(examiner.judge(control, examiner.ask(control)))

    def priced(prices: Iterable[str]) -> list[Flaw]:
        return [price_flaw(price, rules) for price in prices if Fraction(price) != rules.price]

    alone = [*flaws, *priced([measured] if measured else prices)]
    singles = [suspect for flaw in alone for suspect in _suspects(plain, flaw)]
    survivors = yield from _surviving(singles, evidence)
    if all(suspect.family != "estimate" for suspect in survivors):
        # There are hundreds of weights, and one search of a lure clears most of them.
        lures_first = sorted(evidence, key=lambda each: not _is_small_lure(each.case))
        survivors += yield from _surviving(_weighted(rules), lures_first)
    if not survivors:
        # With another flaw, an overshoot of no particular kind could imitate almost anything.
        particular = [flaw for flaw in flaws if flaw.cause != OVERSHOOTS]
        pairs = combinations([*priced([*prices, *filter(None, [measured])]), *particular], 2)
        doubles = (suspect for pair in pairs for suspect in _suspects(plain, *pair))
        survivors = yield from _surviving(doubles, evidence)
    return survivors[0].cause if len(survivors) == 1 else None


def _is_small_lure(case: Case) -> bool:
    return case.purpose == "lure" and case.size <= SMALL


def _plain(rules: StepRules) -> Model:
    return Model(rules.diagonals, price=rules.price_units)


def _surviving(suspects: Iterable[Suspect], evidence: list[Attempt]) -> Job[list[Suspect]]:
    """The first of each family that could give every answer."""
    survivors: dict[str, Suspect] = {}
    for suspect in suspects:
        if suspect.family in survivors:
            continue
        for position, attempt in enumerate(evidence):
            if position % 16 == 0 or attempt.case.size > SMALL:
                yield Progress(position, len(evidence))
            # The longer a suspect has lasted, the harder its alibi is checked.
            orders = min(4 + position, _MOST_ORDERS, _CELLS_REORDERED // attempt.case.size)
            if not suspect.could_give(attempt, orders):
                # What cleared one suspect is likely to clear the next.
                evidence.insert(0, evidence.pop(position))
                break
        else:
            survivors[suspect.family] = suspect
    return list(survivors.values())


def _suspects(plain: Model, first: Flaw, second: Flaw | None = None) -> Iterator[Suspect]:
    if second is None:
        for variant in first.variants:
            yield Suspect(first.family, first.cause, plain._replace(**variant).could_give)
    elif {first.family, second.family} in _PAIRS:
        cause = Message("{first} {second}", first=first.cause, second=second.cause)
        for one, other in product(first.variants, second.variants):
            model = plain._replace(**one | other)
            yield Suspect(f"{first.family}, {second.family}", cause, model.could_give)


def _weighted(rules: StepRules) -> Iterator[Suspect]:
    estimates = ("manhattan", "euclidean", "octile")
    for estimate, reopens, rung in product(estimates, (False, True), range(1, len(_WEIGHTS) - 1)):
        if reopens and _WEIGHTS[rung] < _REOPENING_WEIGHT:
            continue
        model = _plain(rules)._replace(estimate=estimate, weight=_WEIGHTS[rung], reopens=reopens)
        cause = OVERSHOOTS if model.weight < _GREEDY_WEIGHT else GREEDY
        yield Suspect("estimate", cause, partial(_about_as_weighted, rules, model, rung))


def _about_as_weighted(
    rules: StepRules, model: Model, rung: int, attempt: Attempt, orders: int
) -> bool:
    """The true weight lies between two rungs, and a larger maze's answer turns on just where."""
    low, high = _WEIGHTS[rung - 1], _WEIGHTS[rung + 1]
    most = high * 3 // 2 if model.estimate == "manhattan" else high
    if attempt.is_too_long and not _is_within(attempt, rules, most):
        return False
    if attempt.case.is_corridors or attempt.symptom in ("illegal", "missed"):
        return model.could_give(attempt, orders)
    if attempt.case.size > _LARGEST_WEIGHED:
        return attempt.is_too_long or not attempt.symptom
    # A round weight makes ties that no other does.
    half = UNIT // 2
    rounded = range(-(-low // half) * half, high, half)[:2]
    between = range(low, high + 1, (high - low) // min(orders + 1, _WEIGHTS_TRIED))
    tries = [*product(rounded, [orders]), *product((model.weight, *between), [0])]
    return any(model._replace(weight=each).could_give(attempt, count) for each, count in tries)


def _is_within(attempt: Attempt, rules: StepRules, weight: int) -> bool:
    """Whether its length is from the least to that many times it, as a weighted A*'s must be."""
    least, answer = attempt.shortest.length, attempt.response
    assert least is not None
    found = rules.in_units(attempt.length or least)
    if isinstance(answer, GivenLength):
        found = answer.low
    return rules.in_units(least) <= found <= rules.in_units(least) * weight // UNIT


def _measured_price(attempts: Sequence[Attempt], examiner: Examiner, rule: str) -> Job[str | None]:
    """The shortest decimal that agrees with races run to close in on its price of a diagonal."""
    if not any(attempt.symptom and attempt.case.purpose == "race" for attempt in attempts):
        return None
    low, high = Fraction(1), Fraction(2)
    for probe in range(_PROBES):
        yield Progress(probe, _PROBES)
        ratio = 2 * ((low + high) / 4).limit_denominator(_MOST_DIAGONALS_PROBED)
        if not low < ratio < high or min(ratio - 1, 2 - ratio) < Fraction(1, 40):
            break
        case = race(2 * (ratio / 2).numerator, (ratio / 2).denominator, rule)
        attempt = examiner.judge(case, examiner.ask(case))
        if attempt.length is None or examiner.fitted(case) != case:
            return None
        took_the_way_round = any(y == case.grid.height - 1 for _, y in attempt.path)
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
