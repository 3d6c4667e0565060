"""Marks for the tests that can't run on every system."""

import os

import pytest


def posix_only(reason):
    """Skips on Windows. `reason` ends the sentence "Not on Windows: …"."""
    return pytest.mark.skipif(os.name == "nt", reason=f"Not on Windows: {reason}")
