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
    r"(?<![\w.])(?:\w{1,30}\.)?(?P<grid>\w{1,30})"
    r"(?:\[(?:[^\[\]]|\[[^\[\]]{1,9}\]){1,30}\]){1,2}"
    r"""(?: ?(?P<sign>[=!]==?|>(?= ?0\b)) ?(?P<value>-?[\w.]{1,30}|'.'|".")"""
    r"|(?= ?(?:[):]|&&|\|\||and |or )))"
)
_IN_A_CONDITION = re.compile(r"(?:if|return|&&|\|\||and|or) ?\(?(?:not |!)?$")
_IS_DENIED = re.compile(r"(?:not |!)(?: ?\((?:[^()]|\([^()]*\))*)?$")
_GIVES_UP = re.compile(
    r"[:){]\s{0,80}(?:continue|raise |throw |\w{1,20}\.remove\("
    r"|return(?: \(?(?:false|0|-1|none|null|\[\])\)?)?(?:;|\s{0,9}$))",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r"(\w{1,20})\.(?:append|add|push|offer)")
_A_WALL = re.compile("wall|block|obstacle|colli")
_TO_BE_SEARCHED = re.compile("queue|stack|frontier|neighbo|^q$", re.IGNORECASE)


def clues_in_code(code: str, program: Outline, own: set[str], grid: set[str]) -> Clues:
    """What the code's words say of the grid's values, and else its tests.

    A name that is only like a `grid`'s may be a solution's, so those of its `own` come first.
    """
    stated = clues_in(code, is_code=True)
    tested = points_of(set(_roles(program, own)) or set(_roles(program, grid)), USUAL)
    # python-pathfinding walks on all that is above 0, unless it is told the inverse.
    if "pathfinding.core" in program.text and "inverse" not in program.words:
        tested |= {"0": STRONG, "1": -STRONG}
    return stated._replace(points={**tested, **stated.points})


def _roles(program: Outline, grid: set[str]) -> Iterator[tuple[str, str]]:
    for at, line in enumerate(program.lines):
        for test in _CELL_TEST.finditer(line):
            before, rest = line[: test.start()], line[test.end() :]
            if test["grid"] not in grid or not (test["sign"] or _IN_A_CONDITION.search(before)):
                continue
            below = next((each for each in program.lines[at + 1 : at + 9] if each.strip(" {")), "")
            gives_up = any(map(_GIVES_UP.search, (rest, f"{rest} {below}")))
            has_a_choice = re.search(rf"(?:\|\||\bor\b)(?! ?{test['grid']}\[)", line)
            is_one_of_many = re.search(r"&&|\band\b", line) and not has_a_choice
            asks = _asked_by(at, program)
            is_yes = asks and re.search(r"true|return.{0,200}\[", f"{line} {below}", re.IGNORECASE)
            if gives_up or is_one_of_many or is_yes or _goes_on(at, below, program):
                # A cell that is tested by itself is true unless it is 0.
                is_equal = (test["sign"] or "").startswith("=") != bool(_IS_DENIED.search(before))
                is_wall = (gives_up == is_equal) != (asks == "wall")
                value = value_of(program.constant(test["value"] or "0"))
                yield "wall" if is_wall else "floor", value


def _goes_on(line: int, below: str, program: Outline) -> bool:
    """Whether the statement below keeps the cell for a search."""
    kept = _GOES_ON.search(below)
    is_searching = not program.searches.isdisjoint(program.blocks_round(line))
    return bool(kept and (is_searching or _TO_BE_SEARCHED.search(kept[1])))


def _asked_by(line: int, program: Outline) -> str:
    """What the function round the line asks of a cell, by its name: "wall", "floor" or ""."""
    function = program.function_at(line)
    name = "" if function is None else program.functions[function].name.lower()
    name = re.sub("(?:un|no[nt]?)_?(?:wall|block|obstacle)", "free", name)
    name = re.sub("invalid|unsafe|illegal|impassable|not_?[a-z]+", "", name)
    if re.search("valid|safe|legal|free|open|^can|walkable|passable", name):
        return "floor" if name.startswith(("is", "can")) or not _A_WALL.search(name) else ""
    return "wall" if re.search("^is|^hit|colli", name) and _A_WALL.search(name) else ""
