"""The question about a workbook's walls, in the words of someone who looks at the sheet."""

from __future__ import annotations

import colorsys
import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.names import quoted
from vgdcore.formats.text.alphabets import BLANK, MARKS
from vgdcore.messages import Message

# Unlike a blank, a word is not the floor for certain.
NO_FILL = "none"

_FILL = re.compile("#[0-9A-F]{6}", re.IGNORECASE)
_HUE_ENDS = (15, 48, 70, 170, 262, 335)
_LEAST_SATURATION = 0.1
_MOST_KINDS_LISTED = 5


def in_a_sheet_s_words(doubt: Doubt) -> Doubt:
    """The same doubt, with colours and contents in place of lines and symbols."""
    if "walls" not in doubt.choices or doubt.refusal:
        return doubt
    counts = Counter({str(each.value): each.cells or 0 for each in doubt.choices["walls"]})
    kinds = _kinds_of(name for name in counts if name in (BLANK, NO_FILL) or _FILL.fullmatch(name))
    listed = [name for name, _ in counts.most_common(_MOST_KINDS_LISTED) if name not in MARKS]
    question = Message(
        "Which cells of this sheet are the walls? It has {kinds}. Say which with {option:option}.",
        kinds=_in_words(listed, kinds),
        option="walls",
    )
    proposals, unlikely = (
        [_reworded(each, kinds) for each in group] for group in (doubt.proposals, doubt.unlikely)
    )
    return Doubt(
        question, proposals, must_ask=doubt.must_ask, unlikely=unlikely, choices=doubt.choices
    )


def _reworded(proposal: Proposal, kinds: dict[str, str]) -> Proposal:
    walls = proposal.changes.get("walls", ())
    if not 0 < len(walls) <= _MOST_KINDS_LISTED:
        return proposal
    return proposal._replace(words=Message("the walls are {walls}", walls=_in_words(walls, kinds)))


def _in_words(names: Sequence[str], kinds: dict[str, str]) -> str:
    values = [name for name in names if name not in kinds]
    with_values = [Message("cells with {value}", value=quoted(values))] if values else []
    return _together([*(kinds[name] for name in names if name in kinds), *with_values])


def _together(kinds: list[str]) -> str:
    if len(kinds) < 2:
        return kinds[0] if kinds else quoted(())
    if len(kinds) == 2:
        return Message("{first} and {second}", first=kinds[0], second=kinds[1])
    return Message("{first}, {second}", first=kinds[0], second=_together(kinds[1:]))


def _kinds_of(names: Iterable[str]) -> dict[str, str]:
    """Each fill's cells in words. Two shades of one colour are told apart by their codes."""
    kinds = {name: _kind_of(name) for name in names}
    alike = Counter(kinds.values())
    return {
        name: Message("{kind} ({code})", kind=kind, code=name) if alike[kind] > 1 else kind
        for name, kind in kinds.items()
    }


def _kind_of(name: str) -> str:
    if name in (BLANK, NO_FILL):
        return Message("empty cells")
    hue, saturation, brightness = colorsys.rgb_to_hsv(*bytes.fromhex(name[1:]))
    if brightness < 64:
        return Message("black cells")
    if saturation < _LEAST_SATURATION:
        return Message("grey cells")
    by_hue = (
        Message("red cells"),
        Message("orange cells"),
        Message("yellow cells"),
        Message("green cells"),
        Message("blue cells"),
        Message("purple cells"),
    )
    return by_hue[bisect(_HUE_ENDS, 360 * hue) % len(by_hue)]
