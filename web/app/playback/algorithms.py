"""Which runs would be very long."""

from __future__ import annotations

from math import isqrt

import vgdcore as vgd

_LONG_SECONDS = 60


def minutes_if_long(algorithm: str, free_cells: int) -> int | None:
    """Roughly how long a search of the whole maze takes in a browser, if that is over a minute."""
    match algorithm:
        case "auto" | "jps":
            nanoseconds = 0
        case "floyd-warshall":
            # Past its limit it refuses at once.
            nanoseconds = 90 * free_cells**3 * (free_cells <= vgd.FLOYD_WARSHALL_MAX_CELLS)
        case "dijkstra-scan":
            nanoseconds = 120 * free_cells * isqrt(free_cells)
        case _:
            nanoseconds = 10_000 * free_cells
    seconds = nanoseconds // 10**9
    return (seconds + 30) // 60 if seconds >= _LONG_SECONDS else None
