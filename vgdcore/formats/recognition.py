"""The content decides which reader gets a file, whatever it is called."""

from __future__ import annotations

import json
import re
from dataclasses import replace

from vgdcore.errors import FormatError
from vgdcore.formats.characters import text_of
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.codecs.png import embedded_document
from vgdcore.formats.companions import Companion
from vgdcore.formats.maps.ldtk import is_ldtk, read_ldtk
from vgdcore.formats.maps.movingai import is_map, read_map
from vgdcore.formats.maps.npy import is_npy, read_npy
from vgdcore.formats.maps.ros import is_ros, read_ros
from vgdcore.formats.maps.ros_yaml import YamlParser
from vgdcore.formats.maps.tiled.reader import read_tiled
from vgdcore.formats.maps.tiled.tilesets import describes_tiles
from vgdcore.formats.maps.tiled.tmx import is_xml, only_a_tileset, parse_tmx
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.decoding import is_picture, read_picture
from vgdcore.formats.reading import Reading
from vgdcore.formats.refusals import refuse_binary, refuse_text
from vgdcore.formats.saved.document import FORMAT, read_document
from vgdcore.formats.saved.link import from_link, is_link
from vgdcore.formats.text.reader import read_plain
from vgdcore.formats.text.values import read_json_matrix
from vgdcore.formats.text.wall_tables import is_maz, read_maz
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job

_HEAD_LENGTH = 4096
_CODE_FENCE = re.compile(r"(\s*)```\w*[ \t]*(\n.*\n)[ \t]*```\s*", re.DOTALL)
_JSON_OBJECT = re.compile(r'(?://.*\n\s*)?\{\s*(?:"[^"]*"\s*:|\}|"?[^"{}]*$)')


def read_any(
    data: str | bytes | Picture,
    options: ReadOptions,
    name: str,
    companion: Companion,
    parse_yaml: YamlParser,
) -> Job[Reading]:
    if isinstance(data, bytearray | memoryview):
        data = bytes(data)
    if isinstance(data, Picture) or (isinstance(data, bytes) and is_picture(data)):
        return (yield from read_picture(data, options))
    if isinstance(data, bytes):
        if is_npy(data):
            return read_npy(data, options)
        if is_maz(data):
            return read_maz(data, options)
        refuse_binary(data)
        data = text_of(embedded_document(data) or data)
    if not isinstance(data, str):
        raise FormatError("A maze is read from text, bytes or a Picture. For a path, use load.")
    text = data.removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1] + fenced[2]
    return _read_text(text, options, name.lower(), companion, parse_yaml)


def _read_text(
    text: str, options: ReadOptions, name: str, companion: Companion, parse_yaml: YamlParser
) -> Reading:
    head = text.lstrip()[:_HEAD_LENGTH]
    refuse_text(head)
    if is_link(head):
        return _saved(from_link(text, options.max_cells), "link", options)
    if is_xml(head):
        return read_tiled(parse_tmx(text), options, companion)
    if is_map(head):
        return read_map(text, options)
    if is_ros(head):
        return read_ros(text, options, companion, parse_yaml)
    if _JSON_OBJECT.match(head):
        return _read_json(text, options, companion)
    if name.endswith((".yaml", ".yml")) and re.search(r"^\w+:", head, re.MULTILINE):
        return read_ros(text, options, companion, parse_yaml)
    return read_plain(text, options)


def _read_json(text: str, options: ReadOptions, companion: Companion) -> Reading:
    try:
        members = json.loads(text)
    except json.JSONDecodeError as error:
        raise FormatError(
            "This is not valid JSON: {cause}.", line=error.lineno, cause=error.msg
        ) from None
    except (ValueError, RecursionError):
        raise FormatError("This JSON is nested too deeply or has a number too long.") from None
    if members.get("format") == FORMAT:
        return _saved(read_document(members, options.max_cells), "json", options)
    if is_ldtk(members):
        return read_ldtk(members, options, companion)
    if "layers" in members:
        return read_tiled(members, options, companion)
    if describes_tiles(members):
        raise only_a_tileset()
    return read_json_matrix(members, options)


def _saved(maze: Maze, format: str, options: ReadOptions) -> Reading:
    note = Message("Read as a saved maze, with its endpoints and its diagonal rule.")
    return Reading(replace(maze, notes=(note,)), format, options)
