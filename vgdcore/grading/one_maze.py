"""Running a solver on one maze: the verdict, and the cells that it looked at."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.errors import OptionError
from vgdcore.grading.assignment import Assignment, StepRules, price_of
from vgdcore.grading.calling.description import found_sentence
from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.calling.observing import watched_run
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.responses import Breakdown, SourceLine
from vgdcore.grading.describing import what_went_wrong
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.habits import learn_habits
from vgdcore.grading.suite.case import Case
from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress


class SingleRun(NamedTuple):
    """`lines` begin with the verdict. Cells are (x, y), and `step` is where `path` goes wrong.

    `looked_at` are the free cells that it read, each once, in order. A solver that calls
    `grid.neighbours` has `expanded` the cells that it asked about. `line` is that of a crash.
    """

    is_right: bool
    lines: list[Message]
    detail: str
    path: list[Cell]
    shortest: list[Cell]
    step: int | None
    looked_at: list[Cell]
    expanded: list[Cell]
    line: SourceLine | None
    rules: StepRules


def run_on(pathfinder: Pathfinder, case: Case, assignment: Assignment) -> Job[SingleRun]:
    """By default one that takes our Grid is held to the maze's rule, and any other to its own."""
    seconds = assignment.timeout
    examiner, convention = Examiner(pathfinder, seconds), pathfinder.convention
    rule_on_show = case.grid.diagonals
    if convention.takes_our_grid:
        rule = assignment.diagonals or case.grid.diagonals
        examiner.rules = StepRules(rule, price_of(assignment.diagonal_cost))
        if rule != case.grid.diagonals:
            case = case._replace(grid=case.grid.with_diagonals(rule))
    else:
        learn_habits(examiner, assignment)
        grid = Grid.from_costs(case.grid.cost_rows(), examiner.rules.diagonals)
        case = case._replace(grid=grid if convention.takes_costs else grid.with_costs(None))
    found = found_sentence(convention, examiner.form.in_words)
    if convention.fitted(case) != case:
        raise OptionError("{found} It can't be asked about this maze.", found=found)
    yield Progress(0, 1)
    run = watched_run(pathfinder, case, Allowance(seconds, seconds))
    attempt = examiner.judge(case, run.response, in_any_form=convention.takes_our_grid)
    least, step = attempt.shortest.length, None
    if attempt.symptom:
        verdict, step = yield from what_went_wrong(attempt, examiner)
    elif least is None:
        verdict = Message("Correct: there is no path.")
    elif attempt.path and examiner.rules.price is None and not case.grid.costs:
        verdict = Message("Optimal: no path is shorter than {length}.", length=least)
    else:
        length = examiner.rules.written(least)
        verdict = Message("Correct: the shortest length is {length}.", length=length)
    judged = Message("It is judged for {rules}.", rules=examiner.rules.in_words)
    lines = [verdict] if convention.takes_our_grid else [verdict, found, judged]
    if examiner.rules.diagonals != rule_on_show:
        # The verdict may then differ from the maze's own answer, so the reason comes first.
        lines = [Message("{judged} {verdict}", judged=judged, verdict=verdict), found]
    detail, line = "", None
    if isinstance(run.response, Breakdown) and attempt.symptom:
        detail, line = run.response.detail, run.response.line
    paths, cells = (attempt.path, attempt.shortest.path), (run.cells, run.expanded)
    return SingleRun(not attempt.symptom, lines, detail, *paths, step, *cells, line, examiner.rules)
