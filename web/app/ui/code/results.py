"""The part of the panel under its buttons: the feedback, and what the code printed."""

from __future__ import annotations

from app.code.outcomes import Assessment, Errand
from app.code.replies import Finding
from app.ui.browser import dom
from app.ui.code.feedback_view import feedback_parts

PLACES: dict[Errand, str] = {"run": "code-verdict", "grade": "code-report"}


class ResultsBox:
    def __init__(self) -> None:
        self._written: dict[Errand, tuple[Assessment | None, str]] = {}
        dom.by_id("code-results").prepend(dom.by_id("code-note"))

    def show(self, errand: Errand, assessment: Assessment | None, on_maze: Finding | None) -> None:
        """`on_maze` is the finding that is drawn."""
        # Unless it must be written anew, a selection in it and an open test stay.
        if self._written.get(errand) != (now := (assessment, dom.language.code)):
            self._written[errand] = now
            with dom.keeping_focus():
                dom.fill(PLACES[errand], feedback_parts(assessment) if assessment else ())
        buttons = dom.by_id(PLACES[errand]).querySelectorAll(".example")
        examples = assessment.feedback.examples if assessment else ()
        for button, example in zip(buttons, examples, strict=True):
            button.setAttribute("aria-pressed", str(example is on_maze).lower())

    def show_printed(self, text: str) -> None:
        log = dom.by_id("code-printed")
        log.textContent, log.hidden = text, not text
        log.scrollTop = log.scrollHeight

    def hold_height(self) -> None:
        """Until the next result, so that the buttons stay under the pointer."""
        box = dom.by_id("code-results")
        box.style.minHeight = f"{box.offsetHeight}px"

    def reveal(self, errand: Errand) -> None:
        """Scroll no further than its verdict, its lines, its traceback and its first maze need."""
        dom.by_id("code-results").style.minHeight = ""
        # The lead comes last, as it matters more where both don't fit.
        for selector in (".example", ".lead"):
            if part := dom.by_id(PLACES[errand]).querySelector(selector):
                part.scrollIntoView(dom.options(block="nearest"))
