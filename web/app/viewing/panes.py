"""How panes share the canvas. Lengths are CSS pixels."""

from __future__ import annotations

from typing import NamedTuple

TITLE_HEIGHT = 34


class PaneLayout(NamedTuple):
    """Each pane has one size, and its own top left corner. Its title is in a strip above that."""

    width: float
    height: float
    corners: list[tuple[float, float]]

    def pane_at(self, x: float, y: float) -> int:
        begun = [x >= left and y >= top - TITLE_HEIGHT for left, top in self.corners[1:]]
        return sum(begun)


def divide(width: float, height: float, count: int, columns: int, rows: int) -> PaneLayout:
    """Side by side or stacked, whichever shows the maze larger."""
    if count == 1:
        return PaneLayout(width, height, [(0, 0)])
    across, down = width / count, height / count
    beside = [(pane * across, TITLE_HEIGHT) for pane in range(count)]
    stacked = [(0, pane * down + TITLE_HEIGHT) for pane in range(count)]
    return max(
        PaneLayout(across, max(height - TITLE_HEIGHT, 1), [*beside]),
        PaneLayout(width, max(down - TITLE_HEIGHT, 1), [*stacked]),
        key=lambda layout: min(layout.width / columns, layout.height / rows),
    )
