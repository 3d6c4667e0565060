"""The distance of every cell of a board without costs.

No step is shorter than 1, so cells whose distances have the same whole part can't improve each
other. The queue is therefore buckets one unit wide, in no order within. A bucket has a list for
each direction, of the nodes from which a canonical path steps that way.

A straight run doesn't wait for its buckets while it crosses unreached cells at which no path turns.
A shorter way may come there later, and *fences* keep that waste small by sending it to the queue.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.masks import DIRECTIONS_IN, translated
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.fast.canonical import (
    NO_ARRIVAL,
    branches,
    corner_test,
    forced_turns,
    onward_steps,
)
from vgdcore.search.fast.flat_tree import FlatTree, fence_spacing, keys_from

_STEPS_BETWEEN_PAUSES = 2048

# What stands for the key of a node that has none yet. Real keys start above these.
_CLEAR, _WALL, _STOP = range(3)
_FENCED = bytes.maketrans(bytes([_CLEAR]), bytes([_STOP]))


@cache
def _tables(rule: str) -> tuple[bytes, list[list[tuple[int, ...]]]]:
    """By surroundings: a node's first code, and for each arrival its forced turns."""
    codes = bytes([_WALL, *[_STOP if is_corner else _CLEAR for is_corner in corner_test(rule)[1:]]])
    return codes, [[DIRECTIONS_IN[mask] for mask in masks] for masks in forced_turns(rule)]


def ripples(board: Board, roots: list[int], until: int | None = None) -> Job[FlatTree]:
    """The tree of those roots. Beyond the key of the node `until`, keys may be high or missing."""
    surroundings = yield from board.table(find_surroundings)
    first_codes, forced = _tables(board.diagonals)
    codes = bytearray((yield from translated(surroundings, first_codes)))
    # One root's runs seldom cross each other's ground.
    fences = slice(None, None, fence_spacing(board, 17 if len(roots) > 1 else 67))
    codes[fences] = codes[fences].translate(_FENCED)
    keys, unit, stop = keys_from(codes), board.keys.straight, _STOP
    onward, leading = onward_steps(board.diagonals), branches(board.diagonals)
    runs = [(way, board.offsets[way], forced[way]) for way in range(4) if way not in leading]
    leads = [(way, board.offsets[way], board.step_keys[way], onward[way]) for way in leading]

    buckets: dict[int, list[list[int]]] = defaultdict(lambda: [[], [], [], [], [], [], [], []])
    whole = 2
    for root in roots:
        keys[root] = whole * unit
        for direction in onward[NO_ARRIVAL][surroundings[root]]:
            buckets[whole][direction].append(root)
    done, next_pause = 0, _STEPS_BETWEEN_PAUSES
    while buckets:
        bucket = buckets[whole]
        for direction, offset, turns in runs:
            if not (nodes := bucket[direction]):
                continue
            done += len(nodes)
            for node in nodes:
                key = keys[node] + unit
                node += offset
                while not (known := keys[node]):
                    keys[node] = key
                    key += unit
                    node += offset
                if key < known or known == stop:
                    keys[node] = key
                    later = buckets[key // unit]
                    later[direction].append(node)
                    for turn in turns[surroundings[node]]:
                        later[turn].append(node)
        for direction, offset, step_key, turns in leads:
            if not (nodes := bucket[direction]):
                continue
            for node in nodes:
                key = keys[node] + step_key
                node += offset
                if (known := keys[node]) <= stop or key < known:
                    keys[node] = key
                    later = buckets[key // unit]
                    for turn in turns[surroundings[node]]:
                        later[turn].append(node)
        del buckets[whole]
        whole += 1
        if done >= next_pause:
            if until is not None and stop < keys[until] < whole * unit:
                break
            next_pause = done + _STEPS_BETWEEN_PAUSES
            yield Progress(min(done, board.free_count), board.free_count)
    return FlatTree(board, keys, range(2 * unit, board.size * board.keys.diagonal), board.keys)
