"""The playback bar under the canvas."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from time import perf_counter

import vgdcore as vgd
from app.playback.playback import Film, Place, Playback
from app.signal import Signal
from app.ui.browser import dom
from app.ui.page import Page
from vgdcore.drawing.scene import Overlay

_SPEEDS = (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000)
# A new recording gets the slowest speed that plays it within this time.
_SHOWING_SECONDS = 12
_LONGEST_FRAME_SECONDS = 0.1


class Player:
    """After an edit, the new recording goes on from where the old one stood."""

    def __init__(self, page: Page) -> None:
        self._stage = page.stage
        self._owner: object = None
        self.playback: Playback | None = None
        self.changed = Signal()
        self._place: Place | None = None
        self._last_frame = 0.0
        self._speed_was_chosen = False
        speeds = {str(speed): vgd.Message("{speed:,}/s", speed=speed) for speed in _SPEEDS}
        dom.offer("speed", speeds, "30")
        dom.on("speed", "change", self._choose_speed)
        dom.on_click("play", self.toggle)
        dom.on_click("step-back", lambda: self._control(lambda playback: playback.step(-1)))
        dom.on_click("step-forward", lambda: self._control(lambda playback: playback.step(1)))
        # What is saved should be the step that was on screen.
        dom.on_click("show-save", lambda: self.toggle() if self.is_playing else None)
        dom.on("scrubber", "input", self._scrub)
        page.stage.before_frame.connect(self._advance)

    @property
    def is_playing(self) -> bool:
        return self.playback is not None and self.playback.playing

    def claim(self, owner: object, wanted: bool) -> None:
        """Empty the bar, and show or hide it, unless another panel has taken it since."""
        if wanted or self._owner is owner:
            if self.playback:
                self._place = self.playback.place
            if not wanted or self._owner is not owner:
                self._place = None
            self._owner, self.playback = owner, None
            dom.show("player", wanted)
            self._render()

    def rewind(self) -> None:
        """The next recording is of another search or maze, and begins at its beginning."""
        self.playback = self._place = None

    def begin_at(self, place: Place) -> None:
        """Where the recording that is on its way will stand."""
        self._place = place

    def load(self, film: Film) -> None:
        playback = self.playback = Playback(film)
        if not self._speed_was_chosen:
            fitting = (speed for speed in _SPEEDS if speed * _SHOWING_SECONDS >= playback.length)
            dom.by_id("speed").value = str(next(fitting, _SPEEDS[-1]))
        place = self._place or Place(0, not dom.prefers("reduced-motion: reduce").matches)
        self._control(lambda playback: playback.go_to(place))

    def toggle(self) -> None:
        self._control(Playback.toggle)

    def panes(self, count: int) -> Sequence[Overlay]:
        return self.playback.panes() if self.playback else [Overlay(points=True)] * count

    def _choose_speed(self, _: dom.Event) -> None:
        self._speed_was_chosen = True

    def _scrub(self, event: dom.Event) -> None:
        position = int(event.target.value)
        self._control(lambda playback: playback.go_to(Place(position)))

    def _control(self, action: Callable[[Playback], None]) -> None:
        if self.playback:
            action(self.playback)
            self._last_frame = perf_counter()
            self._render()
            self._stage.refresh()

    def _advance(self) -> None:
        if self.is_playing:
            seconds = min(perf_counter() - self._last_frame, _LONGEST_FRAME_SECONDS)
            speed = int(dom.by_id("speed").value)
            self._control(lambda playback: playback.advance(seconds, speed))

    def _render(self) -> None:
        playback, scrubber = self.playback, dom.by_id("scrubber")
        scrubber.max, scrubber.value = (playback.length, playback.position) if playback else (0, 0)
        dom.press("play", self.is_playing)
        self.changed.emit()
