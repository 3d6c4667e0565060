"""The page's end of the user's worker, which is ended whenever it can't be asked to stop."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

import vgdcore as vgd
from app.code.replies import Reply, read_reply
from app.ui.browser import dom

# The worker keeps its own time limit. This is for code that catches it, or is stuck in one call.
_SECONDS_OF_GRACE = 5
_LONGEST_WAIT_SECONDS = 3600


class Sandbox:
    def __init__(
        self,
        start_worker: Callable[[], Any],
        replied: Callable[[Reply], object],
        broke: Callable[[vgd.Message], object],
    ) -> None:
        self._start_worker, self._replied, self._broke = start_worker, replied, broke
        self._worker: Any = None
        self.is_busy = False
        self._handlers = create_proxy(self._receive), create_proxy(self._die)
        self._watchdog = dom.Timer(self._give_up)

    def prepare(self) -> None:
        """Start Python, so that it is ready by the first click."""
        if self._worker is None:
            self._worker = self._start_worker()
            self._worker.onmessage, self._worker.onerror = self._handlers

    def ask(self, *request: object) -> None:
        if self.is_busy:
            self.end()
        self.prepare()
        self.is_busy = True
        array = to_js(pickle.dumps(request))
        self._worker.postMessage(array, js.Array.of(array.buffer))

    def end(self) -> None:
        self._watchdog.stop()
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker, self.is_busy = None, False

    def _receive(self, event: dom.Event) -> None:
        if not self.is_busy or not (reply := read_reply(event.data)):
            return
        if reply.feedback:
            self._watchdog.stop()
            self.is_busy = False
            if reply.is_spent:
                self.end()
                self.prepare()
        elif 0 < reply.seconds < _LONGEST_WAIT_SECONDS:
            self._watchdog.start(int((reply.seconds + _SECONDS_OF_GRACE) * 1000))
        self._replied(reply)

    def _give_up(self) -> None:
        self.end()
        self._broke(vgd.Message("It did not finish within the time limit, and was stopped."))

    def _die(self, event: dom.Event) -> None:
        event.preventDefault()
        self.end()
        self._broke(vgd.Message("Its Python stopped. Your code and your maze are intact."))
