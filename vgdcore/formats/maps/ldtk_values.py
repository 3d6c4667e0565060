"""Which of an LDtk layer's IntGrid values are walls, by their own names and their groups'."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.maps.members import objects, whole_number
from vgdcore.formats.maps.naming import Meaning, meaning_of, means_wall
from vgdcore.formats.names import no_such_name, quoted
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice
from vgdcore.messages import Message

# On a layer of collisions these are what one stands on, and elsewhere what one walks over.
_EARTH = ("ground", "dirt", "earth", "terrain")
_CLIMBED = ("ladder", "ladders", "stairs", "vine", "rope")
_NOT_SOLID = ("water", "lava", "pit")


class IntGridValue(NamedTuple):
    """An IntGrid value's name, and its group's."""

    name: str = ""
    group: str = ""


def described_values(
    definitions: list[dict[str, Any]], layer: str, used: Collection[int]
) -> dict[int, IntGridValue]:
    definition = next((each for each in definitions if each.get("identifier") == layer), {})
    groups = {
        str(group.get("uid")): str(group.get("identifier") or "")
        for group in objects(definition, "intGridValuesGroups")
    }
    return {
        value: IntGridValue(
            str(each.get("identifier") or ""), groups.get(str(each.get("groupUid")), "")
        )
        for place, each in enumerate(objects(definition, "intGridValues"), 1)
        if (value := whole_number({"value": place, **each}, "value")) in used
    }


def given_walls(names: dict[int, str], options: ReadOptions) -> set[int]:
    known = {name.lower(): value for value, name in names.items() if name}
    words = [word.lower() for word in options.wall_words]
    if not all(word in known or (word.isdecimal() and len(word) < 10) for word in words):
        listed = [f"{value} {name}" for value, name in names.items()]
        raise no_such_name(",".join(words), listed, "walls")
    return {known[word] if word in known else int(word) for word in words}


def meaning_of_value(value: IntGridValue, layer: str) -> Meaning:
    """What the value's own name says, or else its group's, or else its layer's."""
    own, group = meaning_of(value.name), meaning_of(value.group)
    for said in (own, group):
        if said is Meaning.FREE or said >= Meaning.WALL:
            return said
    name = value.name.lower()
    if name in _CLIMBED:
        return Meaning.UNKNOWN
    is_solid = name in _EARTH or (own is Meaning.PERHAPS and name not in _NOT_SOLID)
    if means_wall(layer):
        return Meaning.WALL if is_solid or not name else Meaning.PERHAPS
    if is_solid:
        return Meaning.PERHAPS
    return own if name else min(meaning_of(layer), Meaning.PERHAPS) or Meaning.PERHAPS


def named_walls(
    described: dict[int, IntGridValue], layer: str, legend: tuple[Choice, ...], options: ReadOptions
) -> set[int]:
    """The values that are called walls, or a Doubt if others may be walls too."""
    meanings = {value: meaning_of_value(each, layer) for value, each in described.items() if value}
    walls = {value for value, said in meanings.items() if said >= Meaning.WALL}
    floors = {value for value, said in meanings.items() if said is Meaning.FREE}
    hinted = {value for value, said in meanings.items() if said >= Meaning.PERHAPS}
    if options.costs:
        return {value for value in walls if described[value] != IntGridValue()}
    if walls and walls == hinted:
        return walls
    if not floors and len(meanings) <= 1:
        return set(meanings)
    # Where the floor is painted and no wall is, the walls are the cells that were left empty.
    if floors and not walls:
        readings = [described.keys() - floors, hinted]
    else:
        readings = [hinted, walls or set(meanings)]
    names = {value: each.name for value, each in described.items()}
    proposals = [
        Proposal(
            {"walls": values},
            Message("the walls are {walls}", walls=listed_values({n: names[n] for n in values})),
        )
        for values in dict.fromkeys(tuple(sorted(each)) for each in readings)
        if values
    ]
    question = Message(
        "This LDtk layer doesn't say which of its values are walls. "
        "List them with {option:option}; it has {values}.",
        values=listed_values(names),
        option="walls",
    )
    proposals = proposals or [Proposal({"walls": ()}, evidence=0)]
    raise Doubt(question, proposals, must_ask=not walls, choices={"walls": legend})


def listed_values(names: dict[int, str]) -> str:
    return quoted([f"{value} {name}" for value, name in names.items()])
