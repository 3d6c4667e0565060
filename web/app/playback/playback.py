"""Playing anything that has steps, forwards and back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from vgdcore.drawing.scene import Overlay

# Steps a second. Any faster, and the halves of a step would only flicker.
_HALVES_UP_TO = 3


class Film(NamedTuple):
    """`panes` gives what the canvas shows after so many steps, from 0 to `length`.

    If it `has_halves`, it can also show the last of those steps midway.
    """

    length: int
    panes: Callable[[int, bool], Sequence[Overlay]]
    has_halves: bool = False


class Place(NamedTuple):
    """Where a playback stands. A position of None is the end, however long the search."""

    position: int | None
    playing: bool = False
    is_midway: bool = False


class Playback:
    """`position` steps have been taken, the last of them only in part if it `is_midway`."""

    def __init__(self, film: Film) -> None:
        self._film, self.length = film, film.length
        self.position = 0
        self.playing = self.is_midway = False
        self._owed = 0.0

    @property
    def is_over(self) -> bool:
        return self.position == self.length and not self.is_midway

    @property
    def place(self) -> Place:
        return Place(None if self.is_over else self.position, self.playing, self.is_midway)

    def go_to(self, place: Place) -> None:
        self.playing = place.playing
        self.seek(self.length if place.position is None else place.position, place.is_midway)

    def seek(self, position: int, is_midway: bool = False) -> None:
        self.position = min(max(position, 0), self.length)
        self.is_midway = is_midway and self._film.has_halves and 0 < position <= self.length
        self.playing &= not self.is_over

    def step(self, count: int) -> None:
        self.playing = False
        self._move(count, self._film.has_halves)

    def toggle(self) -> None:
        if not self.playing and self.is_over:
            self.position = 0
        self.playing = not self.playing

    def advance(self, seconds: float, steps_per_second: float) -> None:
        if self.playing:
            by_halves = self._film.has_halves and steps_per_second <= _HALVES_UP_TO
            moves_per_second = 2 * steps_per_second if by_halves else steps_per_second
            moves, self._owed = divmod(self._owed + seconds * moves_per_second, 1)
            self._move(int(moves), by_halves)

    def panes(self) -> Sequence[Overlay]:
        return self._film.panes(self.position, self.is_midway)

    def _move(self, count: int, by_halves: bool) -> None:
        if by_halves:
            halves = 2 * self.position + (count - 1 if self.is_midway else count)
            self.seek((halves + 1) // 2, halves % 2 == 1)
        else:
            self.seek(self.position + count)
