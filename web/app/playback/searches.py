"""A search as the page offers it: its name for people, and how far from shortest it ends."""

from __future__ import annotations

from typing import NamedTuple

import vgdcore as vgd
from vgdcore.analysis.wording import about
from vgdcore.search.names import ALGORITHM_NAMES, HEURISTIC_NAMES

# A* under another name, so that plain A* needs no field for a weight.
WEIGHTED = "weighted"

SEARCH_NAMES = ALGORITHM_NAMES | {WEIGHTED: vgd.Message("Weighted A*")}
INEXACT = tuple(name for name in SEARCH_NAMES if name == WEIGHTED or not vgd.SEARCHES[name].exact)
EXACT = tuple(name for name in SEARCH_NAMES if name not in ("auto", *INEXACT))

ESTIMATE_NAMES = {"": vgd.Message("Default")} | HEURISTIC_NAMES
FIRST_WEIGHT = "2"


class Search(NamedTuple):
    """`kind` is a key of SEARCH_NAMES, `estimate` one of ESTIMATE_NAMES, and `weight` as typed."""

    kind: str
    estimate: str = ""
    weight: str = "1"

    @staticmethod
    def of(kind: str, estimate: str = "", weight: str = FIRST_WEIGHT) -> Search:
        """Without the settings that this kind doesn't take."""
        takes_estimate = Search(kind).takes_estimate
        return Search(kind, estimate * takes_estimate, weight if kind == WEIGHTED else "1")

    @property
    def algorithm(self) -> str:
        return "astar" if self.kind == WEIGHTED else self.kind

    @property
    def takes_estimate(self) -> bool:
        return self.kind == "auto" or vgd.SEARCHES[self.algorithm].tunable

    @property
    def has_unwieldy_values(self) -> bool:
        """Such as (2 + 4√2 + 3√205)/2, which no cell has room for."""
        return self.estimate == "euclidean" or not self.weight.isdecimal()

    def name(self, is_exact: bool = True) -> vgd.Message:
        name = SEARCH_NAMES[self.kind]
        if self.kind == WEIGHTED:
            name = vgd.Message("{name} ×{weight}", name=name, weight=self.weight[:12])
        if self.estimate:
            estimate = ESTIMATE_NAMES[self.estimate]
            name = vgd.Message("{name}, {estimate}", name=name, estimate=estimate)
        return name if is_exact else vgd.Message("{name} (inexact)", name=name)


class Recorded(NamedTuple):
    """What a search did, beside a route that is truly shortest."""

    search: Search
    recording: vgd.Recording
    shortest: vgd.Route

    @property
    def name(self) -> vgd.Message:
        return self.search.name(self.recording.exact)

    @property
    def excess(self) -> vgd.Composite | None:
        return excess_of(self.recording.route, self.shortest)

    @property
    def verdict(self) -> vgd.Message | None:
        """For an inexact search that finds a path."""
        if self.recording.exact or (excess := self.excess) is None:
            return None
        if not excess:
            return vgd.Message("Inexact search, but its excess here is 0.")
        # Its size comes first, as the exact form often begins with a minus.
        size = vgd.Message("about {decimal} (exactly {exact})", decimal=about(excess), exact=excess)
        return vgd.Message(
            "Inexact search: it finds {length}, an excess of {excess}.",
            length=self.recording.route.length,
            excess=size if excess.b else excess,
        )


def excess_of(route: vgd.Route, shortest: vgd.Route) -> vgd.Composite | None:
    if route.length is None or shortest.length is None:
        return None
    return route.length - shortest.length
