"""A solver's mark as text, as a row of a class's table, and as JSON."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from vgdcore.analysis.scenario_report import as_spreadsheet_text
from vgdcore.cli.grade.programs import input_for
from vgdcore.cli.output.printing import printable
from vgdcore.grading.failure_text import fits
from vgdcore.grading.report import Failure, Report
from vgdcore.question.fields import length_json


class Mark(NamedTuple):
    """There is no report if the solver could not be started, and `error` says why."""

    name: str
    report: Report | None
    error: str = ""

    @property
    def result(self) -> str:
        return "error" if self.report is None else "passed" if self.report else "failed"

    @property
    def seen(self) -> str:
        if self.report is None:
            return self.error
        return " ".join(failure.summary for failure in self.report.failures[:1])

    @property
    def cause(self) -> str:
        return "" if self.report is None else " ".join(self.report.causes)


def as_text(mark: Mark, is_function: bool) -> str:
    report = mark.report
    assert report is not None

    def as_input(failure: Failure) -> str:
        if not fits(failure.maze):
            return "Its input is too large to show: --json has it."
        return f"Its input:\n{input_for(failure.maze, report.costs)}".rstrip()

    return printable(str(report) if is_function else report.text(as_input))


def as_row(mark: Mark, width: int) -> str:
    report = mark.report
    score = "" if report is None else f"{report.tried - report.failed}/{report.tried}"
    remark = " ".join((mark.cause or mark.seen).split())
    return printable(f"{mark.name:{width}}  {mark.result:6}  {score:>7}  {remark}".rstrip())


def as_csv(marks: Sequence[Mark]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["solver", "result", "tried", "failed", "cause", "seen", "link"])
    for mark in marks:
        report = mark.report
        counts = ("", "") if report is None else (report.tried, report.failed)
        link = report.failures[0].link if report is not None and report.failures else ""
        name, cause, seen = (
            as_spreadsheet_text(printable(part)) for part in (mark.name, mark.cause, mark.seen)
        )
        writer.writerow([name, mark.result, *counts, cause, seen, link])
    return text.getvalue()


def as_json(mark: Mark) -> dict[str, object]:
    report = mark.report
    if report is None:
        return {"solver": mark.name, "passed": False, "error": mark.error}
    return {
        "solver": mark.name,
        "passed": bool(report),
        "diagonals": report.diagonals,
        "costs": report.costs,
        "tried": report.tried,
        "failed": report.failed,
        "summary": report.summary,
        "causes": report.causes,
        "seen": report.seen,
        "notes": report.notes,
        "failures": [_failure_json(failure, report.costs) for failure in report.failures],
    }


def _failure_json(failure: Failure, costs: bool) -> dict[str, object]:
    return {
        "symptom": failure.symptom,
        "summary": failure.summary,
        "cause": failure.cause,
        "detail": failure.detail,
        "input": input_for(failure.maze, costs),
        "path": failure.path,
        "shortest": {"length": length_json(failure.shortest.length), "path": failure.shortest.path},
        "link": failure.link,
    }
