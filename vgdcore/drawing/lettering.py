"""Pen strokes for digits, Latin and Russian letters and a few signs: Python has no fonts.

A digit is 10 units high and 6 wide, with y running down from its top. A small letter begins at 3.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import chain
from math import cos, radians, sin

from vgdcore.drawing.outlines import Spot
from vgdcore.drawing.pen import DIGIT_HEIGHT

# Any sign without strokes is left as a space.
_HEIGHT, _GAP, _SPACE = 10, 2.2, 2


def _arc(x: float, y: float, rx: float, ry: float, start: int, end: int) -> list[Spot]:
    """Part of an ellipse, between angles in degrees that run clockwise from the right."""
    angles = (radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + rx * cos(angle), y + ry * sin(angle)) for angle in angles]


def _wave(y: float) -> list[Spot]:
    return [(step / 2, y - 0.7 * sin(radians(step * 30))) for step in range(13)]


def _dot(y: float) -> list[Spot]:
    return _arc(0.5, y, 0.3, 0.3, 0, 360)


def _bowl(x: float, top: float, bottom: float) -> list[Spot]:
    radius = (bottom - top) / 2
    return _arc(x, top + radius, radius, radius, 270, 450)


_O, _P = _arc(4.1, 5, 4.1, 5, 0, 360), [(0, 10), (0, 0), *_bowl(3, 0, 5.6), (0, 5.6)]
_SIX = [_arc(3, 7, 3, 3, 0, 360), _arc(4, 6.5, 4, 6.5, 180, 288)]
_STROKES: dict[str, list[list[Spot]]] = {
    "0": [_arc(3, 5, 3, 5, 0, 360)],
    "1": [[(0.8, 1.8), (3.3, 0), (3.3, 10)], [(0.6, 10), (5.8, 10)]],
    "2": [[*_arc(3, 2.8, 2.8, 2.8, 195, 395), (0.1, 10), (6, 10)]],
    "3": [_arc(2.9, 2.35, 2.6, 2.35, 205, 450), _arc(2.9, 7.35, 3, 2.65, 270, 515)],
    "4": [[(4.6, 10), (4.6, 0), (0, 7.2), (6.2, 7.2)]],
    "5": [[(5.4, 0), (1.1, 0), *_arc(2.8, 6.9, 3.1, 3.1, 228, 510)]],
    "6": _SIX,
    "7": [[(0, 0), (6, 0), (2, 10)]],
    "8": [_arc(3, 2.35, 2.6, 2.35, 0, 360), _arc(3, 7.35, 3, 2.65, 0, 360)],
    "9": [[(6 - x, 10 - y) for x, y in stroke] for stroke in _SIX],
    "+": [[(0, 5.5), (6, 5.5)], [(3, 2.5), (3, 8.5)]],
    "≈": [_wave(4.2), _wave(7)],
    "√": [[(0, 6), (1.3, 5.2), (3.3, 10.3), (6.6, -2.2), (14.6, -2.2)]],
    ".": [_dot(9.7)],
    ",": [[(0.7, 9.4), (0.6, 10.3), (0, 11.6)]],
    ":": [_dot(4), _dot(9.7)],
    "·": [_dot(5.5)],
    "’": [[(0.7, 0), (0.6, 1), (0, 2.4)]],
    "*": [[(0, 1.1), (4, 3.3)], [(4, 1.1), (0, 3.3)], [(2, -0.1), (2, 4.5)]],
    **{dash: [[(0, 5.5), (4.5, 5.5)]] for dash in "-–−—"},
    "×": [[(0, 3), (5, 8)], [(5, 3), (0, 8)]],
    "/": [[(0, 11), (4, -0.5)]],
    "=": [[(0, 4.2), (6, 4.2)], [(0, 7), (6, 7)]],
    "(": [_arc(5, 5, 5, 7.5, 125, 235)],
    ")": [_arc(-2.9, 5, 5, 7.5, 305, 415)],
    "A": [[(0, 10), (3.6, 0), (7.2, 10)], [(1.2, 6.9), (6, 6.9)]],
    "B": [[(0, 10), (0, 0), *_bowl(3.1, 0, 4.7)], [(0, 4.7), *_bowl(3.3, 4.7, 10), (0, 10)]],
    "C": [_arc(4.2, 5, 4.2, 5, 48, 312)],
    "D": [[(0, 10), (0, 0), *_arc(2.2, 5, 4.6, 5, 270, 450), (0, 10)]],
    "E": [[(5.4, 0), (0, 0), (0, 10), (5.4, 10)], [(0, 4.8), (4.8, 4.8)]],
    "F": [[(5.4, 0), (0, 0), (0, 10)], [(0, 4.8), (4.8, 4.8)]],
    "G": [[*_arc(4.2, 5, 4.2, 5, 312, 38), (7.5, 5.4), (4.6, 5.4)]],
    "H": [[(0, 0), (0, 10)], [(6.4, 0), (6.4, 10)], [(0, 4.8), (6.4, 4.8)]],
    "I": [[(0.3, 0), (0.3, 10)]],
    "J": [[(4.8, 0), *_arc(2.4, 7.4, 2.4, 2.6, 0, 170)]],
    "K": [[(0, 0), (0, 10)], [(5.9, 0), (0, 6.2)], [(2, 4.2), (6.2, 10)]],
    "L": [[(0, 0), (0, 10), (5.2, 10)]],
    "M": [[(0, 10), (0, 0), (4.1, 8), (8.2, 0), (8.2, 10)]],
    "N": [[(0, 10), (0, 0), (6.4, 10), (6.4, 0)]],
    "O": [_O],
    "P": [_P],
    "Q": [_O, [(4.8, 7), (8, 10.6)]],
    "R": [_P, [(3, 5.6), (6, 10)]],
    "S": [[*_arc(3, 2.4, 2.7, 2.4, 335, 100), *_arc(3, 7.4, 3, 2.6, 280, 515)]],
    "T": [[(0, 0), (6.6, 0)], [(3.3, 0), (3.3, 10)]],
    "U": [[(6.4, 0), *_arc(3.2, 6.8, 3.2, 3.2, 0, 180), (0, 0)]],
    "V": [[(0, 0), (3.5, 10), (7, 0)]],
    "W": [[(0, 0), (2.5, 10), (5.2, 0.5), (7.9, 10), (10.4, 0)]],
    "X": [[(0, 0), (6.4, 10)], [(6.4, 0), (0, 10)]],
    "Y": [[(0, 0), (3.4, 5.6), (6.8, 0)], [(3.4, 5.6), (3.4, 10)]],
    "Z": [[(0.2, 0), (6, 0), (0, 10), (6.2, 10)]],
}
_SOFT_SIGN: list[Spot] = [(0, 0), (0, 10), *_bowl(3, 4.4, 10)[::-1], (0, 4.4)]
_ZIGZAG: list[Spot] = [(0, 0), (0, 10), (6.4, 0), (6.4, 10)]
_COMB: list[list[Spot]] = [[(0, 0), (0, 10), (9, 10), (9, 0)], [(4.5, 0), (4.5, 10)]]
# Russian, with the letters that look like Latin ones first.
_STROKES |= {
    russian: _STROKES[latin]
    for russian, latin in zip("АВЕЁЗКМНОРСТХ", "ABEE3KMHOPCTX", strict=True)
} | {
    "Б": [[(5.4, 0), *_SOFT_SIGN]],
    "Г": [[(5.2, 0), (0, 0), (0, 10)]],
    "Д": [[(0, 11.8), (0, 10), (7.6, 10), (7.6, 11.8)], [(1, 10), (2.2, 0), (6.5, 0), (6.5, 10)]],
    "Ж": [[(0, 0), (4.5, 5), (0, 10)], [(9, 0), (4.5, 5), (9, 10)], [(4.5, 0), (4.5, 10)]],
    "И": [_ZIGZAG],
    "Й": [_ZIGZAG, _arc(3.2, -2.6, 1.5, 1.1, 0, 180)],
    "Л": [[(0, 10), (1, 9.2), (2, 0), (6.6, 0), (6.6, 10)]],
    "П": [[(0, 10), (0, 0), (6.4, 0), (6.4, 10)]],
    "У": [[(0, 0), (3.6, 6.8)], [(6.6, 0), (2.6, 9.2), (1, 10)]],
    "Ф": [_arc(4.4, 4.8, 4.4, 3.4, 0, 360), [(4.4, 0), (4.4, 10)]],
    "Ц": [[(0, 0), (0, 10), (7.2, 10), (7.2, 11.8)], [(6, 0), (6, 10)]],
    "Ч": [[(0, 0), *_arc(2.8, 3.4, 2.8, 2.6, 180, 90), (6, 5.6)], [(6, 0), (6, 10)]],
    "Ш": _COMB,
    "Щ": [*_COMB, [(9, 10), (10.2, 10), (10.2, 11.8)]],
    "Ъ": [[(0, 0), *((x + 2, y) for x, y in _SOFT_SIGN)]],
    "Ы": [_SOFT_SIGN, [(8, 0), (8, 10)]],
    "Ь": [_SOFT_SIGN],
    "Э": [_arc(2.8, 5, 4.2, 5, 228, 492), [(2.4, 5), (7, 5)]],
    "Ю": [[(0, 0), (0, 10)], [(0, 5), (2.2, 5)], _arc(6, 5, 3.8, 5, 0, 360)],
    "Я": [[(6 - x, y) for x, y in line] for line in _STROKES["R"]],
}
# Small letters: most Russian ones, and c, o, s, v, w, x and z, are their capitals reduced.
_STROKES |= {
    sign.lower(): [[(0.82 * x, 3 + 0.7 * y) for x, y in line] for line in lines]
    for sign, lines in _STROKES.items()
    if sign.isupper()
}
_RING, _ARCH = _arc(2.9, 6.5, 2.9, 3.5, 0, 360), [*_arc(2.6, 5.6, 2.6, 2.6, 180, 360), (5.2, 10)]
_STEM: list[Spot] = [(0, 3), (0, 10)]
_STROKES |= {
    "a": [_RING, [(5.8, 3), (5.8, 10)]],
    "b": [_RING, [(0, 0), (0, 10)]],
    "d": [_RING, [(5.8, 0), (5.8, 10)]],
    "e": [[(0, 6.4), *_arc(2.9, 6.5, 2.9, 3.5, 358, 40)]],
    "f": [[(1.4, 10), *_arc(3.4, 2, 2, 2, 180, 285)], [(0, 3.2), (3.6, 3.2)]],
    "g": [_RING, [(5.8, 3), *_arc(3, 10.2, 2.8, 2.6, 0, 145)]],
    "h": [[(0, 0), (0, 10)], _ARCH],
    "i": [[(0.5, 3.2), (0.5, 10)], _dot(0.4)],
    "j": [[(0.5, 3.2), *_arc(-1.1, 11.2, 1.6, 1.6, 0, 90)], _dot(0.4)],
    "k": [[(0, 0), (0, 10)], [(4.6, 3), (0, 7.4)], [(1.6, 5.9), (5, 10)]],
    "l": _STROKES["I"],
    "m": [_STEM, *([(left + 0.85 * x, y) for x, y in _ARCH] for left in (0, 4.4))],
    "n": [_STEM, _ARCH],
    "p": [_RING, [(0, 3), (0, 12.8)]],
    "q": [_RING, [(5.8, 3), (5.8, 12.8)]],
    "r": [_STEM, _arc(2.8, 6, 2.8, 3, 180, 285)],
    "t": [[(1.3, 1), *_arc(3.1, 8.2, 1.8, 1.8, 180, 75)], [(0, 3.2), (3.6, 3.2)]],
    "u": [[(5.2 - x, 13 - y) for x, y in line] for line in (_STEM, _ARCH)],
    "y": [[(0, 3), (2.9, 10)], [(5.6, 3), (2, 12.2), (0.6, 12.8)]],
    "б": [_RING, [*_arc(3, 5, 3, 4.4, 160, 265), (5.4, 0)]],
    "ф": [_arc(4.2, 6.5, 4.2, 3.3, 0, 360), [(4.2, 0), (4.2, 12.8)]],
}
_STROKES |= {russian: _STROKES[latin] for russian, latin in zip("аеёру", "aeepy", strict=True)}
_WIDTHS = {sign: max([0, *(x for x, _ in chain(*lines))]) for sign, lines in _STROKES.items()}
# The bar of √ reaches over the digit that follows it.
_WIDTHS |= dict.fromkeys("0123456789√", 6)


@lru_cache(4096)
def text_width(text: str, size: float) -> float:
    """How wide a text is in a font of that size. Every pen's layout goes by this."""
    return max(sum(advance(sign, size) for sign in text) - _GAP * _unit(size), 0)


def advance(sign: str, size: float) -> float:
    """How far the next sign stands from the start of this one."""
    return (_WIDTHS.get(sign, _SPACE) + _GAP) * _unit(size)


def strokes(sign: str, size: float) -> list[list[Spot]]:
    """The lines that write a sign, measured from its start, halfway up a digit."""
    unit = _unit(size)
    return [
        [(x * unit, (y - _HEIGHT / 2) * unit) for x, y in line] for line in _STROKES.get(sign, ())
    ]


def _unit(size: float) -> float:
    return size * DIGIT_HEIGHT / _HEIGHT
