"""Cells as pixels, by whole-row operations: a Python step for each cell would be too slow."""

from __future__ import annotations

from collections.abc import Mapping

from app.editing.cells import Box

_CHANGED = bytes(0 if both >> 2 == both & 3 else (both & 3) + 1 for both in range(256))


class Palette:
    """A colour, `#rrggbb` or `#rrggbbaa`, for some cell values. The others are transparent."""

    def __init__(self, colours: Mapping[int, str]) -> None:
        table = bytearray(4 * 256)
        for value, colour in colours.items():
            table[4 * value : 4 * value + 4] = bytes.fromhex(colour[1:].ljust(8, "f"))
        self._channels = [bytes(table[channel::4]) for channel in range(4)]

    def rgba(self, values: bytes) -> bytearray:
        pixels = bytearray(4 * len(values))
        for channel, table in enumerate(self._channels):
            pixels[channel::4] = values.translate(table)
        return pixels


def sample(cells: bytes | bytearray, width: int, box: Box, step: int) -> bytes:
    """Every `step`-th cell of every `step`-th row of the box."""
    starts = range(box.top * width, box.bottom * width, step * width)
    return b"".join([cells[start + box.left : start + box.right : step] for start in starts])


def differences(cells: bytes, original: bytes) -> bytes:
    """0 where a cell is as it was, and elsewhere 1 more than what it is."""
    both = int.from_bytes(original, "big") << 2 | int.from_bytes(cells, "big")
    return both.to_bytes(len(cells), "big").translate(_CHANGED)
