"""The kinds of file that commands write, and how a file of each kind is known again."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

_HEAD_BYTES = 16384


class OutputKind(NamedTuple):
    """`name` is for a message: "a path". `beginning` is a pattern for a file's first bytes."""

    name: str
    beginning: bytes

    def may_replace(self, file: Path) -> bool:
        """Whether `file` is of this kind, or holds nothing that could be lost."""
        with file.open("rb") as stream:
            head = stream.read(_HEAD_BYTES).removeprefix(b"\xef\xbb\xbf")
        return not head.strip() or re.match(self.beginning, head, re.DOTALL) is not None


_OUR_PNG = rb"\x89PNG.{33}vgDM"
_OUR_SVG = rb'<svg\b[^>]*\brole="img"'
_MAZE_FORMATS = (
    rb"[#.~SE\s]+\Z",
    rb"type octile\s",
    rb"[\d,./\s]+\Z",
    rb'\{\s*"format": *"vgd-maze"',
    rb"#v\d+\.",
    _OUR_PNG,
    _OUR_SVG,
)

MAZE = OutputKind("a maze that vgd wrote", b"|".join(_MAZE_FORMATS))
SCENARIO_RESULTS = OutputKind("a scenario's results", rb"line,bucket,map,")
MARKS = OutputKind("a table of marks", rb"solver,result,")
FEEDBACK = OutputKind("a student's feedback", rb"Feedback on ")
GRADESCOPE_RESULTS = OutputKind("Gradescope's results", rb'\{\s*"(score|tests|output)":|\{\s*\}')
# What `vgd solve` writes, by suffix.
ANSWER_KINDS = {
    ".png": OutputKind("a picture that vgd drew", _OUR_PNG),
    ".svg": OutputKind("a picture that vgd drew", _OUR_SVG),
    ".gif": OutputKind("an animation", rb"GIF89a.*NETSCAPE"),
    ".html": OutputKind("a worksheet", rb"<!doctype html>.*" + _OUR_SVG),
    ".csv": OutputKind("a path that vgd wrote", rb"step,x,y\b"),
    ".json": OutputKind("a path that vgd wrote", rb'\{\s*"found":'),
}
