"""The questions that a picture can raise, each with the options that would answer it."""

from __future__ import annotations

from vgdcore.formats.decide import CLEARLY_BETTER, Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import Lattice
from vgdcore.formats.pictures.channels import Channels
from vgdcore.formats.pictures.interpretation import Interpretation
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.schemes import CLEAR_LEAD, FIRM_LEAD, Scheme
from vgdcore.grid import Cell
from vgdcore.messages import Message

_IS_A_WALL, _IS_FLOOR = Message("it is a wall"), Message("it is floor")
_IS_OPEN = Message("it is open")
HOW_TO_POINT = Message(
    "Point at a wall with {wall:option}, at the floor with {floor:option}, and at the ends with "
    "{start:option} and {goal:option}.",
    wall="wall_at",
    floor="floor_at",
    start="start_at",
    goal="goal_at",
)


def about_the_floor(scheme: Scheme, channels: Channels, options: ReadOptions) -> Doubt:
    # Short of a clear lead, neither rules the other out.
    evidence = 1 + (CLEARLY_BETTER - 2) * min(scheme.lead / CLEAR_LEAD, 1)
    question = Message("Either of this picture's two main colours may be the floor.")
    first, second = (_as_floor(each, channels, options) for each in (scheme, scheme.reversed()))
    return Doubt(question, [first._replace(evidence=evidence), second], must_ask=True)


def _as_floor(scheme: Scheme, channels: Channels, options: ReadOptions) -> Proposal:
    changes = {"floor_at": (*options.floor_at, scheme.floor_pixel(channels))}
    if scheme.has_light_walls:
        return Proposal(changes, Message("the dark parts are the floor"))
    return Proposal(changes, Message("the light parts are the floor"))


def about_the_cells(lattice: Lattice) -> Doubt:
    question = Message("A cell may be one pixel, or this picture may be enlarged.")
    enlarged = Proposal({"cell_size": lattice.cell_size}, Message("it is enlarged"))
    pixels = Proposal({"cell_size": 1}, Message("a cell is one pixel"))
    return Doubt(question, [enlarged, pixels], must_ask=True)


def about_the_ends(found: Interpretation) -> Doubt:
    pixel, proposals = found.lattice.pixel, []
    for start, goal, words in found.ends:
        if start and goal:
            changes: dict[str, object] = {"start_at": pixel(start), "goal_at": pixel(goal)}
            if found.mazes == 1 and (start in found.walls or goal in found.walls):
                # That end lies in the margin.
                changes["seal"] = False
            proposals.append(Proposal(changes, words))
    question = Message("Both the markers and the gaps in the outer wall may be the ends.")
    if found.mazes > 1:
        question = Message("This picture has several mazes. Which is meant?")
    return Doubt(question, proposals, must_ask=True)


def about_paint(doubtful: list[Mask], ground: Cell, options: ReadOptions) -> Doubt:
    pixels = [mask.deep_pixel() for mask in sorted(doubtful, key=lambda mask: -mask.area)]
    x, y = pixels[0]
    question = Message("The colour at pixel ({x}, {y}) may be wall or floor.", x=x, y=y)
    wall = Proposal({"wall_at": (*options.wall_at, *pixels)}, _IS_A_WALL)
    proposals = [wall, Proposal({"floor_at": (*options.floor_at, *pixels)}, _IS_FLOOR)]
    if not (options.wall_at or options.floor_at) and any(5 * m.area > m.box.area for m in doubtful):
        changes = {"floor_at": (pixels[0],), "wall_at": (ground,)}
        proposals.append(Proposal(changes, Message("it is the only floor")))
    return Doubt(question, proposals, must_ask=True)


def about_a_crossing(spots: list[Cell], floor: Cell, options: ReadOptions) -> Doubt:
    x, y = spots[0]
    question = Message("The route crosses what looks like a wall, at pixel ({x}, {y}).", x=x, y=y)
    return _wall_or_floor(question, spots, floor, options)


def about_strips(spot: Cell, ground: Cell, channels: Channels, options: ReadOptions) -> Doubt:
    """Flat colours may be two kinds of floor. A route through a texture is not worth offering."""
    doubt = about_a_crossing([spot], ground, options)
    if not channels.is_crisp:
        del doubt.proposals[1:]
    return doubt


def about_the_outside(
    spot: Cell, scheme: Scheme, channels: Channels, options: ReadOptions
) -> Doubt:
    question = Message("The route leaves the walls and goes round them. Is the outside closed?")
    floor = scheme.floor_pixel(channels)
    changes = {"wall_at": (*options.wall_at, spot), "floor_at": options.floor_at or (floor,)}
    proposals = [
        Proposal(changes, Message("it is closed")),
        Proposal({"seal": False}, _IS_OPEN),
    ]
    if scheme.lead < FIRM_LEAD:
        # The lines may be tracks, which the route should have followed.
        proposals.append(_as_floor(scheme.reversed(), channels, options))
    return Doubt(question, proposals, must_ask=True)


def about_an_end_outside(end: Cell) -> Doubt:
    x, y = end
    question = Message(
        "The end at pixel ({x}, {y}) is outside the walls, away from any gap. Is the outside open?",
        x=x,
        y=y,
    )
    return Doubt(question, [Proposal({"seal": False}, _IS_OPEN)], must_ask=True)


def about_bridges(scheme: Scheme) -> Doubt:
    question = Message(
        "No way joins the ends, but the floor is cut into many pieces, as by bridges, which are "
        "not read. If every line is a wall, set {option:option} to {shade}.",
        option="threshold",
        shade=scheme.middle_shade,
    )
    return _with_no_offer(question, scheme)


def about_blur(scheme: Scheme) -> Doubt:
    question = Message(
        "No way joins the ends, but blur may have shut a corridor that is so narrow. Use a larger "
        "picture, or set {option:option} to a shade near {shade}.",
        option="threshold",
        shade=scheme.middle_shade,
    )
    return _with_no_offer(question, scheme)


def about_texture(scheme: Scheme) -> Doubt:
    question = Message("The walls are too mottled to be told from trails and markers.")
    both = Message("{question} {advice}", question=question, advice=HOW_TO_POINT)
    return _with_no_offer(both, scheme)


def _with_no_offer(question: Message, scheme: Scheme) -> Doubt:
    """A plain split into dark and light is the only other reading, and has little to say for it."""
    changes = {"threshold": scheme.middle_shade, "invert": scheme.has_light_walls}
    return Doubt(question, [Proposal(changes, evidence=0)], must_ask=True)


def about_no_way(spot: Cell, floor: Cell | None, options: ReadOptions) -> Doubt:
    x, y = spot
    question = Message(
        "No way joins the ends, unless the fainter or thinner line at pixel ({x}, {y}) is no wall.",
        x=x,
        y=y,
    )
    return _wall_or_floor(question, [spot], floor, options)


def _wall_or_floor(
    question: Message, spots: list[Cell], floor: Cell | None, options: ReadOptions
) -> Doubt:
    """A pixel of plain `floor` goes with each answer, so that none swaps the two colours."""
    floor_at, walls = options.floor_at, {"wall_at": (*options.wall_at, *spots)}
    if floor and floor not in floor_at:
        floor_at = walls["floor_at"] = (floor, *floor_at)
    wall = Proposal(walls, _IS_A_WALL)
    free = Proposal({"floor_at": (*floor_at, *spots)}, _IS_FLOOR)
    return Doubt(question, [wall, free], must_ask=True)
