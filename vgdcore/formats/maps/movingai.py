"""Moving AI's `.map`: a header of type, height and width, then one letter a cell."""

from __future__ import annotations

import re

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.reading import Reading
from vgdcore.grid import FREE, WALL, WATER, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message

_FIELD = re.compile(r"(type|height|width)(?:[\s:=]+(.*))?", re.IGNORECASE | re.DOTALL)
_UNKNOWN = 255
_TERRAIN = {".": FREE, "G": FREE, "S": FREE, "@": WALL, "O": WALL, "T": WALL, "W": WATER}
_FROM_LETTERS = bytes(_TERRAIN.get(chr(code).upper(), _UNKNOWN) for code in range(256))
_TO_LETTERS = str.maketrans("#~", "@W")


def read_map(text: str, options: ReadOptions) -> Reading:
    lines = text.split("\n")
    width, height, header_lines = _read_header(lines)
    check_size(width, height, options.max_cells)
    rows: list[bytes] = []
    for number, line in enumerate(lines[header_lines:], header_lines + 1):
        if not (letters := line.strip()):
            continue
        if len(rows) == height:
            raise FormatError(
                "The header says height {height}, but the map goes on.", line=number, height=height
            )
        row = letters.encode("ascii", "replace").translate(_FROM_LETTERS)
        if _UNKNOWN in row:
            raise FormatError(
                "{symbol} is no Moving AI terrain. Those are . G S @ O T and W.",
                line=number,
                symbol=repr(letters[row.index(_UNKNOWN)]),
            )
        if len(row) != width:
            raise FormatError(
                "This row has {found} {found:cell|cells}, but the header says width {width}.",
                line=number,
                found=len(row),
                width=width,
            )
        rows.append(row)
    if len(rows) < height:
        raise FormatError(
            "The map ends after {found} {found:row|rows}, but the header says height {height}.",
            line=text.rstrip().count("\n") + 1,
            found=len(rows),
            height=height,
        )
    grid = Grid.from_bytes(width, height, b"".join(rows), "no-cut")
    note = Message("Read as a Moving AI map, whose default rule is “{rule:rule}”.", rule="no-cut")
    return Reading(Maze(grid, notes=(note,)), "map", options)


def _read_header(lines: list[str]) -> tuple[int, int, int]:
    """The width, the height, and the number of lines before the first row."""
    sizes: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        if line.strip().lower() == "map" and sizes:
            if len(sizes) < 2:
                raise FormatError("The header needs both a height and a width.", line=number)
            return sizes["width"], sizes["height"], number
        if field := _FIELD.fullmatch(line.strip()):
            name, value = field[1].lower(), field[2] or ""
            if name == "type":
                if value.lower() != "octile":
                    raise FormatError(
                        "Only maps of type octile can be read, not “{type}”.",
                        line=number,
                        type=excerpt(value),
                    )
            elif re.fullmatch("[0-9]{1,18}", value) and int(value) and name not in sizes:
                sizes[name] = int(value)
            else:
                raise FormatError(
                    "The header needs one “{name}”, a whole number above 0, but has “{value}”.",
                    line=number,
                    name=name,
                    value=excerpt(value),
                )
        elif sizes and line.strip():
            break
    raise FormatError("The header must give height and width, and end with “map”.", line=number)


def write_map(maze: Maze) -> str:
    grid = maze.grid
    rows = str(grid).translate(_TO_LETTERS)
    return f"type octile\nheight {grid.height}\nwidth {grid.width}\nmap\n{rows}\n"
