"""A record as the page's address: the maze in the fragment, and the rest in the query."""

from __future__ import annotations

from html import escape
from urllib.parse import urlencode

import vgdcore as vgd
from app.editing.setup import MAX_CELLS
from app.storage.record import FIELDS, Record
from vgdcore.formats.saved.link_in_text import query_of

# The site's server sees the query, and refuses a long one. So a longer value follows the maze.
_MAX_QUERY_VALUE = 100
# How the keys of a view begin that hold a file, which stays out of links.
OF_A_FILE = "file-"
_LINK_KEYS = {field.key for field in FIELDS.values() if field.is_in_link}


def read_link(address: str) -> Record:
    view = query_of(address)
    stored = {key: view.pop(key) for key in _LINK_KEYS & view.keys()}
    name = view.pop("name", "")
    return Record.read(vgd.from_link(address, MAX_CELLS), name, stored, view)


def link_to(record: Record, site: str, is_embedded: bool = False) -> str:
    """The address. A record too large for one is a LimitError."""
    values = {"name": record.name, **record.stored(is_for_link=True), **record.view}
    values = {key: value for key, value in values.items() if not key.startswith(OF_A_FILE)}
    short = {key: value for key, value in values.items() if 0 < len(value) <= _MAX_QUERY_VALUE}
    long = {key: value for key, value in values.items() if len(value) > _MAX_QUERY_VALUE}
    query, fragment = urlencode(short), vgd.to_link(record.maze)
    if is_embedded:
        query = f"embed&{query}".rstrip("&")
    if long:
        # A full stop would be taken for the end of a sentence.
        fragment += "?" + urlencode(long).replace(".", "%2E")
    if len(fragment) > vgd.MAX_LINK_LENGTH:
        raise vgd.LimitError(
            "With its goals and its view, this maze doesn't fit in a link of {limit:,} characters.",
            limit=vgd.MAX_LINK_LENGTH,
        )
    return f"{site}?{query}#{fragment}" if query else f"{site}#{fragment}"


def embed_code(record: Record, site: str, title: str) -> str:
    """HTML that shows the maze in another page."""
    return (
        f'<iframe src="{escape(link_to(record, site, is_embedded=True))}" title="{escape(title)}" '
        'width="720" height="480" style="max-width: 100%; border: 0" loading="lazy"></iframe>'
    )
