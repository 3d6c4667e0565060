"""What people's names for things suggest. A name only orders the guesses: tiny mazes decide."""

from __future__ import annotations

import re
from functools import cache

SEARCH_NAME = re.compile(
    r"a_?star|a_?estrel|dijk|bfs|dfs|ucs|jps|breadth|depth|uniform|lee|wave|flood|search|solve"
    r"|find|path|route|plan|short|escape|navigat|method|solution|busca|ruta|camin|chemin|resol",
    re.IGNORECASE,
)
# Of several searches in a file, those that are meant to find a shortest path come first.
EXACT_NAME = re.compile(r"a_?star|dijk|bfs|breadth|ucs|uniform|short", re.IGNORECASE)
INEXACT_NAME = re.compile(r"dfs|depth|greedy|best_?first|gbfs|random|flood|beam", re.IGNORECASE)
HELPER_NAME = re.compile(
    r"^_|print|draw|plot|show|display|visual|render|animat|save|write|load|read_|generat|creat"
    r"|random_|test|main$|bench|compar|neighbo|valid|reconstruct|heuristic|successor"
    r"|(find|get)_?(start|end|goal|exit)",
    re.IGNORECASE,
)
ESTIMATE_NAME = re.compile(
    r"heur|estim|manhat|euclid|octile|cheby|^_?h(_|$|[0-9]|[A-Z])|^h(cost|score|val|new)|_h$"
    r"|guess|dist",
)
LIMIT_NAME = re.compile(r"(max|limit)_?(iter|expan|node|step|visit)|_limit$", re.IGNORECASE)
WALLS_NAME = re.compile(r"obst|wall|barr|block|snake", re.IGNORECASE)
NAMED_PAIRS = (("row", "col"), ("x", "y"), ("r", "c"), ("i", "j"), ("row", "column"))

_START = (
    "start|src|source|begin|beginning|origin|init|initial|from|first|entry|entrance|s|st|a"
    "|inicio|origen|origem|entrada|depart|debut"
)
_GOAL = (
    "goal|end|target|dest|destination|dst|finish|exit|stop|to|final|g|e|t|d|b"
    "|fin|fim|meta|objetivo|destino|salida|saida|arrivee|ziel"
)
_AXIS = "x|y|r|c|i|j|row|col|column"
# Each is matched against a whole name in snake case. The first that matches decides.
_ROLES = {
    "rows": r"(\w+_)?(n_?rows?|rows|height|row_(count|num|size))|(num|max)_rows?|row|(\w+_)?h|max_y"
    r"|filas|linhas|alto|lignes",
    "columns": r"(\w+_)?(n_?cols?|cols|columns|width|col_(count|num|size))|(num|max)_col(umn)?s?"
    r"|col|column|(\w+_)?w|max_x|columnas|colunas|ancho|colonnes",
    "size": r"(\w+_)?(size|shape|dims?|dimensions?|bounds)|n|m"
    r"|[xy]_?(max|len|size|dim|width|lim\w*)|(size|len|dim|num|n)_?[xy]",
    "start": rf"({_START})(_?({_AXIS})|_(pos|position|node|point|cell|state|loc|coords?))?"
    rf"|({_AXIS})_?({_START}|0|1)|(start|source)ing\w*|start_\w+",
    "goal": rf"({_GOAL})(_?({_AXIS})|_(pos|position|node|point|cell|state|loc|coords?))?"
    rf"|({_AXIS})_?({_GOAL}|2)|ending\w*|(goal|end|target)_\w+",
    "free test": r"(is|can)_?(free|walk|pass|open|valid|move|trav)\w*|(walkable|passable)(_f\w+)?",
    "wall test": r"is_?(wall|block|obst|solid|occup)\w*",
    "seen": r"\w*(visited|seen|explored|closed)\w*",
    "maze": r"(\w+_)?(maze|grid|map|matrix|mat|board|world|field|labyrinth|level|terrain|array|arr"
    r"|obstacles|walls|tiles|occupancy|gridmap|costmap|nmap|graph|maps|barriers|file_?name"
    r"|blocks|snake|cells|layout|laberinto|labirinto|labyrinthe|mapa|matriz|tablero|grille|grilla)(_\w+|[0-9])?"
    r"|(wall|obstacle|blocked)_(set|list|pos\w*|coords)|blocked|data",
    "estimate": r"\w*heur\w*|h_?(fn|func\w*)",
    "free": r"(empty|free|open|floor|passable)(_\w+)?",
    "wall": r"(wall|obstacle|blocked)(_\w+)?",
}


@cache
def role_of(name: str) -> str:
    """What a parameter or a global of this name is likely to hold, or "" if it doesn't say."""
    if name in ("R", "C"):
        return "rows" if name == "R" else "columns"
    snake = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower().strip("_")
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, snake)), "")


def is_search_name(name: str) -> bool:
    """Whether a function or a Class.method is named for a search, and not for a part of one."""
    return bool(SEARCH_NAME.search(name)) and not HELPER_NAME.search(name.rpartition(".")[2])
