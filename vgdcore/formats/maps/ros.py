"""A ROS occupancy map: a YAML file that names a picture and says what its shades mean.

Shades become occupancies from 0 to 100 as Nav2's map server makes them, but for grey 205.
"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from vgdcore.errors import FormatError
from vgdcore.formats.codecs.picture_header import picture_kind
from vgdcore.formats.codecs.pixels import Picture, Shades, shades_of
from vgdcore.formats.companions import Companion
from vgdcore.formats.maps.members import bad_field, decimal, number
from vgdcore.formats.maps.ros_yaml import YamlParser, parse_with_pyyaml, yaml_fields
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.decoding import is_picture, pixels_of
from vgdcore.formats.reading import Choice, Reading
from vgdcore.frame import Frame, number_text
from vgdcore.grid import FREE, WALL, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message

_OCCUPIED, _UNKNOWN = 100, 255
_GREY_OF_UNKNOWN = 205
_NOT_OPAQUE = b"\xff" * 255 + b"\0"
_COSTS = bytes(1 + level if level < _OCCUPIED else 1 for level in range(256))
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
# Finer than any number that ROS writes, and short enough for a share link.
_FINEST = 10**24


def read_ros(
    text: str, options: ReadOptions, companion: Companion, parse_yaml: YamlParser | None
) -> Reading:
    fields = yaml_fields(text, parse_yaml or parse_with_pyyaml)
    resolution = number(fields, "resolution").limit_denominator(_FINEST)
    if resolution <= 0:
        raise bad_field("resolution")
    if not isinstance(fields.get("image"), str) or not fields["image"]:
        raise bad_field("image")
    mode = _word(fields, "mode", ("trinary", "scale", "raw"))
    levels, origin = _occupancy_of_shades(fields, mode), _origin(fields)
    shades = _shades(companion(fields["image"]), options.max_cells)
    if mode == "raw":
        occupancy = shades.values.translate(levels)
    else:
        occupancy = shades.classified(levels, transparent=_UNKNOWN)
    closed = (_OCCUPIED,) if options.unknown == "free" else (_OCCUPIED, _UNKNOWN)
    cells = occupancy.translate(bytes(WALL if level in closed else FREE for level in range(256)))
    costs = occupancy.translate(_COSTS) if options.costs else None
    grid = Grid.from_bytes(shades.width, shades.height, cells, "no-cut", costs)
    unknown = occupancy.count(_UNKNOWN)
    notes = [
        Message(
            "Read as a ROS map of {resolution} m a cell, whose default rule is “{rule:rule}”.",
            rule="no-cut",
            resolution=number_text(resolution),
        ),
        *_about_unknown(unknown, options),
        *_about_grades(occupancy, options),
    ]
    if origin is None:
        notes.append(Message("The map has no origin, so its lower left corner is taken as 0, 0."))
    elif any(map(decimal, fields["origin"][2:3])):
        notes.append(Message("The origin's yaw is ignored, as it is by Nav2."))
    frame = Frame.metres(resolution, origin or (0, 0), grid.height)
    maze = Maze(grid, resolution=resolution, notes=tuple(notes), frame=frame)
    choices = (Choice("wall", unknown), Choice("free", unknown))
    adjustable = ("unknown",) if mode == "trinary" else ("unknown", "costs")
    return Reading(maze, "ros", options, adjustable, {"unknown": choices})


def _occupancy_of_shades(fields: Mapping[str, Any], mode: str) -> bytes:
    if mode == "raw":
        return bytes(shade if shade <= _OCCUPIED else _UNKNOWN for shade in range(256))
    occupied, free = number(fields, "occupied_thresh"), number(fields, "free_thresh")
    if not 0 <= free <= occupied <= 1:
        raise bad_field("free_thresh" if 0 <= occupied <= 1 else "occupied_thresh")
    negated = _word(fields, "negate", (*_NO, *_YES)) in _YES

    def level(shade: int) -> int:
        share = Fraction(shade if negated else 255 - shade, 255)
        # ROS saves unknown space in this grey, and often beside a free_thresh that makes it free.
        if shade == _GREY_OF_UNKNOWN and share < occupied:
            return _UNKNOWN
        if share <= free or share >= occupied:
            return 0 if share <= free else _OCCUPIED
        grade = 100 * (share - free) / (occupied - free)
        return (2 * grade + 1) // 2 if mode == "scale" else _UNKNOWN

    return bytes(map(level, range(256)))


def _origin(fields: Mapping[str, Any]) -> tuple[Fraction, Fraction] | None:
    """Nav2 ignores the yaw that follows x and y, which some savers write as nan."""
    match fields.get("origin"):
        case None | "":
            return None
        case [x, y, *_]:
            x, y = (number({"origin": n}, "origin").limit_denominator(_FINEST) for n in (x, y))
            return x, y
    raise bad_field("origin")


def _word(fields: Mapping[str, Any], name: str, words: tuple[str, ...]) -> str:
    """One of `words`, of which the first is the default."""
    value = fields.get(name, words[0])
    if not (isinstance(value, str) or value in (0, 1)) or str(value).lower() not in words:
        raise bad_field(name)
    return str(value).lower()


def _shades(image: bytes | Picture, max_cells: int) -> Shades:
    if not isinstance(image, Picture) and picture_kind(image) is None and not is_picture(image):
        raise FormatError("The ROS map's image must be a PGM, PNG, JPEG, GIF, BMP or WebP.")
    image = pixels_of(image, max_cells)
    return shades_of(image)._replace(clear=image.rgba[3::4].translate(_NOT_OPAQUE))


def _about_unknown(count: int, options: ReadOptions) -> list[Message]:
    if not count:
        return []
    if options.unknown == "free":
        return [Message("{count:,} unknown {count:cell is|cells are} read as free.", count=count)]
    return [
        Message(
            "{count:,} unknown {count:cell is|cells are} read as wall. "
            "Change that with {option:option}.",
            count=count,
            option="unknown",
        )
    ]


def _about_grades(occupancy: bytes, options: ReadOptions) -> list[Message]:
    graded = len(occupancy.translate(None, bytes([0, _OCCUPIED, _UNKNOWN])))
    if not graded:
        return []
    if options.costs:
        return [Message("A cell costs 1 more than its occupancy, which runs from 0 to 99.")]
    return [
        Message(
            "{count:,} graded {count:cell is|cells are} read as free, and the grades are ignored. "
            "Read them as costs with {option:option}.",
            count=graded,
            option="costs",
        )
    ]
