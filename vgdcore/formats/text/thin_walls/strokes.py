"""The characters that walls are drawn with, and which ways their strokes go."""

from __future__ import annotations

import unicodedata

_BOX = {chr(code): set(unicodedata.name(chr(code)).split()) for code in range(0x2500, 0x2580)}


def _with_arm(*names: str) -> frozenset[str]:
    return frozenset(
        sign for sign, words in _BOX.items() if words & set(names) and "DIAGONAL" not in words
    )


GO_RIGHT = _with_arm("RIGHT", "HORIZONTAL") | set("-–—=_")
GO_LEFT = _with_arm("LEFT", "HORIZONTAL") | set("-–—=_")
GO_DOWN = _with_arm("DOWN", "VERTICAL") | set("|¦")
GO_UP = _with_arm("UP", "VERTICAL") | set("|¦")
ACROSS, UPRIGHT = GO_RIGHT | GO_LEFT, GO_DOWN | GO_UP
STROKES = ACROSS | UPRIGHT
BARS = (GO_UP & GO_DOWN) - ACROSS
POSTS = "+o.·•*:"
