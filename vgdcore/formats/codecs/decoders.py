"""The plumbing that a browser has its own tools for. The libraries are imported on use."""

from __future__ import annotations

import io
import warnings

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.codecs.picture_header import damaged_picture, picture_kind
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.codecs.sixteen_bits import for_decoder

_ORIENTATION = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


def decode_picture(data: bytes, max_cells: int) -> Picture:
    data = for_decoder(data, max_cells)
    if picture_kind(data) == "SVG":
        data = _rendered(data)
    try:
        from PIL import Image
    except ImportError:
        raise not_installed("Pillow") from None
    Image.preinit()
    if picture_kind(data) not in Image.OPEN:
        # This imports every other format's decoder.
        Image.init()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Not Image.open, whose own fixed size limit would overrule max_cells.
            opener, _ = Image.OPEN[picture_kind(data) or ""]
            image: Image.Image = opener(io.BytesIO(data), "")
            if image.width * image.height > max_cells:
                raise LimitError("This picture is larger than its header says.")
            # Not exif_transpose, which writes the tags back and fails on those of some cameras.
            if turn := _TURNS.get(image.getexif().get(_ORIENTATION, 1)):
                image = image.transpose(Image.Transpose[turn])
            return Picture(image.width, image.height, image.convert("RGBA").tobytes())
    except (MemoryError, LimitError):
        raise
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise damaged_picture() from error


def _rendered(svg: bytes) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise not_installed("resvg_py") from None
    try:
        return bytes(svg_to_bytes(svg_string=svg.decode(), skip_system_fonts=True, dpi=96))
    except ValueError as error:
        raise damaged_picture() from error


def not_installed(package: str) -> FormatError:
    return FormatError(
        "Reading this file needs {package}, which is not installed.", package=package
    )
