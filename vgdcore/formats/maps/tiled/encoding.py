"""A Tiled layer's data, decoded into tile ids."""

from __future__ import annotations

import sys
from array import array
from base64 import b64decode

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.codecs.inflating import inflate
from vgdcore.formats.maps.members import Members

_WITHOUT_FLIP_FLAGS = bytes(code & 0x0F for code in range(256))
_BYTES_PER_TILE = 4


def tile_ids(layer: Members, data: object, count: int) -> array[int]:
    name = excerpt(layer.get("name", ""))
    if layer.get("compression") not in (None, "", "zlib", "gzip"):
        raise FormatError(
            "Layer “{name}” is compressed with {method}, which can't be read. "
            "In Tiled's map properties, choose CSV, zlib or gzip.",
            name=name,
            method=excerpt(layer["compression"], 20),
        )
    try:
        raw = _little_endian_ids(layer, data, count * _BYTES_PER_TILE)
    except (ValueError, TypeError, OverflowError):
        raw = None
    if raw is None or len(raw) != count * _BYTES_PER_TILE:
        raise FormatError(
            "Layer “{name}” is damaged, or doesn't hold the {count:,} {count:tile|tiles} "
            "that its size says.",
            name=name,
            count=count,
        )
    plain = bytearray(raw)
    plain[3::_BYTES_PER_TILE] = raw[3::_BYTES_PER_TILE].translate(_WITHOUT_FLIP_FLAGS)
    return _swapped_if_big_endian(array("I", plain))


def _little_endian_ids(layer: Members, data: object, size: int) -> bytes | None:
    if isinstance(data, str) and layer.get("encoding") == "base64":
        return inflate(b64decode(data), size) if layer.get("compression") else b64decode(data)
    ids: array[int] = array("I")
    if isinstance(data, str):
        for line in data.splitlines():
            ids.extend(map(int, line.replace(",", " ").split()))
    elif isinstance(data, list):
        ids.extend(map(int, data))
    return _swapped_if_big_endian(ids).tobytes()


def _swapped_if_big_endian(ids: array[int]) -> array[int]:
    if sys.byteorder == "big":
        ids.byteswap()
    return ids
