"""What a scenario run found, row by row and in sum."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias, get_args

from vgdcore.composite import Composite
from vgdcore.formats.maps.movingai_scenario import ScenarioRow
from vgdcore.messages import Message

Status: TypeAlias = Literal["match", "too-short", "too-long", "no-path", "blocked"]

# The last digits of some published files fit √2 cut to 1.414213562, which is 3.7e-10 too small,
# and those of others fit √2 in single precision.
_ERROR_PER_DIAGONAL = Fraction(4, 10**10)
_SINGLE_PRECISION_ROOT = Fraction(11863283, 2**23)
_COLUMNS = "line bucket map start_x start_y goal_x goal_y published a b length status"


class RowResult(NamedTuple):
    """A row's exact `length`, if it has one, and what that makes of the published length."""

    row: ScenarioRow
    status: Status
    length: Composite | None

    @property
    def summary(self) -> Message:
        if self.status == "blocked":
            return Message("An endpoint is on a wall or outside the map.")
        if self.length is None and self.status == "match":
            return Message("No path joins the endpoints, which is what a published 0 means.")
        if self.length is None:
            return Message("No path joins the endpoints.")
        published = self.row.published
        exact = str(self.length)
        if self.length.b:
            exact += f" ≈ {self.length.decimal(max(2, len(published.partition('.')[2])))}"
        if self.row.says_no_path:
            return Message("A published 0 means no path, but there is one: {exact}.", exact=exact)
        if self.status == "too-short":
            return Message(
                "{published} is shorter than any legal path: {exact}.",
                published=published,
                exact=exact,
            )
        if self.status == "too-long":
            return Message(
                "{published} is longer than the shortest path: {exact}.",
                published=published,
                exact=exact,
            )
        return Message("{published} matches {exact}.", published=published, exact=exact)


def compared(row: ScenarioRow, length: Composite | None) -> RowResult:
    """The result of a row whose shortest path has this length, or that has none."""
    if length is None:
        return RowResult(row, "match" if row.says_no_path else "no-path", None)
    published, slack = Fraction(row.published), row.tolerance + length.b * _ERROR_PER_DIAGONAL
    low, high = published - slack, published + slack
    too_short = length * high.denominator > high.numerator
    too_long = length * low.denominator < low.numerator
    if not (too_short or too_long) or low <= length.a + length.b * _SINGLE_PRECISION_ROOT <= high:
        return RowResult(row, "match", length)
    return RowResult(row, "too-short" if too_short else "too-long", length)


@dataclass(frozen=True, repr=False)
class ScenarioRun:
    """True if every row matches. `results` are in the file's order; `notes` list assumptions."""

    results: list[RowResult]
    used_index: bool
    notes: tuple[Message, ...]

    @property
    def counts(self) -> dict[str, int]:
        """The number of rows with each status."""
        counted = Counter(result.status for result in self.results)
        return {status: counted[status] for status in get_args(Status)}

    @property
    def summary(self) -> Message:
        counts = self.counts
        text = Message(
            "Rows that match: {count:,} of {total:,}.",
            count=counts["match"],
            total=len(self.results),
        )
        sentences = {
            "too-short": Message(
                "Shorter than any legal path: {count:,}.", count=counts["too-short"]
            ),
            "too-long": Message(
                "Longer than the shortest path: {count:,}.", count=counts["too-long"]
            ),
            "no-path": Message("With no path: {count:,}.", count=counts["no-path"]),
            "blocked": Message("With a blocked endpoint: {count:,}.", count=counts["blocked"]),
        }
        for status, sentence in sentences.items():
            if counts[status]:
                text = Message("{first} {second}", first=text, second=sentence)
        return text

    def to_csv(self) -> str:
        """One line a row, safe to open in a spreadsheet."""
        output = io.StringIO()
        writer = csv.writer(output, lineterminator="\n")
        writer.writerow(_COLUMNS.split())
        for row, status, length in self.results:
            exact = ("", "", "") if length is None else (length.a, length.b, length.decimal(8))
            query = row.line, row.bucket, as_spreadsheet_text(row.map), *row.start, *row.goal
            writer.writerow((*query, row.published, *exact, status))
        return output.getvalue()

    def __bool__(self) -> bool:
        return all(result.status == "match" for result in self.results)

    def __repr__(self) -> str:
        return f"<{self.summary}>"


def as_spreadsheet_text(name: str) -> str:
    """A spreadsheet runs a cell that begins with =, +, - or @, but not after an apostrophe.

    In many countries it also begins a new cell at a semicolon, so every part is guarded.
    """
    return re.sub(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])""", r"\1'", name)
