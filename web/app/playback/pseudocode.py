"""Each search in five or six lines, and the line that a moment of its recording is at."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

import vgdcore as vgd
from app.playback.searches import WEIGHTED


class Moment(Enum):
    BEGUN = auto()
    TAKEN = auto()
    NOTHING_IMPROVED = auto()
    IMPROVED = auto()
    FOUND = auto()
    EXHAUSTED = auto()


class CodeLine(NamedTuple):
    depth: int
    text: vgd.Message
    moment: Moment


_BEGIN = CodeLine(0, vgd.Message("put the start in the queue"), Moment.BEGUN)
_LOOP = CodeLine(0, vgd.Message("while the queue is not empty:"), Moment.EXHAUSTED)
_AT_GOAL = CodeLine(1, vgd.Message("if it is the goal: follow parents back"), Moment.FOUND)
_UPDATE = CodeLine(2, vgd.Message("set its g and parent, and queue it"), Moment.IMPROVED)

_LEAST_G = vgd.Message("take the cell with the least g")
_LEAST_F = vgd.Message("take the cell with the least f = g + h")
_OLDEST = vgd.Message("take the oldest cell")
_NEW = vgd.Message("for each neighbour not yet seen:")
_NEARER = vgd.Message("for each neighbour, new or improved:")


def _loop(take: vgd.Message, offer: vgd.Message) -> tuple[CodeLine, ...]:
    taking, offering = CodeLine(1, take, Moment.TAKEN), CodeLine(1, offer, Moment.NOTHING_IMPROVED)
    return _BEGIN, _LOOP, taking, _AT_GOAL, offering, _UPDATE


def _rounds(until: vgd.Message, offer: vgd.Message) -> tuple[CodeLine, ...]:
    return (
        _BEGIN,
        CodeLine(0, until, Moment.EXHAUSTED),
        CodeLine(1, vgd.Message("take each cell of the last round"), Moment.TAKEN),
        CodeLine(1, offer, Moment.NOTHING_IMPROVED),
        _UPDATE,
        CodeLine(0, vgd.Message("follow parents back from the goal"), Moment.FOUND),
    )


PSEUDOCODE = {
    "astar": _loop(_LEAST_F, _NEARER),
    WEIGHTED: _loop(vgd.Message("take the least f = g + weight × h"), _NEARER),
    "greedy": _loop(vgd.Message("take the cell with the least h"), _NEW),
    "dijkstra": _loop(_LEAST_G, _NEARER),
    "textbook": _loop(_LEAST_G, _NEARER),
    "dijkstra-scan": _loop(vgd.Message("scan the whole queue for the least g"), _NEARER),
    "jps": _loop(_LEAST_F, vgd.Message("for each jump point, new or improved:")),
    "bfs": _loop(_OLDEST, _NEW),
    "dfs": _loop(
        vgd.Message("take the newest cell, as from a stack"),
        vgd.Message("for each neighbour not yet taken:"),
    ),
    "bellman-ford": _rounds(vgd.Message("in rounds, until nothing changes:"), _NEARER),
    "lee": _rounds(vgd.Message("in rounds, until the goal is seen:"), _NEW),
    "bidirectional": (
        CodeLine(0, vgd.Message("give each end a queue of its own"), Moment.BEGUN),
        CodeLine(0, vgd.Message("until no better meeting is possible:"), Moment.EXHAUSTED),
        CodeLine(1, vgd.Message("take the least g, from each in turn"), Moment.TAKEN),
        CodeLine(1, _NEARER, Moment.NOTHING_IMPROVED),
        _UPDATE,
        CodeLine(0, vgd.Message("join the halves at the best meeting"), Moment.FOUND),
    ),
    "floyd-warshall": (
        CodeLine(0, vgd.Message("d[i, j] ← the step from i to j, or ∞"), Moment.BEGUN),
        CodeLine(0, vgd.Message("for each pivot cell k:"), Moment.EXHAUSTED),
        CodeLine(1, vgd.Message("for each pair of cells i, j:"), Moment.NOTHING_IMPROVED),
        CodeLine(2, vgd.Message("if shorter, d[i, j] ← d[i, k] + d[k, j]"), Moment.IMPROVED),
        CodeLine(0, vgd.Message("answer d[start, goal]"), Moment.FOUND),
    ),
}


def moment_at(recording: vgd.Recording, position: int, is_midway: bool) -> Moment:
    if is_midway:
        return Moment.TAKEN
    if position == len(recording):
        return Moment.FOUND if recording.route.found else Moment.EXHAUSTED
    # Floyd–Warshall's first step only shows its table as it begins.
    if position <= (recording.algorithm == "floyd-warshall"):
        return Moment.BEGUN
    return Moment.IMPROVED if recording[position - 1].improved else Moment.NOTHING_IMPROVED
