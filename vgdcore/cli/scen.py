"""`vgd scen`: run a Moving AI scenario and compare its published lengths."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path, PureWindowsPath

from vgdcore.analysis import RowResult, read_scenario, run_scenario
from vgdcore.cli.input.arguments import Subparsers, new_command, positive_int, read_text
from vgdcore.cli.output.kinds import SCENARIO_RESULTS
from vgdcore.cli.output.overwriting import check_outputs, roles_of
from vgdcore.cli.output.printing import (
    NO,
    STANDARD_OUTPUT,
    YES,
    print_json,
    tell,
    write_output,
)
from vgdcore.errors import FormatError, OptionError
from vgdcore.formats.load import read_file
from vgdcore.grid import DIAGONAL_RULES, Grid
from vgdcore.messages.progress import with_progress
from vgdcore.question.fields import length_json

_EXAMPLES = """
    vgd scen arena.map.scen
    vgd scen brc202d.map.scen --map maps/brc202d.map --jobs 4 --csv results.csv
"""


def add_command(subparsers: Subparsers) -> None:
    summary = "check every row of a Moving AI scenario against its exact length"
    parser = new_command(subparsers, "scen", summary, _EXAMPLES, run)
    add = parser.add_argument
    add("scenario", metavar="SCEN_FILE", help="the scenario; - is standard input")
    add("--map", metavar="PATH", help="the map, or a folder of maps (default: near the scenario)")
    add(
        "--diagonals",
        choices=DIAGONAL_RULES,
        default="no-cut",
        metavar="RULE",
        help=f"{', '.join(DIAGONAL_RULES)} (default: no-cut, as published)",
    )
    add("-j", "--jobs", type=positive_int, default=1, metavar="N", help="processes to use")
    add("--csv", metavar="FILE", help="write every row's result; - is standard output")
    add("--json", action="store_true", help="print one JSON object, with every row")


def run(arguments: Namespace) -> int:
    if arguments.json and arguments.csv in STANDARD_OUTPUT:
        raise OptionError("Standard output can't take both JSON and CSV.")
    inputs: dict[str | Path, str] = {arguments.scenario: "the scenario"}
    rows = read_scenario(read_text(arguments.scenario))
    names = list(dict.fromkeys(row.map for row in rows))
    maps: Grid | dict[str, Grid]
    files: dict[str, str] = {}
    if arguments.map and not Path(arguments.map).is_dir():
        maps = _load_grid(Path(arguments.map), arguments.diagonals, inputs)
    else:
        paths = {name: _find_map(name, arguments, only=len(names) == 1) for name in names}
        grids = {
            path: _load_grid(path, arguments.diagonals, inputs) for path in set(paths.values())
        }
        maps = {name: grids[path] for name, path in paths.items()}
        files = {name: str(path) for name, path in paths.items()}
    check_outputs([(arguments.csv, SCENARIO_RESULTS)], inputs)
    job = run_scenario.job(maps, rows, jobs=arguments.jobs, files=files)
    outcome = with_progress(job, "Solving")
    for note in outcome.notes:
        tell(note)
    if arguments.json:
        results = [_row_json(result) for result in outcome.results]
        counts, notes = outcome.counts, outcome.notes
        print_json({"total": len(rows), "counts": counts, "rows": results, "notes": notes})
    elif arguments.csv in STANDARD_OUTPUT:
        tell(outcome.summary)
    else:
        for result in outcome.results:
            if result.status != "match":
                row = result.row
                print(f"Line {row.line}, {row.start} to {row.goal}: {result.summary}")
        print(outcome.summary)
    if arguments.csv:
        write_output(arguments.csv, outcome.to_csv())
    return YES if outcome else NO


def _find_map(name: str, arguments: Namespace, only: bool) -> Path:
    """The map's file, in one of the usual places: a row's path rarely matches where it is."""
    scenario = Path(arguments.scenario)
    folder = Path(arguments.map) if arguments.map else scenario.parent
    # Either slash separates, and no name may lead out of the folders that are searched.
    written = PureWindowsPath(name)
    parts = [part for part in written.parts if part not in ("..", written.anchor)]
    places = [folder] if arguments.map else [folder, folder / "maps", folder / "..", Path()]
    candidates = [place.joinpath(*tail) for place in places for tail in (parts, parts[-1:])]
    if only and scenario.suffixes[-2:] == [".map", ".scen"]:
        candidates.append(folder / scenario.stem)
    for candidate in candidates:
        if candidate.is_file():
            return candidate
    raise OptionError("Can't find the map “{name}”. Say where it is with --map.", name=name)


def _load_grid(path: Path, diagonals: str, inputs: dict[str | Path, str]) -> Grid:
    try:
        reading = read_file(path)
    except FormatError as error:
        raise FormatError("{name}: {cause}", name=str(path), cause=error.message) from error
    inputs.update(roles_of(reading.files))
    return reading.maze.grid.with_diagonals(diagonals)


def _row_json(result: RowResult) -> dict[str, object]:
    row = result.row
    return {
        "line": row.line,
        "bucket": row.bucket,
        "map": row.map,
        "start": row.start,
        "goal": row.goal,
        "published": row.published,
        "length": length_json(result.length),
        "status": result.status,
    }
