"""Marks for the tests that can't run on every system."""

import os
import shutil
import sys

import pytest


def posix_only(reason):
    """Skips on Windows. `reason` ends the sentence "Not on Windows: …"."""
    return pytest.mark.skipif(os.name == "nt", reason=f"Not on Windows: {reason}")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


makes_links = posix_only("symbolic links need special rights")
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
