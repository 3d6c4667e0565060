"""Judging a path, counting shortest paths, and running scenarios."""

from typing import TYPE_CHECKING

from vgdcore.lazy import import_on_first_use

if TYPE_CHECKING:
    from vgdcore.analysis.check import Verdict, check_path
    from vgdcore.analysis.no_path import connecting_rules, nearest_reachable
    from vgdcore.analysis.rounding import COMMON_DIAGONAL_COSTS, Rounding, rounding_cost
    from vgdcore.analysis.scenario_report import RowResult, ScenarioRun
    from vgdcore.analysis.scenario_run import run_scenario, scenario_grid
    from vgdcore.analysis.ties import (
        ON_EVERY_PATH,
        ON_SOME_PATH,
        TiedPaths,
        count_shortest_paths,
        fewest_turns,
        tied_paths,
    )
    from vgdcore.formats.maps.movingai_scenario import ScenarioRow, read_scenario
    from vgdcore.formats.paths.reader import read_path

import_on_first_use()

__all__ = [
    "COMMON_DIAGONAL_COSTS",
    "ON_EVERY_PATH",
    "ON_SOME_PATH",
    "Rounding",
    "RowResult",
    "ScenarioRow",
    "ScenarioRun",
    "TiedPaths",
    "Verdict",
    "check_path",
    "connecting_rules",
    "count_shortest_paths",
    "fewest_turns",
    "nearest_reachable",
    "read_path",
    "read_scenario",
    "rounding_cost",
    "run_scenario",
    "scenario_grid",
    "tied_paths",
]
