"""From a sheet of symbols to a maze, with notes that say how each was read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from math import isqrt

from vgdcore.formats.options import NAMED_VALUES, ReadOptions
from vgdcore.formats.reading import Choice, Reading
from vgdcore.formats.text.alphabets import BLANK, MARKS, OUR_SYMBOLS, WATER_SYMBOL
from vgdcore.formats.text.costs import costs_of, many_numbers_question, with_sheet_costs
from vgdcore.formats.text.legend import legend_of
from vgdcore.formats.text.outside import with_margin_closed
from vgdcore.formats.text.refusals import MOST_TERRAINS, refuse_records
from vgdcore.formats.text.sheet import Legend, Sheet
from vgdcore.formats.text.start_and_goal import (
    StartAndGoal,
    are_exits,
    choices_of,
    doubt_neighbours,
    doubt_two_starts,
    has_true_doors,
    nearest_goal,
    only,
    stated_ends,
    with_doors,
)
from vgdcore.grid import FREE, WALL, WATER, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message


def read_sheet(sheet: Sheet, options: ReadOptions) -> Reading:
    sheet.square_up(options)
    if sheet.further_numbers and not options.costs:
        refuse_records(sheet)
        raise many_numbers_question()
    if masks := _masks_in(sheet, options):
        from vgdcore.formats.text.thin_walls.masks_of_sides import masked_walls

        if thin_walls := masked_walls(masks, options):
            thin_walls.take_doors()
            thin_walls.notes += sheet.notes
            return thin_walls.reading(options, tuple(sheet.adjustable))
    legend = legend_of(sheet, options)
    marks = legend.marks
    walls = legend.walls
    if options.costs:
        costs = costs_of(sheet, set() if options.walls is None else walls, marks)
        walls = {symbol for symbol, cost in costs.items() if not cost}
    terrain = {
        symbol: WALL if (symbol in walls) != options.invert else FREE for symbol in sheet.counts
    } | dict.fromkeys(marks, FREE)
    if WATER_SYMBOL in sheet.counts.keys() - walls:
        terrain[WATER_SYMBOL] = WATER
    filler = FREE if options.pad == "free" else WALL
    grid = Grid.from_bytes(sheet.width, len(sheet.rows), sheet.plane(terrain, filler))
    if options.costs:
        grid = with_sheet_costs(grid, sheet, costs)
    notes = _describe(sheet, terrain, legend, options)
    starts, goals = (sheet.places_of(symbols) for symbols in (legend.starts, legend.goals))
    start = only(starts, "start", sheet, options)
    if starts and are_exits(grid, goals):
        ends: StartAndGoal = start, nearest_goal(grid, start, goals, options, notes)
    else:
        ends = start, only(goals, "goal", sheet, options)
    is_foreign = sheet.is_large and not sheet.counts.keys() <= OUR_SYMBOLS
    if is_foreign and ends[0] and ends[1] and not (options.start or options.goal):
        doubt_neighbours(grid, ends[0], ends[1], options)
        names = {end: sheet.name(sheet.symbol_at(end)) for end in ends if end}
        doubt_two_starts(grid, names, options)
    if marks and options.margins != "free":
        grid = _kept_inside(grid, sheet, starts + goals, notes, options)
    if sheet.stated_ends and len(starts + goals) < 2 and not (options.start and options.goal):
        ends = stated_ends(grid, sheet, ends, notes)
    elif len(starts) < 2 and len(goals) < 2 and None in ends and has_true_doors(grid, sheet):
        ends = with_doors(grid, ends, notes)
    choices = {
        "walls": sheet.choices(),
        "start": choices_of(starts, options),
        "goal": choices_of(goals, options),
        **{name: tuple(map(Choice, NAMED_VALUES.get(name, ()))) for name in sheet.adjustable},
    }
    if options.costs or any(sheet.name(each)[0].isdigit() for each in sheet.counts):
        sheet.adjustable.append("costs")
    return Reading(
        Maze(grid, *ends, notes=(*notes, *sheet.notes)),
        "matrix" if sheet.is_matrix else "text",
        options if sheet.further_numbers else replace(options, walls=sheet.names_of(walls)),
        ("walls", "invert", *sheet.adjustable),
        {option: values for option, values in choices.items() if values},
        walls=tuple(sheet.names_of({each for each, kind in terrain.items() if kind == WALL})),
    )


def _masks_in(sheet: Sheet, options: ReadOptions) -> list[bytes]:
    """The rows, if the cells are many of the numbers below 16, and no option says what they are.

    A square maze may have a line of four bits for each cell.
    """
    names, side = set(map(sheet.name, sheet.counts)), isqrt(len(sheet.rows))
    if options.walls is not None or options.costs or not names <= set(map(str, range(16))):
        return []
    if sheet.counts.keys() == {"0", "1"} and sheet.width == 4 and side**2 == len(sheet.rows):
        cells, width = bytes(int(row.text, 2) for row in sheet.rows), side
    elif len(names) >= MOST_TERRAINS and len(sheet.rows) > 2:
        cells = sheet.plane({symbol: int(sheet.name(symbol)) for symbol in sheet.counts}, 0)
        width = sheet.width
    else:
        return []
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    return rows if len(set(cells)) >= MOST_TERRAINS else []


def _kept_inside(
    grid: Grid, sheet: Sheet, ends: list[Cell], notes: list[Message], options: ReadOptions
) -> Grid:
    """The grid, with no way round the outside from an end that stands there."""
    closed = with_margin_closed(grid, ends, is_blank=BLANK in sheet.counts)
    if closed is None or closed == grid:
        return grid
    sheet.adjustable.append("seal")
    if not options.seal:
        return grid
    notes.append(
        Message(
            "An end stands outside the outer wall, so the space round that is closed, but for the "
            "way to the nearest gap. Change that with {option:option}.",
            option="seal",
        )
    )
    return closed


def _describe(
    sheet: Sheet, terrain: Mapping[str, int], legend: Legend, options: ReadOptions
) -> list[Message]:
    marks = legend.marks
    walls, free = (
        sheet.listed([each for each in terrain if terrain[each] == kind and each not in marks])
        for kind in (WALL, FREE)
    )
    can_be_inverted = len(legend.walls) < 2 and "0" not in legend.walls
    if options.costs:
        note = Message("Read with the numbers as costs, and {walls} as wall.", walls=walls)
    elif options.walls is None and "1" in terrain and not can_be_inverted:
        note = Message(
            "Read with {walls} as wall and {free} as free. Change that with {option:option}.",
            walls=walls,
            free=free,
            option="walls",
        )
    elif terrain.keys() & {"0", "1"}:
        note = Message(
            "Read with {walls} as wall and {free} as free. Swap them with {option:option}.",
            walls=walls,
            free=free,
            option="invert",
        )
    else:
        note = Message("Read with {walls} as wall and {free} as free.", walls=walls, free=free)
    notes = [note]
    # A caption may make S the salida.
    are_plain = marks <= MARKS and "S" not in legend.goals
    if legend.starts and not are_plain:
        notes.append(Message("The start is marked {mark}.", mark=sheet.listed(legend.starts)))
    if legend.goals and not are_plain:
        notes.append(Message("The goal is marked {mark}.", mark=sheet.listed(legend.goals)))
    if WATER in terrain.values():
        notes.append(Message("“~” is water, which connects only to water."))
    return notes
