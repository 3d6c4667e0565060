"""Paths as programs print them: JSON, bracketed cells, tables, and moves.

Labels around a path are skipped, but text that could be a cell never is: it is read or refused.
"""

from __future__ import annotations

import gc
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.paths.brackets import from_brackets, refuse_shortened
from vgdcore.formats.paths.cell import COMMENT, PathPoint, axes_among, cell_of, plain_cells
from vgdcore.formats.paths.move_words import moves_in, walked
from vgdcore.formats.paths.repeats import from_repeats
from vgdcore.formats.paths.table import from_table, is_header, without_count
from vgdcore.frame import Frame
from vgdcore.grid import Cell
from vgdcore.route import Route

MAX_PATH_TEXT = 16_000_000

_PATH_KEYS = ("path", "cells", "waypoints", "points", "route", "moves", "actions", "directions")
_PLAIN = str.maketrans("−–\u00a0\u202f“”（）［］，", '--  ""()[],', "\ufeff\u200b")
_PLAIN |= dict.fromkeys(map(ord, "\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"), ord("\n"))
_MAX_TITLE_LINES = 20


def read_path(
    text: str, start: Cell | None = None, *, stride: int = 1, frame: Frame | None = None
) -> list[Cell]:
    """The cells in JSON, printed tuples, arrays or objects, a table such as CSV, or moves.

    Unnamed coordinates are x, then y. `[]`, `null` and `None` are the empty path. With a `frame`,
    coordinates are the file's own. Moves lead from `start`, and each crosses `stride` cells: 2 in a
    maze with walls between its cells.

    >>> vgd.read_path("(0, 0) -> (1, 1)"), vgd.read_path("RD", start=(0, 0))
    ([(0, 0), (1, 1)], [(0, 0), (1, 0), (1, 1)])
    """
    return cells_of(text, start, stride=stride, frame=frame)


def cells_of(
    path: Iterable[object] | Route | str | None,
    start: Cell | None = None,
    *,
    stride: int = 1,
    frame: Frame | None = None,
) -> list[Cell]:
    """The cells of text, of moves, or of pairs, mappings or objects with `x` and `y`."""
    if not isinstance(path, str):
        return _cells_in(path, start, stride, frame)
    with _without_collecting():
        return _cells_in(_unwrapped(path, frame is not None), start, stride, frame)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Reading makes no cycles, and looking for them would take most of a long JSON path's time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _cells_in(path: object, start: Cell | None, stride: int, frame: Frame | None) -> list[Cell]:
    if path is None:
        return []
    if isinstance(path, Route):
        return path.path
    # A set has no order, and a mapping such as came_from would pass for its keys.
    if not isinstance(path, Iterable) or isinstance(path, Mapping | set | frozenset | bytes):
        raise FormatError("A path is a list of cells, not {value}.", value=_shown(path))
    items = path if isinstance(path, str) else list(path)
    if (moves := _moves_of(items)) is not None:
        return walked(moves, start, stride)
    whole = frame is None or frame.unit == "cell"
    if isinstance(items, str):
        text = without_count(items)
        points = from_repeats(text, whole, _from_text) or _from_text(text, whole)
    else:
        points = plain_cells(items) or _from_items(items, whole)
    return points if frame is None else frame.cells(points)


def _unwrapped(text: str, native: bool) -> Any:
    """The path inside JSON, or else the text in plain signs."""
    if len(text) > MAX_PATH_TEXT:
        raise LimitError("A path's text has at most {limit} characters.", limit=MAX_PATH_TEXT)
    text = text.replace("\r\n", "\n").translate(_PLAIN).removesuffix("\n")
    if text.strip() in ("None", "()"):
        return None
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return text
    if isinstance(document, dict):
        own = document.get("native")
        return _path_in(own if native and isinstance(own, dict) else document)
    return document if document is None or isinstance(document, list) else text


def _moves_of(path: object) -> list[Cell] | None:
    if isinstance(path, list) and all(isinstance(item, str) for item in path):
        path = " ".join(path)
    return moves_in(COMMENT.sub("", path)) if isinstance(path, str) else None


def _from_text(text: str, whole: bool) -> list[PathPoint]:
    code = COMMENT.sub("", text)
    refuse_shortened(code)
    lines = text.split("\n")
    if any(map(is_header, lines[:_MAX_TITLE_LINES])):
        return from_table(lines, whole)
    bracketed = from_brackets(code, whole)
    return from_table(lines, whole) if bracketed is None else bracketed


def _from_items(path: list[object], whole: bool) -> list[PathPoint]:
    cells = []
    for number, item in enumerate(path, 1):
        if (cell := cell_of(item, whole)) is None:
            raise FormatError(
                "Item {number} of the path must be two whole numbers (x, y), not {value}.",
                number=number,
                value=_shown(item),
            )
        cells.append(cell)
    return cells


def _shown(value: object) -> str:
    try:
        return excerpt(repr(value), 60)
    except (ValueError, RecursionError):
        return type(value).__name__


def _path_in(document: dict[str, Any]) -> Any:
    named = {name.lower(): value for name, value in document.items()}
    if keys := [key for key in _PATH_KEYS if key in named]:
        return named[keys[0]]
    columns = [named[name] for name in axes_among(named)]
    if not columns:
        raise FormatError("The JSON object has no “path”.")
    if not all(isinstance(column, list) for column in columns):
        return [document]
    if len(columns[0]) != len(columns[1]):
        raise FormatError("The lists of x and of y differ in length.")
    return list(zip(*columns, strict=True))
