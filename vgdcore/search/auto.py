"""The fast solvers as they are offered by name, and the choice between them."""

from __future__ import annotations

from vgdcore.search.canonical_astar import canonical_astar
from vgdcore.search.jump_points import jump_point_search
from vgdcore.search.query import Query, Search
from vgdcore.search.windows import nearby_first

# With fewer free cells to a corner than this, jumps are too short to pay.
_ROOM_TO_JUMP = 12


def jps(query: Query) -> Search:
    return nearby_first(jump_point_search, query)


def auto(query: Query) -> Search:
    roomy = query.board.cells_per_corner >= _ROOM_TO_JUMP
    return nearby_first(jump_point_search if roomy else canonical_astar, query)
