"""What a program's tests of a cell say: a search steps on the floor, and turns back at a wall."""

from __future__ import annotations

import re
from collections.abc import Iterator

from vgdcore.formats.text.clues import clues_in, points_of
from vgdcore.formats.text.code.outline import Outline
from vgdcore.formats.text.evidence import STRONG, USUAL
from vgdcore.formats.text.layout.matrix import value_of
from vgdcore.formats.text.sheet import Clues

_CELL_TEST = re.compile(
    r"(?P<negation>not |!)?(?<![\w.])(?:\w{1,30}\.)?(?P<grid>\w{1,30})"
    r"(?:\[(?:[^\[\]]|\[[^\[\]]{1,9}\]){1,30}\]){1,2}"
    r"""(?: ?(?P<sign>[=!])==? ?(?P<value>-?[\w.]{1,30}|'.'|".")|(?= ?(?:[):]|&&|\|\||and |or )))"""
)
_IN_A_CONDITION = re.compile(r"(?:if|&&|\|\||and|or) ?\(?$")
_GIVES_UP = re.compile(
    r"[:){]\s{0,80}(?:continue|return(?: (?:false|0|-1|none|null))?(?:;|\s{0,9}$))", re.IGNORECASE
)


def clues_in_code(code: str, program: Outline, grid: set[str]) -> Clues:
    """What the code's words say of the values of the grid with those names, and else its tests."""
    stated = clues_in(code, is_code=True)
    tested = points_of(set(_roles(program, grid)), USUAL)
    # python-pathfinding walks on all that is above 0, unless it is told the inverse.
    if "pathfinding.core" in program.text and "inverse" not in program.words:
        tested |= {"0": STRONG, "1": -STRONG}
    return stated._replace(points={**tested, **stated.points})


def _roles(program: Outline, grid: set[str]) -> Iterator[tuple[str, str]]:
    lines = program.lines
    for at, line in enumerate(lines):
        if "[" not in line or re.search(r"(?:not |!) ?\(", line):
            continue
        for test in _CELL_TEST.finditer(line):
            is_a_test = test["sign"] or _IN_A_CONDITION.search(line[: test.start()])
            if not is_a_test or test["grid"] not in grid:
                continue
            rest, below = line[test.end() :], " ".join(lines[at + 1 : at + 2])
            gives_up = any(map(_GIVES_UP.search, (rest, f"{rest} {below}")))
            is_one_of_many = re.search(r"&&|\band\b", line) and not re.search(r"\|\||\bor\b", line)
            asks = _asked_by(at, program)
            is_yes = asks and re.search(r"true|return.{0,200}\[", f"{line} {below}", re.IGNORECASE)
            if gives_up or is_one_of_many or is_yes:
                # A cell that is tested by itself is true unless it is 0.
                is_equal = test["sign"] == "=" if test["sign"] else bool(test["negation"])
                is_wall = (gives_up == is_equal) != (asks == "wall")
                value = value_of(program.constant(test["value"] or "0"))
                yield "wall" if is_wall else "floor", value


def _asked_by(line: int, program: Outline) -> str:
    """What the function round the line asks of a cell, by its name: "wall", "floor" or ""."""
    function = program.function_at(line)
    name = "" if function is None else program.functions[function].name.lower()
    if re.search("wall|block|obstacle|collid", name):
        return "wall" if name.startswith(("is", "collid")) else ""
    return "floor" if re.search("valid|safe|legal|free|open|^can|walkable|passable", name) else ""
