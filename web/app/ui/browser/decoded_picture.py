"""A picture file's pixels, as the browser decodes them."""

from __future__ import annotations

from typing import Any

import js
from pyodide.ffi import JsException

import vgdcore as vgd
from app.editing.setup import MAX_CELLS
from app.ui.browser import dom
from app.ui.browser.download import blob_of
from vgdcore.formats.codecs.picture_header import damaged_picture, picture_kind
from vgdcore.formats.codecs.sixteen_bits import for_decoder

# Past its limit, which on iOS is 4096 × 4096 pixels, a canvas stays blank without a word.
_TILE_SIDE = 2048
_PROBE = bytes([37, 150, 190, 255])


async def decoded(data: bytes) -> vgd.Picture:
    blob = blob_of(for_decoder(data, MAX_CELLS))
    try:
        image = await (_drawing(blob) if picture_kind(data) == "SVG" else _bitmap(blob))
    except JsException:
        raise damaged_picture() from None
    try:
        return _pixels(image)
    except (JsException, AttributeError):
        raise _withheld() from None
    finally:
        if hasattr(image, "close"):
            image.close()


async def _bitmap(blob: Any) -> Any:
    # The values in the file, as the desktop reads them, not as a colour profile would show them.
    as_stored = dom.options(colorSpaceConversion="none", premultiplyAlpha="none")
    return await js.createImageBitmap(blob, as_stored)


async def _drawing(blob: Any) -> Any:
    """As an image, an SVG runs no script and loads nothing."""
    image = js.Image.new()
    image.src = url = js.URL.createObjectURL(blob.slice(0, blob.size, "image/svg+xml"))
    try:
        await image.decode()
    finally:
        js.URL.revokeObjectURL(url)
    return image


def _pixels(image: Any) -> vgd.Picture:
    width, height = image.width, image.height
    canvas = js.OffscreenCanvas.new(min(width, _TILE_SIDE), min(height, _TILE_SIDE))
    pen = canvas.getContext("2d", dom.options(willReadFrequently=True))
    _check_canvas(pen)
    rgba = bytearray(4 * width * height)
    for top in range(0, height, _TILE_SIDE):
        for left in range(0, width, _TILE_SIDE):
            across, down = min(width - left, _TILE_SIDE), min(height - top, _TILE_SIDE)
            pen.clearRect(0, 0, across, down)
            pen.drawImage(image, -left, -top)
            tile, row = pen.getImageData(0, 0, across, down).data.to_bytes(), 4 * across
            for y in range(down):
                at = 4 * ((top + y) * width + left)
                rgba[at : at + row] = tile[y * row : (y + 1) * row]
    return vgd.Picture(width, height, bytes(rgba))


def _check_canvas(pen: Any) -> None:
    """Some browsers hand back noise, against fingerprinting. Slight noise changes no reading."""
    pen.fillStyle = "#" + _PROBE.hex()
    pen.fillRect(0, 0, 1, 1)
    found = pen.getImageData(0, 0, 1, 1).data.to_bytes()
    if any(abs(one - other) > 2 for one, other in zip(found, _PROBE, strict=True)):
        raise _withheld()


def _withheld() -> vgd.FormatError:
    return vgd.FormatError(
        "The browser won’t hand over this picture’s pixels. Allow this site to read its canvas, "
        "or scale the picture down and open it again."
    )
