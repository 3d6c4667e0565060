"""Code without its comments and prose, in lines that keep their numbers."""

from __future__ import annotations

import re

from vgdcore.formats.text.sheet import indent_of

LONGEST_LINE = 300
_LIKE_C = re.compile(r";[ \t]{0,9}$|\) ?\{|^[ \t]{0,40}(?:const|let|var) \w", re.MULTILINE)
_STRING = (
    r'''(?P<string>"""[\s\S]*?(?:"""|\Z)|\'\'\'[\s\S]*?(?:\'\'\'|\Z)'''
    r"""|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)"""
)
_PROSE_IN_C = re.compile(rf"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|{_STRING}")
_PROSE_IN_PYTHON = re.compile(rf"{_STRING}|#[^\n]*")
_CELL_OR_KEY = re.compile(r"""(["'])(?:\w{2,20}|.)\1""")
_BROKEN = re.compile(r"(?:&&|\|\||\band|\bor|if ?\(|urn \()\n|\S\n(?:&&|\|\||and |or )")


def bare_code(code: str) -> str:
    prose = _PROSE_IN_C if _LIKE_C.search(code) else _PROSE_IN_PYTHON
    return prose.sub(_without_prose, code).expandtabs(4)


def short_lines(whole_lines: list[str]) -> list[str]:
    """The lines with each condition on its first, and of a very long one only the indent."""
    lines = list(map(_unless_too_long, whole_lines))
    for at in reversed(range(1, len(lines))):
        above, line = lines[at - 1].rstrip(" \\"), lines[at].strip()
        if _BROKEN.search(f"{above[-6:]}\n{line[:4]}") and len(above + line) < LONGEST_LINE:
            lines[at - 1], lines[at] = f"{above} {line}", ""
    return lines


def _unless_too_long(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else "…".rjust(min(indent_of(line), 80) + 1)


def _without_prose(prose: re.Match[str]) -> str:
    if _CELL_OR_KEY.fullmatch(prose[0]):
        return prose[0]
    return ('""' if prose["string"] else "") + "\n" * prose[0].count("\n")
