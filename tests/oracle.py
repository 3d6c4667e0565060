"""A plain judge that shares no code with the product. Mazes are lists of `#.` strings."""

import heapq
import random
from collections import defaultdict
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, product

# How many of the two cells beside a diagonal step may be walls.
_WALLS_PASSED = {"always": (0, 1, 2), "no-squeeze": (0, 1), "no-cut": (0,), "never": ()}
RULES = tuple(_WALLS_PASSED)
_STEPS = frozenset(product((-1, 0, 1), repeat=2)) - {(0, 0)}

# 120 digits separate any two lengths that a test's maze can hold.
_CONTEXT = Context(prec=120)
_ROOT_TWO = _CONTEXT.sqrt(Decimal(2))


def is_open(rows, x, y):
    return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#"


def is_legal_step(rows, rule, before, after):
    return is_open(rows, *before) and _can_go_on(rows, rule, before, after)


def _can_go_on(rows, rule, before, after):
    (x, y), (u, v) = before, after
    if (u - x, v - y) not in _STEPS or not is_open(rows, u, v):
        return False
    return x == u or y == v or (rows[y][u] + rows[v][x]).count("#") in _WALLS_PASSED[rule]


@lru_cache(1 << 14)
def value(length):
    a, b = (n if type(n) is int else _CONTEXT.divide(*n.as_integer_ratio()) for n in length)
    return _CONTEXT.fma(b, _ROOT_TWO, a)


def distances(rows, rule, start, costs=None, towards=False):
    """(a, b) of a shortest path to each reachable cell, or from it. `costs` is a matrix."""
    settled, least_queued, walls_passed = {}, {}, _WALLS_PASSED[rule]
    waiting = set(free_cells(rows)) if is_open(rows, *start) else set()
    queue = [(value((0, 0)), (0, 0), start)]
    while queue:
        _, so_far, cell = heapq.heappop(queue)
        if cell in settled:
            continue
        settled[cell] = a, b = so_far
        waiting.discard(cell)
        x, y = cell
        for dx, dy in _STEPS:
            if (after := (x + dx, y + dy)) not in waiting:
                continue
            if dx and dy and (rows[y][x + dx] + rows[y + dy][x]).count("#") not in walls_passed:
                continue
            cost = (costs[y][x] if towards else costs[y + dy][x + dx]) if costs else 1
            length = (a, b + cost) if dx and dy else (a + cost, b)
            size = value(length)
            if after not in least_queued or size < least_queued[after]:
                least_queued[after] = size
                heapq.heappush(queue, (size, length, after))
    return settled


def walk(rows, rule, path, costs=None):
    """The length of a path, every step of which must be legal."""
    assert len(path) < 2 or is_open(rows, *path[0]), f"illegal start {path[0]}"
    a = b = 0
    for before, after in pairwise(path):
        assert _can_go_on(rows, rule, before, after), f"illegal step {before} to {after}"
        cost = costs[after[1]][after[0]] if costs else 1
        if before[0] == after[0] or before[1] == after[1]:
            a += cost
        else:
            b += cost
    return a, b


def assert_route(rows, rule, start, goal, route, expected, costs=None):
    """The route is a legal path of the expected (a, b), or no path if that is None."""

    def context():
        return f"{rule} {start} to {goal} in {'/'.join(rows)[:2000]}"

    if expected is None:
        assert (route.found, route.length, route.path) == (False, None, []), context()
        return
    assert route.found, context()
    assert (route.path[0], route.path[-1]) == (start, goal), context()
    walked = walk(rows, rule, route.path, costs)
    assert walked == (route.length.a, route.length.b) == expected, context()


def random_rows(rng, max_side=12):
    """A maze with at least one free cell: thin, oblong, open or dense."""
    width, height = rng.randint(1, max_side), rng.randint(1, max_side)
    density = rng.choice([0, 0.1, 0.2, 0.3, 0.4, 0.55])
    while True:
        rows = ["".join(".#"[rng.random() < density] for _ in range(width)) for _ in range(height)]
        if "." in "".join(rows):
            return rows


def random_costs(rng, rows):
    """A matrix with 0 for a wall: noise, or patches, of low costs or very unequal ones."""
    palette, side = (
        rng.choice([(1, 2), (1, 2, 3, 5), (1, 255), (3, 7), (254, 255)]),
        rng.choice([1, 3, 7]),
    )
    patches = defaultdict(lambda: rng.choice(palette))
    return [
        [patches[x // side, y // side] * (symbol != "#") for x, symbol in enumerate(row)]
        for y, row in enumerate(rows)
    ]


def random_fine_costs(rng, rows):
    """The same with costs that are no bytes: a few of them, or a different one in every patch."""
    draw = rng.choice(
        [
            lambda: rng.choice([1, Fraction(3, 2), Fraction(1, 4)]),
            lambda: rng.choice([Fraction(1, 3), Fraction(2, 7), 70_000]),
            lambda: rng.choice([1000, 2000, 3001]),
            lambda: Fraction(str(rng.random())),
            lambda: Fraction(str(10 ** rng.uniform(-3, 6))),
        ]
    )
    patches, side = defaultdict(draw), rng.choice([1, 1, 4])
    return [
        [0 if symbol == "#" else patches[x // side, y // side] for x, symbol in enumerate(row)]
        for y, row in enumerate(rows)
    ]


def free_cells(rows):
    return [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"]


def random_queries(seed, count, max_side=12):
    rng = random.Random(seed)
    for _ in range(count):
        rows = random_rows(rng, max_side)
        cells = free_cells(rows)
        yield rows, rng.choice(cells), rng.choice(cells)


def turns(path):
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    return sum(a != b for a, b in pairwise(steps))
