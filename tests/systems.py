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


def skip_unless_svg_is_drawn():
    reason = "resvg_py can't be loaded: under Wine 8 it lacks a DLL of Windows'"
    return pytest.importorskip("resvg_py", reason=reason, exc_type=ImportError)


makes_links = posix_only("symbolic links need special rights")
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
