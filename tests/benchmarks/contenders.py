"""Each library behind one interface. Only `ask` is timed as a query; the constructor is set-up.

The peers are imported late, so that a process that measures our memory holds none of them.
"""

import math

import vgdcore as vgd


def without_tables(grid):
    return vgd.Grid.from_bytes(grid.width, grid.height, grid.cells, grid.diagonals, grid.costs)


class Contender:
    def reset(self):
        """Get ready for the next query."""

    def cells(self, answer):
        """The answer as (x, y) cells from start to goal."""
        return answer.path


class Ours(Contender):
    def __init__(self, grid, algorithm="auto"):
        # A new grid has no tables, so these queries pay for all that they use.
        self.grid = without_tables(grid)
        self.algorithm = algorithm

    def ask(self, start, goal):
        return vgd.shortest_path(self.grid, start, goal, self.algorithm)


class IndexPath(Contender):
    def __init__(self, index):
        self.ask = index.shortest_path


class IndexDistance(Contender):
    def __init__(self, index):
        self.ask = index.distance


class NanoAstar(Contender):
    """It has the rule `no-cut` only, and takes (row, column)."""

    def __init__(self, grid):
        import nano_astar

        self.astar, self.walls = nano_astar.astar, _walls(grid)

    def ask(self, start, goal):
        return self.astar(self.walls, start[::-1], goal[::-1])

    def cells(self, answer):
        return [(x, y) for y, x in answer[0].tolist()]


class Tcod(Contender):
    """It has the rule `always` only, and prices a diagonal at 1.41 unless told otherwise."""

    def __init__(self, grid):
        import tcod.path

        self.astar = tcod.path.AStar((1 - _walls(grid)).T.copy(), diagonal=math.sqrt(2))

    def ask(self, start, goal):
        return [start, *self.astar.get_path(*start, *goal)]

    def cells(self, answer):
        return answer


class W9(Contender):
    """It prices a diagonal at 1 unless told otherwise, and a wall is -1."""

    def __init__(self, grid):
        from w9_pathfinding.envs import DiagonalMovement, Grid
        from w9_pathfinding.pf import AStar

        self.grid = Grid(
            [[cost or -1 for cost in row] for row in grid.cost_rows()],
            diagonal_movement=DiagonalMovement.always,
            diagonal_movement_cost_multiplier=math.sqrt(2),
        )
        self.ask = AStar(self.grid).find_path

    def cells(self, answer):
        return [tuple(cell) for cell in answer]


class PythonPathfinding(Contender):
    def __init__(self, matrix, rule):
        """`matrix` is a grid's `cost_rows()`."""
        from pathfinding.core.diagonal_movement import DiagonalMovement
        from pathfinding.core.grid import Grid
        from pathfinding.finder.a_star import AStarFinder

        movement = {
            "no-cut": DiagonalMovement.only_when_no_obstacle,
            "always": DiagonalMovement.always,
        }[rule]
        self.grid, self.finder = Grid(matrix=matrix), AStarFinder(diagonal_movement=movement)

    def reset(self):
        # It would do this itself at the start of the next query, and be timed for it.
        self.grid.cleanup()
        self.grid.dirty = False

    def ask(self, start, goal):
        return self.finder.find_path(self.grid.node(*start), self.grid.node(*goal), self.grid)[0]

    def cells(self, answer):
        return [(node.x, node.y) for node in answer]


def _walls(grid):
    import numpy

    cells = numpy.frombuffer(grid.cells, numpy.uint8).reshape(grid.height, grid.width)
    return (cells != vgd.FREE).astype(numpy.uint8)
