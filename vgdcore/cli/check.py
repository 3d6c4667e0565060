"""`vgd check`: judge a path from another program."""

from __future__ import annotations

from argparse import Namespace

from vgdcore.cli.input.arguments import Subparsers, new_command, read_text
from vgdcore.cli.input.maze_flags import add_maze_flags
from vgdcore.cli.input.question_flags import question_from
from vgdcore.cli.output.overwriting import check_outputs
from vgdcore.cli.output.printing import NO, YES, print_json, with_flags
from vgdcore.errors import FormatError, OptionError
from vgdcore.messages.progress import with_progress
from vgdcore.question.fields import verdict_fields
from vgdcore.question.verdict import cells_given, judge

_EXAMPLES = """
    vgd check level.txt path.json
    my_solver | vgd check arena.map - --from 1,11 --to 40,30
    echo RRDDLU | vgd check level.txt - --diagonals never
    vgd check map.yaml plan.csv --native --radius 0.22 --json
"""


def add_command(subparsers: Subparsers) -> None:
    summary = "judge a path: optimal, longer by an exact amount, or illegal"
    parser = new_command(subparsers, "check", summary, _EXAMPLES, run)
    parser.usage = "%(prog)s FILE PATH_FILE [options]"
    add_maze_flags(parser)
    add = parser.add_argument
    add("path", metavar="PATH_FILE", help="JSON, printed tuples, CSV or moves; or -")
    add("--strict", action="store_true", help="require every cell, in order from start to goal")
    add("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    if arguments.maze == arguments.path == "-":
        raise OptionError("Only one of the maze and the path can come from standard input.")
    check_outputs([], {arguments.path: "the path"})
    question = question_from(arguments)
    try:
        cells = cells_given(question, read_text(arguments.path))
    except FormatError as error:
        raise FormatError("{name}: {cause}", name=arguments.path, cause=error.message) from error
    verdict = with_progress(judge(question, cells, arguments.strict), "Checking")
    if arguments.json:
        notes = [with_flags(note) for note in verdict.notes]
        print_json(verdict_fields(question, verdict) | {"notes": notes})
    else:
        print(*map(with_flags, (verdict.summary, *verdict.causes, *verdict.notes)), sep="\n")
    return YES if verdict else NO
