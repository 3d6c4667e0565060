"""A path as moves from the start: `RRDD`, `N NE E`, `['East', 'South']`, `→→↓` or `R3 D2`."""

from __future__ import annotations

import re
from functools import cache

from vgdcore.errors import FormatError, LimitError
from vgdcore.grid import Cell

MAX_MOVES = 16_000_000

_STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
_WORDS = ("up right down left", "north east south west")
# A path keeps to one alphabet, which tells moves from other letters, such as WASD.
_ALPHABETS = ("urdl", "nesw", "^>v<", "↑→↓←↗↘↙↖")
_STEPS = {
    name: step
    for names in (*map(str.split, _WORDS), *_ALPHABETS)
    for name, step in zip(names, (*_STRAIGHT, (1, -1), (1, 1), (-1, 1), (-1, -1)), strict=False)
}
_WORD = "|".join(" ".join(_WORDS).split())
_MOVE = re.compile(rf"{_WORD}|.")
_TOKEN = re.compile(r"[0-9]+|[^0-9\s]+")
# What stands between moves, and the name of an enumeration, as in Direction.UP. Dots in a row are
# a maze's floor.
_BETWEEN = re.compile(r"""[-=]>|\b[a-z]{3,20}\.(?=[a-z])|(?<!\.)\.(?!\.)|[,;|'"()\[\]]""")
# These are cells, and the rest of a long line need not be looked at.
_THREE_NUMBERS = re.compile(r"[0-9][\s,;()\[\]]+[0-9]+[\s,;()\[\]]+[0-9]")
_LABELLED_NUMBERS = re.compile(r"\D*(?:\d+(?:\D+\d+)?\D*)?")


def moves_in(text: str) -> list[Cell] | None:
    """Each move as (dx, dy), or None if the text is something else."""
    words: list[str] = []
    # A long path has few different lines.
    label_and_words = cache(_label_and_words)
    for line in filter(str.strip, text.lower().split("\n")):
        label, found = label_and_words(line)
        if found and not (label and words):
            words += found
        elif found or (found is None and not (label and _LABELLED_NUMBERS.fullmatch(line))):
            return None
    names = {word: _MOVE.findall(word) for word in set(words) if not word.isdecimal()}
    letters = {name for run in names.values() for name in run if len(name) == 1}
    if not names or not any(letters <= set(alphabet) for alphabet in _ALPHABETS):
        return None
    steps = {word: [_STEPS[name] for name in run] for word, run in names.items()}
    # NE is one diagonal move among separate moves, but two in a run such as NEES.
    separate = len(words) > 1 or not letters
    if separate and all(map(_is_one_move, steps.values())):
        steps = {
            word: [(sum(x for x, _ in run), sum(y for _, y in run))] for word, run in steps.items()
        }
    return _repeated(words, steps)


def _label_and_words(line: str) -> tuple[str, list[str] | None]:
    label, _, rest = line.replace("=>", " ").replace("=", ":").rpartition(":")
    return label, None if _THREE_NUMBERS.search(rest) else _words_in(rest)


def _words_in(text: str) -> list[str] | None:
    """The runs of moves and their counts, or None if there is anything else."""
    words = _TOKEN.findall(_BETWEEN.sub(" ", text).replace("-", "").replace("_", ""))
    runs = {word for word in set(words) if not word.isdecimal()}
    if words and not (runs and all(_STEPS.keys() >= set(_MOVE.findall(run)) for run in runs)):
        return None
    return words


def _is_one_move(run: list[Cell]) -> bool:
    return len(run) == 1 or (len(run) == 2 and {abs(x) + 2 * abs(y) for x, y in run} == {1, 2})


def _repeated(words: list[str], steps: dict[str, list[Cell]]) -> list[Cell] | None:
    """The moves with their counts, which all stand before them or all after."""
    if all(word in steps for word in words):
        return [step for word in words for step in steps[word]]
    runs, counts = words[::2], words[1::2]
    if words[0] not in steps:
        runs, counts = counts, runs
    if len(runs) != len(counts) or not all(len(steps.get(run, ())) == 1 for run in runs):
        return None
    if not all(count.isdecimal() and len(count) < 10 for count in counts):
        return None
    times = [int(count) for count in counts]
    # Numbers that count up only number the moves.
    if words[0] not in steps and len(times) > 2 and times[0] < 2:
        numbered = times == list(range(times[0], times[0] + len(times)))
        times = [1] * len(times) if numbered else times
    if sum(times) > MAX_MOVES:
        raise LimitError("A path has at most {limit:,} moves.", limit=MAX_MOVES)
    return [step for run, count in zip(runs, times, strict=True) for step in steps[run] * count]


def walked(moves: list[Cell], start: Cell | None, stride: int) -> list[Cell]:
    """Every cell from the start on. One move crosses `stride` cells."""
    if start is None:
        raise FormatError("This path is a list of moves, so it needs a start. Set the start first.")
    x, y = start
    cells = [(x, y)]
    for dx, dy in moves:
        for _ in range(stride):
            x, y = x + dx, y + dy
            cells.append((x, y))
    return cells
