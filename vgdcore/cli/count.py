"""`vgd count`: count the shortest paths, list some, and price a rounded diagonal."""

from __future__ import annotations

from argparse import Namespace

from vgdcore.analysis import ON_EVERY_PATH, Rounding, TiedPaths, rounding_cost, tied_paths
from vgdcore.cli.input.arguments import Subparsers, new_command, positive_int
from vgdcore.cli.input.maze_flags import add_maze_flags
from vgdcore.cli.input.question_flags import question_from
from vgdcore.cli.output.printing import NO, YES, print_json
from vgdcore.errors import LimitError
from vgdcore.grid import Cell
from vgdcore.messages.digits import int_to_text
from vgdcore.messages.progress import with_progress
from vgdcore.question.fields import length_json
from vgdcore.question.question import Question
from vgdcore.question.units import spelled

_MAX_LISTED = 1000
_EXAMPLES = """
    vgd count level.txt
    vgd count arena.map --from 1,11 --to 40,30 --list 5
    vgd count level.txt --diagonal-cost 1.41 --json
"""


def add_command(subparsers: Subparsers) -> None:
    summary = "count all shortest paths, and see what a rounded diagonal cost would lose"
    parser = new_command(subparsers, "count", summary, _EXAMPLES, run)
    parser.usage = "%(prog)s FILE [options]"
    add_maze_flags(parser)
    add = parser.add_argument
    add("--list", type=positive_int, default=0, metavar="N", help="print the first N paths too")
    add("--diagonal-cost", metavar="COST", help="also solve with this cost, such as 1.41 or 7/5")
    add("--json", action="store_true", help="print one JSON object, with the cells")


def run(arguments: Namespace) -> int:
    if arguments.list > _MAX_LISTED:
        raise LimitError("At most {limit:,} paths can be listed.", limit=_MAX_LISTED)
    question = question_from(arguments)
    query = question.query()
    rounding = None
    if arguments.diagonal_cost is not None:
        rounding = with_progress(rounding_cost.job(*query, arguments.diagonal_cost), "Rounding")
    ties = with_progress(tied_paths.job(*query), "Counting")
    paths = [ties.path(number) for number in range(min(arguments.list, ties.count))]
    if arguments.json:
        _print_object(ties, paths, rounding)
    else:
        _print_lines(question, ties, paths, rounding)
    return YES if ties.count else NO


def _print_lines(
    question: Question, ties: TiedPaths, paths: list[list[Cell]], rounding: Rounding | None
) -> None:
    print(f"Shortest paths: {int_to_text(ties.count)}")
    if not ties.count:
        return
    print(f"{'Cost' if question.room.costs else 'Length'}: {ties.length}")
    if (own := question.measure(ties.path(0)).in_own_cells) is not None:
        print(f"In the maze's own cells: {own}")
    print(f"Cells on any of them: {len(ties.corridor) - ties.corridor.count(0)}")
    print(f"Cells on all of them: {ties.corridor.count(ON_EVERY_PATH)}")
    for path in paths:
        print(spelled(path, question.typed_frame))
    if rounding is not None:
        print(rounding.summary)
        if rounding.excess:
            print(spelled(rounding.route.path, question.typed_frame))


def _print_object(ties: TiedPaths, paths: list[list[Cell]], rounding: Rounding | None) -> None:
    fields: dict[str, object] = {
        "count": ties.count,
        "length": length_json(ties.length),
        "cells_on_any": ties.cells_on_any(),
        "cells_on_all": ties.cells_on_all(),
        "paths": paths,
    }
    if rounding is not None:
        fields["rounding"] = {
            "cost": str(rounding.cost),
            "excess": length_json(rounding.excess),
            "least_excess": length_json(rounding.least_excess),
            "path": rounding.route.path,
        }
    print_json(fields)
