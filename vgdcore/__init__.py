"""Exact shortest paths on grids: every length is a + b√2, found with integers alone."""

from vgdcore.analysis import *
from vgdcore.composite import ONE, SQRT2, ZERO, Composite
from vgdcore.digits import int_to_text
from vgdcore.errors import (
    EndpointError,
    FormatError,
    GridError,
    LimitError,
    NumberError,
    OptionError,
    VgdError,
)
from vgdcore.formats import *
from vgdcore.generators import *
from vgdcore.grid import DIAGONAL_RULES, FREE, WALL, WATER, Cell, Grid
from vgdcore.index import *
from vgdcore.jobs import Job, Progress, finish
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.reach import reachable
from vgdcore.route import Route, Statistics
from vgdcore.search.distances import Distances, distances
from vgdcore.search.floyd_warshall import FLOYD_WARSHALL_MAX_CELLS, AllPairs
from vgdcore.search.recording import FRONTIER, SETTLED, UNSEEN, Label, Recording, Step, record
from vgdcore.search.solvers import ALGORITHMS, lee_wave, shortest_path
