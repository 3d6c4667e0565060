"""Learning the form of a solver's paths, and the steps and diagonal cost that it plainly uses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise, takewhile

from vgdcore.grading.assignment import Assignment, StepRules, price_of
from vgdcore.grading.attempts import PathForm, judged
from vgdcore.grading.calling.observing import Sums, sums_of
from vgdcore.grading.calling.probes import crosses, has_gaps, probes_for, span
from vgdcore.grading.calling.responses import ROOT_TWO, UNIT, GivenLength, Response, is_hang
from vgdcore.grading.diagnosis.flaws import COMMON_PRICES
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.suite.built_mazes import race
from vgdcore.grading.suite.case import Case, drawn_case, turned
from vgdcore.grid import Cell

# In each, one diagonal step of that kind saves a step or more.
_SHORTCUTS = {"always": "S#/#E", "no-squeeze": "S#/.E", "no-cut": "S../.../..E"}
# The first of them with a way round, as some solvers hang where there is no path.
_SQUEEZE = "..../.#S./.E#./...."
_RACES = ((8, 6), (6, 4), (10, 7), (24, 17), (58, 41), (140, 99))
# So near √2, no maze of the suite shows the difference in a path, or in a length.
_SAME_PATHS, _SAME_LENGTHS = UNIT // 10**6, UNIT // 10**8


def learn_habits(examiner: Examiner, assignment: Assignment) -> None:
    """Set the examiner's `form` and `rules`."""
    rule = assignment.diagonals or "always"
    if not assignment.strict:
        examiner.form = _form(examiner, rule)
    examiner.rules = StepRules(rule, price_of(assignment.diagonal_cost))
    if assignment.diagonals is None and examiner.has_own_rules:
        examiner.rules = examiner.rules._replace(diagonals=_rule(examiner))
        if assignment.diagonal_cost is None and examiner.rules.diagonals != "never":
            examiner.rules, *examiner.rival_rules = _priced(examiner, examiner.rules.diagonals)
            examiner.has_found_price = True
    if examiner.rules.diagonals == "never":
        examiner.rules = StepRules("never")


def reconsider_price(examiner: Examiner) -> None:
    """Judge it by another likely diagonal cost, if none of its paths is too long by that.

    If it fails by each, a bug misled our guess, and the cost that was seen in its sums stands.
    """
    attempts = sorted(examiner.attempts.values(), key=lambda each: not each.is_too_long)
    if not attempts or not attempts[0].is_too_long:
        return
    for rules in examiner.rival_rules:
        again = (judged(each.case, each.response, rules, examiner.form) for each in attempts)
        kept = list(takewhile(lambda each: not each.is_too_long, again))
        if len(kept) == len(attempts):
            examiner.rules = rules
            examiner.attempts.update((each.case, each) for each in kept)
            return
    if seen := examiner.seen_rules:
        examiner.rules = seen
        for each in attempts:
            examiner.attempts[each.case] = examiner.judge(each.case, each.response)


def _form(examiner: Examiner, rule: str) -> PathForm:
    probes = probes_for(examiner.convention)
    cases = [
        case._replace(grid=case.grid.with_diagonals(rule))
        for case in (*probes.gates, *probes.finer)
    ]
    paths = [
        (case, response)
        for case, response in _responses(examiner, cases)
        if isinstance(response, list) and case.start != case.goal and crosses(response, case)
    ]
    forms = Counter(_form_of(case, cells) for case, cells in paths)
    # In an open room, a wrong path may cross by chance.
    has_an_end = any(form.has_start or form.has_goal for form in forms)
    is_known = has_an_end or 2 * len(paths) >= len(cases)
    form = forms.most_common()[0][0] if is_known else PathForm()
    return form._replace(
        has_goal=form.has_goal or not examiner.has_own_rules,
        has_waypoints=any(has_gaps(cells) for _, cells in paths),
        may_be_empty=examiner.has_own_rules or not form.has_start,
    )


def _form_of(case: Case, cells: list[Cell]) -> PathForm:
    def gap(first: Cell, last: Cell) -> int:
        return span(first, case.start) + span(last, case.goal)

    is_backwards = gap(cells[-1], cells[0]) < gap(cells[0], cells[-1])
    return PathForm(is_backwards, case.start in cells, case.goal in cells)


def _rule(examiner: Examiner) -> str:
    """The most that its diagonal steps dare."""
    for rule, text in _SHORTCUTS.items():
        cases = _mirrored(_SQUEEZE if rule == "always" else text, examiner) or _mirrored(
            text, examiner
        )
        taken = [_takes(rule, *each, examiner.form) for each in _responses(examiner, cases)]
        if any(taken) and (rule == "no-cut" or 2 * sum(taken) >= len(taken)):
            return rule
    return "never"


def _mirrored(text: str, examiner: Examiner) -> list[Case]:
    images = dict.fromkeys(turned(drawn_case(text), turn) for turn in range(8))
    return list(filter(None, map(examiner.convention.sheltered, images)))


def _takes(rule: str, case: Case, response: Response, form: PathForm) -> bool:
    """Whether it takes a diagonal step that no stricter rule allows."""
    if isinstance(response, GivenLength):
        steps = abs(case.start[0] - case.goal[0]) + abs(case.start[1] - case.goal[1])
        # Without the squeeze, the way round is longer than that.
        bound = steps + 1 if rule == "always" else steps
        return UNIT <= response.high < bound * UNIT
    readings = (judged(case, response, StepRules(), each) for each in (form, None))
    path = next((each.path for each in readings if each.symptom != "illegal"), [])
    open_sides = {"always": 0, "no-squeeze": 1, "no-cut": 2}[rule]
    return any(
        a[0] != b[0] and a[1] != b[1] and case.grid.open_sides(a, b) == open_sides
        for a, b in pairwise(path)
        if span(a, b) == 1 and case.grid.is_free(b)
    )


def _priced(examiner: Examiner, rule: str) -> list[StepRules]:
    """The price in its sums, or else those at which it wins every race, the likeliest first."""
    sums = examiner.studied(sums_of, rule) or Sums()
    cases = [drawn_case("S./.E", rule), *(race(*ratio, rule) for ratio in _RACES)]
    cases += [drawn_case(text, rule) for text in ("S../.#./.../..E", "S.../..../.##./..../...E")]
    sheltered = filter(
        None, map(examiner.convention.sheltered, cases[: 1 if sums.is_sure else None])
    )
    responses = list(_responses(examiner, sheltered))
    given = [each for _, each in responses[:1] if isinstance(each, GivenLength)]

    def at(price: Fraction | None) -> StepRules:
        same = _SAME_LENGTHS if given else _SAME_PATHS
        is_root = price is None or abs(price * UNIT - ROOT_TWO) < same
        return StepRules(rule) if is_root else StepRules(rule, price, is_own=True)

    if sums.is_sure:
        return [at(sums.price)]
    examiner.seen_rules = at(sums.price) if sums.price else None
    prices = [Fraction(1), None, *map(Fraction, COMMON_PRICES)]
    prices += [
        Fraction(round((each.low + each.high) / 2 / UNIT, 8)).limit_denominator(10**8)
        for each in given
    ]
    likely = dict.fromkeys(map(at, [sums.price or Fraction(1), *prices]))
    winners = [
        rules
        for rules in likely
        if not any(judged(*each, rules, examiner.form).symptom for each in responses)
    ]
    return winners or [next(iter(likely))]


def _responses(examiner: Examiner, cases: Iterable[Case]) -> Iterator[tuple[Case, Response]]:
    """Its responses to those of the mazes that it can be asked about, until it hangs."""
    for case in filter(None, map(examiner.fitted, cases)):
        response = examiner.ask(case)
        yield case, response
        if is_hang(response):
            return
