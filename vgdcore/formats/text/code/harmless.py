"""The functions and expressions that are known to leave a grid the maze that it is."""

from __future__ import annotations

import re

from vgdcore.formats.text.code.outline import SOLVER, Outline

SHOWS = re.compile(
    "print|display|show|draw|render|plot|paint|visual|anim|im(?:a?g)|dump|save|write"
    "|imprim|mostra|dibuj|desenh|affich",
    re.I,
)
_COPIES = re.compile(
    r"\w{0,20}(?:[Cc]opy|[Cc]lone)\w{0,20}|(?:as|nd)?array|matrix|tensor|astype|list|tuple|range"
    r"|dedent|[lr]?strip\w*|trim\w*|split\w*|lines|chars|collect|(?:as|to)[_A-Z]\w+|tolist|of|from"
    r"|new|freeze|map|stream|slice|int|float|str|bool|(?:parse|convert|process)\w*|stringify"
)
_READS = re.compile(
    r"len|length|size|sizeof|strlen|shape|count|enumerate|zip|iter|reversed|sorted|type|repr"
    r"|min|max|sum|any|all|some|every|filter|flat\w*|ravel|unique|(?:arg)?where|nonzero|\w+_like"
    r"|if|for|while|switch|forEach|entries|keys|items|values|empty|front|back|c?begin|c?end|join"
    r"|format|log|puts|index(?:Of)?|includes|contains|equals|char\w+|sub(?:str|string)"
    r"|starts[Ww]ith|replace"
    r"|(?:is|has|can|get|assert|expect|check|valid|test|run|main|neighbo|matshow|pcolor|heat)\w*"
)
# These keep what they are given, and change only the list that they are called on.
_KEEPS = re.compile(
    r"append|push(?:_back)?|add|put|offer|super|set[A-Z]\w+"
    r"|\w{0,20}(?:[Aa]pp|GUI|[Gg]ame|Window|[Ff]rom_?[Aa]rray)"
)
_SIZES = re.compile(r"len\([\w.\[\]]{1,60}\)|[\w\[\]]{1,60}\.(?:length|size|shape)\b", re.I)
_COMPUTES = re.compile(
    r"[-+*^~!%?]|[=<>]=| [<>] |\b(?:not|if)\b|\.T\b"
    r"|slice\([^)]|\[[^\[\]]{0,9}[0-9][^\[\]]{0,9}:|:-?[0-9]"
)
_SYMBOL = re.compile("""'.?'|".?\"""")
_CHOOSES = re.compile(r"\belse\b|\?|[=!]=")
_REPLACES_NO_WALL = re.compile(r"""\.replace\((?:["'][SEGAB ]?["'])""")


def only_reads(function: str, program: Outline, is_method: bool) -> bool:
    """Whether a call leaves the grid alone that it gets, or that it is a method of.

    The statements of the program's own functions are looked at where they stand.
    """
    if function in program.function_names:
        return True
    if any(known.search(function) for known in (SOLVER, SHOWS)):
        return True
    known = (_COPIES, _READS) if is_method else (_COPIES, _READS, _KEEPS)
    return any(each.fullmatch(function[0].lower() + function[1:]) for each in known)


def is_the_same_maze(value: str, program: Outline) -> bool:
    """Whether an expression copies a grid, wraps it, or turns its symbols to numbers or back."""
    value = re.sub("[=-]>|vec!", " ", _SIZES.sub("", value[:1000]))
    value = _REPLACES_NO_WALL.sub(".copy(", value)
    called = re.findall(r"(?<!\w)([^\W\d]\w*)\(", value)
    are_known = (_COPIES.fullmatch(name) or name in program.function_names for name in called)
    # A class's further arguments may be anything.
    is_wrapped = bool(called) and (called[0][0].isupper() or called[0] in program.class_names)
    is_plain = not _COMPUTES.search(_SYMBOL.sub("", value))
    is_spelled_anew = bool(_SYMBOL.search(value) and _CHOOSES.search(value))
    return is_wrapped or (all(are_known) and (is_plain or is_spelled_anew))


def is_a_size(before: str, after: str) -> bool:
    return bool(re.search(r"len\([\w.]*$", before) or re.match(r"\.(?:length|size|shape)\b", after))
