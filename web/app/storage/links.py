"""The page's address: a maze in the fragment, and its name, body and view in the query."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from html import escape
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import vgdcore as vgd
from app.editing.setup import MAX_CELLS
from app.storage.drafts import MAX_NAME_LENGTH
from vgdcore.question.body import Body

_BODY = re.compile(r"([1-9][0-9]{0,5})|r([0-9]{1,30}(?:/[1-9][0-9]{0,29})?)")


class Link(NamedTuple):
    maze: vgd.Maze
    body: Body
    view: Mapping[str, str]
    name: str = ""

    @staticmethod
    def read(address: str) -> Link:
        view = dict(parse_qsl(address.partition("#")[0].partition("?")[2]))
        body, name = body_in(view.pop("body", "")), view.pop("name", "")[:MAX_NAME_LENGTH]
        return Link(vgd.from_link(address, MAX_CELLS), body, view, name)

    def address(self, site: str, is_embedded: bool = False) -> str:
        fields = {"name": self.name, "body": body_text(self.body), **self.view}
        given = urlencode({name: value for name, value in fields.items() if value})
        query = "&".join(filter(None, ["embed" * is_embedded, given]))
        return f"{site}{'?' * bool(query)}{query}#{vgd.to_link(self.maze)}"

    def frame(self, site: str, title: str) -> str:
        """HTML that shows the maze in another page."""
        return (
            f'<iframe src="{escape(self.address(site, is_embedded=True))}" title="{escape(title)}" '
            'width="720" height="480" style="max-width: 100%; border: 0" loading="lazy"></iframe>'
        )


def body_text(body: Body) -> str:
    """“2” is a 2×2 square, “r22/5” a disc of that radius in cells, and nothing a point."""
    return f"r{body.radius}" if body.radius else str(body.size) if body else ""


def body_in(text: str) -> Body:
    if not text:
        return Body()
    if not (found := _BODY.fullmatch(text)):
        raise vgd.FormatError("“{text}” is not the size of a body.", text=text[:40])
    return Body(int(found[1] or 1), Fraction(found[2] or 0))
