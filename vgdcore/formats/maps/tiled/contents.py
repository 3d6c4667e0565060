"""What a Tiled map holds, and the choices that it gives the options."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from vgdcore.formats.maps.tiled.layers import EMPTY, CellBox, Layer
from vgdcore.formats.maps.tiled.objects import MapObject
from vgdcore.formats.maps.tiled.tilesets import Tiles
from vgdcore.formats.reading import Choice


class TiledMap(NamedTuple):
    layers: list[Layer]
    objects: dict[Layer, list[MapObject]]
    tiles: Tiles
    bounds: CellBox

    @property
    def counted(self) -> list[Layer]:
        """The layers that are shown, and those that are called walls, which are often hidden."""
        return [
            layer
            for layer in self.layers
            if layer.visible or layer.is_walls or any(each.is_wall for each in self.objects[layer])
        ]

    def tiles_on(self, layers: list[Layer]) -> set[int]:
        """The ids in use, as cells or as objects."""
        placed = {each.tile for layer in layers for each in self.objects[layer] if each.tile}
        return placed.union(*(layer.counts for layer in layers)) - {EMPTY}


def choices_in(tiled: TiledMap) -> dict[str, tuple[Choice, ...]]:
    return {
        "layer": tuple(Choice(layer.label) for layer in tiled.layers),
        "tile_property": tuple(map(Choice, tiled.tiles.marks)),
    }


def legend(counts: Counter[int]) -> tuple[Choice, ...]:
    return tuple(Choice(str(tile), count) for tile, count in counts.most_common())
