"""Lee's wave: Bellman–Ford's rounds, but the first way found to each cell is kept."""

from __future__ import annotations

from vgdcore.search.bellman_ford import spread
from vgdcore.search.query import Query, Searching


def lee(query: Query) -> Searching:
    """A path with the fewest steps, which may not be shortest."""
    return spread("lee", query, revises=False)
