"""Running a scenario: every row gets its exact length, and no row stops the run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import itemgetter
from pathlib import PureWindowsPath
from typing import Any

from vgdcore.analysis.batch import Batch, measure
from vgdcore.analysis.scenario_report import RowResult, ScenarioRun, compared
from vgdcore.composite import Rational
from vgdcore.errors import OptionError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.maps.movingai_scenario import ScenarioRow
from vgdcore.grid import Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Pausable, Progress, reported_as

_ROWS_BETWEEN_PAUSES = 1024


def scenario_grid(grid: Grid, row: ScenarioRow) -> Grid:
    """The grid that the row's `start` and `goal` are on: the map, scaled to the row's size.

    >>> [row] = vgd.read_scenario("version 1\\n0 level.map 4 2 0 0 1 1 1.41421356")
    >>> print(vgd.scenario_grid(vgd.Grid([".#"]), row))
    ..##
    ..##
    """
    width, height = row.size or (grid.width, grid.height)
    if (width, height) == (grid.width, grid.height):
        return grid
    # The spare column makes `pick` return a tuple even when the width is 1.
    pick = itemgetter(0, *(x * grid.width // width for x in range(width)))
    starts = [y * grid.height // height * grid.width for y in range(height)]

    def scaled(plane: Sequence[Rational]) -> Iterable[Any]:
        rows = {at: pick(plane[at : at + grid.width])[1:] for at in set(starts)}
        return chain.from_iterable(rows[at] for at in starts)

    costs = None if grid.costs is None else [*scaled(grid.costs)]
    return Grid.from_bytes(width, height, bytes(scaled(grid.cells)), grid.diagonals, costs)


@Pausable
def run_scenario(
    maps: Grid | Mapping[str, Grid],
    rows: Iterable[ScenarioRow],
    *,
    jobs: int = 1,
    use_index: bool | None = None,
    files: Mapping[str, str] | None = None,
) -> Job[ScenarioRun]:
    """Check each row on its map: one grid, or grids by the names in the rows.

    An index is built when that pays, unless `use_index` decides. `jobs` is a number of processes.
    `files` says which file each named map was read from, for a note where another stood in.

    >>> rows = vgd.read_scenario("version 1\\n0 a.map 3 1 0 0 2 0 2.00")
    >>> vgd.run_scenario(vgd.Grid(["..."]), rows)
    <Rows that match: 1 of 1.>
    """
    if not isinstance(jobs, int) or jobs < 1:
        raise OptionError("The number of jobs is a whole number above 0.")
    rows = list(rows)
    grids = _grids_by_name(maps, rows)
    groups: dict[tuple[str, tuple[int, int] | None], list[ScenarioRow]] = {}
    for row in rows:
        groups.setdefault((row.map, row.size), []).append(row)
    results: dict[ScenarioRow, RowResult] = {}
    notes, used_index, earlier = list(_stand_in_notes(files or {})), False, 0
    for (name, _), group in groups.items():
        grid = scenario_grid(grids[name], group[0])
        if grid is not grids[name]:
            notes.append(_scaling_note(name, grids[name], grid))
        free = [row for row in group if grid.is_free(row.start) and grid.is_free(row.goal)]
        pairs = list(dict.fromkeys((row.start, row.goal) for row in free))
        batch = yield from _counted_on(measure(grid, pairs, use_index, jobs), earlier, len(rows))
        used_index |= batch.used_index
        for done, row in enumerate(group):
            if (row.start, row.goal) in batch.lengths:
                results[row] = compared(row, batch.lengths[row.start, row.goal])
            elif row.says_no_path and row.start in grid and row.goal in grid:
                results[row] = compared(row, None)
            else:
                results[row] = RowResult(row, "blocked", None)
            if done % _ROWS_BETWEEN_PAUSES == 0:
                yield Progress(earlier + len(group), len(rows))
        earlier += len(group)
    return ScenarioRun([results[row] for row in rows], used_index, tuple(notes))


def _counted_on(job: Job[Batch], earlier: int, total: int) -> Job[Batch]:
    return reported_as(job, lambda progress: Progress(earlier + progress.done, total))


def _grids_by_name(maps: Grid | Mapping[str, Grid], rows: list[ScenarioRow]) -> Mapping[str, Grid]:
    names = list(dict.fromkeys(row.map for row in rows))
    if isinstance(maps, Grid):
        if len(names) > 1:
            raise OptionError(
                "The scenario names more than one map: “{first}” and “{second}”.",
                first=excerpt(names[0], 80),
                second=excerpt(names[1], 80),
            )
        return dict.fromkeys(names, maps)
    for name in names:
        if name not in maps:
            raise OptionError("The scenario needs the map “{name}”.", name=excerpt(name, 80))
    return maps


def _stand_in_notes(files: Mapping[str, str]) -> Iterator[Message]:
    """A note for each map whose file has another name, or was taken for another map too."""
    uses = Counter(files.values())
    for name, file in files.items():
        named, used = (PureWindowsPath(path.lower()) for path in (name, file))
        is_at_its_path = used.parts[-len(named.parts) :] == named.parts
        if named.name != used.name or (uses[file] > 1 and not is_at_its_path):
            yield Message(
                "The scenario names the map “{name}”, and “{file}” was used in its place.",
                name=excerpt(name, 80),
                file=file,
            )


def _scaling_note(name: str, original: Grid, scaled: Grid) -> Message:
    return Message(
        "The map for “{name}” is {original}, and was scaled to the scenario's {scaled}.",
        name=excerpt(name, 80),
        original=f"{original.width}×{original.height}",
        scaled=f"{scaled.width}×{scaled.height}",
    )
