"""What a call or the reading of its answer may use. A pasted test imports them from here."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from vgdcore.grading.calling.drawn_paths import drawn_path
from vgdcore.grid import Cell

_LONGEST_CHAIN = 1_000_000
_PRINTED_PAIR = re.compile(r"(-?\d+)\)?\s*,\s*(?:np\.\w+\()?(-?\d+)")


def having(thing: Any, **attributes: object) -> Any:
    """The object, once it has these attributes."""
    for name, value in attributes.items():
        setattr(thing, name, value)
    return thing


def after(thing: Any, method: Callable[[Any], object]) -> Any:
    """The object, once this method of it has been called."""
    method(thing)
    return thing


def node_rows(maze: list[list[int]], node: Callable[[int, int, bool], Any]) -> list[list[Any]]:
    """Rows of `node(row, column, is_wall)`, for a maze in which 1 is a wall."""
    return [[node(r, c, each == 1) for c, each in enumerate(row)] for r, row in enumerate(maze)]


def linked(nodes: list[list[Any]], find_neighbours: Callable[[Any, Any], object]) -> Any:
    """The rows, once each node has looked for its neighbours in them."""
    for node in filter(None, flattened(nodes)):
        find_neighbours(node, nodes)
    return nodes


def flattened(maze: list[list[Any]]) -> list[Any]:
    return [each for row in maze for each in row]


def unflattened(indexes: Iterable[int] | None, columns: int) -> list[Cell]:
    """The (row, column) of each index into a flat list."""
    return [divmod(index, columns) for index in indexes or ()]


def saved(text: str) -> str:
    """The name of a temporary file that holds the text until the next call."""
    file = Path(_folder().name, "maze.txt")
    file.write_text(text, encoding="utf-8")
    return str(file)


def free_test(maze: Mapping[Cell, int]) -> Callable[..., bool]:
    """A function that tells whether a cell, as a pair or as two numbers, is there and holds 0."""
    return lambda *cell: maze.get(tuple(cell[0] if len(cell) == 1 else cell)) == 0


def wall_test(maze: Mapping[Cell, int]) -> Callable[..., bool]:
    return lambda *cell: not free_test(maze)(*cell)


def followed(last: Any, before: Callable[[Any], Any]) -> list[Any]:
    """The chain of nodes that ends with `last`, from its first."""
    chain: list[Any] = []
    while last is not None and len(chain) < _LONGEST_CHAIN and last not in chain[-1:]:
        chain.append(last)
        last = before(last)
    return chain[::-1]


def traced_back(links: Mapping[Any, Any], end: Cell) -> list[Any]:
    """The path to one end, in a mapping from each cell to the next one towards the other end."""
    return followed(end, links.get) if end in links else []


def stepped(start: Cell, steps: Iterable[Cell]) -> list[Cell]:
    """The path that steps such as (1, 0) make from the start."""
    return list(accumulate(steps, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=start))


def chebyshev(cell: Cell, goal: Cell) -> int:
    """An estimate that is fair under every rule, for a solver that asks for one."""
    return max(abs(cell[0] - goal[0]), abs(cell[1] - goal[1]))


def pairs_in(text: str) -> list[Cell]:
    return [(int(a), int(b)) for a, b in _PRINTED_PAIR.findall(text)]


def number_in(text: str) -> Decimal | None:
    found = re.match(r"\D{0,20}?(-?\d+(\.\d+)?)", text)
    return Decimal(found[1]) if found else None


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="vgd-grade-")


_FOR_MAZES = (node_rows, linked, flattened)
_FOR_CALLS = (having, after, saved, SimpleNamespace, free_test, wall_test, chebyshev)
_FOR_ANSWERS = (followed, traced_back, stepped, pairs_in, number_in, drawn_path, unflattened)
AIDS: dict[str, Any] = {each.__name__: each for each in (*_FOR_MAZES, *_FOR_CALLS, *_FOR_ANSWERS)}
