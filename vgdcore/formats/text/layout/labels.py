"""A table's row and column labels, such as 0, 1, 2 or A, B, C, which are no cells of its grid."""

from __future__ import annotations

from string import ascii_lowercase

from vgdcore.formats.text.alphabets import BLANK
from vgdcore.formats.text.layout.matrix import NUMBER, value_of, values_in
from vgdcore.formats.text.sheet import TextLine

_FEWEST_LABELS = 3
_MOST_KINDS_OF_CELL = 4


def is_series(labels: list[str]) -> bool:
    """Whether the labels count from 0, 1 or A, up or down, with the same name before each."""
    name = labels[0].rstrip("0123456789") if labels else ""
    counted = [label.removeprefix(name) for label in labels]
    numbers = [str(number) for number in range(len(labels) + 1)]
    if any(order in (numbers[:-1], numbers[1:]) for order in (counted, counted[::-1])):
        return name != "-"
    return [label.lower() for label in labels] == list(ascii_lowercase[: len(labels)])


def is_column_labels(text: str, separator: str, may_be_costs: bool = False) -> bool:
    """Whether the line is a series, perhaps after the corner above the rows' labels."""
    labels = values_in(text.rstrip(f" {separator}"), separator)
    if not separator:
        # A ruler has one digit for each column, so it begins again after 9.
        return len(labels) > _MOST_KINDS_OF_CELL and is_series(labels[:9]) and not may_be_costs
    has_corner = not is_series(labels) and not NUMBER.fullmatch(labels[0])
    if has_corner:
        labels = labels[1:]
    is_set_apart = has_corner or (separator == BLANK and text.startswith(BLANK))
    if is_set_apart or not NUMBER.match(labels[0]):
        return len(labels) >= _FEWEST_LABELS and is_series(labels)
    # Bare numbers may be cells that count by chance, and costs all the more.
    fewest = (_FEWEST_LABELS + 1) * (2 if may_be_costs else 1)
    if len(labels) > fewest + 2 and not may_be_costs and is_series(labels[1:]):
        return True
    return len(labels) >= fewest and is_series(labels)


def without_row_labels(
    rows: list[TextLine], header: TextLine | None, separator: str, may_be_costs: bool
) -> list[TextLine] | None:
    """The rows without a first column that counts them, or None if they have none."""
    parts = [(number, *text.lstrip(BLANK).partition(separator)) for number, text in rows]
    if len(parts) < 2 or not is_series([value_of(label) for _, label, _, _ in parts]):
        return None
    unlabelled = [TextLine(number, rest) for number, _, _, rest in parts]
    cells = [values_in(row.text, separator) for row in unlabelled[:10]]
    has_few_kinds = len(set().union(*cells)) <= _MOST_KINDS_OF_CELL and not may_be_costs
    if has_few_kinds and min(len(rows), len(cells[0])) > _MOST_KINDS_OF_CELL:
        return unlabelled
    if header is None:
        return None
    labels, width = values_in(header.text, separator), len(cells[0])
    has_corner = len(labels) == width or (
        len(labels) == width + 1 and not NUMBER.fullmatch(labels[0])
    )
    is_telling = len(rows) >= _FEWEST_LABELS or is_column_labels(header.text, separator)
    return unlabelled if has_corner and len(labels) > 1 and is_telling else None
