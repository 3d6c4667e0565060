"""A Tiled map as a maze: its walls are a layer, or the tiles with some property or id."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from vgdcore.errors import FormatError, OptionError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.companions import Companion
from vgdcore.formats.maps.members import Members
from vgdcore.formats.maps.naming import Meaning, ends_among
from vgdcore.formats.maps.tiled import choosing
from vgdcore.formats.maps.tiled.contents import TiledMap, choices_in, legend
from vgdcore.formats.maps.tiled.covering import boxes_under
from vgdcore.formats.maps.tiled.layers import EMPTY, CellBox, Layer, picture_layers, read_layers
from vgdcore.formats.maps.tiled.objects import MapObject, ObjectReader, walls_among
from vgdcore.formats.maps.tiled.painting import box_plane, cost_plane, overlaid, wall_plane
from vgdcore.formats.maps.tiled.tilesets import SHAPES, Tiles, read_tilesets
from vgdcore.formats.maps.tiled.tmx import only_a_tileset
from vgdcore.formats.names import names_among, quoted
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.grid import Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message


def read_tiled(tiled_map: Members, options: ReadOptions, companion: Companion) -> Reading:
    if "layers" not in tiled_map:
        raise only_a_tileset()
    orientation = str(tiled_map.get("orientation", "orthogonal")).strip().lower()
    if orientation not in ("orthogonal", "isometric"):
        raise FormatError(
            "This Tiled map is “{orientation}”. Only orthogonal and isometric tiles make a grid.",
            orientation=excerpt(orientation, 20),
        )
    layers, bounds = read_layers(tiled_map, options.max_cells)
    tiles = read_tilesets(tiled_map, companion)
    reader = ObjectReader(tiled_map, tiles, companion)
    tiled = TiledMap(layers, {layer: reader.objects_on(layer) for layer in layers}, tiles, bounds)
    for layer, missing in reader.missing.items():
        if layer.is_walls and options.layer is None:
            raise missing
    cost_name = choosing.cost_property(tiles, options)
    options = _in_force(tiled, cost_name if options.costs else None, options)
    chosen = choosing.chosen_layers(tiled, options)
    if tiles.missing and options.tile_property is not None:
        raise tiles.missing
    for layer in reader.missing.keys() & chosen if options.layer is not None else ():
        raise reader.missing[layer]
    counts: Counter[int] = Counter()
    for layer in chosen:
        counts.update(layer.counts)
    walls, note = _wall_tiles(counts, tiles, options)
    whole = _whole_layers(chosen, tiles, options)
    drawn = {layer: _wall_objects(layer, tiled, walls, options) for layer in chosen}
    boxes = (
        box for layer in chosen for each in drawn[layer] for box in boxes_under(each.shape, bounds)
    )
    cells = overlaid(wall_plane(chosen, walls, bounds), box_plane(boxes, bounds))
    if whole:
        cells = overlaid(cells, wall_plane(whole, tiled.tiles_on(whole) - tiles.not_walls, bounds))
    grid = Grid.from_bytes(bounds.width, bounds.height, cells)
    notes = [note, *_about_layers(layers, chosen, whole, drawn, options)]
    notes += _about_unread_layers(tiled, [*whole, *filter(drawn.get, chosen)], chosen, walls)
    notes += _about_tiles(tiled, walls)
    if pictures := [layer.name for layer in picture_layers(tiled_map)]:
        notes.append(Message("Image layers are not read: {names}.", names=quoted(pictures)))
    if cost_name is not None and options.costs:
        shown = [layer for layer in layers if layer.visible or layer in chosen]
        grid = _with_costs(grid, shown, cost_name, tiles, bounds)
        notes.append(Message("A cell costs the “{name}” of its top tile.", name=excerpt(cost_name)))
    elif cost_name is not None:
        notes.append(
            Message(
                "The property “{name}” is ignored. Read it as costs with {option:option}.",
                name=excerpt(cost_name),
                option="costs",
            )
        )
    start, goal, about_ends = ends_among(_named_cells(tiled), grid)
    notes += about_ends
    if bounds.x or bounds.y:
        notes.append(Message("Cell (0, 0) is Tiled's tile {tile}.", tile=(bounds.x, bounds.y)))
    choices = {**choices_in(tiled), "walls": legend(counts)}
    adjustable = (*choices, "costs") if tiles.numbers else tuple(choices)
    maze = Maze(grid, start, goal, notes=tuple(notes))
    in_maze = tuple(str(tile) for tile in counts if tile in walls)
    return Reading(maze, "tiled", options, adjustable, choices, walls=in_maze)


def _in_force(tiled: TiledMap, cost_name: str | None, options: ReadOptions) -> ReadOptions:
    """Options that say where the walls are. A property that is read as costs doesn't say that."""
    if cost_name is not None and cost_name.lower() == str(options.tile_property).lower():
        options = replace(options, tile_property=None)
    if (options.layer, options.tile_property, options.walls) != (None, None, None):
        return options
    evident = choosing.evident_options(tiled, replace(options, costs=bool(cost_name)))
    return replace(evident, costs=options.costs)


def _wall_tiles(
    counts: Counter[int], tiles: Tiles, options: ReadOptions
) -> tuple[set[int], Message]:
    if options.walls is not None:
        if not all(re.fullmatch("[0-9]{1,10}", word) for word in options.wall_words):
            raise OptionError(
                "For a Tiled map, {option:option} takes tile ids, such as 4,5,59.", option="walls"
            )
        ids = set(map(int, options.wall_words))
        if ids:
            listed = quoted(sorted(ids))
            return ids, Message("Read as a Tiled map, with the tiles {ids} as walls.", ids=listed)
    elif options.tile_property is not None:
        marks = names_among(options.tile_property, list(tiles.marks), "tile_property")
        marked = tiles.marked(marks)
        if SHAPES in marks:
            # A property that says false overrules a shape.
            marked -= tiles.not_walls - tiles.marked(set(marks) - {SHAPES})
        if marks == [SHAPES]:
            return marked, Message(
                "Read as a Tiled map, with each tile that has a collision shape as a whole wall."
            )
        return marked, Message(
            "Read as a Tiled map, with the tiles that have {names} as walls.",
            names=quoted(sorted(marks)),
        )
    elif counts.keys() & tiles.not_walls:
        return counts.keys() - {EMPTY} - tiles.not_walls, Message(
            "Read as a Tiled map, with every tile as a wall unless its property says false."
        )
    elif counts:
        return counts.keys() - {EMPTY}, Message("Read as a Tiled map, with every tile as a wall.")
    return set(), Message("Read as a Tiled map.")


def _whole_layers(chosen: list[Layer], tiles: Tiles, options: ReadOptions) -> list[Layer]:
    """The layers of walls that count in full beside a property, as it marks none of their tiles."""
    if options.walls is not None or options.tile_property is None:
        return []
    marks = set(names_among(options.tile_property, list(tiles.marks), "tile_property"))
    marked = tiles.marked(marks - {SHAPES})
    return [
        each for each in chosen if each.is_walls and each.counts and marked.isdisjoint(each.counts)
    ]


def _wall_objects(
    layer: Layer, tiled: TiledMap, walls: set[int], options: ReadOptions
) -> list[MapObject]:
    """Those that are walls. On a layer that the user chose and where none says so, all are."""
    things = tiled.objects[layer]
    by_tiles = options.walls is not None or options.tile_property is not None
    marked = walls_among(things, layer, walls if by_tiles else set())
    if marked or options.layer is None:
        return marked
    return walls_among(things, replace(layer, meaning=Meaning.WALL), set())


def _named_cells(tiled: TiledMap) -> Iterator[tuple[str, Cell]]:
    """Each name of each object, with the cell that its middle is on."""
    for things in tiled.objects.values():
        for thing in filter(lambda each: each.is_an_end, things):
            x, y = thing.shape.middle
            yield from ((name, (x - tiled.bounds.x, y - tiled.bounds.y)) for name in thing.names)


def _with_costs(grid: Grid, layers: list[Layer], name: str, tiles: Tiles, bounds: CellBox) -> Grid:
    """A cost of 0 or less is a wall."""
    amounts = tiles.numbers[name]
    costs = cost_plane(layers, amounts, bounds)
    closed = wall_plane(layers, {tile for tile, cost in amounts.items() if cost <= 0}, bounds)
    return Grid.from_bytes(
        grid.width, grid.height, bytes(map(max, grid.cells, closed)), costs=costs
    )


def _about_layers(
    layers: list[Layer],
    chosen: list[Layer],
    whole: list[Layer],
    drawn: Mapping[Layer, list[MapObject]],
    options: ReadOptions,
) -> Iterator[Message]:
    left_out = [layer for layer in layers if layer not in drawn]
    hidden = [layer.label for layer in left_out if layer.has_tiles and not layer.visible]
    if options.layer is not None:
        yield Message("Walls are read only from {names}.", names=quoted([e.label for e in chosen]))
    elif hidden:
        yield Message("Hidden layers are left out: {names}.", names=quoted(hidden))
    if whole:
        yield Message(
            "Every tile of {names} is a wall too.", names=quoted([e.label for e in whole])
        )
    if read := [layer.label for layer in chosen if drawn[layer]]:
        yield Message("The cells under the objects of {names} are walls.", names=quoted(read))
    if moved := [layer.label for layer in chosen if layer.has_tiles and any(layer.offset)]:
        yield Message(
            "The tiles of {names} are moved by their offset, to the nearest cell.",
            names=quoted(moved),
        )


def _about_unread_layers(
    tiled: TiledMap, read: list[Layer], chosen: list[Layer], walls: set[int]
) -> Iterator[Message]:
    """A note on the objects, and the layers named like obstacles, that gave no wall."""
    unread = [
        layer.label
        for layer in tiled.layers
        if layer not in read and (layer not in chosen or walls.isdisjoint(layer.counts))
        if layer.meaning > Meaning.UNKNOWN or not all(e.is_an_end for e in tiled.objects[layer])
    ]
    if unread:
        yield Message(
            "Nothing on {names} is read as a wall. Choose layers with {option:option}.",
            names=quoted(unread),
            option="layer",
        )


def _about_tiles(tiled: TiledMap, walls: set[int]) -> Iterator[Message]:
    tiles = tiled.tiles
    if tiles.missing:
        yield Message(
            "The tileset “{name}” was not found, so its tile properties are unknown.",
            name=tiles.missing.file_name,
        )
    shown = [layer for layer in tiled.layers if layer.visible and not layer.is_walls]
    if (tiles.marked([SHAPES]) - walls - tiles.not_walls) & tiled.tiles_on(shown):
        yield Message(
            "Some tiles have collision shapes, which are not read. "
            "To make them walls, add “{name}” to {option:option}.",
            name=SHAPES,
            option="tile_property",
        )
