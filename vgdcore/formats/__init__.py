"""Bytes to a maze or a path, and back."""

from typing import TYPE_CHECKING

from vgdcore.lazy import import_on_first_use

if TYPE_CHECKING:
    from vgdcore.formats.codecs.picture_header import needs_decoding, picture_size
    from vgdcore.formats.codecs.pixels import Picture
    from vgdcore.formats.load import loads, read
    from vgdcore.formats.metres import length_in_metres
    from vgdcore.formats.options import MAX_CELLS, ReadOptions
    from vgdcore.formats.paths.writer import path_to_csv, path_to_json
    from vgdcore.formats.reading import AmbiguousError, Choice, MissingFileError, Reading, Rival
    from vgdcore.formats.saved.link import MAX_LINK_LENGTH, from_link, to_link

import_on_first_use()

__all__ = [
    "MAX_CELLS",
    "MAX_LINK_LENGTH",
    "AmbiguousError",
    "Choice",
    "MissingFileError",
    "Picture",
    "ReadOptions",
    "Reading",
    "Rival",
    "from_link",
    "length_in_metres",
    "loads",
    "needs_decoding",
    "path_to_csv",
    "path_to_json",
    "picture_size",
    "read",
    "to_link",
]
