"""`vgd convert`: a maze from one format to another."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace

from vgdcore.cli.input.arguments import Subparsers, new_command
from vgdcore.cli.input.maze_flags import add_maze_flags
from vgdcore.cli.input.question_flags import question_from
from vgdcore.cli.output.kinds import MAZE
from vgdcore.cli.output.printing import YES, tell, write_output
from vgdcore.exports.maze_files import SAVE_FORMATS, file_content, format_for, losses
from vgdcore.formats.saved.link import to_link

_EXAMPLES = """
    vgd convert scan.png level.txt --cell-size 8
    vgd convert arena.map arena.json --from 1,11 --to 40,30
    vgd convert level.txt - --format link
"""


def add_command(subparsers: Subparsers) -> None:
    parser = new_command(subparsers, "convert", "write a maze in another format", _EXAMPLES, run)
    parser.usage = "%(prog)s IN OUT [options]"
    add_maze_flags(parser, "IN")
    parser.add_argument(
        "output",
        metavar="OUT",
        help="a .txt, .map, .csv, .json, .png or .svg; - is standard output",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--format", choices=(*SAVE_FORMATS, "link"), help="default: OUT's suffix, or text for -")
    add("--json", dest="format", action="store_const", const="json", help="--format json")


def run(arguments: Namespace) -> int:
    output = arguments.output
    format = arguments.format or ("text" if output == "-" else format_for(output))
    question = question_from(arguments, [(output, MAZE)])
    maze = replace(question.maze, grid=question.room)
    if format == "link":
        write_output(output, f"#{to_link(maze)}\n")
        return YES
    write_output(output, file_content(maze, format))
    for loss in losses(maze, format):
        tell(loss)
    return YES
