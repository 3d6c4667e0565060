"""A solver's standing in words: the whole report, a feedback file, or a row of a table."""

from __future__ import annotations

from collections.abc import Sequence

from vgdcore.cli.grade.entrants import Entrant, Standing
from vgdcore.cli.grade.programs import input_for
from vgdcore.cli.output.printing import printable
from vgdcore.grading.calling.adapter import CallingError
from vgdcore.grading.checks import FULL_MARKS
from vgdcore.grading.failure_text import fits
from vgdcore.grading.report import Failure, Report

_FLAGS = "Or say how to call it with --call, --wall, --returns and others: see vgd grade --help."


class ClassTable:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._width = max(
            len(printable(entrant.name)) for entrant in (*entrants, Entrant("solver"))
        )

    def head(self, first: Standing) -> str:
        """The titles, and the first row."""
        titles = self._line("solver", "marks", "result", "judged by", "not tested", "cause")
        return f"{titles}\n{self.row(first)}"

    def row(self, standing: Standing) -> str:
        name, report = printable(standing.entrant.name), standing.report
        if report is None:
            return self._line(name, "-", standing.result, "", "", seen_in(standing))
        rules = report.diagonals
        if rules != "never":
            rules += f", {report.rules.price_text}"
        remark = " ".join(report.causes) or seen_in(standing)
        marks = f"{report.mark}/{FULL_MARKS}"
        return self._line(name, marks, standing.result, rules, _left_out(report), remark)

    def _line(self, name: str, marks: str, result: str, rules: str, left: str, remark: str) -> str:
        columns = f"{name:{self._width}}  {marks:>7}  {result:6}  {rules:17}  {left:24}"
        return f"{columns}  {printable(' '.join(remark.split()))}".rstrip()


def as_text(standing: Standing, page: str | None) -> str:
    """The whole report. With the address of a `page`, each failing maze has a link to it."""
    report, error = standing.report, standing.error
    if report is None:
        has_adapter = isinstance(error, CallingError) and error.adapter
        return printable(f"{error}\n\n{_FLAGS}" if has_adapter else str(error))

    def to_repeat(failure: Failure) -> str:
        if not standing.entrant.command:
            text = failure.test
        elif fits(failure.maze):
            text = f"Its input:\n{input_for(failure.maze, report.costs)}".rstrip()
        else:
            text = "Its input is too large to show: --json has it."
        return f"{text}\n\n{failure.link_to(page)}" if page else text

    return printable(report.text(to_repeat).expandtabs(4))


def as_feedback(standing: Standing, page: str | None) -> str:
    return f"Feedback on {printable(standing.entrant.name)}\n\n{as_text(standing, page)}\n"


def seen_in(standing: Standing) -> str:
    """The first thing that went wrong, in one sentence."""
    if standing.report is None:
        return str(standing.error).partition("\n")[0]
    return " ".join(failure.summary for failure in standing.report.failures[:1])


def _left_out(report: Report) -> str:
    left = [] if report.costs else ["costs"]
    if report.skipped:
        left.append(f"{report.skipped} skipped")
    if report.lacks_size:
        left.append("40×40")
    elif report.convention and (report.convention.shape != "any" or report.convention.is_walled):
        left.append("other shapes")
    return ", ".join(left)
