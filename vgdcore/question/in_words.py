"""An answer in full sentences, as `print(answer)` and the command write it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeAlias

from vgdcore.analysis.wording import with_decimal
from vgdcore.cells.moves import turns
from vgdcore.frame import number_text
from vgdcore.grid import Cell
from vgdcore.question.lengths import PLACES, Measure, gap_text, in_metres
from vgdcore.question.question import Question
from vgdcore.question.units import UNIT_NAMES, spelled
from vgdcore.route import Route
from vgdcore.search.chosen import ChosenSearch

if TYPE_CHECKING:
    from vgdcore.question.answer import Answer

# Writes a setting and its rival values as the reader would type them.
Spelling: TypeAlias = Callable[[str, tuple[str, ...]], str]


def _as_keyword(option: str, values: tuple[str, ...]) -> str:
    return f"{option}={' or '.join(map(repr, values))}"


def report_of(answer: Answer, spell: Spelling = _as_keyword) -> Iterator[str]:
    """Its lines, of which the first is the answer itself."""
    question = answer.question
    if answer.measure is None:
        yield from _about_no_path(answer, spell)
    else:
        yield from _about_path(question, answer.measure)
    if answer.shortest is not None:
        yield about_inexact(answer)
    if (lee := answer.lee) is not None:
        yield f"Lee's wave finds {question.measure(lee.path).text}, which is {_excess(answer, lee)}"
    if (four := answer.four_directions) is not None and four != answer.best:
        setting = spell("diagonals", ("never",))
        yield f"In four directions ({setting}): {_in_four_directions(question, four)}"
    if question.waypoints and answer.shown_path:
        unit = UNIT_NAMES[answer.maze.frame.unit] if answer.maze.frame else "grid cells"
        yield f"Waypoints in {unit}, with headings in radians:"
        yield from (f"  {x},{y} {heading}" for x, y, heading in answer.waypoints)
    elif (frame := question.typed_frame) and (path := answer.shown_path):
        yield f"Waypoints in {UNIT_NAMES[frame.unit]}: {spelled(turns(path), frame)}"


def about_inexact(answer: Answer) -> str:
    """The line that says why the route may not be shortest, and how far from that it is."""
    question = answer.question
    label = _keeping_clear(answer) if question.keep_clear else _inexact_search(question.search)
    if not answer:
        return f"{label}: an exact one finds no path either"
    best = "cheapest" if question.room.costs else "shortest"
    if not answer.excess:
        return f"{label}: its path happens to be a {best} one"
    least = question.measure(answer.best.path).text
    return f"{label}: {_excess(answer, answer.route)} than the {best}, {least}"


def _inexact_search(search: ChosenSearch) -> str:
    settings = []
    if search.heuristic:
        settings.append(f"the {search.heuristic} estimate")
    if search.weight != 1:
        settings.append(f"weight {str(search.weight).strip()}")
    label = f"Inexact search, {search.algorithm}"
    return f"{label} with {' and '.join(settings)}" if settings else label


def _keeping_clear(answer: Answer) -> str:
    if answer.clearance is None:
        return "No wall to keep clear of"
    words = f"Least clearance {gap_text(answer.clearance, answer.maze)}"
    return f"{words}, with no room for more" if answer.lacks_room else words


def _about_path(question: Question, measure: Measure) -> Iterator[str]:
    plain = measure.plain
    if measure.in_own_cells is not None:
        yield f"Length {measure.text}, in {measure.steps} {_own_ends(question)}"
        yield f"On the grid, where walls are cells too: {measure.plain_text} {_terms(question)}"
        return
    if measure.has_costs:
        yield f"Cost {measure.text}"
    name = "Plain length" if measure.has_costs else "Length"
    yield f"{name} {measure.plain_text}, in {measure.steps}"
    yield f"{plain.a} straight and {plain.b} diagonal steps {_terms(question)}"
    if question.own_frame:
        yield f"That is {_own_ends(question)}"


def _about_no_path(answer: Answer, spell: Spelling) -> Iterator[str]:
    question = answer.question
    yield f"No path {_terms(question)}"
    if question.own_frame:
        yield f"That is {_own_ends(question)}"
    if answer.is_too_wide:
        yield "The body is too wide: a path exists without it"
    if answer.other_rules:
        yield f"A path exists with {spell('diagonals', answer.other_rules)}"
    if answer.nearest is not None:
        path = answer.nearest.path
        place, distance = _place(question, path[-1]), question.measure(path).text
        yield f"The nearest reachable cell is {place}, by a route of {distance}"


def _terms(question: Question) -> str:
    maze, body = question.maze, question.body
    parts = [f"from {maze.start} to {maze.goal}"]
    if len(question.goals) > 1:
        parts.append(f"the nearest of {len(question.goals)} goals")
    if body.size > 1:
        parts.append(f"for a {body.size}×{body.size} body")
    if body.radius and maze.resolution:
        parts.append(f"for a radius of {number_text(body.radius * maze.resolution)} m")
    elif body.radius:
        parts.append(f"for a radius of {number_text(body.radius)}")
    return ", ".join([*parts, f"with diagonals: {question.room.diagonals}"])


def _own_ends(question: Question) -> str:
    return f"from {_place(question, question.maze.start)} to {_place(question, question.maze.goal)}"


def _place(question: Question, cell: Cell | None) -> str:
    return question.own_frame.label(cell) if question.own_frame and cell else str(cell)


def _excess(answer: Answer, route: Route) -> str:
    own, least = (answer.question.measure(one.path) for one in (route, answer.best))
    if own.total == least.total:
        return "as cheap" if own.has_costs else "as short"
    excess = own.length - least.length
    if own.has_costs:
        return f"costlier by {with_decimal(excess, PLACES)}"
    metres = in_metres(answer.maze, excess)
    return f"longer by {with_decimal(excess, PLACES)}" + (f" ({metres})" if metres else "")


def _in_four_directions(question: Question, route: Route) -> str:
    if not route.found:
        return "no path"
    measure = question.measure(route.path)
    return f"cost {measure.total}, in {measure.steps}" if measure.has_costs else measure.steps
