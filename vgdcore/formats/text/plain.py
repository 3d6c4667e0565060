"""Text with no header to say what it is: a typed maze, a matrix, walls between cells, or code."""

from __future__ import annotations

import re
from dataclasses import replace

from vgdcore.errors import FormatError
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.formats.text.alphabets import BLANK, OUR_SYMBOLS
from vgdcore.formats.text.lines import read_lines
from vgdcore.formats.text.refusals import flat_list
from vgdcore.formats.text.sheet import Clues, TextLine

# What web pages, word processors and emoji keyboards put in place of plain signs.
_TYPOGRAPHY = {
    **dict.fromkeys("\u00a0\u2007\u202f\u3000", BLANK),
    **dict.fromkeys("\ufe0f\ufeff\u200b\x1a\f", ""),
    **dict.fromkeys("\u2028\x85\v", "\n"),
    **{"…": "...", "−": "-", "“": '"', "”": '"', "‘": "'", "’": "'"},
}
# East Asian keyboards type these in place of ASCII.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_YAML_ROW = re.compile(r"""^( *)- (?=["'\[].*["'\]] *$)""", re.MULTILINE)
_OTHER_SPACE = re.compile(r"[^\S \t\n]")
# A label beside a gap in the outer wall.
_END = "(?:start|entrance|enter|in|end|exit|finish|goal|out)"
_POINTER = rf"(?im)^ *(?:{_END} ?)?-{{1,4}}>|(?<= )(?:<-{{1,4}}|-{{1,4}}>) ?{_END}?$"
_FLAT_LIST = re.compile(r"(?:\w+ ?= ?)?[\[{][-0-9., ]+[\]}];?")
_WRITTEN_LINE_END = re.compile(r"(?:\\r)?\\n")
_SLASHED_ROWS = re.compile(r"[^/\n]{3,}(?:/[^/\n]{3,}){2,}")
_BOXED_CELLS = re.compile(r"\s*(?:\[.\]){2,}(?:\s+(?:\[.\]){2,})*\s*")
# Quotes or a code fence that touch the first and the last row.
_QUOTED_ROWS = re.compile(r"""\s*("{3}|'{3}|`{3}(?!\w*\n)|["'])(?!\n)([^"'`]+)\1\s*""")
_OUR_ROWS = re.compile(f"[{''.join(OUR_SYMBOLS)}\n]+")
_OUR_CSV = re.compile("[01],[01,\n]+")
_BETWEEN_MOVES = re.compile("[ ,;]")
_ENOUGH_TO_JUDGE = 100_000


def read_plain(text: str, options: ReadOptions) -> Reading:
    is_whole = text.endswith("\n")
    text = _chosen_text(text, options)
    if options.walls is None and _are_moves(text):
        raise FormatError("These are the moves of a path, not a maze. Check them on their maze.")
    if _FLAT_LIST.fullmatch(text.strip()):
        raise flat_list()
    if _BOXED_CELLS.fullmatch(text):
        text = re.sub(r"\[(.)\]", r"\1", text)
    elif (quoted := _QUOTED_ROWS.fullmatch(text)) and "\n" in quoted[2]:
        text = quoted[2]
    if any(sign in text for sign in "[{(=`"):
        from vgdcore.formats.text.code.source import read_source

        if reading := read_source(text, options):
            return reading
    if "\n" not in text.strip() and _WRITTEN_LINE_END.search(text):
        # As `echo` leaves them, or a string that is copied from a program.
        text = _WRITTEN_LINE_END.sub("\n", text.strip("\n\"'")).removesuffix("\n")
    elif options.walls is None and _SLASHED_ROWS.fullmatch(line := text.strip("\n")):
        text = line.replace("/", "\n") if len(set(map(len, line.split("/")))) == 1 else text
    lines = [TextLine(*each) for each in enumerate(text.split("\n"), options.first_line or 1)]
    # What we may have saved is read back as it is.
    is_a_rectangle = len({len(line.text) for line in lines}) == 1
    if is_whole and is_a_rectangle and _OUR_ROWS.fullmatch(text):
        walls = "#" if options.walls is None and "#" in text else options.walls
        return read_lines(lines, replace(options, walls=walls), is_literal=True)
    may_be_ours = is_whole and _OUR_CSV.fullmatch(text)
    return read_lines(lines, options, clues=Clues(may_be_ours=True) if may_be_ours else None)


def _are_moves(text: str) -> bool:
    """Whether the text is one row or one column of letters such as RRDL."""
    rows = _BETWEEN_MOVES.sub("", text[:_ENOUGH_TO_JUDGE].upper()).split()
    letters = "".join(rows)
    is_a_line = len(rows) in (1, len(letters)) and len(letters) > len("SE")
    return is_a_line and any(set(letters) <= set(moves) for moves in ("UDLR", "NESW"))


def _chosen_text(text: str, options: ReadOptions) -> str:
    """From the first line to the last, in plain signs."""
    for sign, plain in _TYPOGRAPHY.items():
        text = text.replace(sign, plain)
    if not text.isascii() or any(sign in text for sign in "\x1c\x1d\x1e\x1f"):
        text = _OTHER_SPACE.sub(BLANK, text).translate(_FULL_WIDTH)
    if "- " in text:
        text = _YAML_ROW.sub(r"\1  ", text)
    if "->" in text or "<-" in text:
        text = re.sub(_POINTER, lambda label: BLANK * len(label[0]), text)
    lines = text.removesuffix("\n").split("\n")
    return "\n".join(lines[(options.first_line or 1) - 1 : options.last_line])
