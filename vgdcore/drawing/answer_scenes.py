"""The scenes of a question, of its answer, and of a search on the way to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from vgdcore.drawing.colour_keys import CHEAPEST, SHORTEST_KEY
from vgdcore.drawing.scene import FloorPlan, Highlight, Overlay, Scene, Shade, Track
from vgdcore.grid import START, Cell
from vgdcore.messages import Message
from vgdcore.question.answer import Answer
from vgdcore.question.question import Question
from vgdcore.question.summary import about_clearance, excess_in_words, summary_of
from vgdcore.search.chosen import ChosenSearch
from vgdcore.search.reach import reachable
from vgdcore.search.recording import FRONTIER, SETTLED, Recording
from vgdcore.search.solvers import SEARCHES

CURRENT_KEY = ("current", Message("Current cell"))
EXPANDED_KEY = ("settled", Message("Expanded"))
MIDDLE_KEY = ("shortest", Message("The shortest way, drawn down the middle"))

_REACHED_KEY = ("reach", Message("Reachable from the start"))
_HAS_DISTANCE = bytes.maketrans(bytes([FRONTIER, SETTLED]), b"\1\1")


def question_plan(question: Question) -> FloorPlan:
    """The maze as it is drawn, with its goals, its body and the cells that are closed to that."""
    room = question.room.cells if question.body else None
    return replace(FloorPlan.of(question.maze), goals=question.goals, body=question.body, room=room)


def answer_scene(answer: Answer, drawn: Sequence[Cell] = ()) -> Scene:
    """The path with its length, its search if one was chosen, and any excess.

    `drawn` is the answer's `drawn_path`, where that is wanted.
    """
    question, summary = answer.question, summary_of(answer)
    if answer.measure is None:
        reached = reachable(question.room, question.checked_end(question.maze.start, START))
        overlay = no_path_overlay(reached, answer.shown_path)
        overlay = replace(overlay, title=summary.sentence, remarks=summary.details)
    else:
        missed = answer.best.path if answer.is_inexact and answer.excess else ()
        overlay = found_overlay(drawn or answer.route.path, missed)
        if drawn and drawn != answer.route.path:
            overlay = replace(overlay, legend=[MIDDLE_KEY])
        overlay = replace(overlay, title=answer.measure.caption, remarks=about_excess(answer))
    if answer.lee:
        tracks = [*overlay.tracks, Track.through(answer.lee.path, "third")]
        legend = [*(overlay.legend or [SHORTEST_KEY]), ("third", SEARCHES["lee"].name)]
        overlay = replace(overlay, tracks=tracks, legend=legend)
    return Scene(question_plan(question), credited(overlay, question.search, not answer.is_inexact))


def about_excess(answer: Answer) -> list[str]:
    """Why the route is longer than a shortest one, and by how much. Nothing if it can't be."""
    if not answer.is_inexact:
        return [*about_clearance(answer)]
    remarks: list[str] = [excess] if (excess := excess_in_words(answer)) else []
    if answer.excess:
        best = answer.question.measure(answer.best.path)
        name = CHEAPEST if best.has_costs else SHORTEST_KEY[1]
        remarks.append(Message("{left}: {right}", left=name, right=best.caption))
    return remarks


def credited(overlay: Overlay, search: ChosenSearch, is_exact: bool = True) -> Overlay:
    """The overlay with the search's name before its title, unless nobody chose that search."""
    if search.algorithm != "auto":
        name = search.name(is_exact)
    elif is_exact:
        return overlay
    else:
        name = Message("Inexact search")
    title = Message("{left}: {right}", left=name, right=overlay.title)
    return replace(overlay, name=name, title=title)


def found_overlay(path: Sequence[Cell], shorter: Sequence[Cell] = ()) -> Overlay:
    """The path that a search found, beside a shorter one if it missed that."""
    if not shorter:
        return Overlay([Track.through(path)])
    return Overlay(
        [Track.through(shorter), Track.through(path, "other")],
        legend=[SHORTEST_KEY, ("other", Message("What it finds"))],
    )


def no_path_overlay(reached: bytes, nearest: Sequence[Cell] = ()) -> Overlay:
    """The cells that the start connects to, and the path that gets nearest, if there is one."""
    if not nearest:
        return Overlay(shade=Shade(reached, "reach"), legend=[_REACHED_KEY])
    return Overlay(
        [Track.through(nearest, "other")],
        Shade(reached, "reach"),
        [Highlight(nearest[-1], "current")],
        legend=[_REACHED_KEY, ("other", Message("As near as possible"))],
    )


def has_queue(recording: Recording) -> bool:
    """False for Floyd–Warshall, in which any distance may improve until the last pivot."""
    return SEARCHES[recording.algorithm].order is not None


def search_overlay(
    recording: Recording, position: int, shorter: Sequence[Cell] = (), is_midway: bool = False
) -> Overlay:
    """A search after that many steps. It ends with its path, beside a `shorter` one if given.

    Midway through a step, its cell has left the queue, and no neighbour has been looked at yet.
    """
    finished = position - 1 if is_midway else position
    is_over, states = finished == len(recording), recording.states(finished)
    current = [recording[position - 1].cell] if position and not is_over else []
    if is_midway:
        at = current[0][1] * recording.grid.width + current[0][0]
        states = states[:at] + bytes([SETTLED]) + states[at + 1 :]
    if has_queue(recording):
        shade = Shade(states, "search")
        keys = [("frontier", Message("In the queue")), EXPANDED_KEY]
    else:
        shade = Shade(states.translate(_HAS_DISTANCE), "reach")
        keys = [("reach", Message("Has a distance so far"))]
    ending = found_overlay(recording.traced_path, shorter) if is_over else Overlay()
    return Overlay(
        ending.tracks,
        shade,
        [Highlight(cell, "current") for cell in current],
        partial(recording.label, position=finished),
        [*keys, *(ending.legend if is_over else [CURRENT_KEY])],
        ranked_by="f" if SEARCHES[recording.algorithm].informed else "g",
        points=True,
    )
