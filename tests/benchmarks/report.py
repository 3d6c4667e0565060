"""Take every measurement, and print the tables of docs/performance.md. run.py starts this."""

import argparse
import math
import platform
import sys
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks import chart, game_loop, long_paths, maps, measure
from tests.benchmarks.processes import alone
from tests.benchmarks.regressions import time_over_release

RULES = ("no-cut", "always")


def figure(value):
    if isinstance(value, str):
        return value
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}" if value >= 1 else f"{value:.2g}"


def print_table(title, header, rows):
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(figure, row))} |", flush=True)


def by_map(function, names=maps.NAMES):
    return {name: alone(function, name) for name in names}


def print_times(title, times, labels=None):
    labels = labels or [*next(iter(times.values()))]
    rows = [[name, *[times[name][label] for label in labels]] for name in times]
    means = [geometric_mean(times[name][label] for name in times) for label in labels]
    print_table(title, ["Map", *labels], [*rows, ["geometric mean", *means]])


def ratio_row(what, peer, ratios):
    return what, peer, *(f"{figure(value)}×" for value in (geometric_mean(ratios), min(ratios)))


def against(what, times, peer, ours):
    ratios = [by_label[peer] / by_label[ours] for by_label in times.values()]
    return ratio_row(what, peer.rpartition(": ")[2], ratios)


def queries(options):
    times = by_map(measure.queries)
    if options.chart:
        options.chart.write_text(chart.draw(times), encoding="utf-8")
    print_times("Milliseconds a query", times)
    yield against("A query, `no-cut`", times, "nano-astar", "auto")
    yield against("The same", times, "python-pathfinding", "auto")
    yield against("A query, `always`", times, "tcod", "auto always")
    yield against("`Index.shortest_path`", times, "nano-astar", "index path")
    yield against("`Index.distance`", times, "nano-astar", "index distance")


def corridors(options):
    times = by_map(game_loop.corridors, options.maps)
    print_times("Milliseconds a query, and for an edit and a query", times)
    yield against("A query in corridors", times, "nano-astar", "auto")
    yield against("The same after an edit", times, "edit: nano-astar", "edit: ours")


def fields(_):
    times = by_map(game_loop.fields)
    print_times("Milliseconds a field", times)
    yield against("A distance field", times, "tcod", "field")
    yield against("The same, as a NumPy array", times, "tcod", "array")


def edits(_):
    times = by_map(game_loop.edits)
    print_times("Milliseconds to change a cell and ask", times)
    for what, kind in (("a scenario query", "scenario"), ("one of 10 to 30 cells", "short")):
        yield against(f"Change a cell, then {what}", times, f"{kind}: nano-astar", f"{kind}: ours")


def costs(_):
    times = by_map(game_loop.costs, (*maps.NAMES, "noise"))
    print_times("Milliseconds a query with costs", times)
    yield against("A query with costs", times, "w9-pathfinding", "ours")
    yield against("The same", times, "python-pathfinding", "ours")


def any_costs(_):
    times = by_map(game_loop.any_costs)
    print_times("Milliseconds a query, with whole costs up to 255 and with others", times)
    for kind in next(iter(times.values())):
        if (whole := kind.partition(",")[0]) != kind:
            yield against(f"Costs as {kind}", times, whole, kind)


def ranges(_):
    times = {f"{side}×{side}": alone(game_loop.turn, side) for side in (64, 2048)}
    print_times("Milliseconds for a range of 12, and to change one cell", times)
    yield from ()


def bodies(_):
    times = {"rooms": alone(game_loop.inflating)}
    print_times("Milliseconds to inflate 2048×2048 by 4.4", times)
    yield against("Inflating walls", times, "SciPy", "ours")


def first_queries(_):
    times = {
        f"{name}, {kind}": {
            label: alone(measure.first_query, name, position, label == "ours")
            for label in ("python-pathfinding", "ours")
        }
        for name in maps.NAMES
        for kind, position in (("short", 0), ("middling", maps.QUERIES_PER_MAP // 2))
    }
    print_times("Milliseconds to load and answer one query", times)
    yield against("Load and first query", times, "python-pathfinding", "ours")


def index_builds(_):
    header = [f"{rule}: {unit}" for rule in RULES for unit in ("ms", "peak MB", "pickle MB")]
    rows = [
        [name, *[value for rule in RULES for value in alone(measure.index_build, name, rule)]]
        for name in maps.NAMES
    ]
    print_table("Building an Index", ["Map", *header], rows)
    yield from ()


def large_noise(_):
    rows, ratios = [], []
    for rule in RULES:
        peer, peer_peak, expected = alone(measure.across_noise, 2048, rule, False)
        ours, peak, length = alone(measure.across_noise, 2048, rule, True)
        walled_in, _, no_length = alone(measure.across_noise, 2048, rule, True, True)
        assert math.isclose(length, expected, rel_tol=1e-12) and no_length is None
        rows.append([rule, peer, peer_peak, ours, peak, walled_in])
        ratios.append(peer / ours)
    header = ["Rule", "python-pathfinding: ms", "peak MB", "ours: ms", "peak MB", "walled in: ms"]
    print_table("2048×2048, 20% walls, corner to corner", header, rows)
    yield ratio_row("Across 2048×2048 noise", "python-pathfinding", ratios)


def growth(_):
    rows = []
    for what, sides, take in (
        ("Across noise", (648, 2048), lambda n: alone(measure.across_noise, n, "no-cut", True)),
        ("Across rooms", (2590, 8192), lambda n: alone(measure.across_rooms, n)),
        ("A first query of 4 steps", (648, 2048), lambda n: (alone(measure.short_query, n), "")),
        ("A field on noise", (512, 1620), lambda n: alone(game_loop.large_field, n)),
        ("Index of noise", (324, 1024), lambda n: alone(measure.index_on, maps.noise, n, "no-cut")),
        ("Index of posts", (512, 810, 1024), lambda n: alone(measure.index_on, maps.posts, n)),
        (
            "Index of a round room",
            (512, 1024),
            lambda n: alone(measure.index_on, maps.round_room, n),
        ),
    ):
        rows += [[what, f"{side}×{side}", *take(side)[:2]] for side in sides]
    print_table("Growth", ["Job", "Grid", "ms", "peak MB"], rows)
    yield from ()


def paths(_):
    reading, checking = alone(long_paths.reading), alone(long_paths.checking)
    rows = [*reading.items(), *checking.items()]
    rows.append(("the slowest of each", max(reading.values()) + max(checking.values())))
    print_table("Reading a path of 400,000 cells, and checking it", ["Form or verdict", "ms"], rows)
    yield from ()


def regressions(options):
    if options.release:
        ratios = {
            name: alone(time_over_release, name, options.release.resolve()) for name in maps.NAMES
        }
        jobs = [*ratios[maps.NAMES[0]]]
        rows = [[name, *(f"{ratios[name][job]:.2f}" for job in jobs)] for name in ratios]
        print_table("Our time over the release's", ["Map", *jobs], rows)
    yield from ()


JOBS = {
    job.__name__.replace("_", "-"): job
    for job in (
        queries,
        corridors,
        fields,
        edits,
        costs,
        any_costs,
        ranges,
        bodies,
        first_queries,
        index_builds,
        large_noise,
        growth,
        paths,
        regressions,
    )
}


def main():
    parser = argparse.ArgumentParser(prog="run.py", description="Time vgdcore against its peers.")
    parser.add_argument("--only", nargs="+", choices=JOBS, default=JOBS, dest="jobs")
    parser.add_argument(
        "--quick", action="store_const", const=["queries"], dest="jobs", help="--only queries"
    )
    parser.add_argument(
        "--maps",
        nargs="+",
        default=["maze512-2-0"],
        type=lambda name: name.removesuffix(".map"),
        metavar="MAP",
        help="for corridors: full paths of other maps, each beside its .map.scen",
    )
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draw the query times here")
    parser.add_argument(
        "--release", type=Path, metavar="FOLDER", help="the checkout for regressions"
    )
    options = parser.parse_args()
    if options.release and not (options.release / "vgdcore").is_dir():
        return f"There is no vgdcore in {options.release}."
    if not maps.FOLDER.is_dir():
        return f"The Moving AI maps and scenarios are not in {maps.FOLDER}."
    print(platform.python_implementation(), platform.python_version(), "on", platform.machine())
    rows = [row for name in options.jobs for row in JOBS[name](options)]
    print_table("The peer's time over ours", ["Job", "Peer", "Mean", "Worst map"], rows)
    return 0


if __name__ == "__main__":
    sys.exit(main())
