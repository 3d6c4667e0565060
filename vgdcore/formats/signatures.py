"""What kind of file this is, told from how it begins, without loading any reader.

Formats that we don't read are known well enough to refuse them by name.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from vgdcore.errors import FormatError
from vgdcore.formats.characters import not_text
from vgdcore.formats.codecs.picture_header import picture_kind
from vgdcore.formats.saved.link_in_text import find_link
from vgdcore.messages import Message

TextKind: TypeAlias = Literal[
    "link", "html", "xml", "movingai", "ros", "json", "json list", "plain"
]

NPY = b"\x93NUMPY"
ZIP = b"PK\x03\x04"
# A micromouse maze has no signature, only a byte for each of 16² or 32² cells.
MAZ_SIZES = (256, 1024)

_HEAD_LENGTH = 4096
_LINK = re.compile(r"\s*(?:\w+://[^\s#]*#v[0-9]{1,6}\.|#?v[0-9]{1,6}\.[\w%-]{20})")
_NETPBM_OR_SVG = re.compile(rb"P[1-6]|\W{0,200}<")
_XML = re.compile(r"\s*<(?:[?!]|(?:map|tileset|template|svg)[\s>/])")
_HTML = re.compile(r"(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_MOVINGAI = re.compile(
    r"^[ \t]*(?:type[ \t]+octile|(?:height|width)[ \t]+\S+[ \t]*\n\s*(?:height|width|map)\b)",
    re.IGNORECASE | re.MULTILINE,
)
_ROS_KEY = re.compile(
    r"""(?:^|[{,])[ \t]*["']?(image|resolution|occupied_thresh|free_thresh)["']?[ \t]*:""",
    re.IGNORECASE | re.MULTILINE,
)
_JSON_OBJECT = re.compile(r'(?://.*\n\s*)?\{\s*(?:"[^"]*"\s*:|\}|"?[^"{}]*$)')
_JSON_LIST_OF_OBJECTS = re.compile(r'(?:\[\s*){1,2}\{\s*"')
_SCENARIO = (
    r"version[\s,;]+[0-9.]+[\s,;]+[0-9]+[\s,;]+[^\s,;]+(?:[\s,;]+[0-9]+){6}"
    r"|(?:[0-9]+[\s,;]+)?[^\s,;]+\.map(?:[\s,;]+[0-9]+){4}"
)

_REFUSED_BYTES = {
    rb"\xd0\xcf\x11\xe0": Message(
        "This is an old workbook (.xls) or another office document. Save the sheet as .xlsx or CSV."
    ),
    rb"\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": Message(
        "This file is compressed. Unpack it first."
    ),
    rb"%PDF-|II\*\0|MM\0\*|....ftyp(?:heic|avif|mif1)": Message(
        "PDF, TIFF, HEIC and AVIF can't be read. Save the picture as PNG."
    ),
    rb"\{\\rtf": Message("This is a rich text (RTF) file. Save it as plain text."),
}
_REFUSED_TEXTS = {
    _SCENARIO: Message(
        "This is a Moving AI scenario, which lists queries. Open the .map that it names."
    ),
    r"\[gd_(?:scene|resource)\b": Message(
        "This is a Godot scene or resource, which can't be read."
    ),
    r"version https://git-lfs": Message(
        "This is a Git LFS pointer, and not the file itself. Fetch that with git lfs pull."
    ),
}


def may_be_picture(data: bytes) -> bool:
    return picture_kind(data) is not None or _NETPBM_OR_SVG.match(data) is not None


def refuse_known_bytes(data: bytes) -> None:
    for signature, cause in _REFUSED_BYTES.items():
        if re.match(signature, data, re.DOTALL):
            raise FormatError("{cause}", cause=cause)


def kind_of_text(text: str, name: str) -> TextKind:
    """Which reader gets the text. The file's `name` only helps to explain a broken one."""
    head = text.lstrip()[:_HEAD_LENGTH]
    for signature, cause in _REFUSED_TEXTS.items():
        if re.match(signature, head[:500], re.IGNORECASE):
            raise FormatError("{cause}", cause=cause)
    if _HTML.match(head[:500]):
        return "link" if find_link(text) else "html"
    if "\0" in head:
        raise not_text()
    if _LINK.match(head):
        return "link"
    if is_xml(head):
        return "xml"
    if _MOVINGAI.search(head):
        return "movingai"
    if len({key.lower() for key in _ROS_KEY.findall(head)}) >= 2:
        return "ros"
    if _JSON_OBJECT.match(head):
        return "json"
    if find_link(text):
        return "link"
    if _JSON_LIST_OF_OBJECTS.match(head):
        return "json list"
    is_yaml = name.lower().endswith((".yaml", ".yml")) and re.search(r"^\w+:", head, re.MULTILINE)
    return "ros" if is_yaml else "plain"


def lists_queries(data: bytes) -> bool:
    """Whether it begins as a Moving AI scenario does."""
    head = data[:_HEAD_LENGTH].decode("utf-8-sig", "replace").lstrip()[:500]
    return re.match(_SCENARIO, head, re.IGNORECASE) is not None


def is_xml(head: str) -> bool:
    return _XML.match(head) is not None


def describes_tiles(members: Mapping[str, Any]) -> bool:
    """Whether a JSON object is one of Tiled's tilesets."""
    return members.get("type") == "tileset" or "tilecount" in members
