"""`vgd solve`: a shortest path and its exact length."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from vgdcore.cli.input.arguments import Subparsers, new_command, positive_int
from vgdcore.cli.input.maze_flags import add_maze_flags
from vgdcore.cli.input.question_flags import question_from
from vgdcore.cli.output.kinds import ANSWER_KINDS
from vgdcore.cli.output.printing import NO, YES, flag_for, print_json, tell, write_output
from vgdcore.cli.solve.terminal import draw, is_small
from vgdcore.composite import Composite
from vgdcore.messages.progress import with_progress
from vgdcore.question.answer import Answer
from vgdcore.question.in_words import about_inexact, report_of
from vgdcore.question.solving import answer_to
from vgdcore.search.estimates import HEURISTICS
from vgdcore.search.floyd_warshall import FLOYD_WARSHALL_MAX_CELLS
from vgdcore.search.solvers import SEARCHES

_EXAMPLES = """
    vgd solve level.txt
    vgd solve scan.jpg -o solved.png
    vgd solve terrain.csv --costs --from 0,0 --to 9,9 --json
    vgd solve map.yaml --native --from -2,-0.5 --to 1.8,0.5 --radius 0.22
    vgd solve level.txt --algorithm greedy -o search.gif
"""
_SETTINGS = (
    *("algorithm", "heuristic", "weight", "floyd_max_cells"),
    *("fewest_turns", "nearest", "lee", "keep_clear", "waypoints"),
)
_LENGTH_STYLES: dict[str, Callable[[Composite], str]] = {
    "text": str,
    "latex": Composite.latex,
    "decimal": Composite.decimal,
}


def add_command(subparsers: Subparsers) -> None:
    summary = "find a shortest path and its exact length"
    parser = new_command(subparsers, "solve", summary, _EXAMPLES, run)
    parser.usage = "%(prog)s FILE [--from X,Y] [--to X,Y] [options]"
    add_maze_flags(parser, own_groups=(_add_answer_flags, _add_search_flags))


def _add_answer_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the answer")
    add, style = group.add_argument, group.add_mutually_exclusive_group().add_argument
    style("--json", action="store_true", help="print one JSON object")
    style(
        "--length",
        choices=_LENGTH_STYLES,
        metavar="STYLE",
        help="only the length: text, latex or decimal",
    )
    add(
        "-o",
        "--output",
        type=_output_name,
        action="append",
        default=[],
        metavar="FILE",
        help="write a picture (.png, .svg), the path (.csv, .json), the search as an animation "
        "(.gif) or a worksheet (.html); may be repeated",
    )
    add("--draw", action=BooleanOptionalAction, help="draw the maze (default: if it is small)")
    add("--keep-clear", metavar="GAP", help="stay this far from walls, in the unit of --radius")
    add("--waypoints", action="store_true", help="give the path as its turns, with headings")
    add("--nearest", action="store_true", help="with no path, get as near as possible")


def _add_search_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the search")
    add, method = group.add_argument, group.add_mutually_exclusive_group().add_argument
    exact, inexact = (
        ", ".join(name for name, search in SEARCHES.items() if search.exact == kind)
        for kind in (True, False)
    )
    method("--algorithm", choices=SEARCHES, metavar="NAME", help=f"{exact}; inexact: {inexact}")
    method("--fewest-turns", action="store_true", help="of tied paths, the one that turns least")
    add("--heuristic", choices=HEURISTICS, metavar="NAME", help=", ".join(HEURISTICS))
    add("--weight", metavar="W", help="multiply A*'s estimate; above 1 it is inexact")
    add("--lee", action="store_true", help="also show Lee's wave, which counts steps")
    add(
        "--floyd-max-cells",
        type=positive_int,
        metavar="N",
        help=f"floyd-warshall's limit (default: {FLOYD_WARSHALL_MAX_CELLS})",
    )


def run(arguments: Namespace) -> int:
    outputs = [(name, ANSWER_KINDS[Path(name).suffix.lower()]) for name in arguments.output]
    settings = {name: getattr(arguments, name) for name in _SETTINGS}
    question = question_from(arguments, outputs, **settings)
    if arguments.length:
        question = replace(question, four_directions=False, lee=False)
    answer = with_progress(answer_to(question), "Solving")
    # All are made before any is written, so that a refusal leaves none behind.
    files = {name: _content_of(answer, name) for name in arguments.output}
    for name, content in files.items():
        write_output(name, content)
    if arguments.json:
        print_json(answer.to_dict())
    elif arguments.length:
        _print_length(answer, _LENGTH_STYLES[arguments.length])
    else:
        print(*report_of(answer, _as_flag), sep="\n")
        if is_small(answer.maze) if arguments.draw is None else arguments.draw:
            print(f"\n{draw(answer)}")
    return YES if answer else NO


def _output_name(name: str) -> str:
    if Path(name).suffix.lower() not in ANSWER_KINDS:
        raise ArgumentTypeError(f"end the name with one of: {' '.join(ANSWER_KINDS)}")
    return name


def _content_of(answer: Answer, name: str) -> str | bytes:
    from vgdcore.exports.answer_files import answer_file  # most runs draw nothing

    return with_progress(answer_file(answer, Path(name).suffix.lower()), "Drawing")


def _print_length(answer: Answer, style: Callable[[Composite], str]) -> None:
    print("No path" if answer.measure is None else style(answer.measure.length))
    if answer.shortest is not None:
        tell(about_inexact(answer))


def _as_flag(option: str, values: tuple[str, ...]) -> str:
    return f"{flag_for(option)} {' or '.join(values)}"
