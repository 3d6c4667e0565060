"""The names of a file's layers, grids and symbols, in messages and in options."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from itertools import islice

from vgdcore.errors import OptionError
from vgdcore.formats.characters import excerpt
from vgdcore.messages import Message

_MOST_LISTED = 12


def quoted(names: Collection[object]) -> str:
    """The first few names, for a message."""
    if not names:
        return Message("nothing")
    texts = map(str, islice(names, _MOST_LISTED))
    shown = (text if text.isprintable() else ascii(text)[1:-1] for text in texts)
    listed = ", ".join(f"“{excerpt(text) or ' '}”" for text in shown)
    return f"{listed}, …" if len(names) > _MOST_LISTED else listed


def numbered(names: list[str]) -> list[str]:
    """The names, with those that are shared told apart as `Level#1` and `Level#2`."""
    totals, seen = Counter(names), Counter[str]()
    labels = []
    for name in names:
        seen[name] += 1
        labels.append(f"{name}#{seen[name]}" if totals[name] > 1 else name)
    return labels


def names_among(wanted: str, names: list[str], option: str) -> list[str]:
    """The names that an option gives: one, or several with commas between them, in either case."""
    known = {name.lower(): name for name in reversed(names)} | {name: name for name in names}
    wanted = str(wanted)
    for parts in ([wanted], wanted.split(","), [part.strip() for part in wanted.split(",")]):
        found = [known.get(part, known.get(part.lower())) for part in parts]
        if None not in found:
            return [name for name in found if name is not None]
    raise no_such_name(wanted, names, option)


def no_such_name(wanted: object, names: Collection[object], option: str) -> OptionError:
    return OptionError(
        "This file has no “{name}” for {option:option}. It has {names}.",
        name=excerpt(wanted),
        option=option,
        names=quoted(names),
    )
