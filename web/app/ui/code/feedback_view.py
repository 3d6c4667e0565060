"""What is said of a run or a grading, as elements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import vgdcore as vgd
from app.code.outcomes import Assessment
from app.code.replies import Finding, MarkedLine, Score, Wording
from app.ui.browser import dom

_STALE = vgd.Message("This result is from before your last change.")


def feedback_parts(assessment: Assessment) -> Iterator[dom.Element]:
    """A line's button has the key “line N”, and a maze's “maze N”."""
    feedback, finding = assessment.feedback, assessment.feedback.finding
    tone = "stale" if assessment.is_stale else "good" if finding.is_good else "bad"
    lead = dom.make(
        "div",
        *([dom.make("p", _STALE, class_="stale")] if assessment.is_stale else []),
        *(dom.make("p", _said(each), class_="hint") for each in feedback.opening),
        dom.make("p", _said(finding.text), class_="verdict", data_tone=tone),
        *map(_line_button, feedback.lines, range(len(feedback.lines))),
        *_as_code(finding.detail),
        class_="lead",
    )
    yield lead
    if feedback.scores:
        yield _score_list(feedback.scores)
    for number, example in enumerate(feedback.examples):
        yield from _example_parts(example, number)
    yield from (dom.make("p", _said(note), class_="hint") for note in feedback.notes)


def _line_button(line: MarkedLine, number: int) -> dom.Element:
    parts = _said(line.seen), *_as_code(line.code, "code")
    return dom.make("button", *parts, class_="clue", data_key=f"line {number}")


def _score_list(scores: Sequence[Score]) -> dom.Element:
    items = (
        dom.make(
            "li",
            f"{_said(name)} ",
            dom.make("b", f"{mark}/{out_of}"),
            data_tone="good" if mark == out_of else "bad",
        )
        for name, mark, out_of in scores
    )
    return dom.make("ul", *items, class_="scores")


def _example_parts(example: Finding, number: int) -> Iterator[dom.Element]:
    if example.is_good:
        title = vgd.Message("Open the maze that shows it")
    else:
        title = vgd.Message("Open a maze that it fails")
    yield dom.make(
        "button",
        title,
        dom.make("small", _said(example.text)),
        class_="example",
        id=f"code-failure-{number}",
        data_key=f"maze {number}",
    )
    yield from _as_code(example.detail)
    if example.test:
        heading = dom.make("summary", vgd.Message("A test to paste"))
        yield dom.make("details", heading, *_as_code(example.test))


def _as_code(text: str, tag: str = "pre") -> list[dom.Element]:
    element = dom.make(tag, tabindex=tag == "pre" and "0")
    element.textContent = text
    return [element] if text else []


def _said(wording: Wording) -> str:
    return wording[dom.language.code]
