import gc
import os
import sys
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def data():
    """The folder of reference data, which is read in place."""
    if not DATA.is_dir():
        pytest.skip("the reference data is not at ../shared/data")
    return DATA


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Lets `-m "not data"` leave out the tests that read the reference data."""
    items[:] = _dealt(items, getattr(config, "workerinput", {}).get("workercount", 1))
    for item in items:
        if "data" in item.fixturenames and "data" not in _parameters_of(item):
            item.add_marker("data")


def _dealt(items, processes):
    """In an order that keeps every core busy to the end. Each process starts on an equal slice.

    The browser's tests are long, so they lead the slices. The last slice has none, which saves
    that process from warming up browsers of its own.
    """
    slow = [item for item in items if item.path.parent.name == "browser"]
    quick = [item for item in items if item.path.parent.name != "browser"]
    dealt, slices = [], max(processes - 1, 1)
    for index in range(slices):
        dealt += slow[len(slow) * index // slices : len(slow) * (index + 1) // slices]
        room = max(len(items) * (index + 1) // processes - len(dealt), 0)
        dealt, quick = dealt + quick[:room], quick[room:]
    return dealt + quick


def pytest_collection_finish():
    """Spares the garbage collector from walking through all that is loaded, again and again."""
    gc.freeze()
    gc.set_threshold(200_000)


def _parameters_of(item):
    return item.callspec.params if hasattr(item, "callspec") else {}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI on Linux. {report.longrepr[-1]}"
    return report
