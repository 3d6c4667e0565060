"""What was last said of the code, and how much of that still holds."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from app.code.listing import Listing
from app.code.replies import Feedback, Finding

Errand: TypeAlias = Literal["run", "grade"]


class Assessment(NamedTuple):
    """One that `is_stale` is about the code as it was before an edit."""

    feedback: Feedback
    is_stale: bool


class Outcomes:
    """Praise goes with the first edit. A complaint stays, as stale, while the code is mended."""

    def __init__(self) -> None:
        self._said: dict[Errand, tuple[Feedback, str]] = {}

    def add(self, errand: Errand, feedback: Feedback, text: str) -> None:
        """`text` is the code as it was run."""
        self._said[errand] = feedback, text

    def drop(self, *errands: Errand) -> None:
        for errand in errands:
            self._said.pop(errand, None)

    def of(self, errand: Errand, listing: Listing) -> Assessment | None:
        if errand not in self._said:
            return None
        feedback, text = self._said[errand]
        is_stale = text != listing.text
        return None if is_stale and feedback.finding.is_good else Assessment(feedback, is_stale)

    def still_has(self, finding: Finding, listing: Listing) -> bool:
        shown = filter(None, (self.of(errand, listing) for errand in self._said))
        return any(finding in (each.finding, *each.examples) for each, _ in shown)

    def marked_lines(self, listing: Listing) -> list[int]:
        """Where the lines that evidence points to now stand."""
        lines = (line for feedback, _ in self._said.values() for line in feedback.lines)
        places = (listing.line_with(line.code, line.number) for line in lines)
        return sorted({place for place in places if place})
