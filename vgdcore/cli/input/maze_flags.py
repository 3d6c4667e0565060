"""The flags of every command that takes a maze: the question, and how to read the file."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable

from vgdcore.cli.input.arguments import positive_int
from vgdcore.errors import EndpointError
from vgdcore.formats import MAX_CELLS
from vgdcore.formats.options import NAMED_VALUES
from vgdcore.formats.paths.typed_cell import parse_cell
from vgdcore.grid import DIAGONAL_RULES, Cell


def add_maze_flags(
    parser: ArgumentParser,
    metavar: str = "FILE",
    own_groups: Iterable[Callable[[ArgumentParser], None]] = (),
) -> None:
    """Add the maze file and all that `load_problem` needs, around a command's own flags."""
    add = parser.add_argument
    add("maze", metavar=metavar, help="the maze, in any format; - is standard input")
    add("-q", "--quiet", action="store_true", help="don't say how the file was read")
    for add_group in (_add_question, *own_groups, _add_reading):
        add_group(parser)


def _add_question(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the question").add_argument
    add("--from", dest="start", metavar="X,Y", help="the start: column,row from 0")
    add(
        "--to",
        dest="goal",
        action="append",
        metavar="X,Y",
        help="the goal; of several, the nearest",
    )
    add("--native", action="store_true", help="points are the file's: metres, pixels, maze cells")
    add("--diagonals", choices=DIAGONAL_RULES, metavar="RULE", help=", ".join(DIAGONAL_RULES))
    add("--costs", action="store_true", help="read numbers or shades as the costs of cells")
    add("--size", type=positive_int, default=1, metavar="K", help="a square body of K×K cells")
    add("--radius", metavar="R", help="a round body: metres on a ROS map, or else cells")
    add("--move-clear", action="store_true", help="move an end that is too near a wall")
    add("--beside", action="store_true", help="go up to the goal, which may be solid")


def _add_reading(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("if the file is misread").add_argument

    def add_choice(option: str, help: str) -> None:
        add(
            f"--{option.replace('_', '-')}", choices=NAMED_VALUES[option], metavar="NAME", help=help
        )

    add("--walls", metavar="SYMBOLS", help="the walls' symbols ('#X'), values or tile ids (1,5)")
    add("--invert", action="store_true", help="swap walls and free cells")
    add("--transpose", action="store_true", help="swap rows and columns")
    add_choice("separator", f"text: {', '.join(NAMED_VALUES['separator'])}")
    add("--first-line", type=positive_int, metavar="N", help="text: the grid's first line")
    add("--last-line", type=positive_int, metavar="N", help="text: its last line")
    add_choice("pad", "text: fill short rows with wall or free")
    add_choice("blank_lines", "text: skip empty lines, or read them as free")
    add_choice("margins", "text: skip blanks round a maze, or read them as free")
    add("--threshold", type=int, metavar="0-255", help="picture: darker pixels are walls")
    add(
        "--cell-size", type=_cell_size, metavar="N", help="picture: pixels a cell, or WALL,CORRIDOR"
    )
    add(
        "--no-seal",
        dest="seal",
        action="store_false",
        help="let routes use the margin round a maze",
    )
    for name, help in (("wall", "this pixel is wall"), ("floor", "this pixel is floor")):
        add(f"--{name}-at", type=_pixel, action="append", metavar="X,Y", help=f"picture: {help}")
    for name in ("start", "goal"):
        add(f"--{name}-at", type=_pixel, metavar="X,Y", help=f"picture: the {name} is this pixel")
    add_choice("unknown", "maps: unknown cells are wall or free")
    add("--layer", metavar="NAME", help="the walls' layer; or which level, grid or sheet")
    add("--tile-property", metavar="NAME", help="Tiled: the property that marks walls or costs")
    add("--max-cells", type=positive_int, metavar="N", help=f"size limit (default: {MAX_CELLS})")


def _cell_size(text: str) -> int | tuple[int, int]:
    wall, comma, corridor = map(str.strip, text.strip("([])").partition(","))
    return (positive_int(wall), positive_int(corridor)) if comma else positive_int(wall)


def _pixel(text: str) -> Cell:
    try:
        return parse_cell(text)
    except EndpointError:
        raise ArgumentTypeError("expected a pixel such as 120,45") from None
