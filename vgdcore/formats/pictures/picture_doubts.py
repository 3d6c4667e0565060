"""The questions that a picture can raise, each with the options that would answer it."""

from __future__ import annotations

from vgdcore.formats.decide import CLEARLY_BETTER, Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import Lattice
from vgdcore.formats.pictures.channels import Channels
from vgdcore.formats.pictures.interpretation import Interpretation
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.schemes import CLEAR_LEAD, Scheme
from vgdcore.grid import Cell
from vgdcore.messages import Message

_IS_A_WALL, _IS_FLOOR = Message("it is a wall"), Message("it is floor")


def about_the_floor(scheme: Scheme, channels: Channels, options: ReadOptions) -> Doubt:
    def proposal(each: Scheme, evidence: float) -> Proposal:
        changes = {"floor_at": (*options.floor_at, each.floor_pixel(channels))}
        if each.has_light_walls:
            return Proposal(changes, Message("the dark parts are the floor"), evidence)
        return Proposal(changes, Message("the light parts are the floor"), evidence)

    # Short of a clear lead, neither rules the other out.
    evidence = 1 + (CLEARLY_BETTER - 2) * min(scheme.lead / CLEAR_LEAD, 1)
    question = Message("Either of this picture's two main colours may be the floor.")
    proposals = [proposal(scheme, evidence), proposal(scheme.reversed(), 1)]
    return Doubt(question, proposals, must_ask=True)


def about_the_cells(lattice: Lattice) -> Doubt:
    question = Message("A cell may be one pixel, or this picture may be enlarged.")
    enlarged = Proposal({"cell_size": lattice.cell_size}, Message("it is enlarged"))
    pixels = Proposal({"cell_size": 1}, Message("a cell is one pixel"))
    return Doubt(question, [enlarged, pixels], must_ask=True)


def about_the_ends(found: Interpretation) -> Doubt:
    pixel = found.lattice.pixel
    proposals = [
        Proposal({"start_at": pixel(start), "goal_at": pixel(goal)}, words)
        for start, goal, words in found.ends
        if start and goal
    ]
    question = Message("Both the markers and the gaps in the outer wall may be the ends.")
    return Doubt(question, proposals, must_ask=True)


def about_paint(doubtful: list[Mask], options: ReadOptions) -> Doubt:
    pixels = [mask.deep_pixel() for mask in sorted(doubtful, key=lambda mask: -mask.area)]
    x, y = pixels[0]
    question = Message("The colour at pixel ({x}, {y}) may be wall or floor.", x=x, y=y)
    wall = Proposal({"wall_at": (*options.wall_at, *pixels)}, _IS_A_WALL)
    floor = Proposal({"floor_at": (*options.floor_at, *pixels)}, _IS_FLOOR)
    return Doubt(question, [wall, floor], must_ask=True)


def about_a_crossing(spots: list[Cell], floor: Cell, options: ReadOptions) -> Doubt:
    """A pixel of plain `floor` goes with each answer, so that none swaps the two colours."""
    x, y = spots[0]
    question = Message("The route crosses what looks like a wall, at pixel ({x}, {y}).", x=x, y=y)
    floor_at = options.floor_at if floor in options.floor_at else (*options.floor_at, floor)
    wall = Proposal({"wall_at": (*options.wall_at, *spots), "floor_at": floor_at}, _IS_A_WALL)
    free = Proposal({"floor_at": (*floor_at, *spots)}, _IS_FLOOR)
    return Doubt(question, [wall, free], must_ask=True)


def about_the_outside(spot: Cell, floor: Cell, options: ReadOptions) -> Doubt:
    question = Message("The route leaves the walls and goes round them. Is the outside closed?")
    changes = {"wall_at": (*options.wall_at, spot), "floor_at": options.floor_at or (floor,)}
    proposals = [
        Proposal(changes, Message("it is closed")),
        Proposal({"seal": False}, Message("it is open")),
    ]
    return Doubt(question, proposals, must_ask=True)


def about_no_way(spot: Cell, options: ReadOptions) -> Doubt:
    x, y = spot
    question = Message(
        "No way joins the ends, unless the fainter line at pixel ({x}, {y}) is no wall.", x=x, y=y
    )
    wall = Proposal({"wall_at": (*options.wall_at, spot)}, _IS_A_WALL, evidence=2)
    floor = Proposal({"floor_at": (*options.floor_at, spot)}, _IS_FLOOR)
    return Doubt(question, [wall, floor], must_ask=True)
