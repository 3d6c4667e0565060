"""The plumbing that a browser has its own tools for. Pillow is imported on use."""

from __future__ import annotations

import io
import warnings

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.codecs.picture_header import damaged_picture, picture_kind
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.codecs.sixteen_bits import for_decoder


def decode_picture(data: bytes, max_cells: int) -> Picture:
    data = for_decoder(data, max_cells)
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise not_installed("Pillow") from None
    Image.init()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Not Image.open, whose own fixed size limit would overrule max_cells.
            opener, _ = Image.OPEN[picture_kind(data) or ""]
            image: Image.Image = opener(io.BytesIO(data), "")
            if image.width * image.height > max_cells:
                raise LimitError("This picture is larger than its header says.")
            ImageOps.exif_transpose(image, in_place=True)
            return Picture(image.width, image.height, image.convert("RGBA").tobytes())
    except (MemoryError, LimitError):
        raise
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise damaged_picture() from error


def not_installed(package: str) -> FormatError:
    return FormatError(
        "Reading this file needs {package}, which is not installed.", package=package
    )
