"""A Convention in plain words."""

from __future__ import annotations

from vgdcore.grading.calling.convention import Convention
from vgdcore.messages import Message


def given_as(convention: Convention) -> Message:
    """The maze and its ends, as in "lists in which 1 is a wall, and ends as (row, column)"."""
    wall = convention.wall
    maze = {
        "lists": Message("lists in which {wall} is a wall", wall=wall),
        "numpy": Message("a NumPy array in which {wall} is a wall", wall=wall),
        "strings": Message("strings in which {wall} is a wall", wall=wall),
        "text": Message("a text in which {wall} is a wall", wall=wall),
        "dict": Message("a dictionary of cells in which {wall} is a wall", wall=wall),
        "walls": Message("a set of the walls' cells"),
        "grid": Message("a vgd.Grid"),
    }[convention.container]
    if convention.call.uses_nodes:
        maze = Message("rows of its own nodes, made by {call}", call=convention.call.rebuilt)
    elif convention.call.rebuilt:
        maze = Message("one flat list in which {wall} is a wall", wall=wall)
    if convention.call.ends == "corners" and convention.is_walled:
        ends = Message("ends just inside the top left and the bottom right")
    elif convention.call.ends == "corners":
        ends = Message("ends at the top left and the bottom right")
    elif convention.marks and convention.marks[0] == "free":
        ends = Message("the goal marked {goal}", goal=convention.marks[1])
    elif convention.marks:
        start, goal = convention.marks
        ends = Message("ends marked {start} and {goal}", start=start, goal=goal)
    elif convention.axes == "x-y":
        ends = Message("ends as (x, y)")
    else:
        ends = Message("ends as (row, column)")
    return Message("{maze} and {ends}", maze=maze, ends=ends)


def found_sentence(convention: Convention, form: Message) -> Message:
    """What was found. `form` names its paths, such as "a path without its start"."""
    call, returned = convention.call, convention.returned
    called: str = call.written
    if call.shared:
        settings = ", ".join(f"{name} = {value}" for name, value in call.shared)
        called = Message("{call} with {settings}", call=called, settings=settings)
    if not convention.is_borne_out and not convention.takes_our_grid:
        return Message("Called {call} with {given}.", call=called, given=given_as(convention))
    answer = {
        "moves": Message("moves"),
        "steps": Message("moves"),
        "length": _length_words(returned.unit, returned.extra),
    }.get(returned.kind, form)
    if "printed" in returned.place:
        gives = Message("prints {answer}", answer=answer)
    elif returned.place == "result":
        gives = Message("returns {answer}", answer=answer)
    else:
        gives = Message("gives {answer} as {place}", answer=answer, place=returned.place)
    if returned.no_path.startswith("raise"):
        gives = Message("{gives}, or raises an error if there is no path", gives=gives)
    elif returned.no_path and "printed" not in returned.place:
        gives = Message("{gives}, or {none} for no path", gives=gives, none=returned.no_path)
    values = {"call": called, "given": given_as(convention), "gives": gives}
    return Message("Found {call}, which takes {given}, and {gives}.", **values)


def _length_words(unit: int, extra: int) -> Message:
    if extra:
        return Message("the number of cells on the path")
    return Message("a length") if unit == 1 else Message("a length in tenths")
