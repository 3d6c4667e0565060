"""What the names in a level editor's file say: which things are walls, and where the ends are."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

from vgdcore.formats.characters import excerpt
from vgdcore.formats.names import quoted
from vgdcore.grid import GOAL, START, Cell, Grid
from vgdcore.messages import Message

_WORD = re.compile(r"[A-Z]{1,40}(?![^\W\dA-Z_])|[^\W\d_][^\W\dA-Z_]*")
_FILLER = re.compile("is|has|can|ge|layers?|tiles?|obj(ect)?s?|group|map|areas?|rects?|[a-z]")
_COLLISION = re.compile(
    r"(is|has)?(coll?i[sd][a-zãóõ]*|kollision(en)?|solids?|blocked|blocking|blockers?"
    r"|obst[aá]c[a-z]*|impass[ai]ble|(un|non|not)(walk|pass)able|nowalk|hitbox(es)?)(layer|objects|tiles)?"
    r"|hindernis(se)?|столкновени[ея]|коллизи[ия]|препятстви[ея]|(碰撞|障碍物?)层?"
)
_WALL = re.compile(
    r"(is)?(walls?|barriers?|murs?|muros?|pared(e|es)?|wand|wände|стен[аы])(layer|objects|tiles)?"
)
_OBSTACLE = re.compile(
    r"(tree|rock|stone|brick|block|hedge|fence|building|house|cliff|mountain|water|lava|pit)s?"
    r"|bound(s|ary|aries)|borders?|physics|meta"
)
_FREE = re.compile(r"(is|can)?(walk|walkable|passable|traversable|floors?|paths?|roads?|empty|air)")
_NEGATION = re.compile("no|non|not|un|without")
# What only some bodies bump into, or only from one side.
_PARTIAL = re.compile("top|bottom|left|right|up|down|way|oneway|enemy|enemies|npc|bullets?|camera")
_SCENERY = re.compile(
    "ground|floor|grass|sky|deco|detail|shad|light|parallax|coin|item|below|above|over|top|back|^bg"
    "|fringe|front|^fg"
)
_ENDS = {
    "start": re.compile(
        r"(player|hero|(player|hero)?(start|starting|spawn|entrance))(point|pos.*)?"
    ),
    "goal": re.compile(r"(level|player)?(exit|goal|end|finish)(point|pos.*|door)?"),
}


class Meaning(IntEnum):
    """How surely a name says that nobody passes.

    `COLLISION` says so in as many words, and `PARTLY` too, but of some bodies or sides only.
    """

    FREE = -1
    UNKNOWN = 0
    PERHAPS = 1
    PARTLY = 2
    WALL = 3
    COLLISION = 4


@lru_cache(maxsize=1000)
def meaning_of(name: str) -> Meaning:
    """Judged word by word, so `Walls 2` and `outerWalls` are walls, and `Wall shadows` perhaps."""
    words = [word.lower() for word in _WORD.findall(name[:100])]
    words = [word for word in words if not _FILLER.fullmatch(word)]

    def has(pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.fullmatch, words))

    if has(_NEGATION):
        return Meaning.COLLISION if has(_FREE) else Meaning.FREE
    if has(_COLLISION):
        return Meaning.PARTLY if has(_PARTIAL) else Meaning.COLLISION
    if has(_WALL):
        is_plain = _WALL.fullmatch(words[-1]) and not means_scenery(name)
        return Meaning.WALL if is_plain else Meaning.PERHAPS
    if has(_FREE):
        return Meaning.FREE
    return Meaning.PERHAPS if has(_OBSTACLE) and not means_scenery(name) else Meaning.UNKNOWN


def means_wall(name: object) -> bool:
    return meaning_of(str(name)) >= Meaning.WALL


def means_scenery(name: str) -> bool:
    """Whether a word of the name says that nobody bumps into this."""
    return _SCENERY.search(name[:100].lower()) is not None


def end_named(name: str) -> str | None:
    """Which end the name means, "start" or "goal", if either."""
    letters = re.sub("[ _0-9-]", "", name[:100].lower())
    return next((end for end, pattern in _ENDS.items() if pattern.fullmatch(letters)), None)


def ends_among(
    things: Iterable[tuple[str, Cell]], grid: Grid
) -> tuple[Cell | None, Cell | None, list[Message]]:
    """The start and the goal, where just one named thing is each, and notes on what was found.

    An end on a wall is kept, so that whoever asks for a path is told of it.
    """
    things = list(things)
    ends: dict[str, Cell] = {}
    taken, notes = [], []
    for end, role in (("start", START), ("goal", GOAL)):
        found = {cell: name for name, cell in things if end_named(name) == end}
        for cell, name in list(found.items())[:3]:
            if not grid.is_free(cell):
                notes.append(
                    Message(
                        "The object “{name}” is at {cell}, which is a wall or outside the map.",
                        name=excerpt(name),
                        cell=cell,
                    )
                )
        if len(found) > 1:
            notes.append(
                Message(
                    "{role} is not set, as {count} objects mark it.", role=role, count=len(found)
                )
            )
        elif found and (cell := min(found)) in grid:
            ends[end] = cell
            taken.append(found[cell])
    if taken:
        notes.insert(0, Message("Taken as ends: {names}.", names=quoted(taken)))
    return ends.get("start"), ends.get("goal"), notes
