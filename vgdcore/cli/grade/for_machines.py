"""Standings as CSV, as JSON, and as Gradescope's results."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence

from vgdcore.analysis.scenario_report import as_spreadsheet_text
from vgdcore.cli.grade.entrants import Standing
from vgdcore.cli.grade.for_people import as_text, seen_in
from vgdcore.cli.grade.programs import input_for
from vgdcore.cli.output.printing import printable
from vgdcore.grading.calling.adapter import CallingError
from vgdcore.grading.checks import CHECKS, FULL_MARKS, CheckMark, marked
from vgdcore.grading.report import Failure, Report
from vgdcore.question.fields import length_json

_COLUMNS = (
    *("solver", "result", "tried", "failed", "cause", "seen", "link", "mark", "out_of"),
    *CHECKS,
    *("diagonals", "diagonal_cost", "skipped", "untested"),
)


def as_csv(standings: Sequence[Standing], page: str | None) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    for standing in standings:
        report = standing.report
        words = {"solver": standing.entrant.name, "seen": seen_in(standing)}
        row: dict[str, object] = {"result": standing.result}
        if report is not None:
            words |= {"cause": " ".join(report.causes), "untested": " ".join(report.untested)}
            if page and report.failures:
                words["link"] = report.failures[0].link_to(page)
            row |= {"tried": report.tried, "failed": report.failed, "skipped": report.skipped}
            row |= {"mark": report.mark, "out_of": FULL_MARKS, **_rules(report)}
            row |= {check.key: check.mark for check in report.marks}
        writer.writerow(row | {name: as_spreadsheet_text(printable(words[name])) for name in words})
    return text.getvalue()


def as_json(standing: Standing, page: str | None) -> dict[str, object]:
    name, report, error = standing.entrant.name, standing.report, standing.error
    if report is None:
        fields: dict[str, object] = {"solver": name, "passed": False, "error": seen_in(standing)}
        if isinstance(error, CallingError):
            fields |= {"attempts": error.tried, "adapter": error.adapter}
        return fields
    return {
        "solver": name,
        "passed": bool(report),
        "diagonals": report.diagonals,
        "costs": report.costs,
        "tried": report.tried,
        "failed": report.failed,
        "skipped": report.skipped,
        "summary": report.summary,
        "found": report.found,
        "conventions": _conventions(report),
        "untested": report.untested,
        "mark": report.mark,
        "out_of": FULL_MARKS,
        "checks": [check._asdict() for check in report.marks],
        "causes": report.causes,
        "seen": report.seen,
        "notes": report.notes,
        "work": report.work,
        "failures": [_failure_json(failure, report.costs, page) for failure in report.failures],
        "difference": report.difference and _failure_json(report.difference, report.costs, page),
    }


def as_gradescope(standing: Standing, page: str | None) -> dict[str, object]:
    """Its results.json. The formats are set to text, so that a student's words stay words."""
    checks = marked([]) if standing.report is None else standing.report.marks
    return {
        "score": standing.mark,
        "output": as_text(standing, page),
        "output_format": "text",
        "test_output_format": "text",
        "tests": list(map(_gradescope_test, checks)),
    }


def _gradescope_test(check: CheckMark) -> dict[str, object]:
    if check.tried:
        output = f"It passed {check.tried - check.failed} of {check.tried} mazes."
    else:
        output = "Not tested."
    if check.forfeited:
        output += f" Skipped through its own fault, and so not passed: {check.forfeited}."
    return {
        "name": check.name.capitalize(),
        "score": check.mark,
        "max_score": check.out_of,
        "status": "passed" if check.mark == check.out_of else "failed",
        "output": output,
    }


def _rules(report: Report) -> dict[str, object]:
    return {"diagonals": report.diagonals, "diagonal_cost": report.rules.price_text}


def _conventions(report: Report) -> dict[str, object]:
    convention = report.convention
    if convention is None:
        return {"axes": "x-y", **_rules(report)}
    fields = {"axes": convention.axes, **_rules(report), "function": convention.call.target}
    fields |= {"call": convention.call.written, "maze_as": convention.container}
    if convention.takes_our_grid:
        return fields
    returned = convention.returned
    return fields | {
        "wall": convention.wall,
        "free": convention.free,
        "ends": convention.call.ends,
        "marks": convention.marks,
        "shape": convention.shape,
        "walled": convention.is_walled,
        "answer": returned.kind,
        "returns": returned.place,
        "no_path": returned.no_path or None,
    }


def _failure_json(failure: Failure, costs: bool, page: str | None) -> dict[str, object]:
    lines = [
        {"file": line.file, "line": line.number, "text": line.text, "seen": seen}
        for line, seen, _ in failure.clues
    ]
    return {
        "symptom": failure.symptom,
        "summary": failure.summary,
        "cause": failure.cause,
        "lines": lines,
        "detail": failure.detail,
        "input": input_for(failure.maze, costs),
        "path": failure.path,
        "shortest": {"length": length_json(failure.shortest.length), "path": failure.shortest.path},
        "test": failure.test,
        "link": failure.link_to(page) if page else failure.link,
    }
