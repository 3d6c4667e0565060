import gc
import random
import weakref

import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore import board as board_module
from vgdcore.board import Board
from vgdcore.search.fast import choice


def without_tables(grid):
    return vgd.Grid.from_bytes(grid.width, grid.height, grid.cells, grid.diagonals, grid.costs)


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize("method", ["jps", "canonical-astar", "two-waves"])
def test_patched_tables_give_the_path_that_new_ones_do(rule, method, monkeypatch):
    monkeypatch.setattr(choice, "_suits_jumps", lambda board: method == "jps")
    monkeypatch.setattr(board_module, "_NODES_PER_PATCH", 1)
    rng = random.Random(f"{rule} {method}")
    for seed in range(12):
        maze = vgd.generate("perfect", width=13, height=11, seed=seed)
        rows = str(maze.grid).splitlines() if seed % 2 else oracle.random_rows(rng, 14)
        grid = vgd.Grid(rows, rule)
        if method == "two-waves":
            grid = vgd.Grid.from_costs(oracle.random_costs(rng, rows), rule)
        history = [grid]
        for _ in range(25):
            # Mostly a chain of edits, and now and then a branch from an older grid.
            base = rng.choice(history[-2:])
            cells = [(rng.randrange(base.width), rng.randrange(base.height)) for _ in range(2)]
            history.append(base.with_cells({cell: rng.choice([0, 0, 1]) for cell in cells}))
            for grid in (history[-1], base):
                if free := oracle.free_cells(str(grid).splitlines()):
                    ends, new = rng.choices(free, k=2), without_tables(grid)
                    route = vgd.shortest_path(grid, *ends)
                    assert route == vgd.shortest_path(new, *ends)
                    assert route.length == vgd.shortest_path(new, *ends, "dijkstra").length


def test_an_edit_takes_over_the_tables_and_lets_the_old_ones_go():
    grid = vgd.Grid(["." * 40] * 40)
    vgd.shortest_path(grid, (0, 0), (39, 30))
    old = Board.around(grid, (0, 0))
    built, old = set(old._tables), weakref.ref(old)
    grid = grid.with_cells({(5, 5): vgd.WALL})
    gc.collect()
    assert old() is None
    assert set(Board.around(grid, (0, 0))._tables) == built


def test_the_old_grid_and_the_costs_are_unchanged():
    grid = vgd.Grid.from_costs([[1, 7, 1]])
    walled = grid.with_cells({(1, 0): vgd.WALL})
    assert (grid.is_free((1, 0)), walled.is_free((1, 0))) == (True, False)
    assert walled.with_cells({(1, 0): vgd.FREE}) == grid


@pytest.mark.parametrize("changes", [{(3, 0): vgd.WALL}, {(-1, 0): vgd.WALL}, {(0, 0): 9}, {0: 1}])
def test_a_bad_change_is_refused(changes):
    with pytest.raises(vgd.VgdError):
        vgd.Grid(["..."]).with_cells(changes)
