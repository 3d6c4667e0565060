"""What stands between the cells of a row."""

from __future__ import annotations

import re
from collections import Counter

from vgdcore.formats.text.alphabets import BLANK, FREE_SYMBOLS, MARKS
from vgdcore.formats.text.layout.matrix import NUMBER
from vgdcore.formats.text.sheet import indent_of

_SAVETXT_NUMBER = re.compile(r"-?[0-9]\.[0-9]+e[+-][0-9]+|[01]\.0+", re.IGNORECASE)
_ENOUGH_TO_JUDGE = 2000


def separator_in(rows: list[str]) -> str:
    """What most rows have between their cells. In a tie, a separator beats having none."""
    if _are_spaced_symbols(rows):
        return BLANK
    if _are_drawn_in_one_digit(rows):
        return ""
    # A row of one cell has no separator to show.
    telling = (row.strip() for row in rows if len(row.strip()) > 1)
    votes = Counter(_separator_of(row[:_ENOUGH_TO_JUDGE], row) for row in telling)
    return max(votes, key=lambda separator: (votes[separator], separator != ""), default="")


def _are_spaced_symbols(rows: list[str]) -> bool:
    """Whether the rows are like `# . #`. Their free cells show, so their spaces aren't cells."""
    heads = [row.strip()[:_ENOUGH_TO_JUDGE].rstrip() for row in rows]
    gap = BLANK * max(indent_of(heads[0][1:]), 1)
    if not all(len(head) > 2 and gap.join(head[:: len(gap) + 1]) == head for head in heads):
        return False
    symbols = {symbol for head in heads for symbol in head[:: len(gap) + 1]}
    is_ruled = not symbols.isdisjoint(" |,;")
    return not is_ruled and (len(symbols - MARKS) > 1 or bool(symbols & FREE_SYMBOLS))


def _are_drawn_in_one_digit(rows: list[str]) -> bool:
    """Whether the rows are like `1 111   1`, where the digit is ink and the spaces are cells."""
    text = "\n".join(row[:_ENOUGH_TO_JUDGE] for row in rows)
    digits = set(filter(str.isdigit, text))
    return digits in ({"0"}, {"1"}) and 3 * min(digits) in text and not re.search("[\t;,.]", text)


def _separator_of(row: str, whole_row: str) -> str:
    # A semicolon comes before a comma, which may then be a decimal one.
    for separator in "\t;,":
        if separator in row:
            return separator
    if re.fullmatch(r"[|\s]*[0-9SEG][0-9SEG.e+|\s-]*", row) and "|" in row.strip("|"):
        return "|"
    words = row.split()
    if len(whole_row) > _ENOUGH_TO_JUDGE:
        words = words[:-1]
    if len(words) < 2:
        return BLANK if _SAVETXT_NUMBER.fullmatch(row) else ""
    bare = [word.strip("'\"").lower() for word in words]
    values = [bool(NUMBER.fullmatch(word)) or word in ("true", "false") for word in bare]
    if any(values) and 2 * sum(values) >= len(words) - 2:
        return BLANK
    if all(len(word) == 1 for word in bare) and (bare != [word.lower() for word in words]):
        return BLANK
    return ""
