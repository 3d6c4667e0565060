"""The page's menu of searches, and what it says of one that it has recorded."""

from __future__ import annotations

from typing import NamedTuple

import vgdcore as vgd
from vgdcore.question.summary import excess_in_words
from vgdcore.search.chosen import WEIGHTED_ASTAR_NAME, ChosenSearch
from vgdcore.search.estimates import HEURISTIC_NAMES
from vgdcore.search.pseudocode import Moment

# The menu's kinds are the keys of SEARCHES and this one, so that plain A* needs no weight field.
WEIGHTED = "weighted"
FIRST_WEIGHT = "2"

EXACT = tuple(kind for kind, method in vgd.SEARCHES.items() if method.exact and kind != "auto")
INEXACT = (*(kind for kind, method in vgd.SEARCHES.items() if not method.exact), WEIGHTED)

_LONG_SECONDS = 60


def menu_name(kind: str) -> vgd.Message:
    return WEIGHTED_ASTAR_NAME if kind == WEIGHTED else vgd.SEARCHES[kind].name


def takes_estimate(kind: str) -> bool:
    return kind in ("auto", WEIGHTED) or vgd.SEARCHES[kind].tunable


def from_menu(kind: str, estimate: str = "", weight: str = FIRST_WEIGHT) -> ChosenSearch:
    """The search that the three fields choose, without the settings that its kind doesn't take."""
    heuristic = estimate if estimate and takes_estimate(kind) else None
    if kind == WEIGHTED:
        return ChosenSearch("astar", heuristic, weight)
    return ChosenSearch(kind, heuristic)


def kind_of(search: ChosenSearch) -> str:
    return WEIGHTED if search.is_weighted_astar else search.algorithm


def may_be_inexact(search: ChosenSearch) -> bool:
    """Whether it can miss the shortest path under some rule, or with some costs."""
    return kind_of(search) in INEXACT or search.heuristic == "manhattan"


def default_estimate(diagonals: str) -> vgd.Message:
    """The name of the estimate that a search uses under this rule, if none is chosen."""
    return HEURISTIC_NAMES["manhattan" if diagonals == "never" else "octile"]


def has_unwieldy_values(search: ChosenSearch) -> bool:
    """Whether it gives values such as (2 + 4√2 + 3√205)/2, which no cell has room for."""
    return search.heuristic == "euclidean" or not str(search.weight).isdecimal()


def minutes_if_long(algorithm: str, free_cells: int) -> int | None:
    """Roughly how long a search of the whole maze takes in a browser, if that is over a minute."""
    seconds = vgd.SEARCHES[algorithm].nanoseconds(free_cells) // 10**9
    return (seconds + 30) // 60 if seconds >= _LONG_SECONDS else None


def moment_at(recording: vgd.Recording, position: int, is_midway: bool) -> Moment:
    """Which line of its pseudocode a recording is at."""
    if is_midway:
        return Moment.TAKEN
    if position == len(recording):
        return Moment.FOUND if recording.route.found else Moment.EXHAUSTED
    # Floyd–Warshall's first step only shows its table as it begins.
    if position == 0 or (position == 1 and recording.algorithm == "floyd-warshall"):
        return Moment.BEGUN
    return Moment.IMPROVED if recording[position - 1].improved else Moment.NOTHING_IMPROVED


class Recorded(NamedTuple):
    """What a search did, beside a route that is truly shortest. An inexact one has a `verdict`."""

    search: ChosenSearch
    recording: vgd.Recording
    shortest: vgd.Route
    excess: vgd.Composite | None
    verdict: vgd.Message | None

    @staticmethod
    def of(answer: vgd.Answer, recording: vgd.Recording) -> Recorded:
        verdict = excess_in_words(answer)
        return Recorded(answer.question.search, recording, answer.best, answer.excess, verdict)

    @property
    def name(self) -> vgd.Message:
        return self.search.name(self.recording.exact)
