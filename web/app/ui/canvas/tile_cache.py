"""Square tiles of a large layer of cells, each made when it is first seen.

An edit remakes only the tiles that it touches, and no tile outgrows what a canvas can hold.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from vgdcore.drawing.pen import Placement, Rect
from vgdcore.drawing.wall_shapes import Area

_MAX_TILES = 160


class TileCache:
    def __init__(self) -> None:
        self._tiles: dict[tuple[Area, int], Any] = {}
        self._stale: set[tuple[Area, int]] = set()
        self._sources: Sequence[object] = ()

    def follow(self, *sources: object) -> None:
        """Drop every tile, unless these are the very objects from which the tiles were made."""
        if list(map(id, sources)) != list(map(id, self._sources)):
            self._sources = sources
            self._stale = set(self._tiles)

    def invalidate(self, changed: Area) -> None:
        """Drop the tiles in and beside an area, as a wall's shape depends on its neighbours."""
        left, top, right, bottom = changed
        self._stale |= {
            (area, side)
            for area, side in self._tiles
            if area[0] <= right and left <= area[2] and area[1] <= bottom and top <= area[3]
        }

    def seen(
        self,
        place: Placement,
        ratio: float,
        size: tuple[int, int],
        side: int,
        make: Callable[[Area, Any], Any],
    ) -> Iterator[tuple[Any, Area, Rect]]:
        """Each tile in view, its cells, and where it goes in whole real pixels, so no seam shows.

        `make` gets an area of a layer of that `size`, and the tile that it had before, if any.
        """
        (left, top, right, bottom), scale = place.seen, place.scale * ratio
        areas = [
            (x, y, min(x + side, size[0]), min(y + side, size[1]))
            for y in range(top - top % side, bottom, side)
            for x in range(left - left % side, right, side)
        ]
        if len(self._tiles) > _MAX_TILES + len(areas):
            wanted = self._tiles.keys() & {(area, side) for area in areas}
            self._tiles = {key: self._tiles[key] for key in wanted}
            self._stale &= wanted
        x, y = round(place.x * ratio), round(place.y * ratio)
        for area in areas:
            if (key := (area, side)) in self._stale or key not in self._tiles:
                self._tiles[key] = make(area, self._tiles.get(key))
                self._stale.discard(key)
            left, top, right, bottom = [round(edge * scale) for edge in area]
            yield self._tiles[key], area, (x + left, y + top, right - left or 1, bottom - top or 1)
