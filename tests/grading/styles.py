"""Right solvers in the styles that people write, each with words that must be found of it."""

from textwrap import dedent, indent

# It reads maze[row][column], and sets `path` to the cells from `start` to `goal`, or to None.
SEARCH = """\
parents, queue, path = {{start: None}}, [start], None
for r, c in queue:
    for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        y, x = cell
        if {inside} and {free} and cell not in parents:
            parents[cell] = r, c
            queue.append(cell)
if goal in parents:
    path = [goal]
    while parents[path[0]]:
        path.insert(0, parents[path[0]])
"""
INSIDE = "0 <= y < len(maze) and 0 <= x < len(maze[0])"
DEMO = "[[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]"
WALLED_DEMO = "['#####', '#...#', '#.#.#', '#####']"


def written(code, inside=INSIDE, free="maze[y][x] == 0"):
    """The code with the search in place of the word SEARCH."""
    before, _, after = dedent(code).partition("SEARCH\n")
    head, _, margin = before.rpartition("\n")
    return f"{head}\n{indent(SEARCH.format(inside=inside, free=free), margin)}{after}"


def function(head="maze, start, goal", first="pass", result="path", then="", **search):
    code = f"def bfs({head}):\n    {first}\n    SEARCH\n    return {result}\n"
    return written(code, **search) + dedent(then)


STYLES = {
    "ends as (x, y)": function(
        first="start, goal = start[::-1], goal[::-1]", result="path and [c[::-1] for c in path]"
    ),
    "10 is a wall": function(free="maze[y][x] != ROCK", then="ROCK = 10"),
    "100 is a wall": function(free="maze[y][x] <= 50"),
    "a text in which 'W'": function(
        "text",
        "maze = text.split('\\n'); start, goal = (0, 0), (len(maze) - 1, len(maze[0]) - 1)",
        "len(path) - 1 if path else False",
        free="maze[y][x] != 'W'",
    ),
    "a set of the walls": function(
        "start, goal, walls, width, height",
        inside="0 <= y < height and 0 <= x < width",
        free="cell not in walls",
    ),
    "a dictionary of cells": function(inside="cell in maze", free="maze.get(cell) != 1"),
    "ends marked 2 and 3": function(
        "maze",
        "at = {v: (r, c) for r, row in enumerate(maze) for c, v in enumerate(row)}; "
        "start, goal = at[2], at[3]",
        free="maze[y][x] != 1",
    ),
    "just inside the top left": function(
        "maze", "start, goal = (1, 1), (len(maze) - 2, len(maze[0]) - 2)", inside="True"
    ),
    "written for 5×4 cells, so": function("maze", "start, goal = (0, 0), (3, 4)", then=DEMO),
    "written for 9×7 cells": function(inside="0 <= y < 7 and 0 <= x < 9"),
    "written for 20×20": function(inside="0 <= min(cell) and max(cell) < 4000 // int('200')"),
    "bfs(start[0], start[1]) with": function(
        "x, y",
        "start, goal = (x, y), (n - 1, m - 1)",
        "len(path) if path else 0",
        inside="0 <= y < n and 0 <= x < m",
        free="graph[y][x]",
        then="""
        n, m = map(int, input().split())
        graph = []
        for _ in range(n):
            graph.append(list(map(int, input())))
        print(bfs(0, 0))
        """,
    ),
    "Only square mazes": function(first="n = len(maze)", inside="0 <= y < n and 0 <= x < n"),
    "a wall all round": function(inside="True", free="maze[y][x] != '#'", then=WALLED_DEMO),
    "traced_back(result[0], goal)": function(result="parents, 0.01"),
    "pairs_in(str(result))": function(result="' -> '.join(map(str, path)) if path else -1"),
    "result['route']": function(result="{'seen': queue[::-1][:1], 'route': path}"),
    "prints a path": function(result="print('Path:', path)"),
    "raises an error": written("""
        def bfs(maze, start, goal):
            SEARCH
            if not path:
                raise ValueError("no path")
            return path
        """),
    "with maze = maze, which": function(
        "start, goal",
        inside="0 <= y < ROWS and 0 <= x < COLS",
        then=f"""
        maze = {DEMO}
        for spot in range(2):
            maze[spot][0] = 1
        ROWS, COLS = len(maze), len(maze[0])
        """,
    ),
    "with kind = 1, m = columns, maze = maze, n = rows": function(
        "start, goal",
        "assert kind",
        inside="0 <= y < n and 0 <= x < m",
        then="""
        import matplotlib.pyplot as plt
        kind = int(input("Which? "))
        n, m = map(int, input().split())
        maze = [list(map(int, input().split())) for _ in range(n)]
        plt.imshow(maze)
        while True:
            plt.show()
        """,
    ),
    "with height = rows, width = columns": function(
        inside="0 <= y < height and 0 <= x < width",
        then="""
        def main():
            global width, height
            width, height = 8, 5
        """,
    ),
    "returns a path without the start": function(
        first="calls.append(start); assert len(calls) == 1",
        result="path and path[1:]",
        then="calls = []",
    ),
    "bfs(start, goal, test_of(maze, 'a'))": function(
        "start, goal, allows",
        inside="True",
        free="allows(y, x)",
        then=f"""
        def test_of(maze, label):
            return lambda y, x: {INSIDE} and not maze[y][x]
        def main():
            grid = {DEMO}
            test = test_of(grid, "a")
            print(bfs((0, 0), (3, 4), test))
        main()
        """,
    ),
    "having(Square(columns, rows), walls=maze)": function(
        "graph, start, goal",
        inside="0 <= y < graph.height and 0 <= x < graph.width",
        free="cell not in graph.walls",
        then="""
        class Square:
            def __init__(self, width, height):
                self.width, self.height, self.walls = width, height, []
        """,
    ),
    "bfs(Room(maze), start, goal)": function(
        "room, start, goal",
        inside="True",
        free="cell in room.neighbours((r, c))",
        then=f"""
        class Room:
            def __init__(self, maze):
                self.maze = maze
            def neighbours(self, cell):
                maze, (r, c) = self.maze, cell
                near = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
                return [(y, x) for y, x in near if {INSIDE} and not maze[y][x]]
        """,
    ),
    "having(Square(columns, rows, None), walls=maze)": function(
        "graph, start, goal",
        inside="0 <= y < graph.height and 0 <= x < graph.width",
        free="cell not in graph.walls",
        then="""
        class Square:
            def __init__(self, width, height, weights):
                self.width, self.height, self.walls = width, height, []
        """,
    ),
    "having(Task(maze), goal=goal, start=start)": function(
        "task",
        "maze, start, goal = task.where()",
        then="""
        class Task:
            def __init__(self, grid):
                self.grid, self.start, self.goal = grid, None, None
            def where(self):
                return self.grid, self.start, self.goal
        """,
    ),
    "bfs(State(maze, start), State(maze, goal))": function(
        "maze, goal",
        "maze, start, goal = maze.grid, maze.location, goal.location",
        then="""
        class State:
            def __init__(self, grid, location):
                self.grid, self.location = grid, location
        """,
    ),
    "the walls' cells and ends as (row, column), and returns a path, or None for no path. Only": (
        function("start, goal, obstacles", inside="True", free="cell not in obstacles")
    ),
    "(result[0] if result[1] else None)": function(result="path or queue[:2], bool(path)"),
    "if 0 <= result[1] < float('inf')": function(result="path or [goal], 1 if path else 1e999"),
    "bfs(rows, columns, maze, start, goal, 10**6)": function(
        "R, C, maze, start, goal, max_steps=5000", inside="0 <= y < R and 0 <= x < C"
    ),
    "bfs(start, goal, wall_test(maze), (rows, columns), chebyshev)": function(
        "start, goal, is_blocked, bounds, heuristic",
        "heuristic(start, goal)",
        inside="0 <= y < bounds[0] and 0 <= x < bounds[1]",
        free="not is_blocked(y, x)",
    ),
    "SimpleNamespace(grid=maze, start=start, goal=goal)": function(
        "problem", "maze, start, goal = problem.grid, problem.start, problem.goal"
    ),
    "followed(result, lambda node: node.parent)": function(
        "maze, source, target",
        "start, goal = (source.x, source.y), (target.x, target.y)",
        "path and reduce(lambda node, cell: Node(*cell, node), path, None)",
        then="""
        from functools import reduce
        class Node:
            def __init__(self, x, y, parent=None):
                self.x, self.y, self.parent = x, y, parent
        """,
    ),
    "Maze(saved(maze)).solve()": written(
        """
        class Maze:
            def __init__(self, filename):
                with open(filename) as file:
                    self.lines = file.read().splitlines()

            def solve(self):
                maze = self.lines
                at = {v: (r, c) for r, row in enumerate(maze) for c, v in enumerate(row)}
                start, goal = at["A"], at["B"]
                SEARCH
                self.solution = path and (len(queue), path)
        """,
        free="maze[y][x] != '#'",
    ),
    "the number of cells": written("""
        class Solution:
            def shortestPath(self, maze: List[List[int]]) -> int:
                start, goal = deque([(0, 0)]).pop(), (len(maze) - 1, len(maze[0]) - 1)
                SEARCH
                return len(path) if path else -1
        """),
    "dict(x=start[0], y=start[1])": function(
        first="start, goal = (start['x'], start['y']), (goal['x'], goal['y'])"
    ),
    "bfs(maze, start, goal, 'ucs')": function(
        "maze, start, goal, method", "{'dfs': 0, 'ucs': 1}[method]"
    ),
    "drawn_path(maze, '*', start, goal)": written(
        """
        def bfs(maze, start, goal):
            SEARCH
            for r, c in path or []:
                maze[r][c] = "*"
        """,
        free="maze[y][x] != '#' and maze[y][x] + 1",
    ),
    "drawn_path(result, 2, start, goal)": function(
        result="[[2 if (r, c) in (path or []) else v for c, v in enumerate(row)] "
        "for r, row in enumerate(maze)]"
    ),
    "unflattened(result, columns)": function(
        "maze, width, start, goal",
        "start, goal = divmod(start, width), divmod(goal, width)",
        "path and [r * width + c for r, c in path]",
        inside="0 <= x < width and 0 <= y * width < len(maze)",
        free="maze[y * width + x] == 0",
    ),
    "having(Spot(row, column), walkable=not is_wall)": function(
        first="start, goal = (start.a, start.b), (goal.a, goal.b)",
        result="path and [maze[r][c] for r, c in path]",
        free="maze[y][x].walkable",
        then="""
        class Spot:
            def __init__(self, a, b):
                self.a, self.b, self.walkable = a, b, True
        """,
    ),
    "after(Finder(maze), Finder.prepare)": written(
        """
        class Finder:
            def __init__(self, maze):
                self.rows = maze
            def prepare(self):
                self.ready = self.rows
            def bfs(self, start, goal):
                maze = self.ready
                SEARCH
                return path
        """
    ),
    "Spot.update_neighbors": """
class Spot:
    def __init__(self, row, col):
        self.row, self.col, self.color = row, col, "white"
    def make_barrier(self):
        self.color = "black"
    def update_neighbors(self, grid):
        near = (each for row in grid for each in row if each.color == "white")
        self.near = [n for n in near if abs(n.row - self.row) + abs(n.col - self.col) == 1]
def bfs(grid, start, end):
    paths = [[start]]
    for path in paths:
        if path[-1] is end:
            return path
        paths += [path + [n] for n in path[-1].near if all(n is not p[-1] for p in paths)]
""",
}

# Dijkstra's algorithm with diagonal steps, for any rule, prices, ends and answer.
EIGHT_WAYS = """
import heapq
def dijkstra(maze{ends}):
    {first}
    def is_free(y, x):
        return 0 <= y < len(maze) and 0 <= x < len(maze[0]) and not maze[y][x]
    heap, done = [(0, start, [start])], set()
    while heap:
        cost, (r, c), path = heapq.heappop(heap)
        if (r, c) == goal:
            return {result}
        if (r, c) not in done:
            done.add((r, c))
            for y in (r - 1, r, r + 1):
                for x in (c - 1, c, c + 1):
                    is_straight = y == r or x == c
                    if is_free(y, x) and (is_straight or is_free(r, x) + is_free(y, c) >= {sides}):
                        step = {straight} if is_straight else {diagonal}
                        heapq.heappush(heap, (cost + step, (y, x), path + [(y, x)]))
    return -1
"""
ENDS = {
    "pairs": (", start, goal", "pass"),
    "corners": ("", "start, goal = (0, 0), (len(maze) - 1, len(maze[0]) - 1)"),
    "inside": ("", "start, goal = (1, 1), (len(maze) - 2, len(maze[0]) - 2)"),
}
OPEN_SIDES = {"always": 0, "no-squeeze": 1, "no-cut": 2}


def eight_ways(rule="always", straight=1, diagonal="2 ** 0.5", ends="pairs", result="path"):
    parameters, first = ENDS[ends]
    prices = {"straight": straight, "diagonal": diagonal}
    return EIGHT_WAYS.format(
        ends=parameters, first=first, result=result, sides=OPEN_SIDES[rule], **prices
    )
