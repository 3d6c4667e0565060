"""`vgd grade`: grade a program in any language, a Python function, or a class's files."""

from __future__ import annotations

import shlex
from argparse import SUPPRESS, Namespace
from collections.abc import Sequence

from vgdcore.cli.input.arguments import Subparsers, new_command, positive_int
from vgdcore.grading.assignment import TIMEOUT
from vgdcore.grading.calling.convention import AXES, CONTAINERS
from vgdcore.grid import DIAGONAL_RULES

_EXAMPLES = """
    vgd grade astar.py
    vgd grade lab3.ipynb:Planner.plan --diagonals no-cut
    vgd grade class/*.py --csv marks.csv --feedback feedback
    vgd grade --costs -- node solver.js
    vgd grade class/*.js -- node
"""
_PROTOCOL = """\
Find a pathfinder's bug, and show the smallest maze that proves it.

In a .py or .ipynb file the solver is found, and called as it is written.
A program is run once a maze, and reads:
  4 2 always   the width, the height and the diagonal rule
  0 0 3 1      the start's x and y, then the goal's, from 0 at the top left
  ..#.         the rows, where # is a wall; with --costs, numbers, where 0 is a wall
  ....
It prints a path, such as one "x y" a line, or only the length, or -1 if there is no path.

Exit status: 0 it passes, 1 it fails, 2 we could not tell how to call it.
A solver runs with your own rights, as if you had started it: this is no sandbox."""


def add_command(subparsers: Subparsers) -> None:
    summary = "find a pathfinder's bug, and the smallest maze that shows it"
    parser = new_command(subparsers, "grade", summary, _EXAMPLES, run)
    parser.description = _PROTOCOL
    parser.usage = "vgd grade [options] [FILE[:TARGET] ...] [-- COMMAND ...]"
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="Python, a notebook or a program; one row each")
    add("--command", type=shlex.split, default=[], help=SUPPRESS)

    add = parser.add_argument_group("the assignment").add_argument
    rules = f"{', '.join(DIAGONAL_RULES)} (default: its own; for a program or a vgd.Grid, always)"
    add("--diagonals", choices=DIAGONAL_RULES, metavar="RULE", help=rules)
    add("--diagonal-cost", metavar="COST", help="sqrt2, 1, 1.4, 7/5 (with --diagonals: sqrt2)")
    add("--costs", action="store_true", help="give cells costs from 1 to 255")
    add("--strict", action="store_true", help="require every cell, in order from start to goal")
    add("--mazes", metavar="FOLDER", help="add your own mazes, each with its start and goal")
    add("--seed", type=int, default=0, metavar="N", help="other random mazes")
    limit = f"the most CPU time for one maze (default: {TIMEOUT})"
    add("--timeout", type=float, default=TIMEOUT, metavar="SECONDS", help=limit)

    add = parser.add_argument_group("how to call it, in place of what is found").add_argument
    add("--function", metavar="TARGET", help="a function or Class.method, for every file")
    call = "the call, using maze, start, goal, rows and columns: find(start, goal, maze)"
    add("--call", metavar="PYTHON", help=call)
    extra = "one more argument: heuristic=octile"
    add("--argument", action="append", default=[], metavar="NAME=VALUE", help=extra)
    add("--maze-as", choices=CONTAINERS, metavar="FORM", help=", ".join(CONTAINERS))
    add("--axes", choices=AXES, metavar="ORDER", help=" or ".join(AXES))
    add("--wall", metavar="VALUE", help="a wall's value: 1, 0, #")
    add("--free", metavar="VALUE", help="a free cell's value")
    add("--marks", metavar="START,GOAL", help="the values that mark the ends in the maze: S,E")
    shapes = "the mazes that it is written for: any, square, walled, or a size such as 20x10"
    add("--shape", metavar="SHAPE", help=shapes)
    add("--returns", metavar="PYTHON", help="where the answer is: result[1], finder.path")
    add("--no-path", metavar="VALUE", help="the answer that says that there is no path")

    add = parser.add_argument_group("output").add_argument
    add("--csv", metavar="FILE", help="write a row for each solver; - is standard output")
    add("--feedback", metavar="FOLDER", help="write each solver's report to a file of its own")
    add("--gradescope", metavar="FILE", help="write Gradescope's results.json")
    add("--page", metavar="URL", help="link failing mazes to this copy of the page")
    add("--json", action="store_true", help="print one JSON object")
    add("--jobs", type=positive_int, metavar="N", help="files at a time (default: one a core)")


def with_command_joined(words: Sequence[str]) -> list[str]:
    """The command line with what follows `grade … --` as one option, as argparse forgets `--`."""
    if [*words[:1]] != ["grade"] or "--" not in words:
        return [*words]
    split = words.index("--")
    return [*words[:split], f"--command={shlex.join(words[split + 1 :])}"]


def run(arguments: Namespace) -> int:
    from vgdcore.cli.grade.marking import mark  # the other commands start without it

    return mark(arguments)
