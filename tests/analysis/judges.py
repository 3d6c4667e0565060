"""Brute force on top of the oracle."""

from tests import oracle


def neighbours(rows, rule, cell):
    around = [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    return [after for after in around if oracle.is_legal_step(rows, rule, cell, after)]


def all_shortest_paths(rows, rule, start, goal):
    distance = oracle.distances(rows, rule, start)
    unfinished, paths = [[goal]] if goal in distance else [], []
    while unfinished:
        path = unfinished.pop()
        if path[0] == start:
            paths.append(path)
        for before in neighbours(rows, rule, path[0]):
            a, b = oracle.walk(rows, rule, [before, path[0]])
            if (distance[before][0] + a, distance[before][1] + b) == distance[path[0]]:
                unfinished.append([before, *path])
    return paths
