"""The grader's results as Feedback, in each of the page's languages."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from shlex import quote

import vgdcore as vgd
from app.code.listing import Listing
from app.code.replies import Feedback, Finding, MarkedLine, Score, Wording
from app.language import LANGUAGES, Language
from vgdcore.grading.assignment import StepRules
from vgdcore.grading.calling.adapter import CallingError
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.overrides import as_typed_overrides
from vgdcore.grading.calling.responses import SourceLine
from vgdcore.grading.one_maze import SingleRun
from vgdcore.grading.report import Failure, Report

# What lists do to a solver that is written for arrays, and need import nothing.
_WANTS_AN_ARRAY = re.compile("has no attribute 'shape'|indices must be integers.*not tuple")


def of_report(report: Report, listing: Listing) -> Feedback:
    *opening, verdict = report.heading
    checks = [Score(_wording(each.name), each.mark, each.out_of) for each in report.marks]
    total = Score(_wording(vgd.Message("Marks")), report.mark, sum(each.out_of for each in checks))
    examples = [_example(failure) for failure in report.failures]
    if report.difference:
        examples.append(_example(report.difference)._replace(is_good=True, test=""))
    return Feedback(
        list(map(_wording, opening)),
        Finding(_wording(verdict, *report.findings), bool(report)),
        [_marked(clue.line, clue.seen, listing) for clue in report.clues],
        [total, *checks],
        [_wording(note) for note in (report.work, *report.notes) if note],
        examples,
        _found(report.convention, report.rules),
    )


def of_run(
    run: SingleRun, convention: Convention, listing: Listing, other_maze: vgd.Maze | None
) -> Feedback:
    """`other_maze` stood in for the maze on show, which the solver can't be asked about."""
    verdict, *found = run.lines
    finding = Finding(_wording(verdict), run.is_right, run.detail, run.path, run.shortest, run.step)
    notes = []
    if other_maze:
        finding = finding._replace(maze=vgd.to_link(other_maze))
        notes = [vgd.Message("Its ends or its size are fixed, so it ran on a copy that suits it.")]
    here = vgd.Message("The error was raised here.")
    lines = [_marked(run.line, here, listing)] if run.line else []
    opening = [_wording(*found, between=" ")] if found else []
    return Feedback(
        opening,
        finding,
        lines,
        notes=list(map(_wording, notes)),
        found=_found(convention, run.rules),
    )


def of_refusal(error: vgd.VgdError) -> Feedback:
    """Why the code was not judged at all."""
    if isinstance(error, CallingError):
        finding = Finding(_wording(error.message, *error.tried), detail=error.adapter)
        return Feedback([], finding, found={})
    return Feedback([], Finding(_wording(error.message)))


def unless_unfair(feedback: Feedback, missing: Sequence[str], listing: Listing) -> Feedback:
    """Code is not blamed for what the page lacks. `missing` are the modules it failed to import."""
    said = "\n".join(each.text["en"] for each in (feedback.finding, *feedback.examples))
    needed = [*missing] if "NameError" in said or "ModuleNotFoundError" in said else []
    if not feedback.opening and _WANTS_AN_ARRAY.search(said) and "numpy" not in needed:
        needed.append("numpy")
    if not needed:
        return feedback
    text = vgd.Message(
        "Your code needs {names}, and the page has only Python’s standard library. "
        "Grade it on your own computer, with this command:",
        names=", ".join("NumPy" if name == "numpy" else name for name in needed),
    )
    return Feedback([], Finding(_wording(text), detail=f"vgd grade {quote(listing.file_name)}"))


def _found(convention: Convention | None, rules: StepRules) -> dict[str, str]:
    price = "" if rules.diagonals == "never" else rules.price_text
    typed = as_typed_overrides(convention) if convention else {}
    return typed | {"diagonals": rules.diagonals, "diagonal_cost": price}


def _example(failure: Failure) -> Finding:
    paths = failure.path, failure.shortest.path
    text, link = _wording(failure.summary), vgd.to_link(failure.maze)
    return Finding(text, False, failure.detail, *paths, failure.step, link, failure.test)


def _marked(line: SourceLine, seen: vgd.Message, listing: Listing) -> MarkedLine:
    file, number, code = line
    heading = vgd.Message("{file}, line {number}: {seen}", file=file, number=number, seen=seen)
    return MarkedLine(_wording(heading), listing.line_of(file, number) or 0, code)


def _wording(*parts: object, between: str = "\n") -> Wording:
    return {code: between.join(map(_language(code).write, parts)) for code in LANGUAGES}


@cache
def _language(code: str) -> Language:
    language = Language()
    language.switch(code)
    return language
