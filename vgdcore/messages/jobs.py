"""Long work that can be paused, so that one thread can show progress and cancel it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from functools import update_wrapper
from typing import Generic, NamedTuple, ParamSpec, TypeAlias, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Progress(NamedTuple):
    """How far a job has come. It may finish before `done` reaches `total`."""

    done: int
    total: int


Job: TypeAlias = Generator[Progress, None, Result]
ProgressCallback: TypeAlias = Callable[[int, int], object]


def finish(job: Job[Result], progress: ProgressCallback | None = None) -> Result:
    """Run a job to its end, calling `progress(done, total)` at each pause.

    >>> job = vgd.shortest_path.job(vgd.Grid(["..."]), (0, 0), (2, 0))
    >>> print(vgd.finish(job).length)
    2
    """
    while True:
        try:
            pause = next(job)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        if progress is not None:
            progress(*pause)


def reported_as(job: Job[Result], report: Callable[[Progress], Progress]) -> Job[Result]:
    """The same job, with each pause's progress passed through `report`."""
    with closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as stop:
                result: Result = stop.value
                return result
            yield report(progress)


class Pausable(Generic[Arguments, Result]):
    """Decorates a job: calling it gives the result, and `.job(...)` gives the pausable form."""

    def __init__(self, job: Callable[Arguments, Job[Result]]) -> None:
        self.job = job
        update_wrapper(self, job)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return finish(self.job(*args, **kwargs))

    def __reduce__(self) -> str:
        # Pickled by name, like the function it stands for.
        return self.job.__name__
