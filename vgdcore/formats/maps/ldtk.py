"""An LDtk project: one IntGrid layer of one level is the maze, and entities may mark its ends."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.companions import Companion
from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.maps.ldtk_values import (
    IntGridValue,
    described_values,
    given_walls,
    listed_values,
    meaning_of_value,
    named_walls,
)
from vgdcore.formats.maps.members import Members, bad_field, number, objects, whole_number
from vgdcore.formats.maps.naming import Meaning, ends_among, means_wall
from vgdcore.formats.names import no_such_name, quoted
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.reading import Choice, Reading
from vgdcore.grid import Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message

_MOST_PLACES = 100_000


class _Place(NamedTuple):
    """A layer of a level. `label` is what the layer option calls it."""

    label: str
    level: Members
    layer: str


def read_ldtk(project: Members, options: ReadOptions, companion: Companion) -> Reading:
    defs = project.get("defs")
    definitions = objects(defs, "layers") if isinstance(defs, dict) else []
    places = _places(project, definitions)
    place, *more = _chosen(places, options)
    options = replace(options, layer=",".join(each.label for each in (place, *more)))
    layers = _layers(place.level, companion)
    layer = next((each for each in layers if _name(each) == place.layer), {})
    width, height = whole_number(layer, "__cWid"), whole_number(layer, "__cHei")
    check_size(width, height, options.max_cells)
    values = _values(layer, width * height)
    counts = Counter(values)
    described = dict.fromkeys(sorted(counts), IntGridValue()) | described_values(
        definitions, place.layer, counts
    )
    names = {value: each.name for value, each in described.items()}
    legend = tuple(Choice(str(value), count) for value, count in counts.most_common())
    walls = (
        given_walls(names, options)
        if options.walls is not None
        else named_walls(described, place.layer, legend, options)
    )
    notes = [
        Message(
            "Read as the LDtk layer “{layer}”, with {walls} as wall and {free} as free.",
            layer=excerpt(place.label, 80),
            walls=listed_values({value: name for value, name in names.items() if value in walls}),
            free=listed_values(
                {value: name for value, name in names.items() if value not in walls}
            ),
        )
    ]
    closed = bytes(map(walls.__contains__, values))
    for other in more:
        closed = bytes(map(max, closed, _more_walls(other, layer, layers, definitions)))
        notes.append(Message("The walls of “{layer}” count too.", layer=excerpt(other.label, 80)))
    if options.costs:
        costs = [
            0 if is_wall else value or 1 for value, is_wall in zip(values, closed, strict=True)
        ]
        grid = Grid.from_costs(costs[at : at + width] for at in range(0, len(costs), width))
        notes.append(Message("A free cell costs its value, and an empty one 1."))
    else:
        grid = Grid.from_bytes(width, height, closed)
    start, goal, about_ends = ends_among(_entities(layers, layer), grid)
    maze = Maze(grid, start, goal, notes=(*notes, *about_ends))
    choices = {"layer": tuple(Choice(each.label) for each in places), "walls": legend}
    in_maze = tuple(str(value) for value in counts if value in walls)
    return Reading(maze, "ldtk", options, ("layer", "walls", "costs"), choices, walls=in_maze)


def _values(layer: Members, count: int) -> list[int]:
    # Before version 0.8, a layer listed its painted cells, and counted their values from 0.
    if "intGrid" in layer and "intGridCsv" not in layer:
        cells = objects(layer, "intGrid")
        painted = {whole_number(cell, "coordId"): whole_number(cell, "v") + 1 for cell in cells}
        return [painted.get(at, 0) for at in range(count)]
    values = layer.get("intGridCsv")
    if not isinstance(values, list) or len(values) != count:
        raise bad_field("intGridCsv")
    if {*map(type, values)} != {int} or min(values) < 0:
        raise bad_field("intGridCsv")
    return values


def _places(project: Members, definitions: list[dict[str, Any]]) -> list[_Place]:
    worlds = objects(project, "worlds")
    levels = [("", level) for level in objects(project, "levels")]
    for world in worlds:
        prefix = f"{_name(world)}/" if len(worlds) > 1 else ""
        levels += [(prefix, level) for level in objects(world, "levels")]
    defined = [layer for layer in definitions if layer.get("__type") == "IntGrid"]
    if len(levels) * len(defined) > _MOST_PLACES:
        raise LimitError(
            "An LDtk project may have {limit:,} IntGrid layers in all its levels at most.",
            limit=_MOST_PLACES,
        )
    places = []
    for world_prefix, level in levels or [("", dict(project))]:
        prefix = f"{world_prefix}{_name(level)}/" if len(levels) > 1 else ""
        for layer in objects(level, "layerInstances") if level.get("layerInstances") else defined:
            if layer.get("__type") == "IntGrid":
                places.append(_Place(prefix + _name(layer), level, _name(layer)))
    if not places:
        raise FormatError("This LDtk project has no IntGrid layer, which is where walls are kept.")
    return places


def _name(fields: Members) -> str:
    return str(fields.get("__identifier", fields.get("identifier")))[:200]


def _chosen(places: list[_Place], options: ReadOptions) -> list[_Place]:
    """One layer, or those of one level that are all called walls."""
    fitting = places
    if options.layer is not None:
        parts = str(options.layer).lower().split(",")
        fitting = [each for each in places if each.label.lower() in parts] or [
            each for each in places if f"/{parts[0]}/" in f"/{each.label.lower()}/"
        ]
        if not fitting:
            raise no_such_name(options.layer, [each.label for each in places], "layer")
        if len(fitting) == len(parts) and all(each.level is fitting[0].level for each in fitting):
            return fitting
    named = [each for each in fitting if means_wall(each.layer)]
    levels = [list(group) for _, group in groupby(named, lambda each: id(each.level))]
    likely = levels or [[each] for each in fitting]
    if len(likely) == 1:
        return likely[0]
    labels = [",".join(each.label for each in level) for level in likely]
    question = Message(
        "This LDtk project has several levels or IntGrid layers. "
        "Choose one of {names} with {option:option}.",
        names=quoted(labels),
        option="layer",
    )
    choices = {"layer": [Choice(each.label) for each in fitting]}
    proposals = [Proposal({"layer": label}) for label in labels]
    raise Doubt(question, proposals, must_ask=True, choices=choices)


def _layers(level: Members, companion: Companion) -> list[dict[str, Any]]:
    """A level's layers, which may be kept in a file of its own."""
    if level.get("layerInstances") is None and (file := level.get("externalRelPath")):
        data = companion(str(file))
        try:
            level = dict(json.loads(data if isinstance(data, bytes) else ""))
        except (ValueError, TypeError, RecursionError):
            raise FormatError("The file “{name}” is damaged.", name=excerpt(file, 80)) from None
    return objects(level, "layerInstances")


def _more_walls(
    place: _Place, first: Members, layers: list[dict[str, Any]], definitions: list[dict[str, Any]]
) -> bytes:
    """The walls of a further layer, which must have the cells of the `first`."""
    layer = next((each for each in layers if _name(each) == place.layer), {})
    width, height = whole_number(layer, "__cWid"), whole_number(layer, "__cHei")
    if (width, height) != (first["__cWid"], first["__cHei"]):
        raise FormatError(
            "The layers “{first}” and “{second}” have cells of different sizes. "
            "Choose one with {option:option}.",
            first=excerpt(_name(first)),
            second=excerpt(place.layer),
            option="layer",
        )
    values = _values(layer, width * height)
    described = described_values(definitions, place.layer, set(values))
    free = {
        value
        for value, each in described.items()
        if meaning_of_value(each, place.layer) <= Meaning.UNKNOWN
    }
    return bytes(bool(value) and value not in free for value in values)


def _entities(layers: list[dict[str, Any]], walls: Members) -> list[tuple[str, Cell]]:
    """Each entity's name, and the cell of the walls' layer that its middle is on."""
    found = []
    for layer in layers:
        for entity in objects(layer, "entityInstances"):
            x, y = (_middle(entity, layer, walls, axis) for axis in (0, 1))
            found.append((str(entity.get("__identifier")), (x, y)))
    return found


def _middle(entity: Members, layer: Members, walls: Members, axis: int) -> int:
    try:
        pair = {"px": entity["px"][axis], "__pivot": entity.get("__pivot", (0, 0))[axis]}
    except (LookupError, TypeError):
        raise bad_field("px") from None
    size = number(entity, ("width", "height")[axis], 0)
    offset = f"__pxTotalOffset{'XY'[axis]}"
    middle = number(pair, "px") + size / 2 - size * number(pair, "__pivot")
    middle += number(layer, offset, 0) - number(walls, offset, 0)
    return middle // max(whole_number(walls, "__gridSize"), 1)
