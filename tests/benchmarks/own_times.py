"""Our own times alone, which is the quick way to compare them with a release's."""

import vgdcore as vgd
from tests.benchmarks import maps
from tests.benchmarks.contenders import Ours, without_tables
from tests.benchmarks.game_loop import edit_and_ask, short_rows
from tests.benchmarks.measure import ROUNDS, timed, warm_the_allocator


def own_times(name):
    """Milliseconds for each job on a map, as the least of the rounds: noise only ever adds."""
    warm_the_allocator()
    grid, costly = maps.load(name), maps.with_patches(name)
    loose = grid.with_diagonals("always")
    rows, short, few = maps.spread_rows(name), short_rows(name), maps.spread_rows(name, 10)

    def asking(ours, rows):
        return sum(timed(ours.ask, start, goal)[1] for start, goal, _ in rows) / len(rows)

    def one_round():
        auto = Ours(grid)
        return {
            "query": asking(auto, rows),
            "again": asking(auto, rows),
            "always": asking(Ours(loose), rows),
            "field": timed(vgd.distances_to, without_tables(loose), [rows[10].goal])[1],
            "edit": edit_and_ask(grid, rows)["ours"],
            "edit, short": edit_and_ask(grid, short)["ours"],
            "costs": asking(Ours(costly), few),
        }

    rounds = [one_round() for _ in range(ROUNDS)]
    return {label: min(times[label] for times in rounds) for label in rounds[0]}
