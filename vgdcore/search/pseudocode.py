"""Each search in five or six lines, and the moment of a recording that each line stands for."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from vgdcore.messages import Message


class Moment(Enum):
    BEGUN = auto()
    TAKEN = auto()
    NOTHING_IMPROVED = auto()
    IMPROVED = auto()
    FOUND = auto()
    EXHAUSTED = auto()


class CodeLine(NamedTuple):
    depth: int
    text: Message
    moment: Moment


Pseudocode: TypeAlias = tuple[CodeLine, ...]

_BEGIN = CodeLine(0, Message("put the start in the queue"), Moment.BEGUN)
_UPDATE = CodeLine(2, Message("set its g and parent, and queue it"), Moment.IMPROVED)
_IMPROVE = CodeLine(2, Message("if new or nearer: set g, parent; queue it"), Moment.IMPROVED)

_LEAST_F = Message("take the cell with the least f = g + h")
_NEW = Message("for each neighbour not yet seen:")
_NEARER = Message("for each neighbour, new or improved:")
_NOT_TAKEN = Message("for each neighbour not yet taken:")
_AT_GOAL = Message("if it is the goal: follow parents back")


def _loop(
    take: Message, offer: Message, update: CodeLine = _UPDATE, finish: Message = _AT_GOAL
) -> Pseudocode:
    return (
        _BEGIN,
        CodeLine(0, Message("while the queue is not empty:"), Moment.EXHAUSTED),
        CodeLine(1, take, Moment.TAKEN),
        CodeLine(1, finish, Moment.FOUND),
        CodeLine(1, offer, Moment.NOTHING_IMPROVED),
        update,
    )


def _rounds(until: Message, offer: Message) -> Pseudocode:
    return (
        _BEGIN,
        CodeLine(0, until, Moment.EXHAUSTED),
        CodeLine(1, Message("take each cell as the last round left it"), Moment.TAKEN),
        CodeLine(1, offer, Moment.NOTHING_IMPROVED),
        _UPDATE,
        CodeLine(0, Message("follow parents back from the goal"), Moment.FOUND),
    )


# An estimate that overshoots can find a nearer way to a cell that was taken, and A* passes it by.
ASTAR = _loop(_LEAST_F, _NOT_TAKEN, _IMPROVE)
WEIGHTED_ASTAR = _loop(Message("take the least f = g + weight × h"), _NOT_TAKEN, _IMPROVE)
GREEDY = _loop(Message("take the cell with the least h"), _NEW)
DIJKSTRA = _loop(Message("take the cell with the least g"), _NEARER)
DIJKSTRA_SCAN = _loop(Message("scan the whole queue for the least g"), _NEARER)
JUMP_POINTS = _loop(
    _LEAST_F,
    Message("for each jump point, new or improved:"),
    finish=Message("if the goal is in sight: follow parents back"),
)
BREADTH_FIRST = _loop(Message("take the oldest cell"), _NEW)
DEPTH_FIRST = _loop(Message("take the newest cell, as from a stack"), _NOT_TAKEN)
BELLMAN_FORD = _rounds(Message("in rounds, until nothing changes:"), _NEARER)
LEE = _rounds(Message("in rounds, until the goal or nothing is new:"), _NEW)
BIDIRECTIONAL = (
    CodeLine(0, Message("give each end a queue of its own"), Moment.BEGUN),
    CodeLine(0, Message("until no better meeting is possible:"), Moment.EXHAUSTED),
    CodeLine(1, Message("take the least g, from each in turn"), Moment.TAKEN),
    CodeLine(1, _NEARER, Moment.NOTHING_IMPROVED),
    _UPDATE,
    CodeLine(0, Message("join the halves at the best meeting"), Moment.FOUND),
)
FLOYD_WARSHALL = (
    CodeLine(0, Message("d[i, j] ← the step from i to j, or ∞"), Moment.BEGUN),
    CodeLine(0, Message("for each pivot cell k:"), Moment.EXHAUSTED),
    CodeLine(1, Message("for each pair of cells i, j:"), Moment.NOTHING_IMPROVED),
    CodeLine(2, Message("if shorter, d[i, j] ← d[i, k] + d[k, j]"), Moment.IMPROVED),
    CodeLine(0, Message("answer d[start, goal]"), Moment.FOUND),
)
