"""`vgd generate`: write a seeded maze."""

from __future__ import annotations

import sys
from argparse import Namespace

from vgdcore.cli.input.arguments import Subparsers, new_command
from vgdcore.cli.output.kinds import MAZE
from vgdcore.cli.output.overwriting import check_outputs
from vgdcore.cli.output.printing import YES, tell, write_output
from vgdcore.errors import OptionError
from vgdcore.exports.maze_files import SAVE_FORMATS, file_content, format_for, losses
from vgdcore.generators import GENERATORS, generate
from vgdcore.grid import DIAGONAL_RULES
from vgdcore.messages.progress import with_progress

_EXAMPLES = """
    vgd generate classic --seed 7
    vgd generate noise --width 512 --height 512 --density 0.2 --output noise.json
    vgd generate perfect --corridor 3 --output maze.png
    vgd generate near-tie --width 20 | vgd solve -
"""
_SETTINGS = {setting.name: setting for kind in GENERATORS.values() for setting in kind.settings}


def add_command(subparsers: Subparsers) -> None:
    summary = "make a maze from a seed, with a start and a goal that connect"
    parser = new_command(subparsers, "generate", summary, _EXAMPLES, run)
    parser.epilog = f"{_kinds_help()}\n\n{parser.epilog}"
    add = parser.add_argument
    add("kind", choices=GENERATORS, metavar="KIND", help=", ".join(GENERATORS))
    add("--seed", type=int, default=0, metavar="N", help="same seed, same maze (default: 0)")
    for name, setting in _SETTINGS.items():
        number = int if setting.step == 1 else float
        add(f"--{name}", type=number, metavar="N", help=setting.label.lower())
    add(
        "--diagonals",
        choices=DIAGONAL_RULES,
        default="always",
        metavar="RULE",
        help=f"the rule that connects the ends: {', '.join(DIAGONAL_RULES)} (default: always)",
    )
    add("-o", "--output", default="-", metavar="FILE", help="write here, in the suffix's format")
    formats = parser.add_mutually_exclusive_group().add_argument
    formats("--format", choices=SAVE_FORMATS, help="default: the file's suffix, or text")
    formats("--json", dest="format", action="store_const", const="json", help="--format json")


def run(arguments: Namespace) -> int:
    output = arguments.output
    format = arguments.format or ("text" if output == "-" else format_for(output))
    if format == "png" and output == "-" and sys.stdout.isatty():
        raise OptionError("A PNG can't be shown here. Name a file with --output.")
    check_outputs([(output, MAZE)], {})
    given = {name: value for name in _SETTINGS if (value := getattr(arguments, name)) is not None}
    job = generate.job(arguments.kind, seed=arguments.seed, diagonals=arguments.diagonals, **given)
    maze = with_progress(job, "Generating")
    write_output(output, file_content(maze, format))
    for loss in losses(maze, format):
        tell(loss)
    return YES


def _kinds_help() -> str:
    lines = ["kinds, with their settings and defaults:"]
    for name, kind in GENERATORS.items():
        settings = " ".join(f"--{setting.name} {setting.default}" for setting in kind.settings)
        lines += [f"  {name:9} {kind.description}", f"  {'':9} {settings}"]
    return "\n".join(lines)
