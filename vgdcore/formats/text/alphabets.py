"""The symbols and words that people use for walls, free cells and ends."""

from __future__ import annotations

import re

BLANK = " "
WALL_SYMBOLS = frozenset("#%█▓■⬛🧱")
# These also stand for a player, a target or a path, so they are walls only where nothing else is.
WEAK_WALL_SYMBOLS = frozenset("Xx*@")
FREE_SYMBOLS = frozenset(".·░□⬜")
FLOORS = FREE_SYMBOLS | {BLANK, "0"}
MARKS = frozenset("SEGABsegab")
KNOWN_SYMBOLS = WALL_SYMBOLS | WEAK_WALL_SYMBOLS | FREE_SYMBOLS | MARKS | frozenset("01~")
WATER_SYMBOL = "~"
# A text in these may be one that we saved, which is read back as it is.
OUR_SYMBOLS = frozenset("#.~SE")
# What solvers draw their path with.
TRAIL_SYMBOLS = frozenset("*+oOxX@•·.^v<>🟩🟨🟥🟦🟢🟡🔴🔵")
INFINITIES = frozenset({"inf", "+inf", "infinity", "∞"})

# Patterns for the words, in the languages that are commonest in published mazes.
WORDS = {
    "wall": "walls?|obstacles?|blocked|blocks?(?! is| can)|barriers?|solid|impassable"
    "|occupied|dead ends?|pared(?:e|es)?|muros?|murs?|obst[aá]culos?|wand|mauer|paret[ei]|ścian[ay]"
    "|стен[аы]|препятстви[ея]|墙|障碍|壁|벽",
    "floor": "free|open|empty|paths?|pathways?|walkable|passable|traversable|roads?|floors?"
    "|used in|passages?|corridors?|spaces?|caminh?os?|libres?|livres?|vac[ií]o|vazio|pasillos?"
    "|corredor|chemin|couloir|vide|weg|frei|leer|путь|проход|通?路|길",
    "start": "start(?:ing)?|entrance|entry|source|player|in[ií]cio|entrada"
    "|orige[nm]|partida|inizio|eingang|d[eé]part|entrée|старт|вход|起点",
    "goal": "goal|end|exit|finish|target|objective|destination|salida|sa[ií]da|meta|fi[nm]"
    "|destino|objetivo|llegada|chegada|uscita|ausgang|ziel|sortie|arriv[eé]e|koniec|финиш|выход|终点",
}


def role_of(name: str) -> str | None:
    """Which of WORDS a name such as `wall`, `Tile.WALL` or `Cell::Wall` is."""
    word = re.split("[.:]", name)[-1]
    if len(word) < 2 and word.isascii():
        return None
    return next((role for role in WORDS if re.fullmatch(WORDS[role], word, re.IGNORECASE)), None)


def words_of(name: str) -> list[str]:
    """The parts of a name such as `START_EASY`, `startRow` or `maze2`, in lower case."""
    return re.findall(r"[^\W\d_]+|[0-9]+", re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower())
