"""Keeps the answer in step with the document: each change drops it and asks again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import perf_counter
from typing import Any, Literal, TypeAlias

import vgdcore as vgd
from app.editing.cells import Box
from app.editing.document import Document
from app.editing.setup import Setup
from app.playback.searches import minutes_if_long
from app.signal import Signal
from app.solver import solving
from app.solver.client import Client, Result
from app.solver.end_remedies import Remedy, remedy
from app.solver.host import BACKGROUND_CHANNEL
from app.solver.workspace import room_for_body
from vgdcore.drawing.answer_scenes import MIDDLE_KEY, credited, no_path_overlay
from vgdcore.drawing.scene import Overlay, Track
from vgdcore.question.summary import Summary

# An answer that comes this soon is worth holding a frame for: it spares the path a flicker.
QUICK_SECONDS = 0.05
# Smaller mazes are quick without an index, and larger ones would need too much memory for it.
INDEXED_SIZES = range(60_000, 1_200_000)

SessionStatus: TypeAlias = Literal["solving", "solved", "incomplete", "held", "stopped"]


class Session:
    """Without an answer, `problem` says why: an endpoint is missing ("incomplete"), a long run
    awaits a go-ahead ("held"), or the solver gave an error ("stopped").
    """

    def __init__(self, document: Document, client: Client) -> None:
        self.document, self.client = document, client
        self.status: SessionStatus = "solving"
        self.answer: solving.Shown | None = None
        # The answer's words, which take in the nearest route once that is found.
        self.summary: Summary | None = None
        self.nearest: vgd.Route | None = None
        self.wants_nearest = False
        # The rule and the algorithm that the user last picked, which new mazes get too.
        self.preferred = {"diagonals": "always", "algorithm": "auto"}
        self.problem: vgd.Message | None = None
        self.remedy: Remedy | None = None
        self.progress: vgd.Progress | None = None
        self.arrival: vgd.Progress | None = None
        self.overlay = Overlay()
        # The cells as the body finds them. They stay through an edit, until newer ones come.
        self.room: bytes | None = None
        self.changed = Signal()
        self._asked_at = 0.0
        self._was_quick = False
        self._setup = document.setup
        self._index_requested = False
        self._room_is_stale = True
        document.on_cells_changed.append(self._grid_changed)
        document.replaced.connect(self._stop_expecting)
        document.changed.connect(self._document_changed)
        client.restarted.connect(self._worker_restarted)

    @property
    def answer_is_imminent(self) -> bool:
        waited = perf_counter() - self._asked_at
        return self.status == "solving" and self._was_quick and waited < QUICK_SECONDS

    def long_run_warning(self, *algorithms: str) -> vgd.Message | None:
        if set(algorithms) <= {"auto"}:
            return None
        free = len(self.document.cells) - self.document.cells.count(vgd.WALL)
        if not (minutes := sum(minutes_if_long(name, free) or 0 for name in algorithms)):
            return None
        return vgd.Message(
            "On this maze it could take about {minutes:,} {minutes:minute|minutes}.",
            minutes=minutes,
        )

    def solve(self, confirmed: bool = False) -> None:
        if self.document.setup.body and self._room_is_stale:
            self.client.run("room", room_for_body, done=self._room_found, failed=_ignore)
        if self.document.missing_role:
            self._stop("incomplete", _prompt_for_ends(self.document.setup))
            return
        if not confirmed and (
            warning := self.long_run_warning(self.document.setup.search.algorithm)
        ):
            self._stop("held", warning)
            return
        if self.status != "solving":
            self._asked_at = perf_counter()
        self._forget()
        self.status = "solving"
        self.client.run(
            "route",
            solving.solve,
            done=self._answered,
            failed=self._failed,
            progress=self._advanced,
        )
        self.changed.emit()

    def expect_maze(self) -> None:
        """Another maze is on its way, and replaces any that was."""
        self.client.cancel("maze")
        self.arrival = vgd.Progress(0, 0)
        self.changed.emit()

    def expect_no_maze(self) -> None:
        self._stop_expecting()
        self.changed.emit()

    def _stop_expecting(self) -> None:
        self.client.cancel("maze")
        self.arrival = None

    def fetch_maze(
        self,
        task: Callable[..., vgd.Job[Result]],
        *arguments: object,
        done: Callable[[Result], object],
        failed: Callable[[vgd.VgdError], object],
    ) -> None:
        """Run a task that reads or generates a maze, showing its progress as a solve's is."""

        def ended(callback: Callable[[Any], object], outcome: object) -> None:
            callback(outcome)
            if not self.client.is_running("maze"):
                self.expect_no_maze()

        def advanced(progress: vgd.Progress) -> None:
            self.arrival = progress
            self.changed.emit()

        self.expect_maze()
        self.client.run(
            "maze",
            task,
            *arguments,
            done=partial(ended, done),
            failed=partial(ended, failed),
            progress=advanced,
        )

    def cancel(self) -> None:
        if self.arrival is not None:
            self.expect_no_maze()
        elif self.status == "solving":
            self._stop("held", vgd.Message("The search was cancelled."))

    def offer_nearest(self, wanted: bool) -> None:
        """With no path, also show the route to the reachable cell nearest to the goal."""
        self.wants_nearest, self.summary = wanted, self.answer.summary if self.answer else None
        self.client.cancel("nearest")
        if wanted and self.answer and self.answer.length is None:
            self.client.run(
                "nearest", solving.nearest, done=self._nearest_found, failed=self._failed
            )
        self._show(None)

    def seek_remedy(
        self, found: Callable[[Remedy], object], refused_goal: vgd.Cell | None = None
    ) -> None:
        """Call `found` if there is a way out for the ends, or for a goal that was refused."""
        self.client.run(
            "remedy", remedy, refused_goal, done=lambda it: it and found(it), failed=_ignore
        )

    def use_remedy(self, remedy: Remedy) -> None:
        self.document.configure(start=remedy.start, goal=remedy.goal, goals=remedy.goals)
        self.document.commit()

    def _remedy_found(self, remedy: Remedy) -> None:
        self.remedy = remedy
        self.changed.emit()

    def _room_found(self, room: bytes) -> None:
        self.room, self._room_is_stale = room, False
        self.changed.emit()

    def _answered(self, answer: solving.Shown) -> None:
        if answer.goal and answer.goal != self.document.setup.goal:
            self.document.head_for(answer.goal)
            return
        self._was_quick = perf_counter() - self._asked_at < QUICK_SECONDS
        self.status, self.answer = "solved", answer
        self.offer_nearest(self.wants_nearest)
        frame = self.document.setup.frame
        # The length shows at once, and the line settles into the middle of its corridors after.
        if answer.measure and frame and frame.unit == "px":
            self.client.run("middle", solving.middle_outline, done=self._centre, failed=_ignore)

    def _centre(self, outline: str) -> None:
        if outline:
            self.overlay = replace(self.overlay, tracks=[Track(outline)], legend=[MIDDLE_KEY])
            self.changed.emit()

    def _nearest_found(self, found: tuple[vgd.Route, Summary]) -> None:
        route, self.summary = found
        self._show(route)

    def _show(self, nearest: vgd.Route | None) -> None:
        self.nearest = nearest
        if (answer := self.answer) and (summary := self.summary):
            if answer.measure is None:
                overlay = no_path_overlay(answer.reached, nearest.path if nearest else ())
                overlay = replace(overlay, title=summary.sentence, remarks=summary.details)
            else:
                overlay = Overlay([Track(answer.outline)], title=answer.measure.caption)
                overlay = replace(overlay, remarks=answer.remarks)
            self.overlay = credited(overlay, self.document.setup.search)
        self.changed.emit()

    def _advanced(self, progress: vgd.Progress) -> None:
        self.progress = progress
        self.changed.emit()

    def _failed(self, error: vgd.VgdError) -> None:
        self._stop("stopped", error.message)
        if isinstance(error, vgd.EndpointError):
            self.seek_remedy(self._remedy_found)

    def _stop(self, status: SessionStatus, problem: vgd.Message) -> None:
        self.client.cancel("route")
        self._forget()
        self.status, self.problem = status, problem
        self.changed.emit()

    def _forget(self) -> None:
        for channel in ("nearest", "middle", "remedy"):
            self.client.cancel(channel)
        self.answer = self.summary = self.nearest = self.progress = None
        self.problem = self.remedy = None
        self.overlay = Overlay()

    def _document_changed(self) -> None:
        before, now = self._setup, self.document.setup
        self._setup = now
        self._was_quick &= before.serial == now.serial
        if (before.diagonals, before.body) != (now.diagonals, now.body):
            self._grid_changed()
        if before.shape != now.shape or not now.body:
            self.client.cancel("room")
            self.room = None
        self.solve()
        moved = (before.start, before.goal) != (now.start, now.goal) and before.serial == now.serial
        suits = now.algorithm == "auto" and len(self.document.cells) in INDEXED_SIZES
        if moved and suits and not self._index_requested:
            self._index_requested = True
            self.client.run(BACKGROUND_CHANNEL, solving.build_index, done=_ignore, failed=_ignore)

    def _grid_changed(self, _: Box | None = None) -> None:
        self.client.cancel(BACKGROUND_CHANNEL)
        self._index_requested, self._room_is_stale = False, True

    def _worker_restarted(self) -> None:
        self._grid_changed()
        if self.client.may_retry:
            self.solve()


def _prompt_for_ends(setup: Setup) -> vgd.Message:
    if setup.start:
        return vgd.Message("Now click the maze to place the goal.")
    if setup.goal:
        return vgd.Message("Click the maze to place the start.")
    return vgd.Message("Click the maze to place the start, then the goal.")


def _ignore(_: object) -> None:
    """These tasks only add to the answer, and a fault in the maze fails the solve as well."""
