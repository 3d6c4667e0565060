"""The end of a question about a file: the flags that would answer it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from vgdcore.cli.output.printing import flag_for, tell
from vgdcore.cli.output.quoting import as_typed
from vgdcore.formats import AmbiguousError
from vgdcore.messages import Message


def tell_rivals(question: AmbiguousError) -> None:
    """Print one example, or a line for each rival reading."""
    if question.option == "goal":
        tell("Repeat --to for the nearest of several goals.")
    flags = [" ".join(_flags(rival.changes)) for rival in question.rivals]
    if len(flags) == 1:
        tell(f"For example: {flags[0]}")
        return
    width = max(map(len, flags), default=0)
    for typed, rival in zip(flags, question.rivals, strict=True):
        if rival.words:
            tell(Message("  {flags}    {words}", flags=typed.ljust(width), words=rival.words))
        else:
            tell(f"  {typed}")


def _flags(changes: Mapping[str, object]) -> Iterator[str]:
    for option, value in changes.items():
        flag = flag_for(option)
        if isinstance(value, bool):
            yield flag
        elif isinstance(value, tuple) and value and isinstance(value[0], tuple):
            yield from (_with_value(flag, point) for point in value)
        else:
            yield _with_value(flag, value)


def _with_value(flag: str, value: object) -> str:
    text = ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    return flag + ("=" if text.startswith("-") else " ") + as_typed(text)
