"""A picture's maze, or the rival readings of it for `decide` to weigh."""

from __future__ import annotations

from dataclasses import replace

from vgdcore.errors import FormatError, OptionError
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.decide import CLEARLY_BETTER, Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import find_lattice, size_in_doubt
from vgdcore.formats.pictures.channels import commonest
from vgdcore.formats.pictures.interpretation import Interpretation, interpreted
from vgdcore.formats.pictures.picture_notes import notes_on
from vgdcore.formats.pictures.prepared import Prepared, prepare
from vgdcore.formats.pictures.route_check import check_route
from vgdcore.formats.pictures.schemes import Scheme, likeliest_scheme, with_dark_walls
from vgdcore.formats.pictures.sorted_pixels import sorted_pixels
from vgdcore.formats.reading import Reading
from vgdcore.grid import FREE, WALL, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress
from vgdcore.route import Route
from vgdcore.search.solvers import shortest_path

_POINTED = ("wall_at", "floor_at", "start_at", "goal_at")
_ADJUSTABLE = ("threshold", "cell_size", "costs", "invert", *_POINTED)
_LEAST_CONTRAST = 16
_LEAST_IN_FLAT_COLOURS = 0.7


def read_walls(picture: Picture, options: ReadOptions) -> Job[Reading]:
    _check_pixels(picture, options)
    prepared = yield from prepare(picture, keep_rules=options.cell_size == 1)
    ends = _given_ends(prepared, options)
    scheme = yield from likeliest_scheme(prepared, options, ends)
    yield Progress(0, 1)
    sorts = yield from sorted_pixels(picture, prepared, scheme, options, ends)
    found = yield from interpreted(sorts, options, ends)
    is_told = bool(options.wall_at or options.floor_at) or options.threshold is not None
    if found.outer is None and not is_told:
        _refuse_if_no_grid(prepared)
    is_a_mask = found.outer is None and scheme.contrast < _LEAST_CONTRAST
    if abs(scheme.lead) < 1 or (is_a_mask and not (is_told or options.invert)):
        raise _floor_in_doubt(prepared, scheme, options)
    if found.lattice.doubtful and not prepared.field:
        raise size_in_doubt(found.lattice)
    if len(found.ends) > 1 and not ends:
        raise _ends_in_doubt(found)
    reading = _reading(picture, prepared, scheme, found, options)
    route = yield from _route(reading, options)
    if route is None:
        return reading
    yield from _ask_if_paint_matters(found, route, reading, options)
    if route.found:
        check_route(picture, reading.maze.grid, found.lattice.frame, route.path, options)
    elif not is_told and not _is_beyond_doubt(scheme, found):
        raise _no_way(scheme, reading, options)
    return reading


def _check_pixels(picture: Picture, options: ReadOptions) -> None:
    for option in _POINTED:
        value = getattr(options, option) or ()
        for x, y in value if option in ("wall_at", "floor_at") or not value else [value]:
            if not (0 <= x < picture.width and 0 <= y < picture.height):
                raise OptionError(
                    "Pixel ({x}, {y}) is outside this {width}×{height} picture.",
                    x=x,
                    y=y,
                    width=picture.width,
                    height=picture.height,
                )


def _given_cells(options: ReadOptions) -> list[Cell | None]:
    """The user's start and goal in cells, before rows and columns are swapped."""
    cells = [options.start, options.goal]
    return [cell and (cell[1], cell[0]) for cell in cells] if options.transpose else cells


def _given_ends(prepared: Prepared, options: ReadOptions) -> list[Cell]:
    """The pixels at which the user has put ends."""
    pixels = [pixel for pixel in (options.start_at, options.goal_at) if pixel]
    if cells := [cell for cell in _given_cells(options) if cell]:
        dark = with_dark_walls(prepared, options).wall_area
        frame = find_lattice(dark.rows(), options.cell_widths).frame
        pixels += [(int(x), int(y)) for x, y in map(frame.point, cells)]
    return [pixel for pixel in pixels if pixel in ~prepared.channels.nothing]


def _reading(
    picture: Picture,
    prepared: Prepared,
    scheme: Scheme,
    found: Interpretation,
    options: ReadOptions,
) -> Reading:
    lattice, walls, shown = found.lattice, found.walls, found.ends[0]
    start = lattice.cell(options.start_at) if options.start_at else shown.start
    goal = lattice.cell(options.goal_at) if options.goal_at else shown.goal
    grid = Grid.from_bytes(walls.width, walls.height, walls.to_bytes(WALL, FREE))
    notes = tuple(notes_on(picture, prepared, scheme, found, options))
    maze = Maze(grid, start, goal, notes=notes, frame=lattice.frame)
    # A size of 1, if given, would keep the ruled lines.
    cell_size = None if prepared.field and lattice.is_pixels else lattice.cell_size
    in_force = replace(options, invert=scheme.has_light_walls, cell_size=cell_size)
    adjustable = list(_ADJUSTABLE)
    if found.is_sealable or prepared.field or not options.seal:
        adjustable.append("seal")
    if found.pixels.unknown:
        adjustable.append("unknown")
    return Reading(maze, "picture", in_force, tuple(adjustable), picture=picture)


def _route(reading: Reading, options: ReadOptions) -> Job[Route | None]:
    """The route that will be asked for, or None if its ends are not yet known to be free."""
    maze, (start, goal) = reading.maze, _given_cells(options)
    start, goal = start or maze.start, goal or maze.goal
    if not (start and goal and maze.grid.is_free(start) and maze.grid.is_free(goal)):
        return None
    return (yield from shortest_path.job(maze.grid, start, goal))


def _refuse_if_no_grid(prepared: Prepared) -> None:
    swatches = commonest(prepared.channels.sample(), _LEAST_CONTRAST, 5)
    if sum(swatch.share for swatch in swatches) < _LEAST_IN_FLAT_COLOURS:
        raise FormatError("This picture shows no maze or map: it has no plain walls on a floor.")


def _floor_in_doubt(prepared: Prepared, scheme: Scheme, options: ReadOptions) -> Doubt:
    def proposal(each: Scheme) -> Proposal:
        plain = prepared.channels.contrast_with(each.floor).within(each.contrast // 8)
        pixel = (plain - each.margin or plain or each.floor_area).deep_pixel()
        changes = {"floor_at": (*options.floor_at, pixel)}
        if each.has_light_walls:
            return Proposal(changes, Message("the dark parts are the floor"), evidence(each))
        return Proposal(changes, Message("the light parts are the floor"), evidence(each))

    def evidence(each: Scheme) -> float:
        return float(CLEARLY_BETTER ** (max(-0.9, min(each.lead, 0.9)) / 2))

    question = Message("Either of this picture's two main colours may be the floor.")
    return Doubt(question, [proposal(scheme), proposal(scheme.reversed())], must_ask=True)


def _ends_in_doubt(found: Interpretation) -> Doubt:
    def pixel(cell: Cell | None) -> Cell:
        assert cell is not None
        x, y = found.lattice.frame.point(cell)
        return int(x), int(y)

    proposals = [
        Proposal({"start_at": pixel(start), "goal_at": pixel(goal)}, words)
        for start, goal, words in found.ends
    ]
    question = Message(
        "The outer wall has two gaps, and a marker stands inside. Which are the ends?"
    )
    return Doubt(question, proposals, must_ask=True)


def _ask_if_paint_matters(
    found: Interpretation, route: Route, reading: Reading, options: ReadOptions
) -> Job[None]:
    """Doubtful paint is taken for wall. That needs no asking if it leaves the route as long."""
    doubtful = found.pixels.doubtful
    if not doubtful:
        return
    walls = found.walls
    for mask in doubtful:
        freed = found.lattice.cells_of(mask)
        walls -= freed & found.outer.inside if found.outer else freed
    grid = Grid.from_bytes(walls.width, walls.height, walls.to_bytes(WALL, FREE))
    other = yield from _route(replace(reading, maze=replace(reading.maze, grid=grid)), options)
    if other and other.found and not _is_the_same_way(route, other, found):
        pixels = [mask.deep_pixel() for mask in doubtful]
        x, y = pixels[0]
        raise Doubt(
            Message("The colour at pixel ({x}, {y}) may be wall or floor.", x=x, y=y),
            [
                Proposal({"wall_at": (*options.wall_at, *pixels)}, Message("it is a wall")),
                Proposal({"floor_at": (*options.floor_at, *pixels)}, Message("it is floor")),
            ],
            must_ask=True,
        )


def _is_the_same_way(route: Route, other: Route, found: Interpretation) -> bool:
    """Whether two routes are as long, or in a drawing, keep to the same corridors."""
    if not route.found or not found.lattice.is_pixels:
        return route.found and route.length == other.length
    reach = found.pixels.inking.corridor // 2
    near = found.walls.with_pixels(route.path).grown(reach)
    return route.length == other.length or not near.with_pixels(other.path) - near


def _is_beyond_doubt(scheme: Scheme, found: Interpretation) -> bool:
    """Whether the walls are sharp and of one colour, so that “no path” is an answer."""
    drawing = found.pixels
    others = drawing.lines - scheme.wall_area.grown(drawing.inking.soft)
    return not others and not drawing.inking.is_blurred


def _no_way(scheme: Scheme, reading: Reading, options: ReadOptions) -> Doubt:
    question = Message(
        "No way joins the ends, and the walls may be misread. "
        "If some of them are floor, point at one with {option:option}.",
        option="floor_at",
    )
    as_read = Proposal(
        {"wall_at": (scheme.wall_area.deep_pixel(),)},
        Message("the walls are as read"),
        reading=reading,
    )
    return Doubt(question, [as_read], must_ask=True)
