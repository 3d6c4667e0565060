"""Of tied paths, prefer one that looks straight."""

from __future__ import annotations

from itertools import groupby, pairwise

from vgdcore.board import Board


def straighten(board: Board, nodes: list[int]) -> list[int]:
    """The same steps in an order with no more turns, so the length and the ends stay the same.

    Wherever the path runs in directions A, B, A, one run of A is moved to join the other if the
    walls allow it.
    """
    if len(nodes) < 4:
        return nodes
    moves = board.moves
    bits = {offset: 1 << bit for bit, offset in enumerate(board.offsets)}

    def is_open(node: int, *legs: tuple[int, int]) -> bool:
        for offset, count in legs:
            end = node + offset * count
            if not all(mask & bits[offset] for mask in moves[node:end:offset]):
                return False
            node = end
        return True

    runs: list[tuple[int, int, int]] = []  # first node, offset, number of steps

    def append(node: int, offset: int, count: int) -> None:
        if runs and runs[-1][1] == offset:
            node, _, earlier = runs.pop()
            count += earlier
        runs.append((node, offset, count))

    node = nodes[0]
    for offset, group in groupby(after - before for before, after in pairwise(nodes)):
        count = len(list(group))
        append(node, offset, count)
        node += offset * count
        while len(runs) >= 3 and runs[-3][1] == runs[-1][1]:
            (begin, a, first), (bend, b, middle), (_, _, last) = runs[-3:]
            if is_open(bend, (a, last), (b, middle)):
                legs = (a, first + last), (b, middle)
            elif is_open(begin, (b, middle), (a, first)):
                legs = (b, middle), (a, first + last)
            else:
                break
            del runs[-3:]
            append(begin, *legs[0])
            append(begin + legs[0][0] * legs[0][1], *legs[1])
    straight = [at for begin, by, count in runs for at in range(begin, begin + by * count, by)]
    return [*straight, nodes[-1]]
