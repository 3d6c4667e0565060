"""The code that stands in the editor at first."""

STARTER = """\
# A* with one bug. Press Grade to find it.
import heapq
import math

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1),
         (-1, -1), (-1, 1), (1, -1), (1, 1)]


def heuristic(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def astar(maze, start, goal):
    # maze[row][col] is 1 for a wall
    rows, cols = len(maze), len(maze[0])
    open_list = [(0, start)]
    g = {start: 0}
    came_from = {}
    while open_list:
        _, node = heapq.heappop(open_list)
        if node == goal:
            path = [node]
            while node in came_from:
                node = came_from[node]
                path.append(node)
            return path[::-1]
        for dr, dc in MOVES:
            r, c = node[0] + dr, node[1] + dc
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            if maze[r][c] == 1:
                continue
            cost = g[node] + math.hypot(dr, dc)
            if cost < g.get((r, c), math.inf):
                g[(r, c)] = cost
                came_from[(r, c)] = node
                f = cost + heuristic((r, c), goal)
                heapq.heappush(open_list, (f, (r, c)))
    return None
"""
