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
def pytest_collection_modifyitems(items):
    """Lets `-m "not data"` leave out the tests that read the reference data."""
    # The longest first, so that no process is left to finish them alone.
    items.sort(key=lambda item: item.path.parent.name != "browser")
    for item in items:
        if "data" in item.fixturenames and "data" not in _parameters_of(item):
            item.add_marker("data")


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
