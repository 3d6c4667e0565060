"""The fast solvers as they are offered by name, and the choice between them."""

from __future__ import annotations

from vgdcore.search.canonical_astar import canonical_astar
from vgdcore.search.jump_points import jump_point_search
from vgdcore.search.query import Query, Search
from vgdcore.search.windows import nearby_first

# Jumps pay once a row's free cells come in runs of about this length.
_RUN_WORTH_JUMPING = 14


def jps(query: Query) -> Search:
    return nearby_first(jump_point_search, query)


def auto(query: Query) -> Search:
    roomy = query.board.typical_run >= _RUN_WORTH_JUMPING
    return nearby_first(jump_point_search if roomy else canonical_astar, query)
