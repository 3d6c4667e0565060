"""Check every published row of the benchmark set: python -m tests.benchmarks.published [MAP...]"""

import sys
from functools import partial

import vgdcore as vgd
from tests.benchmarks import maps

METHODS = ("auto", "jps")


def differences(name):
    grid = maps.load(name)
    text, index = maps.text_rows(grid), vgd.Index(grid)
    searches = {method: partial(vgd.shortest_path, grid, algorithm=method) for method in METHODS}
    for start, goal, published in maps.published_rows(name):
        exact = index.distance(start, goal)
        for method, solve in {**searches, "index": index.shortest_path}.items():
            route = solve(start, goal)
            length = maps.path_length(text, "no-cut", start, goal, route.path)
            if route.length != exact or not maps.matches(length, published):
                yield f"{name}, {method}: {start} to {goal} is {route.length}, not {published}"


def main(names):
    failures = 0
    for name in names:
        found = list(differences(name))
        failures += len(found)
        summary = f"{name}: {len(maps.published_rows(name)):,} rows, {len(found)} differences"
        print(*found, summary, sep="\n", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or maps.NAMES))
