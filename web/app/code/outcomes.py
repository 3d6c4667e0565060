"""What was last said of the code, and how much of that still holds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from app.code.listing import Listing
from app.code.replies import Feedback, Finding

Errand: TypeAlias = Literal["run", "grade"]


class Assessment(NamedTuple):
    """One that `is_stale` is about the code as it was before an edit or a correction."""

    feedback: Feedback
    is_stale: bool


class Outcomes:
    """Praise goes with the first edit. A complaint stays, as stale, while the code is mended."""

    def __init__(self) -> None:
        self._said: dict[Errand, tuple[Feedback, str, Mapping[str, str]]] = {}
        # What the user now overrules of what was found.
        self.corrections: Mapping[str, str] = {}

    def add(
        self, errand: Errand, feedback: Feedback, text: str, corrections: Mapping[str, str]
    ) -> None:
        """The code's `text` and the `corrections` are as they were when it was run."""
        self._said[errand] = feedback, text, corrections

    def drop(self, *errands: Errand) -> None:
        for errand in errands:
            self._said.pop(errand, None)

    def of(self, errand: Errand, listing: Listing) -> Assessment | None:
        if errand not in self._said:
            return None
        feedback, text, corrections = self._said[errand]
        is_stale = text != listing.text or corrections != self.corrections
        return None if is_stale and feedback.finding.is_good else Assessment(feedback, is_stale)

    def still_has(self, finding: Finding, listing: Listing) -> bool:
        shown = filter(None, (self.of(errand, listing) for errand in self._said))
        return any(finding in (each.finding, *each.examples) for each, _ in shown)

    def marked_lines(self, listing: Listing) -> list[int]:
        """Where the lines that evidence points to now stand."""
        lines = (line for feedback, _, _ in self._said.values() for line in feedback.lines)
        places = (listing.line_with(line.code, line.number) for line in lines)
        return sorted({place for place in places if place})
