"""The graph of a board's corners, also known as a subgoal graph.

Split a shortest path at corners until no piece has a tied path through another corner. No turn in
a piece is forced, so its steps can be taken in any order: it spans a parallelogram with no wall or
corner in it. Two cells with such a parallelogram between them are *linked*, and the links between
corners hold all the distances of the grid.
"""

from __future__ import annotations

from array import array

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.masks import step_tests, translated
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.fast.canonical import branches, corner_test
from vgdcore.search.trails import opposite

NOT_A_CORNER = -1

_NODES_BETWEEN_PAUSES = 1 << 17


class Corners:
    """A board's corners: `nodes` lists them, and `numbers` has each node's place in that list."""

    def __init__(self, board: Board, surroundings: bytes) -> None:
        self.board, self.surroundings = board, surroundings
        self.nodes = array("q")
        self.numbers = array("i", [NOT_A_CORNER]) * board.size
        # By direction and node, the steps that can be taken before a corner or an illegal step.
        self._clearances: list[array[int]] = []
        self._branches = branches(board.diagonals)
        self._allows = step_tests(board.diagonals)

    @classmethod
    def find(cls, board: Board) -> Job[Corners]:
        corners = cls(board, (yield from board.table(find_surroundings)))
        test = corner_test(board.diagonals)
        is_corner = yield from translated(corners.surroundings, test)
        node = 0
        while (node := is_corner.find(1, node + 1)) >= 0:
            corners.numbers[node] = len(corners.nodes)
            corners.nodes.append(node)
            if len(corners.nodes) % (_NODES_BETWEEN_PAUSES // 4) == 0:
                yield Progress(0, 1)
        for direction in range(4 if board.diagonals == "never" else 8):
            enterable = corners._allows[opposite(direction)]
            is_stop = bytes(test[free] or not enterable[free] for free in range(256))
            stops = yield from translated(corners.surroundings, is_stop)
            corners._clearances.append((yield from _clearances(board, stops, direction)))
        return corners

    def links(self, origin: int) -> dict[int, int]:
        """The number of each corner that a node is linked to, and the key of the way there."""
        numbers, clearances, offsets = self.numbers, self._clearances, self.board.offsets
        straight = self.board.keys.straight
        lead_cost = straight if len(clearances) == 4 else self.board.keys.diagonal
        found = {}
        for side in range(4):
            steps = clearances[side][origin] + 1
            if (number := numbers[origin + steps * offsets[side]]) >= 0:
                found[number] = steps * straight
        for lead, sides in self._branches.items():
            offset, run = offsets[lead], clearances[lead][origin]
            last = origin + run * offset
            number = numbers[last + offset]
            if number >= 0 and self._allows[lead][self.surroundings[last]]:
                found[number] = (run + 1) * lead_cost
            if not run:
                continue
            for side in sides:
                # A parallelogram is no wider than the least clearance that it has passed.
                width = clearances[side][origin]
                along = clearances[side][origin + offset : last + offset : offset]
                for taken, clear in enumerate(along, 1):
                    if clear < width:
                        width = clear
                        number = numbers[origin + taken * offset + (clear + 1) * offsets[side]]
                        if number >= 0:
                            found[number] = taken * lead_cost + (clear + 1) * straight
                        if not clear:
                            break
        return found

    def renumber(self, order: list[int]) -> Job[None]:
        """List the corners in a new order, which is given by their present numbers."""
        before, self.nodes = self.nodes, array("q")
        for number, old_number in enumerate(order):
            self.nodes.append(before[old_number])
            self.numbers[before[old_number]] = number
            if number % (_NODES_BETWEEN_PAUSES // 4) == 0:
                yield Progress(0, 1)


def _clearances(board: Board, stops: bytes, direction: int) -> Job[array[int]]:
    """By node, how many nodes lie between it and the next stop in that direction."""
    offset, stride = board.offsets[direction], board.stride
    longest = max(board.width, board.height)
    typecode = "B" if longest < 1 << 8 else "H" if longest < 1 << 16 else "I"
    countdown = array(typecode, range(longest, -1, -1))
    size, countdown_bytes = countdown.itemsize, countdown.tobytes()
    # A line is a row, or every so-manyth node of the board, where the ring of walls breaks it up.
    if abs(offset) == 1:
        lines = (slice(start, start + stride) for start in range(0, board.size, stride))
    else:
        lines = (slice(start, None, abs(offset)) for start in range(abs(offset)))
    clearances = array(typecode, [0]) * board.size
    unpaused = 0
    for line in lines:
        ahead = stops[line] if offset > 0 else stops[line][::-1]
        gaps = ahead[1:].split(b"\1")
        values = array(typecode, b"".join([countdown_bytes[~len(gap) * size :] for gap in gaps]))
        clearances[line] = values if offset > 0 else values[::-1]
        unpaused += len(ahead) + 16
        if unpaused > _NODES_BETWEEN_PAUSES:
            unpaused = 0
            yield Progress(0, 1)
    return clearances
