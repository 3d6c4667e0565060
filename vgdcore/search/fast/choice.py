"""The fast solvers as they are offered by name, and the choice between them."""

from __future__ import annotations

from vgdcore.board import Board
from vgdcore.cells.tables import patched_by
from vgdcore.messages.jobs import Job
from vgdcore.search import orders
from vgdcore.search.best_first import solve_in_order
from vgdcore.search.fast.canonical_astar import canonical_astar
from vgdcore.search.fast.jump_points import jump_point_search
from vgdcore.search.fast.windows import nearby_first
from vgdcore.search.query import Query, Searching, SearchRoutine

# With fewer free cells to a corner than this, jumps are too short to pay.
_ROOM_TO_JUMP = 4
_SAMPLES, _SAMPLE_LENGTH = 64, 128


def jps(query: Query) -> Searching:
    """Jump point search, or plain A* with costs, as jumps take every cell to cost the same."""
    if query.board.has_costs:
        return solve_in_order("astar", query, orders.astar(query))
    return nearby_first(jump_point_search, query)


def auto(query: Query) -> Searching:
    if query.board.has_costs:
        # Waves run ahead of their own queue, which leaves no order of cells to watch.
        return (yield from jps(query) if query.watched else nearby_first(_over_costs, query))
    return (yield from nearby_first((yield from suited_to(query.board)), query))


def suited_to(board: Board) -> Job[SearchRoutine]:
    """The faster search for a board without costs, where a diagonal is between 1 and 2 steps."""
    return jump_point_search if (yield from board.table(_judge_texture)) else canonical_astar


def _over_costs(query: Query) -> Searching:
    from vgdcore.search.fast.two_waves import two_waves

    targets = [query.target] if query.board.is_free(query.target) else []
    return two_waves(query.board, query.source, targets)


# A few cells hardly change the texture, and either method is exact.
@patched_by(lambda board, before, changed: before)
def _judge_texture(board: Board) -> Job[bool]:
    yield from ()
    return _suits_jumps(board)


def _suits_jumps(board: Board) -> bool:
    _, inner_corners, sides, outer_corners, clear = _texture(board)
    free = clear + (inner_corners + 2 * sides + 3 * outer_corners) // 4
    # Walls that stand alone have only outer corners. They count for more, as they stop many jumps
    # and hardly mislead A*.
    alone = max(outer_corners - inner_corners, 0)
    return free >= _ROOM_TO_JUMP * (outer_corners + 3 * alone)


def _texture(board: Board) -> list[int]:
    """In a sample of 2×2 blocks, how many have 0, 1, 2, 3 and 4 free cells."""
    width, count = board.width, board.width * board.height
    # This spacing keeps the sample out of step with walls that repeat, as a maze's do.
    spacing = max(_SAMPLE_LENGTH, count // _SAMPLES * 37 // 41 | 1)
    starts = range(0, count - width - _SAMPLE_LENGTH, spacing)
    upper, lower = (board.sample(starts, down, _SAMPLE_LENGTH) for down in (0, width))
    pairs = int.from_bytes(upper, "little") + int.from_bytes(lower, "little")
    blocks = (pairs + (pairs >> 8)).to_bytes(len(upper), "little")
    return [blocks.count(free) for free in range(5)]
