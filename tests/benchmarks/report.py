"""Take every measurement, and print the tables of docs/performance.md. run.py starts this."""

import argparse
import math
import multiprocessing
import platform
import sys
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks import chart, maps, measure

RULES = ("no-cut", "always")


def alone(function, *arguments):
    """Run a measurement in a new process, so that none inherits another's memory or caches."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def figure(value):
    if isinstance(value, str):
        return value
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}" if value >= 1 else f"{value:.2g}"


def print_table(title, header, rows):
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(figure, row))} |", flush=True)


def report_queries(chart_path):
    times = {name: alone(measure.queries, name) for name in maps.NAMES}
    if chart_path:
        chart_path.write_text(chart.draw(times), encoding="utf-8")
    for title, labels in {
        "Milliseconds a query, no-cut": (
            *("python-pathfinding", "nano-astar", "auto", "auto again", "jps"),
            *("index path", "index distance"),
        ),
        "Milliseconds a query, always": ("tcod", "auto always"),
    }.items():
        rows = [[name, *[times[name][label] for label in labels]] for name in times]
        means = [geometric_mean(times[name][label] for name in times) for label in labels]
        print_table(title, ["Map", *labels], [*rows, ["geometric mean", *means]])

    def ratios(peer, ours):
        return [by_label[peer] / by_label[ours] for by_label in times.values()]

    for what, peer, ours, mean_target, worst_target in (
        ("`shortest_path`, `no-cut`", "nano-astar", "auto", 1, None),
        ("`shortest_path`, `no-cut`", "python-pathfinding", "auto", 40, 6),
        ("`shortest_path`, `always`", "tcod", "auto always", 1, None),
        ("`Index.shortest_path`", "nano-astar", "index path", 8, 1),
        ("`Index.distance`", "nano-astar", "index distance", 15, None),
    ):
        yield at_least(f"{what}, against {peer}", geometric_mean(ratios(peer, ours)), mean_target)
        if worst_target:
            yield at_least("The same, on the worst map", min(ratios(peer, ours)), worst_target)
    return times["random512-35-0"]["python-pathfinding"]


def report_first_queries():
    rows, ratios = [], []
    for name in maps.NAMES:
        rows.append([name])
        for position in (0, maps.QUERIES_PER_MAP // 2):
            peer, ours = (alone(measure.first_query, name, position, us) for us in (False, True))
            rows[-1] += [peer, ours]
            if maps.load(name).width == 512:
                ratios.append(peer / ours)
    header = ["Map", "short: python-pathfinding", "ours", "middling: python-pathfinding", "ours"]
    print_table("Milliseconds to load and answer one query", header, rows)
    yield at_least("Load and first query, worst 512×512 case", min(ratios), 5)


def report_index_builds(peer_query):
    builds = {
        name: [alone(measure.index_build, name, rule) for rule in RULES] for name in maps.NAMES
    }
    header = [f"{rule}: {unit}" for rule in RULES for unit in ("ms", "peak MB", "pickle MB")]
    rows = [[name, *strict, *loose] for name, (strict, loose) in builds.items()]
    print_table("Building an Index", ["Map", *header], rows)
    times, peaks, _ = zip(*[build for pair in builds.values() for build in pair], strict=True)
    yield at_most("Longest Index build", max(times) / 1000, peer_query / 10, "s")
    yield at_most("Most memory in an Index build", max(peaks), 300, "MB")


def report_large_noise():
    rows = []
    for rule in RULES:
        peer, peer_peak, expected = alone(measure.across_noise, 2048, rule, False)
        ours, peak, length = alone(measure.across_noise, 2048, rule, True)
        walled_in, _, no_length = alone(measure.across_noise, 2048, rule, True, True)
        assert math.isclose(length, expected, rel_tol=1e-12) and no_length is None
        rows.append([rule, peer, peer_peak, ours, peak, walled_in])
        yield at_least(f"2048×2048 noise, `{rule}`, against python-pathfinding", peer / ours, 5)
        yield at_most("The same, memory of the process", peak, 250, "MB")
        yield at_most("The same, goal walled in", walled_in, ours, "ms")
    header = ["Rule", "python-pathfinding: ms", "peak MB", "ours: ms", "peak MB", "walled in: ms"]
    print_table("2048×2048, 20% walls, corner to corner", header, rows)


def report_growth():
    rows = []
    for what, function, sides, *arguments in (
        ("Across noise", measure.across_noise, (648, 2048), "no-cut", True),
        ("Across rooms", measure.across_rooms, (2590, 8192)),
        ("Index of noise", measure.index_on_noise, (324, 1024)),
    ):
        for side in sides:
            rows.append([what, f"{side}×{side}", *alone(function, side, *arguments)[:2]])
    for side in (648, 2048):
        rows.append(
            ["A first query of 4 steps", f"{side}×{side}", alone(measure.short_query, side), ""]
        )
    print_table("Ten times the cells", ["Job", "Grid", "ms", "peak MB"], rows)


def at_least(what, ratio, target):
    return what, f"{figure(ratio)}×", f"at least {target}×", ratio >= target


def at_most(what, value, target, unit):
    return what, f"{figure(value)} {unit}", f"at most {figure(target)} {unit}", value <= target


def measurements(options):
    peer_query = yield from report_queries(options.chart)
    if not options.quick:
        yield from report_first_queries()
        yield from report_index_builds(peer_query)
        yield from report_large_noise()
        report_growth()


def main():
    parser = argparse.ArgumentParser(prog="run.py", description="Time vgdcore against its peers.")
    parser.add_argument("--quick", action="store_true", help="only the queries on the eight maps")
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draw the query times here")
    options = parser.parse_args()
    if not maps.FOLDER.is_dir():
        return f"The Moving AI maps and scenarios are not in {maps.FOLDER}."
    print(platform.python_implementation(), platform.python_version(), "on", platform.machine())
    rows = [[*row, "met" if met else "MISSED"] for *row, met in measurements(options)]
    print_table("Targets", ["What", "Measured", "Target", ""], rows)
    return 0


if __name__ == "__main__":
    sys.exit(main())
