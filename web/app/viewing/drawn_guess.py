"""A guess at the path: how far it has got, and what is said of that."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import vgdcore as vgd
from app.editing.setup import Setup
from app.viewing.judging import paragraph
from vgdcore.question.lengths import steps_along

_BACKWARDS = vgd.Message("You drew it from the goal to the start, which is just as good.")


class Guess(NamedTuple):
    """`path` is the part that counts. If it `is_whole`, it runs from the start to a goal.

    One that stops short has a `reminder`.
    """

    path: list[vgd.Cell]
    is_whole: bool
    progress: str
    reminder: str = ""


def read_guess(drawn: Sequence[vgd.Cell], setup: Setup) -> Guess:
    """What was drawn from either end, up to where it first reaches the other."""
    if len(drawn) < 2:
        return Guess(list(drawn), False, "")
    is_backwards = drawn[0] != setup.start
    targets = {setup.start} if is_backwards else {setup.goal, *setup.goals}
    arrival = next((step for step, cell in enumerate(drawn) if cell in targets), None)
    if arrival is None:
        return _unfinished(drawn, setup, is_backwards)
    path, notes = list(drawn[: arrival + 1]), []
    if is_backwards:
        path.reverse()
        notes.append(_BACKWARDS)
    if arrival < len(drawn) - 1:
        end = drawn[arrival]
        notes.append(vgd.Message("It goes on past {cell}. That part is left out.", cell=end))
    count = steps_along(path, setup.frame)
    progress = vgd.Message("It joins the ends in {count:,} {count:step|steps}.", count=count)
    return Guess(path, True, paragraph(progress, *notes))


def _unfinished(drawn: Sequence[vgd.Cell], setup: Setup, is_backwards: bool) -> Guess:
    count = steps_along(drawn, setup.frame)
    progress = vgd.Message("{count:,} {count:step|steps} so far", count=count)
    if is_backwards:
        note = vgd.Message(
            "Your guess stops at {cell}, short of the start. Drag on from there to finish it.",
            cell=drawn[-1],
        )
    else:
        note = vgd.Message(
            "Your guess stops at {cell}, short of the goal. Drag on from there to finish it.",
            cell=drawn[-1],
        )
    return Guess(list(drawn), False, progress, note)
