"""The content decides which reader gets a file, whatever it is called.

Each reader is imported only when a file needs it, as all of them are a quarter of the package.
"""

from __future__ import annotations

import json
import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from vgdcore.errors import FormatError
from vgdcore.formats import signatures
from vgdcore.formats.characters import UNDECODED, not_text, text_of, with_plain_line_ends
from vgdcore.formats.codecs.own_pictures import is_only_a_picture, only_a_picture
from vgdcore.formats.codecs.png import embedded_document
from vgdcore.formats.companions import Companion
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job

if TYPE_CHECKING:
    from vgdcore.formats.codecs.pixels import Picture
    from vgdcore.formats.maps.ros_yaml import YamlParser

_CODE_FENCE = re.compile(r"(\s*)```\w*[ \t]*(\n.*\n)[ \t]*```\s*", re.DOTALL)


def read_any(
    data: str | bytes | Picture,
    options: ReadOptions,
    name: str,
    companion: Companion,
    parse_yaml: YamlParser | None,
) -> Job[Reading]:
    if isinstance(data, bytearray | memoryview):
        data = bytes(data)
    if isinstance(data, str) and signatures.is_xml(data):
        data = data.encode(errors="replace")
    if isinstance(data, bytes) and is_only_a_picture(data):
        raise only_a_picture()
    is_decoded = not isinstance(data, str | bytes)
    if is_decoded or (isinstance(data, bytes) and signatures.may_be_picture(data)):
        from vgdcore.formats.codecs.pixels import Picture
        from vgdcore.formats.pictures.decoding import is_picture, read_picture

        if isinstance(data, Picture) or (isinstance(data, bytes) and is_picture(data)):
            return (yield from read_picture(data, options))
    if isinstance(data, bytes):
        if reading := _read_binary(data, options):
            return reading
        data = text_of(embedded_document(data) or data, errors="replace")
    if not isinstance(data, str):
        raise FormatError("A maze is read from text, bytes or a Picture. For a path, use load.")
    text = with_plain_line_ends(data.removeprefix("\ufeff"))
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1] + fenced[2]
    try:
        return _read_text(text, options, name, companion, parse_yaml)
    except FormatError:
        if UNDECODED in text:
            raise not_text() from None
        raise


def _read_binary(data: bytes, options: ReadOptions) -> Reading | None:
    if data.startswith(signatures.NPY):
        from vgdcore.formats.codecs.npy import array_rows
        from vgdcore.formats.text.layout.matrix import sheet_of_values
        from vgdcore.formats.text.terrain import read_sheet

        sheet = sheet_of_values(array_rows(data, options.max_cells))
        return replace(read_sheet(sheet, options), format="npy")
    if data.startswith(signatures.ZIP):
        from vgdcore.formats.text.embedded.spreadsheet import read_workbook

        return read_workbook(data, options)
    if len(data) in signatures.MAZ_SIZES:
        from vgdcore.formats.text.thin_walls.listed import is_maz, read_maz

        if is_maz(data):
            return read_maz(data, options)
    signatures.refuse_known_bytes(data)
    return None


def _read_text(
    text: str, options: ReadOptions, name: str, companion: Companion, parse_yaml: YamlParser | None
) -> Reading:
    match signatures.kind_of_text(text, name):
        case "link":
            from vgdcore.formats.saved.link import from_link
            from vgdcore.formats.saved.link_in_text import find_link, query_of

            saved = _saved(from_link(text, options.max_cells), "link", options)
            return replace(saved, link_query=query_of(find_link(text) or text))
        case "html":
            from vgdcore.formats.text.code.source import read_scripts

            if reading := read_scripts(text, options):
                return reading
            raise FormatError(
                "This is a web page (HTML). If it shows a maze, save that picture or copy that "
                "text. If it stands for a file, download the raw file."
            )
        case "xml":
            from vgdcore.formats.maps.tiled.tiled_maze import read_tiled
            from vgdcore.formats.maps.tiled.tmx import parse_tmx

            return read_tiled(parse_tmx(text), options, companion)
        case "movingai":
            from vgdcore.formats.maps.movingai import read_map

            return read_map(text, options)
        case "ros":
            from vgdcore.formats.maps.ros import read_ros

            return read_ros(text, options, companion, parse_yaml)
        case "json":
            return _read_json(_members_of(text), options, companion)
        case "json list":
            from vgdcore.formats.text.embedded.json_object import read_json_list
            from vgdcore.formats.text.plain import read_plain

            return read_json_list(text, options) or read_plain(text, options)
        case "plain":
            from vgdcore.formats.text.plain import read_plain

            return read_plain(text, options)


def _members_of(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except json.JSONDecodeError as error:
        raise FormatError(
            "This is not valid JSON: {cause}.", line=error.lineno, cause=error.msg
        ) from None
    except (ValueError, RecursionError):
        raise FormatError("This JSON is nested too deeply or has a number too long.") from None


def _read_json(members: dict[str, Any], options: ReadOptions, companion: Companion) -> Reading:
    from vgdcore.formats.saved.json_document import FORMAT, read_document

    if members.get("format") == FORMAT:
        return _saved(read_document(members, options.max_cells), "json", options)
    if "layerInstances" in members or {"levels", "defs"} <= members.keys():
        from vgdcore.formats.maps.ldtk import read_ldtk

        return read_ldtk(members, options, companion)
    if "layers" in members or signatures.describes_tiles(members):
        from vgdcore.formats.maps.tiled.tiled_maze import read_tiled

        return read_tiled(members, options, companion)
    if {"cells", "nbformat"} <= members.keys():
        from vgdcore.formats.text.code.source import read_notebook

        return read_notebook(members, options)
    from vgdcore.formats.text.embedded.json_object import read_json_matrix

    return read_json_matrix(members, options)


def _saved(maze: Maze, format: str, options: ReadOptions) -> Reading:
    note = Message("Read as a saved maze, with its endpoints and its diagonal rule.")
    return Reading(replace(maze, notes=(note,)), format, options)
