"""What the order of a solver's search shows: how much work it does, and of what kind it is."""

from __future__ import annotations

from functools import lru_cache

from vgdcore.grading.assignment import StepRules
from vgdcore.grading.attempts import Attempt
from vgdcore.grading.calling.observing import FOR_A_STUDY, watched_run
from vgdcore.grading.calling.responses import Breakdown, GivenLength
from vgdcore.grading.diagnosis.flaws import GREEDY
from vgdcore.grading.diagnosis.models import Model
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.suite.case import Case, drawn_case, turned
from vgdcore.grid import Cell
from vgdcore.messages import Message

_SIDE, _REACH, _CORRIDOR = 29, 6, 21
# The long way leads straight at the goal, and the short one begins by turning away.
_LURE = "......./.#####./S....#E/####.#./####.#./####..."
# The same, with a long way that winds so much that only a greedy search keeps to it.
_DEEP_LURE = "/".join(
    [
        "." * 15,
        "." + "#" * 13 + ".",
        "......S.#...#.E",
        *["#######.#.#.#.#"] * 6,
        "#######...#...#",
    ]
)


def work_done(examiner: Examiner) -> Message | None:
    """How many cells it looks at in an open field, beside a plain A*."""
    rows = [["."] * _SIDE for _ in range(_SIDE)]
    middle = _SIDE // 2
    rows[middle][middle - _REACH], rows[middle][middle + _REACH] = "S", "E"
    rows[middle][middle] = "#"
    field = drawn_case("/".join(map("".join, rows)), examiner.rules.diagonals)
    case = examiner.convention.sheltered(field)
    # It can't have crossed the field with fewer, so we don't see what it reads.
    if not case or len(cells := _looked_at(case, examiner)) <= 2 * _REACH:
        return None
    plain, blind = (_cells_seen(case, examiner.rules, each) for each in ("octile", "none"))
    work = Message(
        "In an open field it looked at {cells:,} {cells:cell|cells}, where a plain A* looks at "
        "{plain:,}.",
        cells=len(cells),
        plain=plain,
    )
    # A search that jumps reads many cells, and queues few.
    if len(cells) * 5 < blind * 4 or examiner.form.has_waypoints:
        return work
    return Message(
        "{work} That is the work of a search with no estimate, or with 0 for one.", work=work
    )


def meets_too_soon(examiner: Examiner) -> Message | None:
    """The cause of longer paths, if it comes to a corridor's middle only after both of its ends."""
    corridor = drawn_case(f"S{'.' * _CORRIDOR}E", examiner.rules.diagonals)
    if (case := examiner.convention.sheltered(corridor)) is None:
        return None
    columns = [x for x, _ in _looked_at(case, examiner)]
    middle = case.grid.width // 2
    if middle not in columns or not {middle - 5, middle + 5} <= {*columns[: columns.index(middle)]}:
        return None
    return Message(
        "It searches from both ends, and joins them on a way that is not the shortest, "
        "as when it stops at their first contact."
    )


def wanders(examiner: Examiner) -> Message | None:
    """The cause of longer paths, if it goes far astray in an empty room, as no estimate would."""
    room = drawn_case("...../..E../...../.S.../.....", examiner.rules.diagonals)
    cases = [examiner.convention.sheltered(turned(room, turn)) for turn in range(8)]
    if not any(
        _is_twice_too_long(examiner.attempt(case), examiner.rules) for case in cases if case
    ):
        return None
    return Message(
        "It gives the first path that it finds, as a depth-first search does: "
        "its paths wander even in an empty room."
    )


def is_lured(examiner: Examiner) -> Message | None:
    """The cause of longer paths, if the way that nears the goal sooner draws it from every side."""
    return GREEDY if _is_drawn_by(_LURE, examiner) else None


def ignores_its_costs(examiner: Examiner) -> Message | None:
    """A second cause, if it is drawn further than a Manhattan estimate alone could draw it."""
    if not _is_drawn_by(_DEEP_LURE, examiner):
        return None
    return Message("It gives the distance so far little or no weight, as a greedy search does.")


def _is_drawn_by(lure: str, examiner: Examiner) -> bool:
    def is_too_long(maze: Case) -> bool:
        case = examiner.convention.sheltered(maze)
        return case is not None and examiner.attempt(case).is_too_long

    rule = examiner.rules.diagonals
    is_drawn = all(is_too_long(turned(drawn_case(lure, rule), turn)) for turn in range(8))
    # A length that is too long even with no choice of way is only counted wrongly.
    return is_drawn and not is_too_long(drawn_case("S../##./##E", rule))


def _is_twice_too_long(attempt: Attempt, rules: StepRules) -> bool:
    least = attempt.shortest.length
    if least is None or not attempt.is_too_long:
        return False
    if isinstance(attempt.response, GivenLength):
        return attempt.response.low >= 2 * rules.in_units(least)
    return rules.in_units(attempt.length or least) >= 2 * rules.in_units(least)


def _looked_at(case: Case, examiner: Examiner) -> list[Cell]:
    run = examiner.studied(watched_run, case, FOR_A_STUDY)
    return (
        [] if run is None or not run.response or isinstance(run.response, Breakdown) else run.cells
    )


@lru_cache(64)
def _cells_seen(case: Case, rules: StepRules, estimate: str) -> int:
    model = Model(rules.diagonals, price=rules.price_units, estimate=estimate)
    return len(model.tree(Attempt(case, case.solved(), None)))
