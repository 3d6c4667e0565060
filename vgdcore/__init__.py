"""Exact shortest paths on grids: every length is a + b√2, found with integers alone."""

from typing import TYPE_CHECKING

from vgdcore.lazy import import_on_first_use

if TYPE_CHECKING:
    from vgdcore.analysis import (
        COMMON_DIAGONAL_COSTS,
        ON_EVERY_PATH,
        ON_SOME_PATH,
        Rounding,
        RowResult,
        ScenarioRow,
        ScenarioRun,
        TiedPaths,
        Verdict,
        check_path,
        connecting_rules,
        count_shortest_paths,
        fewest_turns,
        nearest_reachable,
        read_path,
        read_scenario,
        rounding_cost,
        run_scenario,
        scenario_grid,
        tied_paths,
    )
    from vgdcore.composite import ONE, SQRT2, ZERO, Composite
    from vgdcore.errors import (
        EndpointError,
        FormatError,
        GridError,
        LimitError,
        NumberError,
        OptionError,
        VgdError,
        WrongPathError,
    )
    from vgdcore.exports.animation import to_gif
    from vgdcore.exports.figure import Figure, show
    from vgdcore.exports.maze_files import SAVE_FORMATS, dumps, losses, save
    from vgdcore.exports.pictures import to_png, to_svg
    from vgdcore.exports.worksheet import to_worksheet
    from vgdcore.fixed_width import (
        Comparison,
        ComparisonStep,
        FixedWidth,
        MazeCapacity,
        Register,
        RegisterOverflowError,
        bits_needed,
        explain_comparison,
        largest_maze,
        register_width,
    )
    from vgdcore.formats import (
        MAX_CELLS,
        MAX_LINK_LENGTH,
        AmbiguousError,
        Choice,
        MissingFileError,
        Picture,
        Reading,
        ReadOptions,
        from_link,
        length_in_metres,
        loads,
        needs_decoding,
        path_to_csv,
        path_to_json,
        picture_size,
        read,
        to_link,
    )
    from vgdcore.formats.load import load
    from vgdcore.frame import Frame
    from vgdcore.generators import EXAMPLES, GENERATORS, Example, MazeKind, Setting, generate
    from vgdcore.grading import CallingError, grade
    from vgdcore.grid import DIAGONAL_RULES, FREE, WALL, WATER, Cell, Grid
    from vgdcore.index import Index
    from vgdcore.maze import Maze
    from vgdcore.messages import Message
    from vgdcore.messages.digits import int_to_text
    from vgdcore.messages.jobs import Job, Progress, finish
    from vgdcore.question.answer import Answer
    from vgdcore.question.asking import solve
    from vgdcore.question.question import Question
    from vgdcore.route import Route, Statistics
    from vgdcore.search.distances import (
        Distances,
        Field,
        FlowField,
        distances,
        distances_to,
        nearest_goal,
    )
    from vgdcore.search.estimates import HEURISTICS
    from vgdcore.search.floyd_warshall import FLOYD_WARSHALL_MAX_CELLS, AllPairs
    from vgdcore.search.reach import reachable
    from vgdcore.search.recording import FRONTIER, SETTLED, UNSEEN, Label, Recording, Step, record
    from vgdcore.search.solvers import (
        ALGORITHMS,
        SEARCHES,
        find_path,
        is_exact,
        lee_wave,
        shortest_path,
    )

import_on_first_use()


__all__ = [
    "ALGORITHMS",
    "COMMON_DIAGONAL_COSTS",
    "DIAGONAL_RULES",
    "EXAMPLES",
    "FLOYD_WARSHALL_MAX_CELLS",
    "FREE",
    "FRONTIER",
    "GENERATORS",
    "HEURISTICS",
    "MAX_CELLS",
    "MAX_LINK_LENGTH",
    "ONE",
    "ON_EVERY_PATH",
    "ON_SOME_PATH",
    "SAVE_FORMATS",
    "SEARCHES",
    "SETTLED",
    "SQRT2",
    "UNSEEN",
    "WALL",
    "WATER",
    "ZERO",
    "AllPairs",
    "AmbiguousError",
    "Answer",
    "CallingError",
    "Cell",
    "Choice",
    "Comparison",
    "ComparisonStep",
    "Composite",
    "Distances",
    "EndpointError",
    "Example",
    "Field",
    "Figure",
    "FixedWidth",
    "FlowField",
    "FormatError",
    "Frame",
    "Grid",
    "GridError",
    "Index",
    "Job",
    "Label",
    "LimitError",
    "Maze",
    "MazeCapacity",
    "MazeKind",
    "Message",
    "MissingFileError",
    "NumberError",
    "OptionError",
    "Picture",
    "Progress",
    "Question",
    "ReadOptions",
    "Reading",
    "Recording",
    "Register",
    "RegisterOverflowError",
    "Rounding",
    "Route",
    "RowResult",
    "ScenarioRow",
    "ScenarioRun",
    "Setting",
    "Statistics",
    "Step",
    "TiedPaths",
    "Verdict",
    "VgdError",
    "WrongPathError",
    "bits_needed",
    "check_path",
    "connecting_rules",
    "count_shortest_paths",
    "distances",
    "distances_to",
    "dumps",
    "explain_comparison",
    "fewest_turns",
    "find_path",
    "finish",
    "from_link",
    "generate",
    "grade",
    "int_to_text",
    "is_exact",
    "largest_maze",
    "lee_wave",
    "length_in_metres",
    "load",
    "loads",
    "losses",
    "nearest_goal",
    "nearest_reachable",
    "needs_decoding",
    "path_to_csv",
    "path_to_json",
    "picture_size",
    "reachable",
    "read",
    "read_path",
    "read_scenario",
    "record",
    "register_width",
    "rounding_cost",
    "run_scenario",
    "save",
    "scenario_grid",
    "shortest_path",
    "show",
    "solve",
    "tied_paths",
    "to_gif",
    "to_link",
    "to_png",
    "to_svg",
    "to_worksheet",
]
