"""Which of a Tiled map's layers and properties are meant: by an option, or by their own names.

All that the map itself calls a wall counts. What it only hints at is proposed beside that.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from vgdcore.formats.characters import excerpt
from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.maps.naming import Meaning, means_scenery
from vgdcore.formats.maps.tiled.contents import TiledMap, choices_in, legend
from vgdcore.formats.maps.tiled.layers import EMPTY, Layer
from vgdcore.formats.maps.tiled.objects import walls_among
from vgdcore.formats.maps.tiled.painting import wall_plane
from vgdcore.formats.maps.tiled.tilesets import SHAPES, Tiles
from vgdcore.formats.names import names_among, quoted
from vgdcore.formats.options import ReadOptions
from vgdcore.messages import Message

_MEANS_COST = re.compile("cost|weight", re.IGNORECASE)
# Decoration takes many kinds of tile, and plain walls take few.
_MOST_PLAIN_KINDS = 4


def evident_options(tiled: TiledMap, options: ReadOptions) -> ReadOptions:
    """The options that select what the map calls walls, or else a Doubt."""
    tiles, counted = tiled.tiles, tiled.counted
    named = [
        layer
        for layer in counted
        if (layer.is_walls and layer.counts.keys() - {EMPTY})
        or walls_among(tiled.objects[layer], layer, set())
    ]
    used = tiled.tiles_on(counted)
    marks = [mark for mark in tiles.wall_marks if tiles.marks[mark] & used]
    marked = tiles.marked(marks)
    others = [layer for layer in counted if not layer.is_walls]
    has_shapes = bool(tiles.marked([SHAPES]) & tiled.tiles_on(others) - marked - tiles.not_walls)
    if marks:
        proposals = [_by_property(marks)]
        # Unmarked tiles on a layer of walls may be its doors and trim, or walls all the same.
        kinds = [layer.counts.keys() - {EMPTY} - tiles.not_walls for layer in named]
        if any(each & marked and each - marked for each in kinds):
            proposals.append(_by_layers(named))
    elif named:
        _doubt_a_full_layer(named, tiled)
        named = list(dict.fromkeys([*_stencil(tiled), *named]))
        proposals = [_by_layers(named), *map(_by_layers, _other_choices(named, tiled))]
    else:
        return _without_names(tiled, has_shapes, options)
    if has_shapes and not tiles.missing:
        proposals.append(_by_property([*marks, SHAPES]))
    if len(proposals) == 1:
        return replace(options, **proposals[0].changes)
    question = Message(
        "This Tiled map marks walls in more than one way. Choose its layers with {option:option}, "
        "or a property of its tiles with {other:option}.",
        option="layer",
        other="tile_property",
    )
    raise Doubt(question, proposals, choices=choices_in(tiled))


def _stencil(tiled: TiledMap) -> list[Layer]:
    """The map's only layer of tiles, if it has one kind of them and gaps: that draws the walls."""
    layers = [layer for layer in tiled.layers if layer.counts.keys() - {EMPTY}]
    is_one_kind = len(layers) == 1 and EMPTY in layers[0].counts and len(layers[0].counts) == 2
    return layers if is_one_kind and not _is_no_obstacle(layers[0]) else []


def _is_no_obstacle(layer: Layer) -> bool:
    return layer.meaning is Meaning.FREE or means_scenery(layer.name)


def _obstacle_layers(tiled: TiledMap) -> list[Layer]:
    """The shown layers of tiles that have gaps, and are named, drawn or placed as walls are."""
    return [
        layer
        for layer in tiled.layers
        if layer.visible and EMPTY in layer.counts and len(layer.counts) > 1
        if not _is_no_obstacle(layer)
        if layer.meaning >= Meaning.PERHAPS
        or len(layer.counts) <= _MOST_PLAIN_KINDS
        or 2 * _edge_tiles(layer)[EMPTY] < _edge_tiles(layer).total()
    ]


def _other_choices(named: list[Layer], tiled: TiledMap) -> list[list[Layer]]:
    """Layers that could hold the walls instead of those that are `named` so."""
    collisions = [layer for layer in named if layer.meaning is Meaning.COLLISION]
    hinted = [
        layer
        for layer in tiled.layers
        if layer.meaning is Meaning.PARTLY or (layer.meaning is Meaning.PERHAPS and not collisions)
    ]
    # A few objects that are called walls may be only the props among them.
    if not any(layer.is_walls for layer in named):
        hinted += (layer for layer in _obstacle_layers(tiled) if layer not in named)
    choices = [list(dict.fromkeys([*named, *hinted]))] if hinted else []
    # A layer that collides where another shows walls may be all that the game collides with.
    drawn = [layer for layer in named if layer.meaning is Meaning.WALL and layer.has_tiles]
    first, second = (
        int.from_bytes(wall_plane(each, tiled.tiles_on(each), tiled.bounds), "big")
        for each in (collisions, drawn)
    )
    if first & second and second & ~first:
        choices.append([layer for layer in named if layer not in drawn])
    return choices


def _doubt_a_full_layer(named: list[Layer], tiled: TiledMap) -> None:
    """A layer of walls that has no empty cell must have a tile for the floor too."""
    cells = tiled.bounds.width * tiled.bounds.height
    for layer in named:
        counts = layer.counts
        is_full = EMPTY not in counts and counts.total() == cells
        if is_full and len(counts) > 1 and tiled.tiles.not_walls.isdisjoint(counts):
            raise _which_tiles(layer, tiled, {"layer": layer.label})


def _without_names(tiled: TiledMap, has_shapes: bool, options: ReadOptions) -> ReadOptions:
    """The options for a map that calls nothing a wall."""
    layers = [layer for layer in tiled.layers if layer.counts.keys() - {EMPTY}]
    with_gaps = [layer for layer in layers if EMPTY in layer.counts]
    has_shapes &= not tiled.tiles.missing
    # Some games give shapes only to the odd tile that is no square, and collide with all.
    if has_shapes and tiled.tiles_on(with_gaps) <= tiled.tiles.marked([SHAPES]):
        return replace(options, tile_property=SHAPES)
    if options.costs or not (layers or any(tiled.objects.values())):
        return replace(options, walls=())
    if _stencil(tiled):
        return replace(options, layer=layers[0].label)
    floors = [layer for layer in with_gaps if layer.meaning is Meaning.FREE]
    if len(layers) == 1 and not (has_shapes or floors):
        raise _which_tiles(layers[0], tiled, {})
    likely = _obstacle_layers(tiled)
    proposals = [_by_property([SHAPES])] if has_shapes else []
    proposals += [_by_layers(likely)] if len(likely) > 1 else []
    proposals += (_by_layers([layer]) for layer in likely)
    proposals += map(_by_gaps, floors)
    guess = _by_layers((with_gaps or layers or tiled.layers)[-1:])._replace(evidence=0)
    question = _which_layer(tiled.layers)
    if has_shapes:
        question = Message(
            "Only some tiles of this Tiled map have collision shapes. If those are all the walls, "
            "set {option:option} to “{name}”. Otherwise choose from {names} with {other:option}.",
            name=SHAPES,
            names=quoted([layer.label for layer in tiled.layers]),
            option="tile_property",
            other="layer",
        )
    raise Doubt(question, proposals or [guess], must_ask=True, choices=choices_in(tiled))


def _which_tiles(layer: Layer, tiled: TiledMap, changes: dict[str, object]) -> Doubt:
    """The question about a layer's tiles. If all but one go round the edge, they are offered."""
    commonest = [tile for tile, _ in layer.counts.most_common()]
    edge = _edge_tiles(layer)
    inner = [tile for tile in commonest if tile not in edge]
    is_walled_in = EMPTY not in edge and len(commonest) == len(edge) + 1 and len(edge) < 3
    floor = inner[0] if is_walled_in else next(tile for tile in commonest if tile != EMPTY)
    walls = tuple(sorted(set(commonest) - {floor}))
    question = Message(
        "The layer “{name}” of this Tiled map doesn't say which of its tiles are walls. "
        "List their ids with {option:option}; from the most common, it has {ids}.",
        name=excerpt(layer.label),
        ids=quoted(commonest),
        option="walls",
    )
    proposal = Proposal({"walls": walls, **changes}, evidence=1 if is_walled_in else 0)
    return Doubt(question, [proposal], must_ask=True, choices={"walls": legend(layer.counts)})


def _edge_tiles(layer: Layer) -> Counter[int]:
    edge: Counter[int] = Counter()
    for (_, _, width, _), ids in layer.tiles():
        edge.update([*ids[:width], *ids[-width:], *ids[::width], *ids[width - 1 :: width]])
    return edge


def _which_layer(layers: list[Layer]) -> Message:
    names = quoted([layer.label for layer in layers])
    ((name, count),) = Counter(layer.name for layer in layers).most_common(1)
    if count > 1:
        return Message(
            "{count} layers of this Tiled map share the name “{name}”, so they are numbered from "
            "the bottom up. Choose the walls from {names} with {option:option}.",
            count=count,
            name=excerpt(name),
            names=names,
            option="layer",
        )
    return Message(
        "This Tiled map doesn't say which layer holds the walls. "
        "Choose from {names} with {option:option}.",
        names=names,
        option="layer",
    )


def _by_layers(layers: list[Layer]) -> Proposal:
    labels = [layer.label for layer in layers]
    words = Message("all that is on {names}", names=quoted(labels))
    return Proposal({"layer": ",".join(labels)}, words)


def _by_gaps(floor: Layer) -> Proposal:
    words = Message("all that {name} leaves empty", name=quoted([floor.label]))
    return Proposal({"layer": floor.label, "walls": (EMPTY,)}, words)


def _by_property(marks: list[str]) -> Proposal:
    if SHAPES in marks:
        words = Message("with each tile that has a collision shape")
    else:
        words = Message("the tiles that have {names}", names=quoted(marks))
    return Proposal({"tile_property": ",".join(marks)}, words)


def chosen_layers(tiled: TiledMap, options: ReadOptions) -> list[Layer]:
    """Those that the option names, by themselves or by their group. Without it, all that count."""
    layers = tiled.layers
    if options.layer is None:
        return tiled.counted
    sharing = [layer for layer in layers if layer.name.lower() == str(options.layer).lower()]
    if len(sharing) > 1 and all(layer.label != options.layer for layer in sharing):
        proposals = [_by_layers([layer]) for layer in reversed(sharing)]
        raise Doubt(_which_layer(sharing), proposals, must_ask=True)
    if len(sharing) == 1:
        return sharing
    groups = list(dict.fromkeys(group for layer in layers for group in layer.groups))
    names = set(names_among(options.layer, [*(each.label for each in layers), *groups], "layer"))
    return [layer for layer in layers if not names.isdisjoint((layer.label, *layer.groups))]


def cost_property(tiles: Tiles, options: ReadOptions) -> str | None:
    """The numeric property that the option names, or that is called a cost, or the only one."""
    names = list(tiles.numbers)
    given = [name for name in names if name.lower() == str(options.tile_property).lower()]
    likely = [name for name in names if _MEANS_COST.search(name)]
    if not options.costs:
        return next(iter(likely), None)
    if not names and tiles.missing:
        raise tiles.missing
    likely = given or likely or names
    if len(likely) > 1:
        question = Message(
            "This Tiled map has several numeric properties. "
            "Choose the costs from {names} with {option:option}.",
            names=quoted(likely),
            option="tile_property",
        )
        raise Doubt(question, [Proposal({"tile_property": name}) for name in likely], must_ask=True)
    return next(iter(likely), None)
