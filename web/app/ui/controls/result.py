"""The answer in words: the exact length, or why there is none."""

from __future__ import annotations

import js

import vgdcore as vgd
from app.session import QUICK_SECONDS
from app.ui.browser import dom
from app.ui.page import Page
from app.viewing.rules import RULE_NAMES
from vgdcore.question.summary import Summary


class Result:
    def __init__(self, page: Page) -> None:
        self._page, session = page, page.session
        self._late = dom.Timer(self._render)
        self._has_started = self._is_concealed = False
        self._complaint: vgd.Message | None = None
        dom.on_click("cancel-solve", session.cancel)
        dom.on_click("run-anyway", lambda: session.solve(confirmed=True))
        dom.on_click("show-nearest", lambda: session.offer_nearest(not session.wants_nearest))
        dom.on_click("use-small", page.open_small_maze)
        dom.on_click("use-rule", self._use_connecting_rule)
        dom.on_click("clear-ends", self._use_remedy)
        session.changed.connect(self.update)
        page.document.changed.connect(page.notices.retract_refusal)
        # Only then is it known that the last terrain has gone.
        page.document.committed.connect(self._name_the_answer)

    def update(self) -> None:
        session = self._page.session
        if not self._has_started:
            is_waiting = session.status == "solving" and session.progress is None
            has_failed = js.document.body.dataset.state == "failed" and session.status == "stopped"
            if is_waiting or has_failed:
                return
            self._start()
        busy = session.status == "solving" or session.arrival is not None
        js.document.body.dataset.state = "solving" if busy else "ready"
        if session.answer_is_imminent:
            self._late.start(int(QUICK_SECONDS * 1000))
        else:
            self._late.stop()
            self._render()

    def conceal(self, is_concealed: bool) -> None:
        """Keep the answer from the screen, and from screen readers."""
        if is_concealed != self._is_concealed:
            self._is_concealed = is_concealed
            self.update()

    def _start(self) -> None:
        self._has_started = True
        dom.show("opening", False)
        if dom.by_id("failure").textContent:  # an error that did the start no harm after all
            dom.by_id("message").textContent = ""
        for name in ("actions", "tools", "sidebar", "zoom"):
            dom.by_id(name).inert = False
        dom.by_id("explain").disabled = self._page.stage.is_embedded
        js.vgdBoot.finish()

    def _render(self) -> None:
        session = self._page.session
        answer = None if self._is_concealed else session.answer
        progress = session.arrival or (session.progress if session.status == "solving" else None)
        length = "" if answer is None or answer.length is None else str(answer.length)
        sentence, headline, details = self._words()
        self._name_the_answer()
        dom.say("length", length)
        dom.by_id("length").style.setProperty("--characters", len(length))
        dom.say("headline", headline)
        dom.say("details", *details)
        dom.show("solving", progress)
        if progress:
            dom.show_progress("solve-progress", progress)
        dom.show("run-anyway", session.status == "held")
        is_refused, setup = session.status == "stopped", session.document.setup
        dom.show("clear-ends", session.remedy)
        dom.say("clear-ends", session.remedy.label if session.remedy else "")
        is_too_large = session.status == "held" or (is_refused and not session.remedy)
        dom.show("use-small", is_too_large and setup.algorithm == "floyd-warshall")
        dom.show("show-nearest", answer and not length)
        dom.press("show-nearest", session.wants_nearest)
        dom.show("check-reading", answer and not length and not answer.other_rules)
        dom.show("use-rule", answer and answer.other_rules)
        if answer and answer.other_rules:
            rule = RULE_NAMES[answer.other_rules[0]]
            dom.say("use-rule", vgd.Message("Try “{rule}”", rule=rule))
        if session.status != "solving":
            self._page.notices.announce(sentence, *details[:2])
        if not is_refused:
            self._page.notices.retract(self._complaint)
            self._complaint = None
        elif (problem := session.problem) is not None and problem != self._complaint:
            self._complaint = problem
            self._page.notices.echo(problem)
        if session.remedy and self._page.notices.shows(self._complaint):
            self._page.notices.offer((session.remedy.label, self._use_remedy))

    def _name_the_answer(self) -> None:
        js.document.body.toggleAttribute("data-costs", self._page.document.has_costs)
        js.document.body.toggleAttribute("data-gap", bool(self._page.document.setup.keep_clear))

    def _words(self) -> Summary:
        session = self._page.session
        if self._is_concealed and session.status in ("solving", "solved"):
            advice = vgd.Message("Draw your guess, then reveal the answer.")
            return Summary.without_length(vgd.Message("Hidden"), advice)
        if session.status == "solving":
            return Summary.without_length(vgd.Message("Solving…"))
        if session.summary is None:
            return Summary.without_length(vgd.Message("Not solved"), session.problem or "")
        return session.summary

    def _use_connecting_rule(self) -> None:
        if (answer := self._page.session.answer) and answer.other_rules:
            self._page.document.configure(diagonals=answer.other_rules[0])
            self._page.document.commit()

    def _use_remedy(self) -> None:
        if remedy := self._page.session.remedy:
            self._page.session.use_remedy(remedy)
