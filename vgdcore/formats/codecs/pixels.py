"""Decoded pictures, and their pixels as shades from 0 (black) to 255 (white)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from vgdcore.formats.codecs.picture_header import damaged_picture
from vgdcore.formats.pictures.mask import Mask

_PIXELS_AT_ONCE = 1 << 20
_MOSTLY_TRANSPARENT = b"\xff" * 128 + bytes(128)
_NEGATIVE = bytes(range(255, -1, -1))
_NEARLY_WHITE = 224
_DARK_GREY = 96


@dataclass(frozen=True)
class Picture:
    """Decoded pixels, row by row from the top, as four bytes each: red, green, blue and alpha."""

    width: int
    height: int
    rgba: bytes = field(repr=False)


class Shades(NamedTuple):
    """One byte a pixel. `clear` is 255 where a pixel is transparent, or empty if none is."""

    width: int
    height: int
    values: bytes
    clear: bytes = b""

    def classified(self, table: bytes, transparent: int) -> bytes:
        """`table[shade]` for each pixel, and `transparent` for a transparent one."""
        cells = self.values.translate(table)
        if not self.clear:
            return cells
        fill = self.clear.replace(b"\xff", bytes([transparent]))
        kept = as_int(cells) & ~as_int(self.clear)
        return (kept | as_int(fill)).to_bytes(len(cells), "big")


def as_int(values: bytes | bytearray) -> int:
    """Bytes as one number, on which one operation treats them all at once."""
    return int.from_bytes(values, "big")


def shades_of(picture: Picture, red: int = 299, blue: int = 114) -> Shades:
    """Mix the channels, of which `red` and `blue` weigh that many thousandths."""
    if len(picture.rgba) != 4 * picture.width * picture.height:
        raise damaged_picture()
    reds, blues = (bytes(value * weight // 1000 for value in range(256)) for weight in (red, blue))
    # Green takes what is left, so a grey keeps its value exactly and no sum passes 255.
    greens = bytes(
        min(value - reds[value] - blues[value], 255 - reds[255] - blues[255])
        for value in range(256)
    )
    pieces = []
    for at in range(0, len(picture.rgba), 4 * _PIXELS_AT_ONCE):
        piece = picture.rgba[at : at + 4 * _PIXELS_AT_ONCE]
        r, g, b = piece[0::4], piece[1::4], piece[2::4]
        if not r == g == b:
            parts = (r.translate(reds), g.translate(greens), b.translate(blues))
            g = sum(map(as_int, parts)).to_bytes(len(g), "big")
        pieces.append(g)
    clear = picture.rgba[3::4].translate(_MOSTLY_TRANSPARENT)
    return Shades(picture.width, picture.height, b"".join(pieces), clear if 255 in clear else b"")


def planes_of(picture: Picture) -> list[bytes]:
    """Red, green and blue as seen on white. White ink, which would vanish there, is made dark."""
    if len(picture.rgba) != 4 * picture.width * picture.height:
        raise damaged_picture()
    *planes, alpha = (picture.rgba[channel::4] for channel in range(4))
    if alpha.count(255) == len(alpha):
        return planes
    opaque = Mask.where(alpha, picture.width, range(128, 256))
    pale = Mask.where(shades_of(picture).values, picture.width, range(_NEARLY_WHITE, 256))
    # Yellow is as pale, but has no blue.
    white = opaque & pale & Mask.where(planes[2], picture.width, range(128, 256))
    if white == opaque:
        return [negative(alpha)] * 3
    kept, fill = opaque, 0
    if white and _is_ink(white, opaque):
        lit = Mask.union(Mask.where(each, picture.width, range(_DARK_GREY, 256)) for each in planes)
        # It must not merge with black ink either.
        kept, fill = opaque - white, as_int(white.to_bytes(_DARK_GREY if opaque - lit else 0))
    # What is faint has no colour that a browser would keep, and counts as black.
    fill |= as_int(alpha.translate(bytes(255 - at if at < 128 else 0 for at in range(256))))
    own = as_int(kept.to_bytes(255))
    return [(as_int(plane) & own | fill).to_bytes(len(alpha), "big") for plane in planes]


def _is_ink(white: Mask, opaque: Mask) -> bool:
    """Whether the white is drawn on transparency, and is neither the others' paper nor a fringe."""
    others, clear = opaque - white, ~opaque
    beside = others.grown(1)
    on_white = (beside & white).area
    if 2 * on_white > white.area:
        return False
    return 2 * on_white < (beside & clear).area or 4 * on_white < (white.grown(1) & clear).area


def seen_shades(picture: Picture) -> bytes:
    """The shades of `planes_of`."""
    rgba = bytearray(b"\xff" * len(picture.rgba))
    rgba[0::4], rgba[1::4], rgba[2::4] = planes_of(picture)
    return shades_of(Picture(picture.width, picture.height, bytes(rgba))).values


def negative(shades: bytes) -> bytes:
    return shades.translate(_NEGATIVE)
