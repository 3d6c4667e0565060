"""The lengths of many queries on one grid, by search or by index, in one process or several."""

from __future__ import annotations

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple, TypeAlias

from vgdcore.composite import Composite
from vgdcore.grid import Cell, Grid
from vgdcore.index import Index
from vgdcore.messages.jobs import Job, Progress, Result, finish, reported_as
from vgdcore.search.solvers import shortest_length

Pair: TypeAlias = tuple[Cell, Cell]

_SAMPLE_SIZE = 16
# Shares of the time that searching every pair would take.
_TRIAL, _LONGEST_BUILD = 0.25, 2
# A build slows as it goes, so one that is less far on after its trial would lose to searching.
_DONE_AFTER_TRIAL = 0.45
_SECONDS_BETWEEN_PAUSES = 0.02
_PAIRS_PER_TASK = 64
# The most that Windows can wait for.
_MAX_PROCESSES = 61


class Batch(NamedTuple):
    lengths: dict[Pair, Composite | None]
    used_index: bool


def measure(grid: Grid, pairs: Sequence[Pair], use_index: bool | None, jobs: int) -> Job[Batch]:
    """Progress counts pairs. The clock only chooses the method: every method is exact."""
    lengths: dict[Pair, Composite | None] = {}
    total, index = len(pairs), None
    if use_index:
        index = yield from _held_at(Progress(0, total), Index.job(grid))
    elif use_index is None and total > 2 * _SAMPLE_SIZE:
        # The first search also builds the grid's tables, so it is not timed.
        yield from _in_turn(grid, pairs[:1], lengths, total)
        sample = [pairs[(2 * k + 1) * total // (2 * _SAMPLE_SIZE)] for k in range(_SAMPLE_SIZE)]
        seconds = yield from _in_turn(grid, sample, lengths, total)
        seconds *= (total - len(lengths)) / _SAMPLE_SIZE / jobs
        index = yield from _held_at(Progress(len(lengths), total), _index_if_it_pays(grid, seconds))
    solver = grid if index is None else index
    rest = [pair for pair in pairs if pair not in lengths]
    if jobs > 1 and len(rest) > _PAIRS_PER_TASK:
        yield from _in_processes(solver, rest, lengths, total, jobs)
    else:
        yield from _in_turn(solver, rest, lengths, total)
    return Batch(lengths, index is not None)


def _held_at(progress: Progress, job: Job[Result]) -> Job[Result]:
    return reported_as(job, lambda _: progress)


def _index_if_it_pays(grid: Grid, search_seconds: float) -> Job[Index | None]:
    """Give up early or not at all: the time that a late surrender wastes would finish the build."""
    job, spent = Index.job(grid), 0.0
    while spent < _LONGEST_BUILD * search_seconds:
        began = perf_counter()
        try:
            progress = next(job)
        except StopIteration as stop:
            index: Index = stop.value
            return index
        spent += perf_counter() - began
        if spent > _TRIAL * search_seconds and progress.done < _DONE_AFTER_TRIAL * progress.total:
            break
        yield progress
    return None


def _in_turn(
    solver: Grid | Index, pairs: Sequence[Pair], lengths: dict[Pair, Composite | None], total: int
) -> Job[float]:
    """Fill in `lengths`, and return the seconds that it took."""
    began = paused = perf_counter()
    for pair in pairs:
        if isinstance(solver, Index):
            lengths[pair] = solver.distance(*pair)
        else:
            search = shortest_length(solver, *pair)
            lengths[pair] = yield from _held_at(Progress(len(lengths), total), search)
        if perf_counter() - paused > _SECONDS_BETWEEN_PAUSES:
            yield Progress(len(lengths), total)
            paused = perf_counter()
    return perf_counter() - began


def _in_processes(
    solver: Grid | Index,
    pairs: Sequence[Pair],
    lengths: dict[Pair, Composite | None],
    total: int,
    jobs: int,
) -> Job[None]:
    # Imported late, as the browser has no processes.
    from concurrent.futures import ProcessPoolExecutor, wait

    tasks = [pairs[at : at + _PAIRS_PER_TASK] for at in range(0, len(pairs), _PAIRS_PER_TASK)]
    processes = min(jobs, len(tasks), _MAX_PROCESSES)
    pool = ProcessPoolExecutor(processes, initializer=_start_worker, initargs=(solver,))
    try:
        for future in [pool.submit(_work, task) for task in tasks]:
            while not wait([future], _SECONDS_BETWEEN_PAUSES).done:
                yield Progress(len(lengths), total)
            lengths.update(future.result())
            yield Progress(len(lengths), total)
    finally:
        pool.shutdown(cancel_futures=True)


_worker_solver: Grid | Index


def _start_worker(solver: Grid | Index) -> None:
    import signal

    global _worker_solver
    _worker_solver = solver
    # Ctrl+C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work(pairs: Sequence[Pair]) -> dict[Pair, Composite | None]:
    lengths: dict[Pair, Composite | None] = {}
    finish(_in_turn(_worker_solver, pairs, lengths, len(pairs)))
    return lengths
