"""Tiny mazes that each catch a common bug, written as `drawn_case` reads them."""

from __future__ import annotations

from vgdcore.grading.suite.case import Case
from vgdcore.grid import Grid

# Tried in each of their mirror images.
EDGES = (
    # The least that can be asked.
    "B",
    "B./..",
    "B#.",
    "SE",
    "S.E",
    # Corners.
    "S./.E",
    "S#/.E",
    "S#/#E",
    # Edges: a step off one side must not come back in on the other, or in the next row.
    "S#E",
    "S#E/.#./...",
    "..#S/E#../....",
    # The goal lies behind a wall, or nowhere within reach.
    ".S#E/..#.",
    "S.../###./E...",
)
TRAPS = (
    # The first route to a cell, by a diagonal step, is not its best: at the goal, and before it.
    "S.../..../..../.##./..E.",
    "S.../..../..../.##./..../##.#/##E#",
    "#S./.../.#./.../.../E..",
    "#S./.../.#./.../.../.../.##/E##",
)

# Near ties between a diagonal step into a cell and two straight steps through a cheaper one:
# (the cell beside, the goal), whose ratio is close to √2 − 1.
COSTLY_TIES = ((1, 2), (1, 3), (3, 7), (7, 17), (12, 29), (29, 70), (70, 169), (99, 239))


def costly_tie(beside: int, goal: int, rule: str) -> Case:
    return Case(Grid.from_costs([[1, beside], [255, goal]], rule), (0, 0), (1, 1))
