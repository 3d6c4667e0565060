"""An answer in a few short lines that can be translated, as the page shows it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from vgdcore.analysis.wording import about, with_decimal
from vgdcore.composite import Composite
from vgdcore.messages import Message
from vgdcore.question.lengths import PLACES, Measure, gap_text, in_metres

if TYPE_CHECKING:
    from vgdcore.question.answer import Answer


class Summary(NamedTuple):
    """`sentence` is the answer in words. `headline` stands above the length, or in its place."""

    sentence: Message
    headline: str
    details: tuple[str, ...]

    @staticmethod
    def without_length(sentence: Message, *details: str) -> Summary:
        return Summary(sentence, sentence, details)


def summary_of(answer: Answer) -> Summary:
    if (measure := answer.measure) is None:
        return Summary.without_length(Message("No path"), _about_no_path(answer))
    details = _about_length(measure)
    details += about_clearance(answer)
    if (count := len(answer.question.goals)) > 1:
        details.append(Message("The nearest of {count:,} {count:goal|goals}", count=count))
    if (four := answer.four_directions) is not None and four != answer.best:
        if four.found:
            details.append(Message("In four directions: {length}", length=four.length))
        else:
            details.append(Message("In four directions there is no path"))
    if answer.route.stats.algorithm == "index":
        details.append(Message("Index in use"))
    if measure.in_own_cells is not None:
        return Summary(measure.steps, measure.steps, tuple(details))
    if answer.question.keep_clear:
        sentence = Message("The path that keeps clear is {length}.", length=measure.total)
    elif measure.has_costs:
        sentence = Message("The cheapest path costs {length}.", length=measure.total)
    else:
        sentence = Message("The shortest path is {length}.", length=measure.total)
    return Summary(sentence, "", tuple(details))


def excess_in_words(answer: Answer) -> Message | None:
    """How far from shortest an inexact search ended. None for an exact one, or with no path."""
    if not answer.is_inexact or (measure := answer.measure) is None:
        return None
    if not answer.excess:
        return Message("Inexact search, but its excess here is 0.")
    excess = measure.length - answer.question.measure(answer.best.path).length
    # Its size comes first, as the exact form often begins with a minus.
    size = Message("about {decimal} (exactly {exact})", decimal=about(excess), exact=excess)
    return Message(
        "Inexact search: it finds {length}, an excess of {excess}.",
        length=measure.length,
        excess=size if excess.b else excess,
    )


def _about_length(measure: Measure) -> list[str]:
    if measure.in_own_cells is not None:
        return [Message("The grid also counts the walls between cells.")]
    decimal = [f"≈ {measure.total.decimal(PLACES)}"] if measure.total.b else []
    steps = _steps(measure.plain)
    if measure.has_costs:
        plain = Message("Plain length {length}", length=measure.plain)
        return [*decimal, steps, _joined(plain, measure.in_units)]
    if measure.in_units:
        in_cells = Message("{cells} cells", cells=decimal[0]) if decimal else None
        return [_joined(measure.in_units, in_cells), steps]
    return [*decimal, steps]


def about_clearance(answer: Answer) -> Iterator[Message]:
    """What keeping clear gained and what it cost. Nothing if that was not asked for."""
    if not answer.question.keep_clear:
        return
    if answer.clearance is not None:
        gap = gap_text(answer.clearance, answer.maze)
        if answer.lacks_room:
            yield Message("Least clearance {gap}: no room for more", gap=gap)
        else:
            yield Message("Least clearance {gap}", gap=gap)
    if excess := answer.excess:
        metres = None if answer.question.room.costs else in_metres(answer.maze, excess)
        yield Message("{excess} more than the shortest", excess=metres or with_decimal(excess))
    else:
        yield Message("No longer than the shortest")


def _about_no_path(answer: Answer) -> Message:
    if answer.nearest is not None:
        path = answer.nearest.path
        length = answer.question.measure(path).length
        return Message("The nearest cell is {cell}, at {length}.", cell=path[-1], length=length)
    if answer.is_too_wide:
        return Message("Every way is too narrow for a body of this size.")
    if answer.other_rules:
        return Message("Another diagonal rule would connect them.")
    return Message("The goal is cut off under every diagonal rule.")


def _joined(left: Message, right: Message | None) -> Message:
    return Message("{left} · {right}", left=left, right=right) if right else left


def _steps(plain: Composite) -> Message:
    if not plain.b:
        return Message("{count:,} straight {count:step|steps}", count=plain.a)
    return Message(
        "{count:,} {count:step|steps}: {a:,} straight, {b:,} diagonal",
        count=plain.a + plain.b,
        a=plain.a,
        b=plain.b,
    )
