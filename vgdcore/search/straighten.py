"""Of tied paths, prefer one that looks straight."""

from __future__ import annotations

import re

from vgdcore.board import Board
from vgdcore.search.trails import STEP, Legs, is_open, trail_units

_RUNS = re.compile(b"|".join(re.escape(step) + b"+" for step in STEP))


def straighten(board: Board, source: int, trail: bytes) -> bytes:
    """The same steps in an order with no more turns, so the length and the ends stay the same.

    Wherever the path runs in directions A, B, A, one run of A is moved to join the other if the
    walls allow it, and the cost stays the same.
    """
    if len(stretches := _RUNS.findall(trail)) < 3:
        return trail
    around, allows, offsets = board.surroundings, board.allows, board.offsets
    can_take = _is_open_at_no_cost if board.has_costs else is_open
    # Two runs in no direction stand before the first, so that there are always two to look back at.
    runs = [(source, -1, 0), (source, -1, 0)]  # first node, direction, number of steps
    end = source
    for run in stretches:
        node, a, last = end, run[0], len(run)
        end += offsets[a] * last
        if runs[-1][1] == a:
            node, _, earlier = runs.pop()
            last += earlier
        while runs[-2][1] == a:
            (begin, _, first), (bend, b, middle) = runs[-2:]
            if allows[a][around[bend]] and can_take(board, bend, (a, last, b, middle)):
                runs[-2:] = [(begin, a, first + last)]
                node, a, last = bend + offsets[a] * last, b, middle
            elif allows[b][around[begin]] and can_take(board, begin, (b, middle, a, first)):
                del runs[-2:]
                node, last = begin + offsets[b] * middle, first + last
                if runs[-1][1] == b:
                    begin, _, earlier = runs.pop()
                    middle += earlier
                runs.append((begin, b, middle))
            else:
                break
        runs.append((node, a, last))
    return b"".join([STEP[direction] * count for _, direction, count in runs])


def _is_open_at_no_cost(board: Board, node: int, legs: Legs) -> bool:
    """Whether two legs are open, and cost just what they do in the other order."""
    if not is_open(board, node, legs):
        return False
    one, other = STEP[legs[0]] * legs[1], STEP[legs[2]] * legs[3]
    return trail_units(board, node, one + other) == trail_units(board, node, other + one)
