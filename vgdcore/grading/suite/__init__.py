"""The mazes that a solver is graded on: the same ones for the same seed, smallest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from vgdcore.cells.cost_table import MAX_BYTE_COST
from vgdcore.generators.catalogue import generate
from vgdcore.generators.dice import Dice
from vgdcore.grading.suite.built_mazes import field, lure, race, slope, winding
from vgdcore.grading.suite.case import REQUIRED_SIDE, Case, drawn_case, turned
from vgdcore.grading.suite.traps import COSTLY_TIES, EDGES, TRAPS, TRAPS_BY_RULE, costly_tie
from vgdcore.grid import Grid
from vgdcore.messages.jobs import Job, Progress

# Straight against diagonal steps. The ratios close in on √2 from both sides, so that 1.4 and 1.41
# fail at 24:17, 1.414 at 140:99, 1.4142 at 816:577, 1.5 at 10:7, 1.42 at 58:41, 1.4143 at 338:239.
_RACES = ((8, 6), (24, 17), (140, 99), (816, 577), (6, 4), (10, 7), (58, 41), (338, 239))
_LURES = (3, 6, 12, 25, 50, 110, 250, 600, 2500)
_SLOPES = ((10, 7), (24, 17), (58, 41), (140, 99), (338, 239))
# Their paths have just over 2⁶, 2⁸, 2¹⁰, 2¹², 2¹⁴ and 2¹⁶ steps.
_WINDINGS = (11, 23, 47, 91, 183, 365)
# How many random mazes have sides in each range.
_SCATTERED = ((60, 3, 6), (80, 5, 10), (80, 10, 18), (40, 18, 32))
_LARGE = ((48, 40), (60, 90))
_FIELDS = ((18, 18), (60, 90), (150, 120))
_WALLS_IN_100 = (10, 20, 30, 35, 40)
_PALETTES = ((1, 2), (1, 1, 5), (1, 2, 3), range(1, 10), (1, 1, 1, 255), range(100, 256))


def suite(rule: str, costs: bool, seed: int) -> Job[list[Case]]:
    cases: dict[Case, None] = {}
    dice = Dice(seed)
    for case in (*_built(rule, costs), *_random(dice, rule, costs)):
        cases[case] = None
    for kind in ("perfect", "rooms", "caves"):
        for width, height in ((21, 15), (25, 41)):
            yield Progress(0, 1)
            maze = generate(kind, seed=seed, diagonals=rule, width=width, height=height)
            assert maze.start is not None and maze.goal is not None
            cases[Case(maze.grid, maze.start, maze.goal)] = None
    return sorted(cases, key=lambda case: case.area)


def _built(rule: str, costs: bool) -> Iterator[Case]:
    traps = (*TRAPS, *TRAPS_BY_RULE[rule])
    for turn in range(8):
        yield from (turned(drawn_case(text, rule, "edge"), turn) for text in EDGES)
        yield from (turned(drawn_case(text, rule, "trap"), turn) for text in traps)
    yield from (field(width, height, rule) for width, height in _FIELDS)
    yield field(REQUIRED_SIDE, REQUIRED_SIDE, rule)._replace(purpose="40×40")
    yield field(48, 30, rule, has_gap=False)._replace(purpose="")
    for number, length in enumerate(_LURES):
        yield turned(lure(length, rule), number % 4)
        yield turned(lure(length, rule), 7 - number % 4)
    yield from (winding(side, rule) for side in _WINDINGS)
    if costs:
        # Its total passes a million, which is often what stands for infinity.
        long = winding(91, rule)
        yield long._replace(grid=long.grid.with_costs(bytes([MAX_BYTE_COST]) * long.area))
    if rule == "never":
        return
    for straight, diagonal in _RACES:
        yield race(straight, diagonal, rule)
        if diagonal < 100:
            yield turned(race(straight, diagonal, rule), 7)
    yield from (slope(straight, diagonal, rule) for straight, diagonal in _SLOPES)
    # With a long run to the goal, the slightest overshoot of an estimate decides a near tie.
    yield race(338, 239, rule, tail=500)
    if costs:
        yield from (costly_tie(beside, goal, rule) for beside, goal in COSTLY_TIES)


def _random(dice: Dice, rule: str, costs: bool) -> Iterator[Case]:
    for count, least, most in _SCATTERED:
        for number in range(count):
            width, height = (least + dice.below(most - least + 1) for _ in "xy")
            walls = _WALLS_IN_100[number % len(_WALLS_IN_100)]
            yield _scattered(dice, width, height, walls, (1,), rule)
            if costs and number % 2:
                palette = _PALETTES[number // 2 % len(_PALETTES)]
                yield _scattered(dice, width, height, walls - 10, palette, rule)
    for width, height in _LARGE:
        yield _scattered(dice, width, height, 20, (1,), rule)
        if costs:
            yield _scattered(dice, width, height, 10, range(1, 256), rule)


def _scattered(
    dice: Dice, width: int, height: int, walls: int, palette: Sequence[int], rule: str
) -> Case:
    rows = [
        [0 if dice.below(100) < walls else palette[dice.below(len(palette))] for _ in range(width)]
        for _ in range(height)
    ]
    # Of a few pairs of ends, the farthest apart.
    pairs = [[(dice.below(width), dice.below(height)) for _ in "SE"] for _ in range(4)]
    start, goal = max(pairs, key=lambda ends: sum(abs(a - b) for a, b in zip(*ends, strict=True)))
    for x, y in (start, goal):
        rows[y][x] = rows[y][x] or palette[0]
    return Case(Grid.from_costs(rows, rule), start, goal)
