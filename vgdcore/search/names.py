"""The searches' and the estimates' names for people."""

from vgdcore.messages import Message

ALGORITHM_NAMES = {
    "auto": Message("Automatic"),
    "astar": Message("A*"),
    "dijkstra": Message("Dijkstra"),
    "bidirectional": Message("From both ends"),
    "jps": Message("Jump point search"),
    "textbook": Message("Textbook Dijkstra"),
    "dijkstra-scan": Message("Dijkstra, linear scan"),
    "bellman-ford": Message("Bellman–Ford"),
    "floyd-warshall": Message("Floyd–Warshall"),
    "bfs": Message("Breadth-first"),
    "dfs": Message("Depth-first"),
    "greedy": Message("Greedy best-first"),
    "lee": Message("Lee’s wave"),
}
HEURISTIC_NAMES = {
    "octile": Message("Octile"),
    "euclidean": Message("Euclidean"),
    "chebyshev": Message("Chebyshev"),
    "manhattan": Message("Manhattan"),
    "none": Message("No estimate"),
}
