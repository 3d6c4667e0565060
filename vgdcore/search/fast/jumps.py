"""The jumps of jump point search: from a node to the next cells at which a turn is forced.

For each straight direction, one bytes object marks every node at which a jump must stop, so a jump
is one `find` or `rfind`. The two for columns are transposed, to make a column contiguous.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.masks import BYTES_BETWEEN_PAUSES, step_tests, translated
from vgdcore.cells.moves import DIRECTIONS, EAST, NORTH, SOUTH, WEST
from vgdcore.cells.tables import patched_by
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.fast.canonical import branches, forced_turns, onward_steps

# A jump point, the direction of the last step to it, and the key of the way there.
Jump: TypeAlias = tuple[int, int, int]

# About 30 MB. A search that meets more jump points than this seldom meets them again.
_MAX_REMEMBERED = 1 << 16


class Jumps:
    """A board's jumps. They don't depend on the goal, so later searches reuse them."""

    def __init__(self, board: Board, surroundings: bytes, stops: list[bytes]) -> None:
        self.surroundings = surroundings
        self.remembered: dict[int, Sequence[Jump]] = {}  # by node * 16 + arrival
        rule, keys = board.diagonals, board.keys
        self._stride, self._column_size = board.stride, board.height + 2
        self._straight = keys.straight
        self._onward = onward_steps(rule)
        self._offsets = board.offsets
        self._stops = stops
        self._leads = {
            lead: (
                board.offsets[lead],
                DIRECTIONS[lead][0] * self._column_size + DIRECTIONS[lead][1],
                board.step_keys[lead],
                step_tests(rule)[lead],
                forced_turns(rule)[lead],
                (EAST in sides, SOUTH in sides, WEST in sides, NORTH in sides),
            )
            for lead, sides in branches(rule).items()
        }

    def patched(self, board: Board, changed: list[int]) -> Jumps:
        """The jumps of an edited board, which remember nothing."""
        jumps, surroundings = Jumps.__new__(Jumps), board.built(find_surroundings)
        east, south, west, north = stops = [bytearray(marks) for marks in self._stops]
        to_east, to_south, to_west, to_north = _stop_tests(board.diagonals)
        for node in board.around_nodes(changed):
            around = surroundings[node]
            transposed = node % self._stride * self._column_size + node // self._stride
            east[node], west[node] = to_east[around], to_west[around]
            south[transposed], north[transposed] = to_south[around], to_north[around]
        vars(jumps).update(vars(self), remembered={}, surroundings=surroundings, _stops=stops)
        return jumps

    def sight(self, node: int) -> tuple[int, int, int, int]:
        """From east, west, south and north, the shortest jump that stops before this node."""
        east, south, west, north = self._stops
        transposed = node % self._stride * self._column_size + node // self._stride
        return (
            west.find(1, node + 1) - node + 1,
            node - east.rfind(1, 0, node) + 1,
            north.find(1, transposed + 1) - transposed + 1,
            transposed - south.rfind(1, 0, transposed) + 1,
        )

    def scan(self, origin: int, arrival: int) -> list[Jump]:
        """The jump points that follow `origin`. The cells of a leading run are passed over."""
        surroundings, stride, straight = self.surroundings, self._stride, self._straight
        east, south, west, north = self._stops
        transposed_origin = origin % stride * self._column_size + origin // stride
        jumps: list[Jump] = []
        for direction in self._onward[arrival][surroundings[origin]]:
            if direction not in self._leads:
                if direction == EAST:
                    steps = east.find(1, origin + 1) - origin
                elif direction == WEST:
                    steps = origin - west.rfind(1, 0, origin)
                elif direction == SOUTH:
                    steps = south.find(1, transposed_origin + 1) - transposed_origin
                else:
                    steps = transposed_origin - north.rfind(1, 0, transposed_origin)
                if surroundings[stop := origin + steps * self._offsets[direction]]:
                    jumps.append((stop, direction, steps * straight))
                continue
            offset, transposed_offset, step_cost, allows, forced, sides = self._leads[direction]
            to_east, to_south, to_west, to_north = sides
            node, transposed, cost = origin, transposed_origin, 0
            while True:
                node += offset
                transposed += transposed_offset
                cost += step_cost
                around = surroundings[node]
                if forced[around]:
                    jumps.append((node, direction, cost))
                    break
                # A jump that stops on a wall, whose surroundings are 0, found nothing.
                if to_east:
                    if surroundings[stop := east.find(1, node + 1)]:
                        jumps.append((stop, EAST, cost + (stop - node) * straight))
                elif to_west and surroundings[stop := west.rfind(1, 0, node)]:
                    jumps.append((stop, WEST, cost + (node - stop) * straight))
                if to_south:
                    steps = south.find(1, transposed + 1) - transposed
                    if surroundings[stop := node + steps * stride]:
                        jumps.append((stop, SOUTH, cost + steps * straight))
                if to_north:
                    steps = transposed - north.rfind(1, 0, transposed)
                    if surroundings[stop := node - steps * stride]:
                        jumps.append((stop, NORTH, cost + steps * straight))
                if not allows[around]:
                    break
        if len(self.remembered) < _MAX_REMEMBERED:
            # Unlike a list, a tuple of ints soon drops out of the garbage collector's rounds.
            self.remembered[origin * 16 + arrival] = tuple(jumps)
        return jumps


@cache
def _stop_tests(rule: str) -> list[bytes]:
    """For each straight direction and each mask of surroundings, 1 if a jump stops there."""
    return [b"\1" + bytes(map(bool, forced[1:])) for forced in forced_turns(rule)[:4]]


@patched_by(lambda board, before, changed: before.patched(board, changed))
def find_jumps(board: Board) -> Job[Jumps]:
    surroundings = yield from board.table(find_surroundings)
    by_column = yield from _transposed(surroundings, board.stride)
    stops = []
    for direction, is_stop in enumerate(_stop_tests(board.diagonals)):
        masks = surroundings if direction in (EAST, WEST) else by_column
        stops.append((yield from translated(masks, is_stop)))
    return Jumps(board, surroundings, stops)


def _transposed(by_node: bytes, stride: int) -> Job[bytes]:
    columns = []
    columns_between_pauses = 1 + BYTES_BETWEEN_PAUSES * stride // (2 * len(by_node))
    for column in range(stride):
        columns.append(by_node[column::stride])
        if (column + 1) % columns_between_pauses == 0:
            yield Progress(column, stride)
    return b"".join(columns)
